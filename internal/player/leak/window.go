package leak

import "github.com/pokeriq/pokeriq/internal/player/stats"

// A window is one habit's view of the latest whole sessions.
type window struct {
	total  stretch
	queue  []stretch // the sessions; those before oldest have left
	oldest int
}

// A stretch is one or more sessions.
type stretch struct {
	hands int64
	stats.Reading
}

// push adds a session, and lets go of those that are no longer needed.
func (w *window) push(session stretch) {
	// Reusing the queue's front spares a long history megabytes of garbage.
	if len(w.queue) == cap(w.queue) && w.oldest > len(w.queue)/2 {
		w.queue, w.oldest = w.queue[:copy(w.queue, w.queue[w.oldest:])], 0
	}
	w.queue = append(w.queue, session)
	w.total.hands += session.hands
	w.total.Add(&session.Reading, 1)
	for {
		first := &w.queue[w.oldest]
		if w.total.hands-first.hands < WindowHands || w.total.Chances-first.Chances < windowChances {
			return
		}
		w.total.hands -= first.hands
		w.total.Add(&first.Reading, -1)
		w.oldest++
	}
}

// lately returns the latest whole sessions, back until they hold a fifth of the
// window's chances, and enough to judge.
func (w *window) lately() (latest stretch) {
	enough := max(MinChances, w.total.Chances/latelyShare)
	for i := len(w.queue) - 1; i >= w.oldest && latest.Chances < enough; i-- {
		latest.hands += w.queue[i].hands
		latest.Add(&w.queue[i].Reading, 1)
	}
	return latest
}

// side returns the side of the range that the whole interval at z is on, even if
// there were some unseen chances that all went the other way.
func (s *stretch) side(z float64, unseen int64) side {
	// Most statistics are in range, which takes no square root to see.
	if s.Chances < MinChances || s.Misplayed() == 0 {
		return inside
	}
	low, high := s.Healthy()
	least, _ := stats.Count{Done: s.Done, Chances: s.Chances + unseen}.Wilson(z)
	_, most := stats.Count{Done: s.Done + unseen, Chances: s.Chances + unseen}.Wilson(z)
	switch {
	case least > high:
		return above
	case most < low:
		return below
	default:
		return inside
	}
}

func (s *stretch) shownRange(unit stats.Unit) Range {
	low, high := s.Healthy()
	return Range{Low: unit.Show(low), High: unit.Show(high)}
}

// misplayedPer100 is the distance from the range times the chances per 100 hands.
func (s *stretch) misplayedPer100() float64 { return float64(s.Misplayed()) / float64(10*s.hands) }
