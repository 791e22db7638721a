package rating

import (
	"math"
	"slices"
)

// largeField is the number of players from which a grid is cheaper than their pairs.
const largeField = 300

// compareOnGrid gives the sums of [comparePairs], to some twelve digits, in time
// that grows with the players and not with their pairs.
//
// What a pair adds is a smooth function of the two skills. So each player can be
// shared out among a few fixed skills, by Chebyshev interpolation, and only
// those need to meet each other.
func compareOnGrid(seats []seat) {
	reach := spread
	for i := range seats {
		reach = max(reach, math.Abs(seats[i].mean))
	}
	means, variances := newAxis(-reach, reach, 10+int(12*reach)), newAxis(0, spread*spread, 6)
	var grid []seat
	for _, mean := range means.points {
		for _, variance := range variances.points {
			grid = append(grid, seat{skill: skill{mean: mean, variance: variance}})
		}
	}
	shareOut := func(s *seat, take func(point int, share float64)) {
		byVariance := variances.shares(s.variance)
		for i, x := range means.shares(s.mean) {
			for j, y := range byVariance {
				take(i*len(byVariance)+j, x*y)
			}
		}
	}

	players := make([]float64, len(grid))
	for i := range seats {
		shareOut(&seats[i], func(point int, share float64) { players[point] += share })
	}
	for i := range grid {
		for j := range grid {
			slope, expected := forecast(grid[i].skill, grid[j].skill)
			grid[i].surprise -= players[j] * slope * expected
			grid[i].information += players[j] * slope * slope * expected * (1 - expected)
		}
	}
	for i := range seats {
		s := &seats[i]
		shareOut(s, func(point int, share float64) {
			s.surprise += share * grid[point].surprise
			s.information += share * grid[point].information
		})
		// The grid has each player tie with themselves: no surprise, but this much information.
		own := slopeOf(s.variance, s.variance)
		s.information -= own * own / 4
	}
	addOutcomes(seats, variances)
}

// addOutcomes adds to each surprise the opponents beaten, and half of those tied with.
func addOutcomes(seats []seat, variances axis) {
	beaten := make([]float64, len(variances.points))
	addHalfOf := func(tied []seat) {
		for i := range tied {
			for point, share := range variances.shares(tied[i].variance) {
				beaten[point] += share / 2
			}
		}
	}
	for len(seats) > 0 {
		first := len(seats) - 1
		for first > 0 && seats[first-1].place == seats[first].place {
			first--
		}
		last := seats[first:]
		addHalfOf(last)
		for i := range last {
			for point, variance := range variances.points {
				last[i].surprise += beaten[point] * slopeOf(last[i].variance, variance)
			}
		}
		addHalfOf(last)
		seats = seats[:first]
	}
}

// An axis is the Chebyshev points of an interval, with their barycentric weights.
type axis struct{ points, weights []float64 }

func newAxis(low, high float64, count int) (a axis) {
	for i := range count {
		sin, cos := math.Sincos(math.Pi * (float64(i) + 0.5) / float64(count))
		if i%2 == 1 {
			sin = -sin
		}
		a.points, a.weights = append(a.points, (low+high)/2+cos*(high-low)/2), append(a.weights, sin)
	}
	return a
}

// shares returns how much of x each point stands for. They add up to 1.
func (a axis) shares(x float64) []float64 {
	shares := make([]float64, len(a.points))
	if i := slices.Index(a.points, x); i >= 0 {
		shares[i] = 1
		return shares
	}
	total := 0.0
	for i, point := range a.points {
		shares[i] = a.weights[i] / (x - point)
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}
