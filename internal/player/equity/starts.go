package equity

import "github.com/pokeriq/pokeriq/internal/player/poker"

// A Meeting is one starting hand against another, all in before the flop.
type Meeting struct {
	Ways  int     // how many ways the opponent can hold theirs, given the hero's two cards
	Share float64 // the hero's part of the pot, averaged over those
}

// Meetings returns every meeting, by the hero's starting hand and then the opponent's.
func Meetings() *[poker.Starts][poker.Starts]Meeting {
	var hands []poker.Cards
	for high := range poker.Card(deckSize) {
		for low := range high {
			var hand poker.Cards
			hand.Add(high)
			hand.Add(low)
			hands = append(hands, hand)
		}
	}
	meetings := new([poker.Starts][poker.Starts]Meeting)
	var done [poker.Starts]bool
	for _, hero := range hands {
		// The suits are alike, so one way to hold a starting hand stands for all.
		start := poker.StartOf(hero)
		if done[start] {
			continue
		}
		done[start] = true
		row := &meetings[start]
		for _, opponent := range hands {
			if poker.Distinct(hero, opponent) {
				m := &row[poker.StartOf(opponent)]
				m.Ways++
				m.Share += headsUp(hero, opponent)
			}
		}
		for i := range row {
			row[i].Share /= float64(row[i].Ways)
		}
	}
	return meetings
}
