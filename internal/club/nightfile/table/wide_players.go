package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

var (
	// alsoNames are titles that are surnames too.
	alsoNames = []string{"ko", "day", "won"}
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
	surnames := w.surnameRow()
	for col := range w.width {
		if w.isPlayer(col) {
			name := strings.TrimSpace(w.text(w.head, col) + " " + w.text(surnames, col))
			w.entrants = append(w.entrants, entrant{at: col, name: name, extras: make(map[column]int)})
		}
	}
	// What stands before the date describes the night, unless the date comes last.
	if i := slices.IndexFunc(w.entrants, func(e entrant) bool { return e.at > w.dateColumn }); i > 0 {
		w.entrants = w.entrants[i:]
	}
	if len(w.entrants) < 2 {
		return false
	}
	if !w.flipped {
		w.findExtras()
	}
	w.findNightColumns()
	w.dropCounters()
	return len(w.entrants) > 1
}

// namesRow returns the row above the nights that is called the players', or else
// the one with the most names.
func (w *wide) namesRow() int {
	best, most := -1, 1
	for row := range w.nights[0] {
		said, corner := w.saidOfRow(row), w.text(row, w.dateColumn)
		if said == roles[colPlayer] || said == roles[colFirstName] {
			return row
		}
		names := make(map[string]bool)
		for col := range w.width {
			text := w.text(row, col)
			role, isTitle := columnTitled(text)
			isSubtitle := isTitle && slices.Contains(playerColumns, role)
			if isName(text) && !isSubtitle && !strings.Contains(text, "@") {
				names[text] = true
			}
		}
		count := len(names)
		if w.flipped && (isTitleOf(colFirstName, corner) || isTitleOf(colPlayer, corner)) {
			count = max(count, w.width)
		}
		if count > most && said == "" {
			best, most = row, count
		}
	}
	return best
}

// surnameRow returns -1 if the sheet has none.
func (w *wide) surnameRow() int {
	for row := range w.nights[0] {
		said := w.saidOfRow(row)
		titled := said == "" && w.flipped && isTitleOf(colLastName, w.text(row, w.dateColumn))
		if row != w.head && (titled || said == roles[colLastName]) {
			return row
		}
	}
	return -1
}

func (w *wide) isPlayer(col int) bool {
	title, said := w.text(w.head, col), w.saidOfColumn(col)
	if said != "" || col == w.dateColumn {
		return (said == roles[colPlace] || said == roles[colPlayer]) && title != ""
	}
	if role, titled := w.roleOf(w.head, col); titled && role != colPlayer && !slices.Contains(alsoNames, titleKey(title)) {
		return false
	}
	if !isName(title) || isTotal(title) || mentions(title, pointsWords...) {
		return false
	}
	if words := night.Words(title); len(words) > 0 && slices.Contains(notPlayers, words[0]) {
		return false
	}
	// On its own row, a name with anything in a night's cell is a player with a fault.
	isMark := func(text string) bool {
		isSubtitle := isTitleOf(colPlace, text) || mentions(text, pointsWords...)
		return !isSubtitle && (!isName(text) || len(text) <= len("DNF"))
	}
	return w.mostly(col, hasPlace) || w.flipped && w.mostly(col, isMark)
}

// hasPlace also takes what can only be meant as one, such as "3*" or "2 (chop)".
func hasPlace(text string) bool {
	return isPlace(text) || '0' <= text[0] && text[0] <= '9' && !notation.IsPrice(text)
}

// playerColumns are what a sheet may say of each player beside the place.
var playerColumns = []column{colWinnings, colSpent, colBuyIn, colRebuys, colAddOns, colRebuysPaid, colAddOnsPaid, colKnockouts}

// findExtras reads a player's other columns, which have their titles in the row below the names.
func (w *wide) findExtras() {
	lead := w.leadingColumns()
	for i, e := range w.entrants {
		end := w.width
		if i+1 < len(w.entrants) {
			end = w.entrants[i+1].at - lead
		}
		for col := e.at - lead; col < end; col++ {
			if col > e.at && w.text(w.head, col) != "" {
				break
			}
			if role, known := w.roleOf(w.head+1, col); known && col != e.at && slices.Contains(playerColumns, role) {
				e.extras[role] = col
			}
		}
	}
}

// leadingColumns returns how many of each player's columns come before the one
// with the name. Their titles stand before the first player as before the second,
// and do not come again after the last.
func (w *wide) leadingColumns() (lead int) {
	first, second, last := w.entrants[0].at, w.entrants[1].at, w.entrants[len(w.entrants)-1].at
	step := second - first
	for ; lead+1 < step; lead++ {
		back := lead + 1
		title := w.text(w.head+1, first-back)
		if !isName(title) || w.text(w.head+1, second-back) != title || w.text(w.head+1, last+step-back) == title {
			break
		}
	}
	return lead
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
			times[w.text(row, e.at)]++
		}
		played = max(played, len(w.placesOf(row)))
		for _, e := range w.entrants {
			text := w.text(row, e.at)
			place, _ := parsePlace(text)
			outOfRange := place >= played && times[strconv.Itoa(place-1)] == 0
			if place > 0 && (times[text] > 1 || outOfRange) {
				odd[e.at]++
			}
		}
	}
	isOdd := func(e entrant) bool { return odd[e.at] == len(nights) && w.saidOfColumn(e.at) == "" }
	if sound := slices.DeleteFunc(slices.Clone(w.entrants), isOdd); len(sound) == len(w.entrants)-1 {
		w.entrants = sound
	}
}
