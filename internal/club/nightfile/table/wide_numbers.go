package table

import (
	"path"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// Clubs keep places, points, money and attendance in sheets of the same shape.
// Points of 1 for last, 2 for the next and so on are the same numbers as places,
// in reverse, so only the rest of the sheet can tell the two apart.

var pointsWords = []string{"points", "point", "pts", "score", "scores", "punkte", "poang", "poeng", "punten", "puntos", "pontos", "punti"}

// settleNumbers decides whether the players' numbers are places or points, or
// says why it cannot. To reverse the order takes two signs, and none against.
func (w *wide) settleNumbers(s *sheet, file string) *problem.Problem {
	line := w.line(w.head, w.dateColumn)
	if !w.mostlyRankings() {
		return onLine(line, problem.New(AmbiguousLayout, "the sheet has a number for each player and night, "+
			"but they are not places from 1 on; points or money do not give the order, so send the places"))
	}
	columns := w.resultColumns()
	for _, col := range columns {
		if said := w.grid.said[col]; said == roles[colPlace] || said == points {
			w.arePoints = said == points
			return nil
		}
	}
	// B=points is soon typed for a sheet whose column B has the names or the dates.
	labels := w.dateColumn
	if w.flipped {
		labels = w.head
	}
	if w.arePoints = w.grid.said[labels] == points; w.arePoints || w.hasOrdinals() {
		return nil
	}
	title := w.heading() + " " + s.name + " " + path.Base(file)
	signs := make(map[leaning][]string)
	for _, sign := range []struct {
		name string
		leaning
	}{
		{"its title", lean(mentionsPlaces(title), mentions(title, pointsWords...))},
		{"its totals", w.totalsLeaning()},
		{"the order of its players", w.orderLeaning()},
		{"its prizes", w.prizesLeaning()},
	} {
		signs[sign.leaning] = append(signs[sign.leaning], sign.name)
	}
	forPoints, example := strings.Join(signs[toPoints], " and "), letter(columns[0])
	switch {
	case len(signs[toPoints]) > 1 && len(signs[toPlaces]) == 0:
		w.arePoints = true
		s.note(line, problem.New(PointsAssumed, "going by %s, the sheet's numbers are read as points, with the highest the winner "+
			"and 0 absent; if they are places, set the columns option to %s=place", forPoints, example))
	case len(signs[toPoints]) > 0:
		return onLine(line, problem.New(AmbiguousLayout, "the sheet's numbers could be places, but going by %s "+
			"they could be points with 1 for last; say which with the columns option, as %s=place or %[2]s=points", forPoints, example))
	case len(signs[toPlaces]) == 0:
		s.note(line, problem.New(PlacesAssumed, "nothing on the sheet shows what its numbers are, so they are read as places, "+
			"with 1 the winner; if they are points with 1 for last, every night is backwards, "+
			"so set the columns option to %s=points", example))
	}
	return nil
}

// mostlyRankings reports whether the numbers run from 1 on at least half of the nights.
func (w *wide) mostlyRankings() bool {
	played, rankings := 0, 0
	for _, row := range w.nights {
		placed := w.placesOf(row)
		if len(placed) == 0 {
			continue
		}
		played++
		if isRanking(placed, w.fieldOf(row)) && placed[len(placed)-1].Place > 1 {
			rankings++
		}
	}
	return rankings > 0 && 2*rankings >= played
}

// hasOrdinals reports whether the first player's numbers are written as 1st or T3, which points never are.
func (w *wide) hasOrdinals() bool {
	return w.mostly(w.entrants[0].at, func(text string) bool { return isPlace(text) && strings.ContainsFunc(text, unicode.IsLetter) })
}

func (w *wide) fieldOf(row int) int {
	col, sized := w.ofNight[colField]
	if !sized {
		return 0
	}
	field, _ := parseWhole(w.text(row, col))
	return field
}

// pointsFault is for a night whose points leave room for players who are not
// listed. Ranking the rest would move them up the field.
func (w *wide) pointsFault(row int) *problem.Problem {
	placed, field := w.placesOf(row), w.fieldOf(row)
	if !w.arePoints || len(placed) >= field || isRanking(placed, 0) {
		return nil
	}
	return problem.New(night.Invalid, "the points of %d of %d players do not give their places; list everybody, or send the places",
		len(placed), field)
}

// placesOf returns a night's numbers, read as places.
func (w *wide) placesOf(row int) (placed []night.Result) {
	for _, place := range w.placesOn(row, false) {
		if place > 0 {
			placed = append(placed, night.Result{Place: place})
		}
	}
	return placed
}

// placesOn returns each entrant's place on a night, or 0 for one who has none.
func (w *wide) placesOn(row int, asPoints bool) []int {
	places := make([]int, len(w.entrants))
	for i, e := range w.entrants {
		text := w.text(row, e.at)
		if isNobody(text) {
			continue
		}
		if e.place > 0 {
			places[i] = e.place
		} else if number, ok := parsePlace(text); ok {
			places[i] = max(number, 0)
		}
	}
	if !asPoints {
		return places
	}
	rising := slices.Sorted(slices.Values(places))
	for i, scored := range places {
		if scored > 0 {
			notAhead := sort.Search(len(rising), func(j int) bool { return rising[j] > scored })
			places[i] = len(rising) - notAhead + 1
		}
	}
	return places
}
