// Package solver finds sound play before the flop: strategies that no player
// can gain by leaving.
//
// The opener folds, limps, raises or goes all-in. Each later seat in turn may
// fold, or else play a duel with the opener, of raises up to all-in. The
// players learn by playing each other with all 169 starting hands at once.
// Package model has the sizes and what a flop is worth.
package solver

import (
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Rounds is how long the players learn for the tables. A deep game has more
// ways to go, and more at stake in each.
func Rounds(game model.Game) int { return 150 + 2*game.Stack/model.BigBlind }

// A Solution is the strategies of one game.
type Solution struct {
	game    model.Game
	hands   *Hands
	anyHand *vector

	entries  []entry  // the limp comes last
	strategy strategy // the opener's: folding, then the entries that are sound
}

// An entry is one way for the opener to play.
type entry struct {
	move  move
	duels []*node // with each later seat
}

// Solve has the players of a game learn for some rounds.
func Solve(hands *Hands, game model.Game, rounds int) *Solution {
	s := &Solution{game: game, hands: hands, anyHand: hands.best(1)}
	s.addEntry(allIn, game.Stack)
	if to := game.OpenTo(); to > 0 {
		s.addEntry(raise, to)
	}
	s.addEntry(call, model.BigBlind)
	choices := 1 + len(s.entries) // with folding
	if !game.LimpsSoundly() {
		choices--
	}
	s.strategy = newStrategy(choices)

	for round := 1; round <= rounds; round++ {
		s.open(&walk{hands: hands, player: opener, manner: learning, round: round})
		s.respond(&walk{hands: hands, player: responder, manner: learning, round: round})
	}
	s.strategy.settle()
	for _, e := range s.entries {
		for _, n := range e.duels {
			n.settle()
		}
	}
	return s
}

func (s *Solution) addEntry(m move, bet int) {
	e := entry{move: m}
	for seat := s.game.Opener + 1; seat <= poker.BB; seat++ {
		if !s.game.HeadsUp || seat == poker.BB {
			d := duel{Game: s.game, hands: s.hands, seats: [2]poker.Position{s.game.Opener, seat}}
			e.duels = append(e.duels, d.start(m, bet))
		}
	}
	s.entries = append(s.entries, e)
}

func (n *node) settle() {
	n.strategy.settle()
	for _, child := range n.children {
		child.settle()
	}
}

// rangeOf returns the hands with which the opener makes an entry.
func (s *Solution) rangeOf(entry int) vector {
	if entry+1 == len(s.strategy.play) {
		return s.hands.limps(s.game.Opener)
	}
	return s.hands.narrow(s.anyHand, &s.strategy.play[entry+1], s.entries[entry].move)
}

// open walks the game as the opener. It returns the outcome, and that of
// folding and of each entry.
func (s *Solution) open(w *walk) (outcome, []outcome) {
	moves := make([]outcome, 1+len(s.entries))
	posted := s.game.Posted(s.game.Opener)
	for h := range moves[0].net {
		moves[0].net[h] = float64(-posted)
	}
	for i, e := range s.entries {
		own, o := s.rangeOf(i), &moves[i+1]
		allFold := *s.anyHand // so far
		for _, n := range e.duels {
			duel, folds := w.from(n, &own, s.anyHand), s.folds(n)
			for h := range allFold {
				o.net[h] += times(allFold[h], duel.net[h])
				o.gross[h] += times(allFold[h], duel.gross[h])
				allFold[h] = times(allFold[h], folds[h])
			}
		}
		for h := range allFold {
			o.net[h] += times(allFold[h], float64(s.pot()-posted))
		}
	}
	return w.choose(&s.strategy, moves[:len(s.strategy.play)], s.anyHand), moves
}

// pot is what the opener finds.
func (s *Solution) pot() int { return s.game.Ante + model.SmallBlind + model.BigBlind }

// folds returns, for each of the opener's hands, the chance that a duel's responder folds at once.
func (s *Solution) folds(n *node) vector {
	if n.children[0].move != fold {
		return vector{}
	}
	return s.hands.chance(&n.strategy.play[0])
}

// respond walks the game as each later seat, and returns the sum of their
// average results.
func (s *Solution) respond(w *walk) (sum float64) {
	for i, e := range s.entries {
		theirs, reached := s.rangeOf(i), 1.0
		for _, n := range e.duels {
			o, folds := w.from(n, s.anyHand, &theirs), s.folds(n)
			sum += times(reached, s.hands.average(&o.net))
			reached = times(reached, s.hands.average(&folds))
		}
	}
	return sum
}

// Gap is the distance from equilibrium: what all the players together could
// gain in a hand, if each alone changed to the best answer to the others.
func (s *Solution) Gap() float64 {
	total := func(m manner) float64 {
		o, _ := s.open(&walk{hands: s.hands, player: opener, manner: m})
		return s.hands.average(&o.net) + s.respond(&walk{hands: s.hands, player: responder, manner: m})
	}
	return total(perfect) - total(settled)
}
