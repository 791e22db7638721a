package leak

// A window is one gauge's view of the latest whole sessions.
type window struct {
	total  stretch
	queue  []stretch // the sessions; those before oldest have left
	oldest int
}

// A stretch is one or more sessions.
type stretch struct {
	hands int64
	reading
}

// push adds a session, and lets go of those that are no longer needed.
func (w *window) push(session stretch) {
	if len(w.queue) == cap(w.queue) && w.oldest > len(w.queue)/2 {
		w.queue, w.oldest = w.queue[:copy(w.queue, w.queue[w.oldest:])], 0
	}
	w.queue = append(w.queue, session)
	w.total.hands += session.hands
	w.total.add(&session.reading, 1)
	for {
		first := &w.queue[w.oldest]
		if w.total.hands-first.hands < WindowHands || w.total.Chances-first.Chances < windowChances {
			return
		}
		w.total.hands -= first.hands
		w.total.add(&first.reading, -1)
		w.oldest++
	}
}

// side returns the side of the range that the whole interval at z is on.
func (s *stretch) side(z float64) side {
	if s.Chances < minChances {
		return inside
	}
	// Most statistics are in range, which takes no square root to see.
	if tenths := 1000 * s.Done; tenths >= s.bounds[0] && tenths <= s.bounds[1] {
		return inside
	}
	low, high := s.healthy()
	switch least, most := s.Wilson(z); {
	case least > high:
		return above
	case most < low:
		return below
	default:
		return inside
	}
}

// misplayed is the distance from the range times the chances per 100 hands.
func (s *stretch) misplayed() float64 {
	tenths := 1000 * s.Done
	return float64(max(tenths-s.bounds[1], s.bounds[0]-tenths, 0)) / float64(10*s.hands)
}
