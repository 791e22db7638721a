package handfile

import (
	"strings"
)

// tournamentNumber finds the number of a hand's tournament in its first lines, or returns 0.
func tournamentNumber(lines []string) uint64 {
	const headerLines = 4
	for _, line := range lines[:min(len(lines), headerLines)] {
		if number := tournamentIn(line); number != 0 {
			return number
		}
	}
	return 0
}

func tournamentIn(line string) uint64 {
	switch {
	case strings.HasPrefix(line, winamaxHeader): // it has only the title, which can hold anything
		return 0
	case strings.HasPrefix(line, "Table: '"): // Winamax: Table: 'Any Title(7)#012' 6-max
		title, _, _ := cutLast(line, ")#")
		_, number, _ := cutLast(title, "(")
		return leadingNumber(number)
	case strings.HasPrefix(line, "Tournament '"): // CoinPoker: Tournament 'Any Title' '7' 7-max
		_, number, _ := cutLast(line, "' '")
		return leadingNumber(number)
	case strings.Contains(line, ": Tournament ("): // WePlay: Tournament (Any Title)#7
		_, number, _ := cutLast(line, ")#")
		return leadingNumber(number)
	}
	for _, mark := range [...]string{"Tournament #", "Trny:"} {
		if _, rest, found := strings.Cut(line, mark); found {
			return leadingNumber(rest)
		}
	}
	return 0
}
