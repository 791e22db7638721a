package facts_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

func TestStoredFactsReadBack(t *testing.T) {
	var got facts.Facts // reused, so that nothing may be left over from the last hand
	for track := range facts.Track(facts.Tracks) {
		for i, f := range factstest.Scattered(factstest.Seeded(int(track)), track, 200) {
			f.CashOut = poker.Money(i%3-1) * poker.MaxMoney
			stored := f.Append(nil, 1_700_000_000)
			r := wire.NewReader(stored)
			if got.Read(r, 1_700_000_000); got != f || r.Err() != nil || r.More() {
				t.Fatalf("%+v read back as %+v, %v", f, got, r.Err())
			}
			r = wire.NewReader(stored[:i%len(stored)])
			if got.Read(r, 0); r.Err() == nil {
				t.Fatalf("%d of %d bytes read without an error", i%len(stored), len(stored))
			}
		}
	}
}

func TestFactsStoredWithoutDetailsStillRead(t *testing.T) {
	stored := []byte{1, 0, 6, 'U', 'S', 'D', 0, 2, 1, '7', 0, byte(poker.BB), 0, 100, 1, 1, 0, 0, 0, 0, 0, 0b10001}
	f := facts.Facts{RaisePrice: 30}
	r := wire.NewReader(stored)
	if f.Read(r, 0); r.Err() != nil || r.More() || f.ID != "7" || !f.PlayedFlop || f.RaisePrice != 0 {
		t.Errorf("read %+v, %v", f, r.Err())
	}
}

func TestStoredDecisionsAreTheJudges(t *testing.T) {
	for _, h := range factstest.SampleHands(t, sample.Options{Count: 4000}) {
		f, judged := facts.Of(&h), decision.Judge(&h, nil)
		for i, d := range f.EachDecision() {
			want := judged[i]
			if want.Verdict != decision.Mistake {
				want.Situation = decision.Situation{}
			}
			if d != want {
				t.Fatalf("%+v was stored as %+v", want, d)
			}
		}
	}
}
