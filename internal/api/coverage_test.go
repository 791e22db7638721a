package api_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/scan"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

// cutShort returns hands that each stop before their end, where spoil says so.
func cutShort(first, count int, spoil func(hand []byte) bool) (text []byte) {
	for i := range count {
		hand := cashHands(first+i, 1)
		if spoil(hand) {
			hand, _, _ = bytes.Cut(hand, []byte("*** SHOWDOWN"))
		}
		text = append(text, hand...)
	}
	return text
}

func every([]byte) bool { return true }

func TestCoverageGoesByTheSetOfHands(t *testing.T) {
	in := apptest.New(t)
	a := in.SignUp(account.Player)
	want := func(when string, read, skipped int64, reliable bool) {
		t.Helper()
		c := apptest.Get[score.Track](a, "/score").Coverage
		if c.Read != read || c.Skipped != skipped || c.Reliable != reliable || (c.Warning == nil) != reliable {
			t.Errorf("%s: got %+v, want %d read and %d skipped", when, c, read, skipped)
		}
	}
	erase := func(id string) {
		t.Helper()
		a.Must(http.MethodDelete, "/uploads/"+id, nil, nil)
		if err := in.Worker.Work(t.Context(), a.Account); err != nil {
			t.Fatal(err)
		}
	}
	stubs := a.Upload("stubs.txt", cutShort(96, 4, every))
	want("with only stubs", 0, 4, false)
	a.Upload("whole.txt", cashHands(0, 98))
	want("with two of them read", 98, 2, true)
	a.Upload("again.txt", slices.Concat(cutShort(90, 9, every), cutShort(100, 1, every)))
	want("with stubs of the same hands, and one more", 98, 3, false)
	mended := a.Upload("mended.txt", cashHands(98, 3))
	want("with all of them read", 101, 0, true)
	erase(mended.ID)
	want("without their whole copies", 98, 3, false)
	erase(stubs.ID)
	want("without the first stubs", 98, 2, true)
}

func TestNoLeakIsNamedThatSkippedHandsCouldExplain(t *testing.T) {
	endsEarly := func(hand []byte) bool { return !bytes.Contains(hand, []byte("*** FLOP")) }
	text := cutShort(0, 3000, endsEarly)
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("spoilt.txt", text)
	got := apptest.Get[score.Track](a, "/score")
	if c := got.Coverage; c.Reliable || c.Read+c.Skipped != 3000 || len(got.Leaks) > 0 {
		t.Errorf("with %+v, the leaks are %+v", c, got.Leaks)
	}

	offline, err := player.ScoreFiles(unpack.Files("spoilt.txt", bytes.NewReader(text)), scan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	stored, _ := json.Marshal(got)
	fresh, _ := json.Marshal(offline.Ratings[0].Track)
	if diff := cmp.Diff(string(fresh), string(stored)); diff != "" {
		t.Errorf("(-offline +uploaded):\n%s", diff)
	}
}
