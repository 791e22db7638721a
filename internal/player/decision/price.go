package decision

import (
	"sync"

	"github.com/pokeriq/pokeriq/internal/player/equity"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// againstAny is each hand's share against any two cards, in thousandths.
var againstAny = sync.OnceValue(func() (shares [poker.Starts]int) {
	for start, row := range equity.Meetings() {
		for _, m := range row {
			shares[start] += m.Ways * int(m.Share*1000)
		}
		shares[start] /= 50 * 49 / 2
	}
	return shares
})

// values prices each action by pot odds, with a share that falls for each raise and player.
func (s *Situation) values(start poker.Start) values {
	share := againstAny()[start] - 90*int(s.raises) - 40*int(s.callers) - 15*int(s.behind)
	estimate := func(to int) value {
		cost := to - s.Posted.chips()
		pot := s.Pot.chips() + cost + to - s.Bet.chips()
		likely := share*pot/1000 - cost
		return value{low: likely - pot/8, likely: likely, high: likely + pot/8, open: true, advised: true}
	}
	var v values
	v[Fold] = value{open: true, advised: true}
	v[s.passive()] = estimate(s.Bet.chips())
	if s.canRaise {
		v[Raise] = estimate(max(s.Bet.chips(), min(3*s.Bet.chips(), s.Depth.chips())))
	}
	return v
}

// passive is the way to play on without raising.
func (s *Situation) passive() Action {
	if s.Bet == s.Posted {
		return Check
	}
	return Call
}
