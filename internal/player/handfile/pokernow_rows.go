package handfile

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// A logRow is one line of a PokerNow log.
type logRow struct {
	entry  string // with its quotes doubled, if the file has them so
	line   string
	number int
}

// A logLayout is how a log's CSV is written. Spreadsheets change the separator
// and people move columns, so it is taken from a row and not from the heading.
type logLayout struct {
	separator    byte
	entry, cells int
}

// readRows puts the rows of a log in the order of play.
func (l *pokerNowLog) readRows(text string, number int) {
	l.rows = l.rows[:0]
	first, last := -1, -1
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \n")
		if line != "" {
			l.rows = append(l.rows, logRow{line: line, number: number})
		}
		if at, step, ok := handRow(line); ok {
			last = step
			if first < 0 {
				first, l.layout = step, layoutOf(line, at)
			}
		}
		number++
	}
	for i := range l.rows {
		row := &l.rows[i]
		for rest, cell := row.line, 0; cell <= l.layout.entry; cell++ {
			row.entry, rest = l.layout.cutCell(rest)
		}
	}
	if last <= first {
		slices.Reverse(l.rows)
	}
}

// layoutOf looks at the row that starts or ends a hand, whose entry begins at index at.
func layoutOf(line string, at int) logLayout {
	const separators = ",;\t|"
	l := logLayout{separator: ','}
	_, after, _ := cutLast(line[at:], " --")
	if i := strings.IndexAny(after, separators); i >= 0 {
		l.separator = after[i]
	} else if i := strings.LastIndexAny(line[:at], separators); i >= 0 {
		l.separator = line[i]
	}
	for rest := line; rest != ""; {
		if len(line)-len(rest) <= at {
			l.entry = min(l.cells, maxLogColumn)
		}
		_, rest = l.cutCell(rest)
		l.cells++
	}
	return l
}

const maxLogColumn = 16

// cutCell returns the first cell of a row, without any quotes around it.
func (l logLayout) cutCell(row string) (cell, rest string) {
	row = strings.TrimLeft(row, " ")
	for i := 1; i < len(row) && row[0] == '"'; i += 2 {
		i = indexFrom(row, i, '"')
		if i == len(row) {
			break
		}
		after := strings.TrimLeft(row[i+1:], " ")
		if after == "" || after[0] == l.separator {
			return trim(row[1:i]), after[min(1, len(after)):]
		}
		if row[i+1] != '"' {
			break // the quotes are the entry's own, around a name
		}
	}
	end := indexFrom(row, 0, l.separator)
	return trim(row[:end]), row[min(end+1, len(row)):]
}

// timeOf reads a row's "at" or, if a spreadsheet has rewritten that, its
// "order", which is the time in hundredths of a millisecond.
func (l *pokerNowLog) timeOf(row *logRow) (time.Time, *problem.Problem) {
	var at, ordered time.Time
	cells := 0
	for rest := row.line; rest != ""; cells++ {
		var cell string
		cell, rest = l.layout.cutCell(rest)
		if t, ok := l.isoTime(cell); ok {
			at = t
		} else if len(cell) == len("170000000000000") && !strings.HasSuffix(cell, "0000000") { // else it was rounded
			if order, err := strconv.ParseInt(cell, 10, 64); err == nil {
				ordered = time.Unix(order/100_000, 0).UTC()
			}
		}
	}
	switch {
	case cells < l.layout.cells && !strings.Contains(row.line, "Z"):
		return at, truncated()
	case !at.IsZero():
		return at, nil
	case !ordered.IsZero():
		return ordered, nil
	}
	return at, problem.New(problem.Malformed,
		`The hand has no time: the log's "at" column is missing or was rewritten. Download the log again, and upload it unchanged.`)
}
