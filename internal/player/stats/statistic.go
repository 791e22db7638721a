// Package stats adds hands up into the statistics that a tracker shows: a
// table of frequencies and win rates, the starting-hand grid and the winnings
// curve. docs/statistics.md defines each.
//
// Every sum is an integer, so a result does not depend on how a track's hands
// are cut into runs. Where a product of floats feeds a sum, it is wrapped in
// float64(): that stops arm64 from fusing the two and rounding differently.
package stats

import (
	"fmt"
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/facts"
)

// definitions lists every statistic, in the order a player reads them.
var definitions = [...]Definition{
	{Name: "vpip", Label: "VPIP", spots: 1 << facts.VPIP},
	{Name: "pfr", Label: "PFR", spots: 1 << facts.PFR},
	{Name: "pfr_ratio", Label: "PFR ratio", Unit: Ratio, source: fromPFRRatio},
	{Name: "open_raise", Label: "Open raise", spots: 1 << facts.OpenRaise},
	{Name: "open_limp", Label: "Open-limp", spots: 1 << facts.OpenLimp},
	{Name: "complete_sb", Label: "Complete small blind", spots: 1 << facts.Complete},
	{Name: "cold_call", Label: "Cold call", spots: 1 << facts.ColdCall},
	{Name: "three_bet", Label: "3-bet", spots: 1 << facts.ThreeBet},
	{Name: "fold_to_three_bet", Label: "Fold to 3-bet", spots: 1 << facts.FoldToThreeBet},
	{Name: "four_bet", Label: "4-bet", spots: 1 << facts.FourBet},
	{Name: "steal", Label: "Steal", spots: 1 << facts.Steal},
	{Name: "fold_sb_to_steal", Label: "Fold SB to steal", spots: 1 << facts.FoldSBToSteal},
	{Name: "fold_bb_to_steal", Label: "Fold BB to steal", spots: 1 << facts.FoldBBToSteal},
	{Name: "cbet", Label: "Flop c-bet", spots: 1 << facts.CBet},
	{Name: "turn_cbet", Label: "Turn c-bet", spots: 1 << facts.TurnCBet},
	{Name: "fold_to_cbet", Label: "Fold to flop c-bet", spots: 1 << facts.FoldToCBet},
	{Name: "flop_check_raise", Label: "Flop check-raise", spots: 1 << facts.FlopCheckRaise},
	{Name: "check_raise", Label: "Check-raise", spots: 1<<facts.FlopCheckRaise | 1<<facts.TurnCheckRaise | 1<<facts.RiverCheckRaise},
	{Name: "aggression", Label: "Aggression", source: fromActions},
	{Name: "went_to_showdown", Label: "Went to showdown", spots: 1 << facts.WentToShowdown},
	{Name: "won_showdown", Label: "Won at showdown", spots: 1 << facts.WonShowdown},
	{Name: "won_when_saw_flop", Label: "Won when saw flop", spots: 1 << facts.WonWhenSawFlop},
	{Name: "cbet_in_position", Label: "C-bet in position", spots: 1 << facts.CBetInPosition},
	{Name: "cbet_out_of_position", Label: "C-bet out of position", spots: 1 << facts.CBetOutOfPosition},
	{Name: "cbet_three_bet_pot", Label: "C-bet in 3-bet pots", spots: 1 << facts.CBetInThreeBetPot},
	{Name: "fold_to_cbet_in_position", Label: "Fold to c-bet in position", spots: 1 << facts.FoldToCBetInPosition},
	{Name: "fold_to_cbet_out_of_position", Label: "Fold to c-bet out of pos.", spots: 1 << facts.FoldToCBetOutOfPosition},
	{Name: "fold_to_cbet_three_bet_pot", Label: "Fold to c-bet in 3-bet pots", spots: 1 << facts.FoldToCBetInThreeBetPot},
	{Name: "river_bet", Label: "River bet", spots: 1 << facts.RiverBet},
	{Name: "fold_to_river_bet", Label: "Fold to river bet", spots: 1 << facts.FoldToRiverBet},
	{Name: "river_raise", Label: "River raise", spots: 1 << facts.RiverRaise},
	{Name: "won_river_call", Label: "Won after river call", spots: 1 << facts.WonRiverCall},
	{Name: "small_bet", Label: "Bets up to 40% of pot", spots: 1 << facts.SmallBet},
	{Name: "medium_bet", Label: "Bets of 40–80% of pot", spots: 1 << facts.MediumBet},
	{Name: "large_bet", Label: "Bets over 80% of pot", spots: 1 << facts.LargeBet},
	{Name: "fold_to_small_bet", Label: "Fold to bet up to 40%", spots: 1 << facts.FoldToSmallBet},
	{Name: "fold_to_medium_bet", Label: "Fold to bet of 40–80%", spots: 1 << facts.FoldToMediumBet},
	{Name: "fold_to_large_bet", Label: "Fold to bet over 80%", spots: 1 << facts.FoldToLargeBet},
	{Name: "bb_per_100", Label: "Win rate", Unit: BlindsPer100, amount: func(t *Tally) amount { return t.net },
		marks: func(f *facts.Facts) bool { return f.Net > 0 }},
	{Name: "all_in_bb_per_100", Label: "All-in adjusted", Unit: BlindsPer100, amount: func(t *Tally) amount { return t.allIn },
		marks: func(f *facts.Facts) bool { return f.Adjusted }},
	{Name: "cash_out_bb_per_100", Label: "Effect of cash-outs", Unit: BlindsPer100, amount: func(t *Tally) amount { return t.cashOut },
		marks: func(f *facts.Facts) bool { return f.CashOut != 0 }, rare: true},
}

