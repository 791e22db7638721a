package table

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A leaning is what one sign suggests that the numbers are.
type leaning int

const (
	toNeither leaning = iota
	toPlaces
	toPoints
)

func lean(forPlaces, forPoints bool) leaning {
	switch {
	case forPlaces == forPoints:
		return toNeither
	case forPlaces:
		return toPlaces
	}
	return toPoints
}

// heading returns the words that could say what the numbers are. The title of a
// column of points beside the places is not among them.
func (w *wide) heading() string {
	titles, first := w.head, w.nights[0]
	if w.flipped {
		titles, first = w.dateColumn, w.entrants[0].at
	}
	words := []string{w.text(w.head, w.dateColumn)}
	for row, cells := range w.grid.rows[:min(first, maxTitleRows)] {
		if row < titles {
			for _, c := range cells {
				words = append(words, c.text)
			}
		} else if row > titles || w.flipped {
			for _, col := range w.resultColumns() {
				words = append(words, w.grid.at(row, col).text)
			}
		}
	}
	return strings.Join(words, " ")
}

func mentionsPlaces(text string) bool {
	return slices.ContainsFunc(night.Words(text), func(word string) bool {
		singular := strings.TrimSuffix(word, "s")
		vague := singular == "result" || singular == "ranking" || word == "classement" // so is a table of points called
		return !vague && (isTitleOf(colPlace, word) || isTitleOf(colPlace, singular) || word == "finishes")
	})
}

// totalsLeaning goes by the numbers' sums, since few add up places, or else by a row of points.
func (w *wide) totalsLeaning() leaning {
	if w.hasSums() {
		return toPoints
	}
	row := w.rowTitled(func(title string) bool { return isTotal(title) || mentions(title, pointsWords...) })
	if row < 0 {
		return toNeither
	}
	return w.standingsLeaning(func(e entrant) float64 { return w.amountAt(row, e.at) })
}

// hasSums reports whether most players' numbers are added up somewhere.
func (w *wide) hasSums() bool {
	matches := make(map[int]int)
	for _, e := range w.entrants {
		sum := 0
		for _, row := range w.nights {
			place, _ := parseWhole(w.text(row, e.at))
			sum += place
		}
		for row := range w.height {
			if _, dated := w.dates[row]; dated || w.saidOfRow(row) == ignore {
				continue
			}
			if total, ok := parseWhole(w.text(row, e.at)); ok && total == sum {
				matches[row]++
			}
		}
	}
	for row, count := range matches {
		if 4*count >= 3*len(w.entrants) && !isTitleOf(colPlace, w.text(row, w.dateColumn)) {
			return true
		}
	}
	return false
}

// orderLeaning goes by the players' ranks, or else by the order of the sheet's
// rows. People seldom sort its columns.
func (w *wide) orderLeaning() leaning {
	row := w.rowTitled(func(title string) bool { return isTitleOf(colPlace, title) })
	if row < 0 && !w.flipped {
		return toNeither
	}
	return w.standingsLeaning(func(e entrant) float64 {
		if rank, ranked := parsePlace(w.text(row, e.at)); ranked {
			return -float64(rank)
		}
		return -float64(e.at)
	})
}

// rowTitled returns the first row that is no night and has such a title, or -1.
func (w *wide) rowTitled(matches func(title string) bool) int {
	for row := range w.height {
		if _, dated := w.dates[row]; !dated && row != w.head && w.saidOfRow(row) != ignore && matches(w.text(row, w.dateColumn)) {
			return row
		}
	}
	return -1
}

// standingsLeaning says which reading gives the season's standings, in which
// more merit is better. It must put nearly every pair of players in their order,
// and the other reading must do clearly worse.
func (w *wide) standingsLeaning(merit func(entrant) float64) leaning {
	const mostPlayers = 200 // the work is their square
	if len(w.entrants) < night.MinPlayers {
		return toNeither
	}
	var merits []float64
	for _, e := range w.entrants[:min(len(w.entrants), mostPlayers)] {
		merits = append(merits, merit(e))
	}
	pairs := len(merits) * (len(merits) - 1) / 2
	asPlaces, asPoints := misordered(merits, w.seasonPoints(false)), misordered(merits, w.seasonPoints(true))
	isClear := func(own, other int) bool { return 10*own <= pairs && other >= 3*(own+1) }
	return lean(isClear(asPlaces, asPoints), isClear(asPoints, asPlaces))
}

// seasonPoints gives each entrant a point for playing a night, and one for each player beaten.
func (w *wide) seasonPoints(asPoints bool) []int {
	totals := make([]int, len(w.entrants))
	for _, row := range w.nights {
		played := len(w.placesOf(row))
		for i, place := range w.placesOn(row, asPoints) {
			if place > 0 {
				totals[i] += max(played-place, 0) + 1
			}
		}
	}
	return totals
}

// misordered counts the pairs in which the one with more merit has the lower total.
func misordered(merits []float64, totals []int) (pairs int) {
	for i := range merits {
		for j := range merits {
			if merits[i] > merits[j] && totals[i] < totals[j] {
				pairs++
			}
		}
	}
	return pairs
}

// prizesLeaning goes by whether the money is paid to the low numbers or the high.
func (w *wide) prizesLeaning() leaning {
	prizes := w.prizeColumns()
	if len(prizes) == 0 {
		return toNeither
	}
	fits := func(asPoints bool) bool {
		return w.paysInOrder(prizes, after, asPoints) || w.paysInOrder(prizes, before, asPoints)
	}
	return lean(fits(false), fits(true))
}
