package stats

import (
	"math"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A choice is a way of playing on, whose result is set beside folding.
type choice struct {
	key, label string
	made       func(*facts.Facts) bool
	staked     func(*facts.Facts) uint32 // at the moment when the hero could have folded
}

// choices lists them in the order of a hand. Their places are stored.
var choices = [...]choice{
	{"open_raise", "Open raise", did(1 << facts.OpenRaise), atFirst},
	{"limp", "Limp first in", did(1<<facts.OpenLimp | 1<<facts.Complete), atFirst},
	{"cold_call", "Cold call", did(1 << facts.ColdCall), atFirst},
	{"sb_call", "Call a raise in the SB", calledFrom(poker.SB), atFirst},
	{"bb_call", "Call a raise in the BB", calledFrom(poker.BB), atFirst},
	{"three_bet", "3-bet", did(1 << facts.ThreeBet), atRaise},
	{"call_three_bet", "Call a 3-bet", calledThreeBet, atThreeBet},
	{"four_bet", "4-bet", did(1 << facts.FourBet), atThreeBet},
	{"in_position", "Flop in position", func(f *facts.Facts) bool { return choseFlop(f) && f.InPosition }, atFirst},
	{"out_of_position", "Flop out of position", func(f *facts.Facts) bool { return choseFlop(f) && !f.InPosition }, atFirst},
	{"three_bet_pot", "Flop in a 3-bet pot", func(f *facts.Facts) bool { return choseFlop(f) && f.Pot == facts.ThreeBetted }, atFirst},
	{"river_call", "Call a river bet", func(f *facts.Facts) bool { return f.Chances.Has(facts.WonRiverCall) }, atRiver},
}

// ParseChoice returns the test for the hands of a [SpotResult]. Any error is a refusal.
func ParseChoice(key string) (func(*facts.Facts) bool, error) {
	var keys []string
	for _, c := range choices {
		if c.key == key {
			return c.made, nil
		}
		keys = append(keys, c.key)
	}
	return nil, BadQuery("choice", key, "one of "+strings.Join(keys, ", "))
}

func did(spots facts.Spots) func(*facts.Facts) bool {
	return func(f *facts.Facts) bool { return f.Done&spots != 0 }
}

func calledFrom(blind poker.Position) func(*facts.Facts) bool {
	return func(f *facts.Facts) bool { return f.CalledFromBlind && f.Position == blind }
}

func calledThreeBet(f *facts.Facts) bool {
	return f.Chances.Has(facts.FoldToThreeBet) && !f.Done.Has(facts.FoldToThreeBet) && !f.Done.Has(facts.FourBet)
}

// choseFlop leaves out bomb pots, in which nobody can fold before it.
func choseFlop(f *facts.Facts) bool { return f.PlayedFlop && f.Chances.Has(facts.VPIP) }

func atFirst(f *facts.Facts) uint32    { return f.Staked.First }
func atRaise(f *facts.Facts) uint32    { return f.Staked.Raise }
func atThreeBet(f *facts.Facts) uint32 { return f.Staked.ThreeBet }
func atRiver(f *facts.Facts) uint32    { return f.Staked.River }

// payoffs is the sums of each choice's hands.
type payoffs [len(choices)]payoff

// A payoff is what the hands of one choice won. Each is marked, so marked counts them.
type payoff struct{ net, overFolding amount }

func (p *payoffs) note(f *facts.Facts) {
	if !f.Done.Has(facts.VPIP) && !f.PlayedFlop {
		return
	}
	net := NetMicros(f)
	for i := range choices {
		if c := &choices[i]; c.made(f) {
			p[i].net.note(net, true)
			p[i].overFolding.note(net+int64(c.staked(f))*(microsPerBlind/facts.StakedPerBlind), true)
		}
	}
}

func (p *payoffs) add(other *payoffs) {
	for i := range p {
		p[i].net.add(other[i].net)
		p[i].overFolding.add(other[i].overFolding)
	}
}

func (p *payoffs) append(b []byte) []byte {
	for i := range p {
		came := p[i].net.marked > 0
		b = wire.AppendFlags(b, came)
		if came {
			b = p[i].overFolding.append(p[i].net.append(b))
		}
	}
	return b
}

func (p *payoffs) read(r *wire.Reader) {
	*p = payoffs{}
	for i := range p {
		var came bool
		r.Flags(&came)
		if came {
			p[i].net.read(r)
			p[i].overFolding.read(r)
		}
	}
}

// A SpotResult is what one way of playing on has won, beside folding there.
type SpotResult struct {
	Spot        string  `json:"spot" doc:"A stable name, such as bb_call."`
	Label       string  `json:"label"`
	Hands       int64   `json:"hands"`
	Net         PerHand `json:"net" doc:"The whole hand's result."`
	Folding     float64 `json:"folding" doc:"The result of folding there instead: what was already in the pot, lost."`
	OverFolding PerHand `json:"over_folding" doc:"The difference. It is an average over strong and weak hands, so it judges none of them."`
}

// A PerHand is a mean in big blinds a hand.
type PerHand struct {
	Value float64  `json:"value" doc:"Big blinds a hand."`
	Low   *float64 `json:"low" doc:"Lower end of the 95% interval; null under 30 hands."`
	High  *float64 `json:"high" doc:"Upper end of the 95% interval; null under 30 hands."`
}

func (p *payoffs) results() []SpotResult {
	results := []SpotResult{}
	for i := range p {
		if net, over := p[i].net, p[i].overFolding; net.marked > 0 {
			results = append(results, SpotResult{
				Spot: choices[i].key, Label: choices[i].label, Hands: net.marked,
				Net: net.perHand(), Folding: Blinds((net.micros - over.micros) / net.marked), OverFolding: over.perHand(),
			})
		}
	}
	return results
}

// perHand is the mean of the marked hands. A few pots of a whole stack make most of
// the spread, and a small sample often has none, so its interval allows for one more.
func (a amount) perHand() PerHand {
	const fewestHands, unseenPot = 30, 50 * microsPerBlind / microsPerStep
	hands := a.marked
	a.add(amount{squares: unseenPot * unseenPot})
	e := a.per100(hands)
	mean := PerHand{Value: Round(e.Value / 100)}
	if hands >= fewestHands && !math.IsInf(e.Low, 0) {
		mean.Low, mean.High = new(Round(e.Low/100)), new(Round(e.High/100))
	}
	return mean
}
