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
	_, width := w.size()
	for w.head = w.nights[0] - 1; w.head >= 0; w.head-- {
		w.entrants = nil
		for col := range width {
			place, role := placeInTitle(w.at(w.head, col).text)
			if place > 0 && role == colPlayer && col != w.dateColumn && w.saidOfColumn(col) == "" && w.mostly(col, isName) {
				w.entrants = append(w.entrants, entrant{at: col, place: place, extras: make(map[column]int)})
			}
		}
		if !slices.ContainsFunc(w.entrants, func(e entrant) bool { return e.place == 1 }) || w.saidOfRow(w.head) == Ignore {
			continue
		}
		w.findPrizes()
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
	if namesCurrency(strings.Map(withoutDigits, title)) {
		role = colWinnings
	}
	words := slices.DeleteFunc(night.Words(title), func(word string) bool {
		col, known := columnsByKey[strings.TrimRight(word, "0123456789")]
		if known && col == colWinnings && !hasDigit(word) {
			role = colWinnings
		}
		return known && !hasDigit(word) && (col == colPlace || col == colPlayer || col == colWinnings) || word == "money"
	})
	text := strings.Join(words, " ")
	if _, bare := parseWhole(text); bare && isTitleOf(colPlayer, strings.Map(withoutDigits, title)) {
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

func withoutDigits(r rune) rune {
	if '0' <= r && r <= '9' {
		return -1
	}
	return r
}

// findPrizes gives each place the column that is titled with its prize, or the
// money right after it. One "Prize" after the last place could be anybody's.
func (w *wide) findPrizes() {
	_, width := w.size()
	byPlace, byColumn := make(map[int]entrant), make(map[int]entrant)
	for _, e := range w.entrants {
		byPlace[e.place], byColumn[e.at] = e, e
	}
	for col := range width {
		if _, named := byColumn[col]; named || col == w.dateColumn {
			continue
		}
		title, said := w.at(w.head, col).text, w.saidOfColumn(col)
		place, role := placeInTitle(title)
		before, follows := byColumn[col-1]
		titled := isTitleOf(colWinnings, title) || title == "" && w.mostly(col, notation.IsPrice)
		last := w.entrants[len(w.entrants)-1].at == col-1 && len(w.entrants[0].extras) == 0
		if e, listed := byPlace[place]; listed && role == colWinnings && said != Ignore {
			e.extras[colWinnings] = col
		} else if follows && (said == roles[colWinnings] || said == "" && titled && !last) {
			before.extras[colWinnings] = col
		}
	}
}

// knownNames returns the keys of the cells that name who took a place.
func (w *wide) knownNames() map[string]bool {
	names := make(map[string]bool)
	for _, e := range w.entrants {
		for i := 0; i < len(w.nights) && e.place > 0; i++ {
			names[night.NameKey(w.at(w.nights[i], e.at).text)] = true
		}
	}
	return names
}

var (
	betweenNames = regexp.MustCompile(`\s*[&/+,;\n]\s*|\s+(?:and|und|och)\s+`)
	nameAndPrize = regexp.MustCompile(`^(.+?)\s*\((.+)\)$`)
)

// finishers returns the rows of those in one place. Several names in a cell are
// a tie if the next place is left empty, or if each is in another cell too.
func (w *wide) finishers(r row, at, i int, known map[string]bool) (rows []*row) {
	e := w.entrants[i]
	text := w.at(at, e.at).text
	if parts := nameAndPrize.FindStringSubmatch(text); parts != nil && notation.IsPrice(parts[2]) {
		text, r.cells[colWinnings] = parts[1], parts[2]
	}
	names := betweenNames.Split(text, -1)
	isEmpty := func(e entrant) bool { return isNobody(w.at(at, e.at).text) }
	later := w.entrants[i+1:]
	skipsNext := len(names) > 1 && len(later) > 1 && isEmpty(later[0]) && slices.ContainsFunc(later, func(e entrant) bool { return !isEmpty(e) })
	switch {
	case len(names) == 1:
	case skipsNext || !slices.ContainsFunc(names, func(name string) bool { return !known[night.NameKey(name)] }):
		if !isBlank(r.cells[colWinnings]) {
			r.fault = problem.New(night.Invalid, "%s share a place and one prize, which could be for each or for all; give each a column", problem.Excerpt(text))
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

const maxTie = 10 // a table's worth
