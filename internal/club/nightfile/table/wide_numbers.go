package table

import (
	"path"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// doubtPlaces says why the numbers may not be places. Clubs keep points, money
// and attendance in sheets of the same shape, and points of 1 for last, 2 for the
// next and so on would read as the order reversed.
func (w *wide) doubtPlaces(s *sheet, file string) *problem.Problem {
	played, rankings := 0, 0
	for _, row := range w.nights {
		placed := w.placesOf(row)
		played += min(len(placed), 1)
		if isRanking(placed, w.fieldOf(row)) && placed[len(placed)-1].Place > 1 {
			rankings++
		}
	}
	line := w.line(w.head, w.dateColumn)
	if rankings == 0 || 2*rankings < played {
		return new(problem.New(AmbiguousLayout, "the sheet has a number for each player and night, but they are not places from 1 on; "+
			"points or money do not give the order, so send the places").At("", line))
	}
	for _, role := range w.grid.said {
		if role == roles[colPlace] {
			return nil
		}
	}
	example := w.entrants[0].at
	if w.flipped {
		example = w.nights[0]
	}
	heading := w.heading() + " " + s.name + " " + path.Base(file)
	switch {
	case w.hasSums() || mentions(heading, pointsWords...) && !mentionsPlaces(heading):
		return new(problem.New(AmbiguousLayout, "the sheet's numbers could be places, but its totals or its heading suggest points; "+
			"if they are places, set the columns option to %s=place", letter(example)).At("", line))
	case !mentionsPlaces(heading):
		s.note(line, problem.New(PlacesAssumed, "the sheet does not say what its numbers are, so they are read as places, with 1 the winner"))
	}
	return nil
}

func mentionsPlaces(text string) bool {
	return slices.ContainsFunc(night.Words(text), func(word string) bool {
		singular := strings.TrimSuffix(word, "s")
		vague := singular == "result" || singular == "ranking" || word == "classement" // so is a table of points called
		return !vague && (isTitleOf(colPlace, word) || isTitleOf(colPlace, singular) || word == "finishes")
	})
}

// heading returns the words above and below the titles, but not the titles: a
// column of points beside the places says nothing of them.
func (w *wide) heading() string {
	titles, first := w.head, w.nights[0]
	if w.flipped {
		titles, first = w.dateColumn, w.entrants[0].at
	}
	var words []string
	for row, cells := range w.grid.rows[:min(first, maxTitleRows)] {
		for _, c := range cells {
			if row != titles && c.text != "" {
				words = append(words, c.text)
			}
		}
	}
	return strings.Join(words, " ")
}

// hasSums reports whether most players' numbers are added up somewhere, which
// nobody does with places.
func (w *wide) hasSums() bool {
	matches := make(map[int]int)
	for _, e := range w.entrants {
		sum := 0
		for _, row := range w.nights {
			place, _ := parseWhole(w.text(row, e.at))
			sum += place
		}
		for row := range w.height {
			if _, dated := w.dates[row]; dated || w.saidOfRow(row) == Ignore {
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