// A Definition says how one statistic is counted.
type Definition struct {
	Name  string // its key in a Summary
	Label string
	Unit  Unit

	source source
	spots  facts.Spots             // summed, for fromSpots
	amount func(*Tally) amount     // for a win rate
	marks  func(*facts.Facts) bool // the hands in a win rate's count
	rare   bool                    // too few hands carry it for an interval to be honest
}

// A Unit is the scale that a statistic is given on.
type Unit uint8

// The units.
const (
	Percent Unit = iota // 0 to 100
	Ratio               // 0 to 1
	BlindsPer100
)

// Show puts a percentage or a win rate on the unit's scale, rounded for JSON.
func (u Unit) Show(x float64) float64 {
	if u == Ratio {
		x /= 100
	}
	return Round(x)
}

// Format writes a value that is on the unit's scale, for a person to read.
func (u Unit) Format(x float64) string {
	return fmt.Sprintf([...]string{Percent: "%.1f%%", Ratio: "%.2f", BlindsPer100: "%+.1f"}[u], x)
}

// Round keeps the four decimals that JSON carries, and no negative zero.
func Round(x float64) float64 {
	x = math.Round(x*1e4) / 1e4
	if x == 0 {
		return 0
	}
	return x
}

// A source is what a frequency is counted from.
type source uint8

const (
	fromSpots source = iota
	fromPFRRatio
	fromActions
)

// Definitions yields every statistic, in the order a player reads them.
func Definitions() iter.Seq[Definition] { return slices.Values(definitions[:]) }

// Lookup returns the statistic with a name, or nil.
func Lookup(name string) *Definition {
	for i := range definitions {
		if definitions[i].Name == name {
			return &definitions[i]
		}
	}
	return nil
}

// In counts a statistic in one hand.
func (d *Definition) In(f *facts.Facts) Count {
	switch {
	case d.marks != nil:
		return once(true, d.marks(f))
	case d.source == fromPFRRatio:
		return once(f.Done.Has(facts.VPIP), f.Done.Has(facts.PFR))
	case d.source == fromActions:
		return aggressionIn(f)
	default:
		return Count{Done: size(f.Done & f.Chances & d.spots), Chances: size(f.Chances & d.spots)}
	}
}

// Spots returns the spots that a frequency is made of, if it is made of any.
// A hand in which none of them came up adds nothing to it.
func (d *Definition) Spots() facts.Spots { return d.spots }

func size(set facts.Spots) int64 { return int64(bits.OnesCount64(uint64(set))) }

func aggressionIn(f *facts.Facts) Count {
	return Count{Done: int64(f.Aggressive), Chances: int64(f.Aggressive) + int64(f.Passive)}
}

// over counts a frequency of spots or hands.
func (d *Definition) over(t *Tally) (c Count) {
	if d.source == fromPFRRatio {
		return t.PFRRatio()
	}
	for spot := range d.spots.All() {
		c.Add(t.spots[spot])
	}
	return c
}

// A Summary holds every statistic, by name.
type Summary map[string]Statistic

// A Statistic is one measured frequency or win rate.
type Statistic struct {
	Value   *float64 `json:"value" doc:"Percent; pfr_ratio is 0 to 1, and a win rate big blinds per 100 hands. Null with no chance."`
	Count   int64    `json:"count" doc:"Times done. For a win rate, the hands won, adjusted or cashed out."`
	Chances int64    `json:"chances" doc:"Times it came up. For a win rate, all hands."`
	Low     *float64 `json:"low" doc:"Lower end of the 95% interval; null if the sample gives none."`
	High    *float64 `json:"high" doc:"Upper end of the 95% interval; null if the sample gives none."`

	Range *HealthyRange `json:"range" doc:"The healthy range for the tables, stacks and prices played; null if there is none."`
}

// Summary returns every statistic of the hands in t, whose gauges gave readings.
func (t *Tally) Summary(readings *Readings) Summary {
	summary := make(Summary, len(definitions))
	for i := range definitions {
		summary[definitions[i].Name] = definitions[i].measure(t, readings)
	}
	return summary
}

func (d *Definition) measure(t *Tally, readings *Readings) Statistic {
	c, e := d.estimate(t)
	show := func(x float64) *float64 {
		if !e.Known || math.IsInf(x, 0) {
			return nil
		}
		return new(d.Unit.Show(x))
	}
	s := Statistic{Value: show(e.Value), Count: c.Done, Chances: c.Chances, Range: readings.healthy(d, c)}
	if !d.rare {
		s.Low, s.High = show(e.Low), show(e.High)
	}
	return s
}

// actionSpread widens the interval of aggression. A hand's actions tend to be
// alike, which makes the variance about 1.2 times that of independent ones.
const actionSpread = 1.095

func (d *Definition) estimate(t *Tally) (Count, Estimate) {
	switch {
	case d.amount != nil:
		a := d.amount(t)
		return Count{Done: a.marked, Chances: t.Hands}, a.per100(t.Hands)
	case d.source == fromActions:
		return t.aggression, t.aggression.estimate(Z95 * actionSpread)
	default:
		c := d.over(t)
		return c, c.Percent()
	}
}
