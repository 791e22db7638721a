package scan_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/scan"
)

const manyHands = 1200 // enough for more chunks than one worker queues

// files names each body by its number.
func files(bodies ...io.Reader) iter.Seq2[unpack.File, error] {
	return func(yield func(unpack.File, error) bool) {
		for i, body := range bodies {
			for file, err := range unpack.Files(fmt.Sprint(i), body) {
				if !yield(file, err) {
					return
				}
			}
		}
	}
}

func twoSites() iter.Seq2[unpack.File, error] {
	return files(
		bytes.NewReader(sample.Text(sample.Options{Count: manyHands})),
		bytes.NewReader(sample.Text(sample.Options{Site: poker.PokerStars, Count: 10})),
	)
}

// describe gives "file:line id" for a hand, and "file:line code" for a problem.
func describe(entries iter.Seq[handfile.Entry]) (lines []string) {
	for e := range entries {
		if e.Problem != nil {
			lines = append(lines, fmt.Sprintf("%s:%d %s", e.File, e.Line, e.Problem.Code))
		} else {
			lines = append(lines, fmt.Sprintf("%s:%d %s", e.File, e.Line, e.Hand.ID))
		}
	}
	return lines
}

func collect(t *testing.T, results iter.Seq2[[]string, error]) (chunks [][]string) {
	t.Helper()
	for chunk, err := range results {
		if err != nil {
			t.Fatal(err)
		}
		chunks = append(chunks, chunk)
	}
	return chunks
}

func equal(a, b [][]string) bool { return slices.EqualFunc(a, b, slices.Equal) }

func TestAnyNumberOfCoresGivesTheSameResults(t *testing.T) {
	want := collect(t, scan.Hands(twoSites(), scan.Options{Workers: 1}, describe))
	if n := len(slices.Concat(want...)); n != manyHands+10 {
		t.Fatalf("read %d entries", n)
	}
	for _, cores := range []int{2, 7} {
		if got := collect(t, scan.Hands(twoSites(), scan.Options{Workers: cores}, describe)); !equal(got, want) {
			t.Errorf("%d cores gave other results than one", cores)
		}
	}
}

func TestSkipResumesWhereAScanStopped(t *testing.T) {
	want := collect(t, scan.Hands(twoSites(), scan.Options{}, describe))
	for _, stop := range []int{1, len(want) - 1, len(want)} {
		var got [][]string
		for chunk := range scan.Hands(twoSites(), scan.Options{}, describe) {
			if got = append(got, chunk); len(got) == stop {
				break
			}
		}
		if got = append(got, collect(t, scan.Hands(twoSites(), scan.Options{Skip: stop}, describe))...); !equal(got, want) {
			t.Errorf("stopping after %d chunks changed the results", stop)
		}
	}
}

func TestEncodingAndLineEndsChangeNothing(t *testing.T) {
	text := string(sample.Text(sample.Options{Count: 300}))
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := collect(t, scan.Hands(files(strings.NewReader(text)), scan.Options{}, describe))
	if got := collect(t, scan.Hands(files(iotest.HalfReader(strings.NewReader(wide))), scan.Options{}, describe)); !equal(got, want) {
		t.Error("UTF-16 with CR LF gave other results")
	}
}

func TestBadFilesAreReportedAndTheRestCount(t *testing.T) {
	got := slices.Concat(collect(t, scan.Hands(files(
		strings.NewReader(""),
		strings.NewReader("\x89PNG\r\n\x1a\n"+strings.Repeat("\x00\x01", 100)),
		strings.NewReader(strings.Repeat("x", 3*handfile.MaxHand)),
		bytes.NewReader(sample.Text(sample.Options{Count: 1})),
	), scan.Options{}, describe))...)
	want := []string{"0:0 empty_file", "1:0 unknown_format", "2:1 too_large"}
	if len(got) != 4 || !slices.Equal(got[:3], want) || !strings.HasPrefix(got[3], "3:1 ") {
		t.Errorf("got %q, want %q and a hand", got, want)
	}
}

// failOnce gives its error once and then claims that the file has ended.
type failOnce struct{ err error }

func (f *failOnce) Read([]byte) (int, error) {
	err := f.err
	f.err = io.EOF
	return 0, err
}

func TestFailedReadIsAnError(t *testing.T) {
	fault := errors.New("connection reset")
	text := sample.Text(sample.Options{Count: 300})
	for _, size := range []int{0, 100, 5000, len(text)} {
		file := func(yield func(unpack.File, error) bool) {
			yield(unpack.File{Name: "a", Body: io.MultiReader(bytes.NewReader(text[:size]), &failOnce{fault})}, nil)
		}
		var last error
		for _, last = range scan.Hands(file, scan.Options{}, describe) {
			if last != nil {
				break
			}
		}
		if !errors.Is(last, fault) {
			t.Errorf("failing after %d bytes ended with %v", size, last)
		}
	}
}

func quietLog(t *testing.T) {
	before := slog.Default()
	slog.SetDefault(slog.New(slog.DiscardHandler))
	t.Cleanup(func() { slog.SetDefault(before) })
}

func TestPanicCostsOneChunk(t *testing.T) {
	quietLog(t)
	want := collect(t, scan.Hands(twoSites(), scan.Options{}, describe))
	place, id, _ := strings.Cut(want[1][0], " ")
	want[1] = []string{place + " unreadable"}

	got := collect(t, scan.Hands(twoSites(), scan.Options{}, func(entries iter.Seq[handfile.Entry]) []string {
		return describe(func(yield func(handfile.Entry) bool) {
			for e := range entries {
				if e.Hand != nil && e.Hand.ID == id {
					panic("a fault in the code")
				}
				if !yield(e) {
					return
				}
			}
		})
	}))
	if !equal(got, want) {
		t.Errorf("the second chunk gave %.3q, want %q and the others unchanged", got[1], want[1])
	}
}

func TestDigestThatAlwaysPanicsIsAnError(t *testing.T) {
	quietLog(t)
	var errs []error
	for _, err := range scan.Hands(twoSites(), scan.Options{}, func(iter.Seq[handfile.Entry]) int { panic("a fault in the code") }) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || errs[0] == nil {
		t.Errorf("got %v, want one error", errs)
	}
}
