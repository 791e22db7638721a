package solver

import "slices"

// An outcome is what each of a player's hands gets from some point on, times
// the chance that the opponent plays to that point.
type outcome struct {
	net   vector // over the whole hand, from before the blinds
	gross vector // collected from pots that are played out; kept only by bestOf
}

// A manner is how the walking player decides.
type manner int

const (
	learning manner = iota // by the strategy, which then improves
	settled                // by the strategy
	perfect                // by the best move against the opponent's strategy
)

// A walk values a duel for one of its players.
type walk struct {
	hands  *Hands
	player int
	manner manner
	round  int

	// visit, if set, sees each of the player's decisions.
	visit func(n *node, theirs *vector, moves []outcome)
}

// slip is how often a strong hand makes any raise, sound or not. It gives every
// raise a range, so that the answer to one that the solver shuns is sensible.
const slip = 0.001

// from returns the outcome at n, which the players reach with these ranges.
func (w *walk) from(n *node, own, theirs *vector) outcome {
	var o outcome
	switch {
	case n.children == nil:
		o = w.end(n, theirs)
	case n.actor == w.player:
		o = w.decide(n, own, theirs)
	default:
		for m, child := range n.children {
			narrowed := w.hands.narrow(theirs, &n.strategy.play[m], child.move)
			o.add(w.from(child, own, &narrowed))
		}
	}
	if n.intrusion > 0 {
		for h, chance := range w.hands.chance(theirs) {
			o.net[h] += times(n.intrusion, times(chance, n.intruded[w.player][h])-o.net[h])
			o.gross[h] = times(1-n.intrusion, o.gross[h])
		}
	}
	return o
}

func (w *walk) decide(n *node, own, theirs *vector) outcome {
	var room [allIn + 1]outcome
	moves := room[:len(n.children)]
	for m, child := range n.children {
		narrowed := w.hands.narrow(own, &n.strategy.play[m], child.move)
		moves[m] = w.from(child, &narrowed, theirs)
	}
	if w.visit != nil {
		w.visit(n, new(*theirs), slices.Clone(moves))
	}
	return w.choose(&n.strategy, moves, own)
}

func (w *walk) choose(s *strategy, moves []outcome, own *vector) outcome {
	if w.manner == perfect {
		return bestOf(moves)
	}
	mixed := s.mix(moves)
	if w.manner == learning {
		s.learn(moves, &mixed, own, w.round)
	}
	return mixed
}

func (w *walk) end(n *node, theirs *vector) (o outcome) {
	chance, collects, bet := w.hands.chance(theirs), &n.collects[w.player], float64(n.bets[w.player])
	if n.move == fold {
		for h := range o.net {
			o.net[h] = times(chance[h], collects[h]-bet)
		}
		return o
	}
	for h, share := range w.hands.share(theirs) {
		o.gross[h] = times(share, collects[h]) + times(n.laterBets, share-times(0.5, chance[h]))
		o.net[h] = o.gross[h] - times(chance[h], bet)
	}
	return o
}

func (o *outcome) add(other outcome) {
	for h := range o.net {
		o.net[h] += other.net[h]
		o.gross[h] += other.gross[h]
	}
}

// narrow returns the part of a range that makes a move.
func (hs *Hands) narrow(r, play *vector, m move) (narrowed vector) {
	for h := range r {
		often := play[h]
		if m >= raise {
			often = max(often, times(slip, hs.strong[h]))
		}
		narrowed[h] = times(r[h], often)
	}
	return narrowed
}
