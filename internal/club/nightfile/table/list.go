package table

import (
	"cmp"
	"path"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// A list is a table that lacks only the date, which stands in a heading or in
// the name of its sheet or file.

const giveTheDate = "put one such as 2025-03-14 in its name, or set the date option"

func isList(s *sheet) bool {
	h := s.nearMiss
	if h == nil || !slices.Equal(h.missing(), []string{"date"}) || h.clash != nil {
		return false
	}
	// Dates among or above the titles are nights across, beside a rank.
	for i, cells := range s.grid.top() {
		if s.grid.lines[i] > h.line {
			break
		}
		dated := 0
		for _, c := range cells {
			if _, isDate := dateIn(c); isDate {
				dated++
			}
		}
		if dated > 1 || dated == 1 && s.grid.lines[i] == h.line {
			return false
		}
	}
	for _, role := range s.grid.said {
		if role.isDate() {
			return false
		}
	}
	return true
}

// readList gives the rows their dates. Only a sheet that is alone in its file
// can go by the file's name, or by the date option.
func (r *reading) readList(s *sheet, alone bool) *problem.Problem {
	h := s.nearMiss
	rows, headings := listRows(s.grid, h)
	s.columns = h.describe()
	given, named := "", ""
	if alone && headings <= 1 {
		given, named = r.options.Date, notation.DateInName(r.file)
	}
	own := notation.FindDate(s.name)
	if p := doubtList(s, r.file, rows); p != nil && given == "" {
		return onLine(h.line, p)
	}
	for _, row := range rows {
		if given != "" || row.cells[colDate] == "" {
			row.set(colDate, cell{text: cmp.Or(given, own, named)})
		}
		if row.cells[colDate] == "" {
			return onLine(h.line, problem.New(MissingDate, "the table has no date column; %s", giveTheDate))
		}
	}
	if given == "" && own == "" && headings == 0 {
		s.note(h.line, problem.New(DateFromName,
			"the table has no date column, so it is read as one night, of the date %s in the file's name", problem.Excerpt(named)))
	}
	s.useHeader(h)
	s.rows, s.columns = rows, nil
	return nil
}

// listRows dates each row by the last heading above it, if any.
func listRows(g *grid, h *header) (rows []*row, headings int) {
	var date cell
	for i, cells := range g.rows {
		below := g.lines[i] > h.line || g.lines[i] == h.line && h.isData()
		isResult := below && filled(cells) > 1 && h.holdsData(cells) && isPlace(cells[h.at[colPlace]].text)
		if heading, found := headingDate(cells); found && !isResult {
			date, headings = heading, headings+1
			continue
		}
		repeatsTitles := !h.isData() && slices.Equal(cells, h.titles[:min(len(cells), len(h.titles))])
		if !below || repeatsTitles {
			continue
		}
		row := h.pick(g.lines[i], cells)
		row.set(colDate, date)
		row.fault = checkWidth(cells, len(h.titles), false)
		if isTotal(row.cells[colPlace]) || isTotal(row.cells[colPlayer]) || filled(cells) == 1 && row.cells[colPlayer] == "" {
			continue
		}
		rows = append(rows, row)
	}
	return rows, headings
}

// headingDate finds the date in a row such as "Date:, 9 Jan 2026".
func headingDate(cells []cell) (cell, bool) {
	const mostCells = 2
	if filled(cells) > mostCells {
		return cell{}, false
	}
	for _, c := range cells {
		if date, found := dateIn(c); found {
			return date, true
		}
	}
	return cell{}, false
}

// Words that give away a season's standings, in a column's title and in the name of a sheet or file.
var (
	seasonTitles = []string{
		"games", "nights", "events", "tournaments", "weeks", "wins", "cashes", "average", "avg", "total",
		"spiele", "teilnahmen", "siege", "gesamt", "tavlingar", "turneringar", "segrar", "totalt",
	}
	seasonNames = []string{
		"standings", "leaderboard", "overall", "tabelle", "rangliste", "gesamtwertung", "stallning", "tabell", "klassement",
	}
)

// doubtList says why a list may not be one night. A season's standings have
// ranks and names too.
func doubtList(s *sheet, file string, rows []*row) *problem.Problem {
	const ifOneNight = "if it is one night, set the date option"
	for _, c := range s.columns {
		_, holdsDates := dateIn(cell{text: c.Example})
		switch {
		case c.Role != nil:
		case holdsDates && !isPlace(c.Example):
			return problem.New(MissingColumn,
				"the header has no date column; if it is column %s, set the columns option to %[1]s=date, or else %[1]s=ignore", c.Letter)
		case mentions(c.Title, seasonTitles...) || hasDigit(c.Title):
			return problem.New(AmbiguousLayout,
				"the table has no dates, and its column %s suggests a season's standings; %s", problem.Excerpt(c.Title), ifOneNight)
		}
	}
	name := cmp.Or(s.name, path.Base(file))
	if mentions(name, seasonNames...) {
		return problem.New(AmbiguousLayout, "the table has no dates, and its name suggests a season's standings; %s", ifOneNight)
	}
	const mostInOneDay = 2
	labels := make(map[string]map[string]bool)
	for _, row := range rows {
		date := row.cells[colDate]
		if labels[date] == nil {
			labels[date] = make(map[string]bool)
		}
		if label := night.NameKey(row.cells[colNight]); label != "" {
			labels[date][label] = true
		}
		if len(labels[date]) > mostInOneDay {
			return problem.New(MissingDate,
				"the table has several nights but no date column; add one, or set the date option if they were all played on one day")
		}
	}
	return nil
}
