// Package factstest makes up hands and facts for tests and benchmarks: a player whose
// true frequencies and win rate are known, and hands scattered over every kind of table.
package factstest

import (
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// The prices of a raise to 2.5 in the big blind, of a 3-bet to 9, and of a c-bet of half the pot.
const (
	UsualRaisePrice    facts.Price = 27
	UsualThreeBetPrice facts.Price = 34
	UsualCBetPrice     facts.Price = 25
)

// A Player plays six-handed cash hold'em, and decides each spot by chance.
type Player struct {
	// Percent is how often each spot's action is taken. PFR is a share of the
	// hands played, and OpenRaise comes up only in the cutoff.
	Percent    [facts.SpotCount]float64
	Aggression float64
	WinRate    float64 // big blinds per 100 hands

	SessionHands int
}

// Sound returns a player who is well inside every healthy range.
func Sound() Player {
	return Player{Aggression: 48, WinRate: 4, SessionHands: 250, Percent: [facts.SpotCount]float64{
		facts.VPIP: 24, facts.PFR: 80, facts.OpenRaise: 28, facts.OpenLimp: 1, facts.Complete: 15, facts.ColdCall: 5,
		facts.ThreeBet: 8.5, facts.FoldToThreeBet: 54, facts.FourBet: 13, facts.Steal: 38, facts.FoldSBToSteal: 81,
		facts.FoldBBToSteal: 57, facts.CBet: 61, facts.TurnCBet: 52, facts.FoldToCBet: 44, facts.FlopCheckRaise: 10,
		facts.TurnCheckRaise: 10, facts.RiverCheckRaise: 10, facts.WentToShowdown: 28, facts.WonShowdown: 52,
		facts.WonWhenSawFlop: 50,
	}}
}

// comesUp is the percentage of hands with a chance, for the spots that do not
// depend on another.
var comesUp = [facts.SpotCount]float64{
	facts.OpenLimp: 45, facts.Complete: 5, facts.ColdCall: 16, facts.ThreeBet: 38, facts.FoldToThreeBet: 3,
	facts.FourBet: 3, facts.Steal: 21, facts.FoldSBToSteal: 5, facts.FoldBBToSteal: 6, facts.CBet: 8,
	facts.TurnCBet: 2.5, facts.FoldToCBet: 4, facts.FlopCheckRaise: 4, facts.TurnCheckRaise: 1.5, facts.RiverCheckRaise: 1,
}

// Hands plays n hands, a session a day and a hand every ten seconds.
func (p *Player) Hands(random *rand.Rand, n int) []facts.Facts {
	start := time.Date(2025, time.January, 1, 18, 0, 0, 0, time.UTC).Unix()
	hands := make([]facts.Facts, n)
	for i := range hands {
		hands[i] = facts.Facts{
			ID: strconv.Itoa(i + 1), Time: start + int64(i/p.SessionHands*24*3600+i%p.SessionHands*10),
			Site: poker.GGPoker, BigBlind: poker.Unit, Currency: poker.NewCurrency("USD"), Depth: 100,
			Players: 6, Position: poker.LJ + poker.Position(i%6), Start: poker.Start(random.IntN(poker.Starts)),
		}
		d := dice{random}
		p.decide(d, &hands[i])
		p.settle(d, &hands[i])
	}
	return hands
}

type dice struct{ *rand.Rand }

func (d dice) hit(percent float64) bool { return 100*d.Float64() < percent }

func (p *Player) decide(d dice, f *facts.Facts) {
	note := func(s facts.Spot) bool {
		done := d.hit(p.Percent[s])
		f.Note(s, done)
		return done
	}
	if walk := d.hit(3); !walk {
		f.Note(facts.PFR, note(facts.VPIP) && d.hit(p.Percent[facts.PFR]))
	}
	if f.Position == poker.CO && d.hit(60) {
		note(facts.OpenRaise)
	}
	for s, percent := range &comesUp {
		if percent > 0 && d.hit(percent) {
			note(facts.Spot(s))
		}
	}
	if f.Chances&(1<<facts.ThreeBet|1<<facts.FoldBBToSteal) != 0 {
		f.RaisePrice, f.Raiser = UsualRaisePrice, poker.BTN
	}
	if f.Chances.Has(facts.FoldToThreeBet) {
		f.ThreeBetPrice = UsualThreeBetPrice
	}
	if f.Chances.Has(facts.FoldToCBet) {
		f.Flop.Price = UsualCBetPrice
	}
	if !d.hit(16) {
		return
	}
	f.SawFlop, f.PlayedFlop = true, true
	note(facts.WonWhenSawFlop)
	f.Showdown = note(facts.WentToShowdown)
	if f.Showdown {
		f.WonShowdown = note(facts.WonShowdown)
	}
	// As in real hands, there are 1.5 actions on average, and they tend to be alike.
	var aggressive bool
	for i := range [...]int{1, 1, 1, 1, 1, 2, 2, 3}[d.IntN(8)] {
		if i == 0 || !d.hit(30) {
			aggressive = d.hit(p.Aggression)
		}
		if aggressive {
			f.Aggressive++
		} else {
			f.Passive++
		}
	}
}

// settle draws a result with a heavy tail: a deviation of 90 bb/100, most of it
// from one hand in twenty.
func (p *Player) settle(d dice, f *facts.Facts) {
	var net, expected float64
	switch roll, sign := 100*d.Float64(), float64(2*d.IntN(2)-1); {
	case roll < 75:
		net = -0.2
	case roll < 95:
		net = 0.75 + 6*sign
	case roll < 99.5:
		net = 25 * sign
	default:
		equity := float64(20 + d.IntN(61))
		net, expected, f.Adjusted = -100, 2*equity-100, true
		if d.hit(equity) {
			net = 100
		}
	}
	if !f.Adjusted {
		expected = net
	}
	money := func(blinds float64) poker.Money {
		return poker.Money(math.Round((blinds + p.WinRate/100) * float64(f.BigBlind)))
	}
	f.Net, f.AllInNet = money(net), money(expected)
}
