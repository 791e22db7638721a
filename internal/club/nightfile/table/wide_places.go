package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// findPlaces looks for titles such as 1st, 2nd and 3rd, with names under them.
func (w *wide) findPlaces() bool {
	for w.head = w.nights[0] - 1; w.head >= 0; w.head-- {
		w.entrants = nil
		for col := range w.width {
			place, role := placeInTitle(w.text(w.head, col))
			if place > 0 && role == colPlayer && col != w.dateColumn && w.saidOfColumn(col) == "" && w.mostly(col, isName) {
				w.entrants = append(w.entrants, entrant{at: col, place: place, extras: make(map[column]int)})
			}
		}
		if !slices.ContainsFunc(w.entrants, func(e entrant) bool { return e.place == 1 }) || w.saidOfRow(w.head) == ignore {
			continue
		}
		w.findTitledPrizes()
		w.findNightColumns()
		if _, sized := w.ofNight[colField]; len(w.entrants) > 1 || sized {
			return true
		}
	}
	w.entrants, w.ofNight = nil, nil
	return false
}

// placeInTitle reads "2nd place" as the player in that place, and "2nd prize" as
// its winnings. The place is 0 for any other title.
func placeInTitle(title string) (place int, role column) {
	if len(title) > maxTitle {
		return 0, 0
	}
	role = colPlayer
	if namesCurrency(withoutDigits(title)) {
		role = colWinnings
	}
	words := slices.DeleteFunc(night.Words(title), func(word string) bool {
		col, known := columnsByKey[word]
		if known && col == colWinnings {
			role = colWinnings
		}
		return known && (col == colPlace || col == colPlayer || col == colWinnings) || word == "money"
	})
	text := strings.Join(words, " ")
	if _, bare := parseWhole(text); bare && isTitleOf(colPlayer, withoutDigits(title)) {
		return 0, 0 // "Player 1" only counts those who came
	}
	if prefix := strings.TrimRight(text, "0123456789"); isTitleOf(colPlace, prefix) {
		text = text[len(prefix):] // place1
	}
	switch {
	case isOneOf(text, "champion", "sieger", "gewinner", "erster", "vinnare", "vinner", "vinder", "winnaar", "vainqueur", "ganador"):
		return 1, role
	case isOneOf(text, "runnerup", "zweiter", "tvaa"):
		return 2, role
	case isOneOf(text, "dritter", "trea"):
		return 3, role
	case !isPlace(text):
		return 0, 0
	}
	place, _ = parsePlace(text)
	return place, role
}

// findTitledPrizes gives each place the column that is titled with its prize.
func (w *wide) findTitledPrizes() {
	byPlace := make(map[int]entrant)
	for _, e := range w.entrants {
		byPlace[e.place] = e
	}
	for col := range w.width {
		place, role := placeInTitle(w.text(w.head, col))
		if e, listed := byPlace[place]; listed && role == colWinnings && col != w.dateColumn && w.saidOfColumn(col) != ignore {
			e.extras[colWinnings] = col
		}
	}
}

// knownNames returns the keys of the cells that name who took a place.
func (w *wide) knownNames() map[string]bool {
	names := make(map[string]bool)
	for _, e := range w.entrants {
		if e.place == 0 {
			continue
		}
		for _, row := range w.nights {
			names[night.NameKey(w.text(row, e.at))] = true
		}
	}
	return names
}

const maxTie = 10 // names in one cell: a table's worth

var (
	betweenNames = regexp.MustCompile(`\s*[&/+,;\n]\s*|\s+(?:and|und|och)\s+`)
	nameAndPrize = regexp.MustCompile(`^(.+?)\s*\((.+)\)$`)
)

// finishers returns the rows of those in one place. Several names in a cell are
// a tie if the next place is left empty, or if each is in another cell too.
func (w *wide) finishers(r row, at, i int, known map[string]bool) (rows []*row) {
	e := w.entrants[i]
	text := w.text(at, e.at)
	if parts := nameAndPrize.FindStringSubmatch(text); parts != nil && notation.IsPrice(parts[2]) {
		text, r.cells[colWinnings] = parts[1], parts[2]
	}
	names := betweenNames.Split(text, -1)
	isTaken := func(e entrant) bool { return !isNobody(w.text(at, e.at)) }
	later := w.entrants[i+1:]
	skipsNext := len(names) > 1 && slices.IndexFunc(later, isTaken) > 0
	allKnown := !slices.ContainsFunc(names, func(name string) bool { return !known[night.NameKey(name)] })
	switch {
	case len(names) == 1:
	case skipsNext || allKnown:
		if !isBlank(r.cells[colWinnings]) {
			r.fault = problem.New(night.Invalid,
				"%s share a place and one prize, which could be for each or for all; give each a column", problem.Excerpt(text))
		}
	case len(names) == 2 && strings.Contains(text, ","):
		names = []string{text} // Lee, Cy
	default:
		names = []string{text}
		r.fault = problem.New(night.Invalid, "%s could be one name or a tie; for a tie, leave the next place empty", problem.Excerpt(text))
	}
	for _, name := range names[:min(len(names), maxTie)] {
		r.cells[colPlayer], r.cells[colPlace] = name, strconv.Itoa(e.place)
		if len(names) > maxTie {
			r.fault = problem.New(night.Invalid, "a cell names more than %d players", maxTie)
		}
		rows = append(rows, new(r))
	}
	return rows
}
