package table

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

var (
	pointsWords = []string{"points", "point", "pts", "score", "scores", "punkte", "poang", "poeng", "punten", "puntos", "pontos", "punti"}
	// notPlayers are titles that have small numbers under them, as players do.
	notPlayers = []string{
		"week", "season", "round", "year", "month", "no", "nr", "number", "id", "table", "tables", "games", "count", "average", "avg",
		"total", "woche", "saison", "runde", "spieltag", "vecka", "sasong", "omgang", "hours", "level", "paid", "rake", "bounty",
	}
)

// findPlayers looks for names with places under them.
func (w *wide) findPlayers() bool {
	w.head = w.namesRow()
	if w.head < 0 {
		return false
	}
	_, width := w.size()
	surnames := w.surnameRow()
	for col := range width {
		if w.isPlayer(col) {
			name := strings.TrimSpace(w.at(w.head, col).text + " " + w.at(surnames, col).text)
			w.entrants = append(w.entrants, entrant{at: col, name: name, extras: make(map[column]int)})
		}
	}
	// What stands before the date describes the night, unless the date comes last.
	if i := slices.IndexFunc(w.entrants, func(e entrant) bool { return e.at > w.dateColumn }); i > 0 {
		w.entrants = w.entrants[i:]
	}
	for i := range w.entrants {
		w.findExtras(&w.entrants[i])
	}
	w.findNightColumns()
	w.dropCounters()
	return len(w.entrants) > 1
}

// namesRow returns the row above the nights that is called the players', or else
// the one with the most names.
func (w *wide) namesRow() int {
	_, width := w.size()
	best, most := -1, 1
	for row := range w.nights[0] {
		said, corner := w.saidOfRow(row), w.at(row, w.dateColumn).text
		if said == roles[colPlayer] || said == roles[colFirstName] {
			return row
		}
		names := make(map[string]bool)
		for col := range width {
			if text := w.at(row, col).text; isName(text) && !strings.Contains(text, "@") {
				names[text] = true
			}
		}
		count := len(names)
		if w.flipped && (isTitleOf(colFirstName, corner) || isTitleOf(colPlayer, corner)) {
			count = max(count, width)
		}
		if count > most && said == "" {
			best, most = row, count
		}
	}
	return best
}

func (w *wide) surnameRow() int {
	for row := range w.nights[0] {
		said := w.saidOfRow(row)
		if row != w.head && (said == roles[colLastName] || said == "" && w.flipped && isTitleOf(colLastName, w.at(row, w.dateColumn).text)) {
			return row
		}
	}
	return -1
}

func (w *wide) isPlayer(col int) bool {
	title, said := w.at(w.head, col).text, w.saidOfColumn(col)
	if said != "" || col == w.dateColumn {
		return (said == roles[colPlace] || said == roles[colPlayer]) && title != ""
	}
	role, titled := w.roleOf(w.head, col)
	words := night.Words(title)
	if !isName(title) || isTotal(title) || titled && role != colPlayer && !slices.Contains([]string{"ko", "day", "won"}, titleKey(title)) ||
		len(words) > 0 && slices.Contains(notPlayers, words[0]) || mentions(title, pointsWords...) {
		return false
	}
	// On its own row, a name with anything in a night's cell is a player with a fault.
	return w.mostly(col, hasPlace) || w.flipped && w.mostly(col, func(text string) bool { return !isName(text) || len(text) <= len("DNF") })
}

// hasPlace also takes what can only be meant as one, such as "3*" or "2 (chop)".
func hasPlace(text string) bool {
	return isPlace(text) || '0' <= text[0] && text[0] <= '9' && !notation.IsPrice(text)
}

// findExtras reads the untitled columns after a player's first, by the row of
// titles below the names or else by their cells.
func (w *wide) findExtras(e *entrant) {
	_, width := w.size()
	isLoss := func(row, col int) bool {
		return strings.ContainsAny(w.at(row, col).text, "-−(") && hasDigit(w.at(row, col).text)
	}
	for col := e.at + 1; !w.flipped && col < width && w.at(w.head, col).text == ""; col++ {
		role, known := w.roleOf(w.head+1, col)
		if !known && w.saidOfColumn(col) == "" && col == e.at+1 && (w.head+1 == w.nights[0] || !isName(w.at(w.head+1, col).text)) {
			role, known = colWinnings, w.mostly(col, notation.IsPrice) && !slices.ContainsFunc(w.nights, func(row int) bool { return isLoss(row, col) })
		}
		if known && slices.Contains([]column{colWinnings, colSpent, colBuyIn, colRebuys, colAddOns, colRebuysPaid, colAddOnsPaid, colKnockouts}, role) {
			e.extras[role] = col
		}
	}
}

// dropCounters takes out a column of numbers under an unknown title, such as the
// night's own. No player ties, or is out of range, on every one of several nights.
func (w *wide) dropCounters() {
	const several = 3
	nights := slices.DeleteFunc(slices.Clone(w.nights), func(row int) bool { return len(w.placesOf(row)) < 2 })
	if w.flipped || len(nights) < several {
		return
	}
	odd := make(map[int]int)
	for _, row := range nights {
		times, played := make(map[string]int), w.fieldOf(row)
		for _, e := range w.entrants {
			times[w.at(row, e.at).text]++
		}
		played = max(played, len(w.placesOf(row)))
		for _, e := range w.entrants {
			text := w.at(row, e.at).text
			if place, _ := parsePlace(text); place > 0 && (times[text] > 1 || place >= played && times[strconv.Itoa(place-1)] == 0) {
				odd[e.at]++
			}
		}
	}
	isOdd := func(e entrant) bool { return odd[e.at] == len(nights) && w.saidOfColumn(e.at) == "" }
	if sound := slices.DeleteFunc(slices.Clone(w.entrants), isOdd); len(sound) == len(w.entrants)-1 {
		w.entrants = sound
	}
}

func (w *wide) fieldOf(row int) int {
	col, sized := w.ofNight[colField]
	if !sized {
		return 0
	}
	field, _ := parseWhole(w.at(row, col).text)
	return field
}

func (w *wide) placesOf(row int) (placed []night.Result) {
	for _, e := range w.entrants {
		if place, ok := parsePlace(w.at(row, e.at).text); ok && place > 0 {
			placed = append(placed, night.Result{Place: place})
		}
	}
	return placed
}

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
	for _, role := range w.said {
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
	for row, cells := range w.rows[:min(first, maxTitleRows)] {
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
	height, _ := w.size()
	matches := make(map[int]int)
	for _, e := range w.entrants {
		sum := 0
		for _, row := range w.nights {
			place, _ := parseWhole(w.at(row, e.at).text)
			sum += place
		}
		for row := range height {
			if _, dated := w.dates[row]; dated || w.saidOfRow(row) == Ignore {
				continue
			}
			if total, ok := parseWhole(w.at(row, e.at).text); ok && total == sum {
				matches[row]++
			}
		}
	}
	for row, count := range matches {
		if 4*count >= 3*len(w.entrants) && !isTitleOf(colPlace, w.at(row, w.dateColumn).text) {
			return true
		}
	}
	return false
}
