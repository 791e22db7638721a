package handfile

import "strings"

// This file reads the lines that every site words alike.

// cutSeatNumber reads "Seat 3: " from the start of line.
func cutSeatNumber(line string) (number int, rest string, ok bool) {
	if !strings.HasPrefix(line, "Seat ") && !strings.HasPrefix(line, "seat ") {
		return 0, line, false
	}
	number, rest, ok = cutNumber(line[len("Seat "):])
	rest, colon := strings.CutPrefix(rest, ": ")
	return number, rest, ok && colon
}

// setButton reads a line that ends in "Seat #3 is the button".
func (d *draft) setButton(line string) bool {
	line, found := strings.CutSuffix(line, " is the button")
	if found {
		d.Button, _, _ = cutNumber(line[strings.LastIndexAny(line, "# ")+1:])
	}
	return found
}

// isPlayMoney reads the line that describes a table.
func isPlayMoney(line string) bool {
	open := strings.LastIndexByte(line, '(')
	return open >= 0 && startsWithAny(trim(line[open+1:]), playMoneyTags)
}

var playMoneyTags = []string{"Play Money", "play money", "Practice Play"}
