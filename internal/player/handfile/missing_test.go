package handfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
)

// missing returns the key and track of each hand of the hero's that text loses.
func missing(t *testing.T, text string) (lost []facts.Facts) {
	t.Helper()
	var splitter handfile.Splitter
	var reader handfile.Reader
	for chunk, err := range splitter.Split("hands.txt", strings.NewReader(text)) {
		if err != nil {
			t.Fatal(err)
		}
		for e := range reader.Entries(&chunk) {
			if h := e.Missing; h != nil {
				lost = append(lost, facts.Facts{Site: h.Site, ID: strings.Clone(h.ID), Track: facts.TrackOf(h)})
			}
		}
	}
	return lost
}

// A stub must name its hand as a whole copy does, or that copy would not make up for it.
func TestAHandThatIsCutOffIsMissingUnderItsOwnKey(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txt")
	for _, name := range append(names, "testdata/ipoker.xml") {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		hands, _ := read(t, string(data))
		whole := map[facts.Key]facts.Track{}
		for _, h := range hands {
			whole[h.facts.Key()] = h.facts.Track
		}
		before, end, stubs := len(missing(t, string(data))), 0, 0
		for line := range strings.Lines(string(data)) {
			end += len(line)
			for _, lost := range missing(t, string(data[:end])) {
				stubs++
				if track, known := whole[lost.Key()]; !known || track != lost.Track {
					t.Errorf("%s, cut after %q: %v of track %d is missing, but the whole file has %v", name, line, lost.Key(), lost.Track, whole)
				}
			}
		}
		if before > 0 || stubs == 0 {
			t.Errorf("%s: %d hands are missing from the whole file, and %d from its beginnings", name, before, stubs)
		}
	}
}
