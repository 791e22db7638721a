package handfile_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

func sampleHands(count int) string { return string(sample.Text(sample.Options{Count: count})) }

func TestJoinedFilesGiveWhatEachGivesAlone(t *testing.T) {
	texts := everyFormat(t)
	for _, first := range texts {
		for _, second := range texts {
			want := append(results(t, first), results(t, second)...)
			for name, joined := range map[string]string{
				"as they are":     first + second,
				"in an e-mail":    "Subject: my hands\n\n" + first + "\nAnd some more:\n\n" + second + "\nRegards\n",
				"with no newline": strings.TrimSpace(first) + second,
			} {
				if got := results(t, joined); !slices.Equal(got, want) {
					t.Errorf("%.30q and %.30q, %s: got %s, want %s", first, second, name, brief(got), brief(want))
				}
			}
		}
	}
}

func TestNoBreakSpacesChangeNothing(t *testing.T) {
	for _, text := range everyFormat(t) {
		pasted := strings.ReplaceAll(text, " ", "\u00a0")
		if got, want := outcomesOf(t, pasted, 7, handfile.Options{}), outcomesOf(t, text, 0, handfile.Options{}); !slices.Equal(got, want) {
			t.Errorf("%.30q: got %s, want %s", text, brief(got), brief(want))
		}
	}
}

func TestAFileCutOffDoesNotHarmTheNext(t *testing.T) {
	for _, name := range []string{"ipoker.xml", "ohh.json"} {
		cut := document(t, name)[:1000] + "\n"
		for _, next := range everyFormat(t) {
			if got, want := brief(results(t, cut+next)), "truncated "+brief(results(t, next)); got != want {
				t.Errorf("%s and %.30q: got %s, want %s", name, next, got, want)
			}
		}
	}
}

func TestChunkSizeChangesNothing(t *testing.T) {
	text := strings.Repeat(strings.Join(everyFormat(t), ""), 2)
	want := outcomesOf(t, text, 0, handfile.Options{})
	for step := 1; step < len(text); step += 1 + step/3 {
		if got := outcomesOf(t, text, step, handfile.Options{}); !slices.Equal(got, want) {
			t.Fatalf("in steps of %d: got %+v, want %+v", step, got, want)
		}
	}
}

func chunksOf(t *testing.T, src io.Reader, step int) (chunks []handfile.Chunk) {
	t.Helper()
	for chunk, err := range handfile.NewSplitter(step).Split("hands.txt", src) {
		if err != nil {
			t.Fatal(err)
		}
		chunks = append(chunks, chunk)
	}
	return chunks
}

func TestChunksDependOnlyOnTheText(t *testing.T) {
	text := sampleHands(20)
	for _, step := range []int{3000, len(text)} {
		want := chunksOf(t, strings.NewReader(text), step)
		for _, wrap := range []func(io.Reader) io.Reader{iotest.OneByteReader, iotest.DataErrReader} {
			if got := chunksOf(t, wrap(strings.NewReader(text)), step); !reflect.DeepEqual(got, want) {
				t.Errorf("in steps of %d: %d chunks that differ from the %d expected", step, len(got), len(want))
			}
		}
	}
}

func TestLargeDocumentsAreCutForEveryCore(t *testing.T) {
	cash, _ := ipokerSessions(t)
	start, end := strings.Index(cash, "<game "), strings.Index(cash, "</session>")
	const copies = 800
	for name, text := range map[string]string{
		"one session": cash[:start] + strings.Repeat(cash[start:end], copies),
		"one array":   "[" + strings.Repeat(document(t, "ohh.json")+",", copies),
	} {
		text = strings.ReplaceAll(text, "\n", "")
		if n := len(chunksOf(t, strings.NewReader(text), 0)); n < 8 {
			t.Errorf("%s of %d bytes made %d chunks", name, len(text), n)
		}
		wantBrief(t, text, strings.TrimSpace(strings.Repeat("1.40 ", copies)))
	}
}

