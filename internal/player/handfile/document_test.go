package handfile_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

func document(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// everyFormat returns the text of each file in testdata.
func everyFormat(t testing.TB) (texts []string) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.*")
	if len(paths) == 0 {
		t.Fatal("testdata is empty")
	}
	for _, path := range paths {
		texts = append(texts, document(t, filepath.Base(path)))
	}
	return texts
}

func upTo(text, end string) string {
	before, _, _ := strings.Cut(text, end)
	return before
}

// An outcome is an entry, in a form that can be kept and compared.
type outcome struct {
	Line    int
	Facts   facts.Facts
	Code    problem.Code
	Message string
}

// outcomes reads src in chunks of about step bytes, or of the usual size for 0.
func outcomes(src io.Reader, step int, opts handfile.Options) (all []outcome, err error) {
	for chunk, err := range handfile.NewSplitter(step).Split("hands.txt", src) {
		if err != nil {
			return all, err
		}
		reader := handfile.Reader{Options: opts} // a new one, since any core may get any chunk
		for e := range reader.Entries(&chunk) {
			if e.Problem != nil {
				all = append(all, outcome{Line: e.Line, Code: e.Problem.Code, Message: e.Problem.Message})
			} else {
				all = append(all, outcome{Line: e.Line, Facts: facts.Of(e.Hand)})
			}
		}
	}
	return all, nil
}

func outcomesOf(t testing.TB, text string, step int, opts handfile.Options) []outcome {
	t.Helper()
	if step == 0 && len(text) < 1<<16 {
		step = len(text) + 1 // the same one chunk, without the usual buffer's cost
	}
	all, err := outcomes(strings.NewReader(text), step, opts)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// results is what text gives, wherever in the file it stands.
func results(t testing.TB, text string) []outcome {
	t.Helper()
	all := outcomesOf(t, text, 0, handfile.Options{})
	for i := range all {
		all[i].Line = 0
	}
	return all
}

// brief gives the hero's net in each hand, or the code of each problem.
func brief(all []outcome) string {
	words := make([]string, len(all))
	for i, o := range all {
		if words[i] = string(o.Code); o.Code == "" {
			words[i] = o.Facts.Net.String()
		}
	}
	return strings.Join(words, " ")
}

func wantBrief(t testing.TB, text, want string) []outcome {
	t.Helper()
	all := results(t, text)
	if got := brief(all); got != want {
		t.Fatalf("got %q, want %q\n%+v", got, want, all)
	}
	return all
}

func asOHH(t testing.TB, hands []played) string {
	t.Helper()
	var text strings.Builder
	for i := range hands {
		if err := handfile.WriteOHH(&text, &hands[i].Hand); err != nil {
			t.Fatal(err)
		}
	}
	return text.String()
}

// BenchmarkDocuments splits, reads and replays. GGPoker is there for comparison.
func BenchmarkDocuments(b *testing.B) {
	ggPoker := string(sample.Text(sample.Options{Count: 1000}))
	hands, _ := read(b, ggPoker)
	rows := strings.SplitAfterN(document(b, "pokernow.csv"), "\n", 2)
	var log strings.Builder
	log.WriteString(rows[0])
	for n := 200; n > 0; n -= 2 {
		log.WriteString(strings.NewReplacer("hand #2", fmt.Sprint("hand #", n), "hand #1", fmt.Sprint("hand #", n-1)).Replace(rows[1]))
	}
	for _, format := range []struct{ name, text string }{
		{"GGPoker", ggPoker},
		{"iPoker", strings.Repeat(document(b, "ipoker.xml"), 300)},
		{"PokerNow", strings.Repeat(log.String(), 3)},
		{"OHH", asOHH(b, hands)},
		{"OHH indented", strings.Repeat(document(b, "ohh.json"), 500)},
	} {
		b.Run(format.name, func(b *testing.B) {
			var splitter handfile.Splitter
			var reader handfile.Reader
			b.SetBytes(int64(len(format.text)))
			b.ReportAllocs()
			for b.Loop() {
				for chunk := range splitter.Split("hands", strings.NewReader(format.text)) {
					for e := range reader.Entries(&chunk) {
						if e.Problem != nil {
							b.Fatal(e.Problem)
						}
					}
				}
			}
		})
	}
}
