package sample

import (
	"fmt"
	"time"
)

// Summaries returns PokerStars' summary of each tournament that starts within a
// range of hands. The places are drawn by lot, whatever the hands won.
func Summaries(o Options) []byte {
	const players, stake = 45, 9.80
	shares := [...]float64{31, 21.5, 16.5, 12.5, 9, 6, 3.5} // of the prize pool, in percent
	t := table{Options: o.withDefaults()}
	for event := (o.First + handsPerTournament - 1) / handsPerTournament; event*handsPerTournament < o.First+o.Count; event++ {
		t.dice = newDice(o.Seed, uint64(event), players)
		start := t.timeOf(t.evening(event * handsPerTournament)).Truncate(time.Minute).In(easternTime())
		t.text("PokerStars Tournament #").id("3", event).text(", No Limit Hold'em\n")
		t.out = fmt.Appendf(t.out, "Buy-In: $%.2f/$1.20 USD\n%d players\nTotal Prize Pool: $%.2f USD\nTournament started %s ET\n",
			stake, players, players*stake, start.Format("2006/01/02 15:04:05"))
		finish := 1 + t.dice.below(players)
		for place := 1; place <= players; place++ {
			name, prize := fmt.Sprintf("Player%d", place), ""
			if place == finish {
				name = "Hero"
			}
			if place <= len(shares) {
				prize = fmt.Sprintf("$%.2f (%g%%)", players*stake*shares[place-1]/100, shares[place-1])
			}
			t.out = fmt.Appendf(t.out, "  %d: %s (Malta), %s\n", place, name, prize)
		}
		t.out = fmt.Appendf(t.out, "\nYou finished in %d%s place.\n\n", finish, ordinalEnd(finish))
	}
	return t.out
}

func ordinalEnd(n int) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return [...]string{"st", "nd", "rd"}[last-1]
	}
	return "th"
}
