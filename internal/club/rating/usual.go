package rating

// usual returns the mean of the ClubIQ after each night. It slides one window
// over the history, where asking [Ratings.field] would cost nights × players.
func (r *Ratings) usual() float64 {
	type visit struct {
		player int
		feltIQ float64
	}
	visits := make([][]visit, len(r.nights))
	for player, nights := range r.played {
		for _, p := range nights {
			visits[p.asOf-1] = append(visits[p.asOf-1], visit{player, p.feltIQ()})
		}
	}
	attended, feltIQ := make([]int, len(r.played)), make([]float64, len(r.played))
	var sum, weights, total float64
	update := func(player, change int, now float64) {
		before := float64(min(attended[player], fullAttendance))
		attended[player] += change
		after := float64(min(attended[player], fullAttendance))
		sum, weights = sum+after*now-before*feltIQ[player], weights+after-before
		feltIQ[player] = now
	}
	oldest := 0
	for n := range visits {
		for _, v := range visits[n] {
			update(v.player, 1, v.feltIQ)
		}
		for start := r.windowStart(n + 1); oldest < start; oldest++ {
			for _, v := range visits[oldest] {
				update(v.player, -1, feltIQ[v.player])
			}
		}
		total += sum / weights
	}
	return total / float64(len(visits))
}
