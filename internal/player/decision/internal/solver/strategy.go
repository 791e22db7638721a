package solver

// A strategy is how often each hand makes each move at one decision. It learns
// by regret matching: a move's regret is how much more it would have won than
// the moves that were made, and moves are made in proportion to their regrets.
// The average over the rounds, not the latest, tends to an equilibrium.
type strategy struct {
	play    []vector // by move
	regrets []vector
	sums    []vector // of play, for the average
}

func newStrategy(moves int) strategy {
	s := strategy{make([]vector, moves), make([]vector, moves), make([]vector, moves)}
	s.follow(s.regrets)
	return s
}

// follow makes each move in proportion to its weight, or all alike if none has any.
func (s *strategy) follow(weights []vector) {
	for h := range len(vector{}) {
		sum := 0.0
		for m := range weights {
			sum += weights[m][h]
		}
		for m := range weights {
			if sum > 0 {
				s.play[m][h] = weights[m][h] / sum
			} else {
				s.play[m][h] = 1 / float64(len(weights))
			}
		}
	}
}

// mix returns the outcome of playing s, given that of each move.
func (s *strategy) mix(moves []outcome) (mixed outcome) {
	for m := range s.play {
		for h, often := range &s.play[m] {
			mixed.net[h] += times(often, moves[m].net[h])
		}
	}
	return mixed
}

// learn updates s with a round's outcomes. own is the range that came this far.
func (s *strategy) learn(moves []outcome, mixed *outcome, own *vector, round int) {
	// Early rounds play badly, so they count for less and less.
	square := float64(round * round)
	weight, memory := times(square, square), square/(square+1)
	for m := range s.play {
		for h, often := range &s.play[m] {
			s.sums[m][h] += times(weight, times(often, own[h]))
			s.regrets[m][h] = max(0, times(memory, s.regrets[m][h])+moves[m].net[h]-mixed.net[h])
		}
	}
	s.follow(s.regrets)
}

// settle ends the learning, and plays the average. A hand that never comes this
// far keeps its latest play.
func (s *strategy) settle() {
	const trace = 1e-9
	for m := range s.sums {
		for h, often := range &s.play[m] {
			s.sums[m][h] += times(trace, often)
		}
	}
	s.follow(s.sums)
}

// bestOf returns the outcome of making the best move with each hand.
func bestOf(moves []outcome) outcome {
	best := moves[0]
	for m := 1; m < len(moves); m++ {
		for h, net := range &moves[m].net {
			if net > best.net[h] {
				best.net[h], best.gross[h] = net, moves[m].gross[h]
			}
		}
	}
	return best
}
