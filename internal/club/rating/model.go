package rating

import (
	"cmp"
	"math"
	"slices"
)

// A skill is what the model believes about a player: a normal distribution, on
// a scale where one night's luck has a spread of 1.
type skill struct {
	mean, variance float64
	asOf           int // the club nights that variance has been widened for
	nights         int
}

// at returns the skill once the club has played so many nights. Only nights
// count as time, so a break that the whole club takes is free.
func (s skill) at(clubNights int) skill {
	s.variance = min(s.variance+float64(clubNights-s.asOf)*drift*spread*spread, spread*spread)
	s.asOf = clubNights
	return s
}

func (s skill) feltIQ() float64    { return Baseline + step*s.mean/spread }
func (s skill) plusMinus() float64 { return step * math.Sqrt(s.variance) / spread }

// beats is the chance that s finishes ahead of other.
func (s skill) beats(other skill) float64 {
	z := (s.mean - other.mean) / math.Sqrt(2+s.variance+other.variance)
	return math.Erfc(-z/math.Sqrt2) / 2
}

// A model is the skills of one club, night by night.
type model struct {
	index  map[string]int // into ids and skills
	ids    []string
	skills []skill
	nights int
}

// A seat is one player in the night being played.
type seat struct {
	player, place int
	skill
	surprise, information float64
}

// seat starts a night. The seats are in a fixed order, so that the sums do not
// depend on how the night lists its players.
func (m *model) seat(finishes []Finish) []seat {
	if m.index == nil {
		m.index = make(map[string]int)
	}
	m.nights++
	seats := make([]seat, len(finishes))
	for i, f := range finishes {
		player, known := m.index[f.Player]
		if !known {
			player = len(m.ids)
			m.index[f.Player], m.ids = player, append(m.ids, f.Player)
			m.skills = append(m.skills, skill{variance: spread * spread})
		}
		seats[i] = seat{player: player, place: f.Place, skill: m.skills[player].at(m.nights)}
	}
	slices.SortFunc(seats, func(a, b seat) int {
		if a.place != b.place {
			return cmp.Compare(a.place, b.place)
		}
		return cmp.Compare(m.ids[a.player], m.ids[b.player])
	})
	return seats
}

// play scores every pair from the skills before the night, then moves them all.
func (m *model) play(seats []seat) {
	if len(seats) < largeField {
		comparePairs(seats)
	} else {
		compareOnGrid(seats)
	}
	// A player's results in one night share the same luck, so they are worth
	// much less than as many separate games.
	weight := tempering / float64(len(seats)+1)
	for i := range seats {
		s := &seats[i]
		s.variance = 1 / (1/s.variance + weight*s.information)
		s.mean += s.variance * weight * s.surprise
		s.nights++
		m.skills[s.player] = s.skill
	}
}

func comparePairs(seats []seat) {
	for i := range seats {
		a := &seats[i]
		for j := i + 1; j < len(seats); j++ {
			b := &seats[j]
			slope, expected := forecast(a.skill, b.skill)
			surprise := slope * (outcome(a, b) - expected)
			information := slope * slope * expected * (1 - expected)
			a.surprise, b.surprise = a.surprise+surprise, b.surprise-surprise
			a.information, b.information = a.information+information, b.information+information
		}
	}
}

// forecast returns a's expected result against b, and how steeply that follows skill.
func forecast(a, b skill) (slope, expected float64) {
	slope = slopeOf(a.variance, b.variance)
	return slope, 1 / (1 + math.Exp(-slope*(a.mean-b.mean)))
}

func slopeOf(v, w float64) float64 { return logisticSlope / math.Sqrt(1+(v+w)/2) }

// outcome is a's result against b, who is seated after a.
func outcome(a, b *seat) float64 {
	if a.place == b.place {
		return 0.5
	}
	return 1
}