func TestChatIsNeverTheStartOfAHand(t *testing.T) {
	text := string(sample.Text(sample.Options{Count: 1}))
	for _, said := range []string{`{"ohh": {`, `<game gamecode="1">`, "-- ending hand #1 --"} {
		chatty := edit(t, text, "*** HOLE CARDS ***\n", "*** HOLE CARDS ***\nHero said, \""+said+"\"\n")
		wantBrief(t, chatty, brief(results(t, text)))
	}
}

// endless repeats a byte, and counts how many were taken.
type endless struct{ taken int }

func (e *endless) Read(p []byte) (int, error) {
	e.taken += len(p)
	return copy(p, strings.Repeat("x", len(p))), nil
}

func TestEndlessLineIsRefusedAfterLittleReading(t *testing.T) {
	for _, before := range []string{"", sampleHands(2), document(t, "pokernow.csv"), document(t, "ipoker.xml"), document(t, "ohh.json")} {
		var line endless
		all, err := outcomes(io.MultiReader(strings.NewReader(before), &line), 0, handfile.Options{})
		want := "too_large"
		if before != "" {
			want = brief(results(t, before)) + " too_large"
		}
		if err != nil || brief(all) != want || line.taken > 2*handfile.MaxLog {
			t.Errorf("after %.30q: got %s and error %v from %d bytes, want %s", before, brief(all), err, line.taken, want)
		}
	}
}

func TestOversizeHandIsOneProblem(t *testing.T) {
	hand := sampleHands(1)
	cash, _ := ipokerSessions(t)
	log := pokerNowLog(t, pokerNowHand(1, pokerNowSteal)+wrenShows)
	filler := func(line string) string { return strings.Repeat(line, 5*handfile.MaxHand/2/len(line)) }
	for _, huge := range []string{
		edit(t, hand, "*** HOLE CARDS ***\n", "*** HOLE CARDS ***\n"+filler("Hero is connected, after a while without a connection\n")),
		edit(t, cash, "<players>", "<players>"+filler("<note>nothing that matters to anyone at the table</note>\n")),
		edit(t, document(t, "ohh.json"), `"flags": [`, `"flags": [`+filler("\"nothing that matters to anyone at the table\",\n")),
		edit(t, log, `"Your hand`, filler("The admin is thinking about something else entirely\n")+`"Your hand`),
	} {
		text, net := hand+huge+hand, brief(results(t, hand))
		wantBrief(t, text, net+" too_large "+net)
		for _, chunk := range chunksOf(t, strings.NewReader(text), 0) {
			if chunk.Size() > handfile.MaxLog {
				t.Errorf("a chunk of %d bytes", chunk.Size())
			}
		}
	}
}

func TestFailedReadIsNeverTheEndOfTheFile(t *testing.T) {
	for _, text := range append(everyFormat(t), "") {
		failing := func(err error) ([]outcome, error) {
			return outcomes(io.MultiReader(strings.NewReader(text), iotest.ErrReader(err)), 0, handfile.Options{})
		}
		for _, fault := range []error{io.ErrUnexpectedEOF, fmt.Errorf("connection closed: %w", io.EOF)} {
			if all, err := failing(fault); len(all) > 0 || !errors.Is(err, fault) {
				t.Errorf("%v gave %s and error %v", fault, brief(all), err)
			}
		}
		if all, err := failing(problem.New(problem.Corrupt, "bad checksum")); brief(all) != "corrupt" || err != nil {
			t.Errorf("a bad checksum gave %s and error %v", brief(all), err)
		}
		want := "truncated"
		if text != "" {
			want = brief(results(t, text)) + " truncated"
		}
		if all, err := failing(problem.New(problem.Truncated, "cut off")); brief(all) != want || err != nil {
			t.Errorf("a cut archive gave %s and error %v, want %s", brief(all), err, want)
		}
	}
}

func TestFileWithoutHands(t *testing.T) {
	wantBrief(t, "", "empty_file")
	wantBrief(t, " \n\n", "empty_file")
	wantBrief(t, "Dear diary\n", "unknown_format")
	wantBrief(t, strings.Repeat("Dear diary, today I folded every hand that I was dealt.\n", handfile.MaxHand/20), "unknown_format")
}
