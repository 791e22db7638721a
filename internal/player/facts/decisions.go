package facts

import (
	"iter"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Decisions is what [decision.Judge] says of a hand, in its stored form. A sound
// decision takes one byte, so most hands allocate nothing. Only a mistake keeps
// its situation.
type Decisions string

// The first byte of a decision holds its spot, action and verdict.
const (
	spotShift   = 4
	actionShift = 2
	twoBits     = 3
)

// PackDecisions returns the stored form of a hand's decisions.
func PackDecisions(decisions ...decision.Decision) Decisions {
	b := make([]byte, 0, 64)
	for i := range decisions {
		d := &decisions[i]
		b = append(b, byte(d.Spot)<<spotShift|byte(d.Action-decision.Fold)<<actionShift|byte(d.Verdict))
		if d.Verdict != decision.Fine {
			b = append(b, byte(d.Reason))
		}
		if d.Verdict == decision.Mistake {
			b = wire.AppendUint(append(b, byte(d.Better)), uint64(d.Loss))
			b = d.Situation.Append(b)
		}
	}
	return Decisions(b)
}

// EachDecision yields the hero's decisions in order, with their numbers from 0:
// one for each action before the flop, and then any mistake on the river.
func (f *Facts) EachDecision() iter.Seq2[int, decision.Decision] {
	return func(yield func(int, decision.Decision) bool) {
		r := wire.NewReader([]byte(f.Decisions))
		for i := 0; r.More(); i++ {
			if !yield(i, readDecision(r, f.Position)) {
				return
			}
		}
	}
}

// Loss is what the hand's mistakes cost, in thousandths of a big blind.
func (f *Facts) Loss() (loss int64) {
	for _, d := range f.EachDecision() {
		loss += int64(d.Loss)
	}
	return loss
}

// Verdict is Mistake if any of the hand's decisions is one, and otherwise Fine if any is.
func (f *Facts) Verdict() (worst decision.Verdict) {
	for _, d := range f.EachDecision() {
		worst = max(worst, d.Verdict)
	}
	return worst
}

// Judged reports whether any of the hand's decisions has a verdict.
func (f *Facts) Judged() bool { return f.Verdict() != decision.NotJudged }

func readDecision(r *wire.Reader, position poker.Position) decision.Decision {
	first := r.Byte()
	d := decision.Decision{
		Street: poker.Preflop, Spot: decision.Spot(first >> spotShift), Position: position,
		Action: decision.Fold + decision.Action(first>>actionShift&twoBits), Verdict: decision.Verdict(first & twoBits),
	}
	if d.Spot == decision.RiverFacingBet || d.Spot == decision.RiverCheckedTo {
		d.Street = poker.River
	}
	if d.Verdict != decision.Fine {
		d.Reason = decision.Reason(r.Byte())
	}
	if d.Verdict == decision.Mistake {
		d.Better, d.Loss = decision.Action(r.Byte()), int32(r.Uint())
		d.Situation.Read(r)
	}
	named := d.Spot < decision.Spots && d.Verdict < decision.Verdicts && d.Reason < decision.Reasons && d.Better < decision.Actions
	if !named || d.Loss < 0 {
		r.Fail()
	}
	return d
}

// readDecisions checks the bytes once, so that EachDecision can trust them.
func readDecisions(r *wire.Reader) Decisions {
	stored := r.Bytes()
	each := wire.NewReader(stored)
	for each.More() {
		readDecision(each, 0)
	}
	if each.Err() != nil {
		r.Fail()
		return ""
	}
	return Decisions(stored)
}
