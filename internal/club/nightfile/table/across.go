package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/replay"
)

// A wide sheet has a row for each night, and its places or its players across
// the top. One with nights across the top is the same when it is flipped, so
// rows and columns here are those of the flipped sheet.
type wide struct {
	*grid
	flipped bool

	dateColumn int
	nights     []int        // the rows that have a date
	dates      map[int]cell // by row
	head       int          // the row of titles
	entrants   []entrant
	ofNight    map[column]int // the columns that speak of a whole night
}

// An entrant is the columns of one player, or of one place.
type entrant struct {
	at     int
	name   string // of the player whose places the column has
	place  int    // whose takers it names
	extras map[column]int
}

func (w *wide) at(row, col int) cell {
	if w.flipped {
		row, col = col, row
	}
	return w.grid.at(row, col)
}

func (w *wide) size() (rows, columns int) {
	if w.flipped {
		return w.width, len(w.rows)
	}
	return len(w.rows), w.width
}

func (w *wide) line(row, col int) int {
	if w.flipped {
		return w.lines[col]
	}
	return w.lines[row]
}

// The organiser speaks of the sheet's own columns.
func (w *wide) saidOfColumn(col int) Role {
	if w.flipped {
		return ""
	}
	return w.said[col]
}

func (w *wide) saidOfRow(row int) Role {
	if w.flipped {
		return w.said[row]
	}
	return ""
}

// readAcross gives a wide sheet its layout and rows. It returns a problem only
// for a sheet that looks like one but cannot be read.
func (r *reading) readAcross(s *sheet) (fault *problem.Problem) {
	for _, flipped := range []bool{false, true} {
		w := &wide{grid: s.grid, flipped: flipped}
		if !w.findDates() {
			continue
		}
		layout := PlacesAcross
		if !w.findPlaces() {
			layout = PlayersAcross
			if !w.findPlayers() {
				continue
			}
			if p := w.doubtPlaces(s, r.file); p != nil {
				fault, s.columns = cmp.Or(fault, p), w.describe()
				continue
			}
		}
		if flipped {
			layout = NightsAcross
		}
		rows := w.resultRows()
		if len(rows) > maxRows {
			return tooManyRows()
		}
		s.layout, s.columns, s.rows = layout, w.describe(), rows
		s.order = orderInTitle(w.at(w.head, w.dateColumn).text)
		w.noteUnread(s)
		return nil
	}
	return cmp.Or(fault, lacksDates(s.grid))
}

// findDates finds the column of dates, and the nights. Above the first, a date
// with little beside it is a heading.
func (w *wide) findDates() bool {
	height, width := w.size()
	best, titleRow := 0, w.titleRow()
	for col := range min(width, maxTitleRows) {
		// A column of large amounts passes for counts of days, so a later one must do much better.
		if score := w.dateScore(col, titleRow); 2*score > 3*best {
			best, w.dateColumn = score, col
		}
	}
	w.dates = make(map[int]cell)
	for row := 0; row < height && best > 0; row++ {
		if date, dated := w.dateAt(row, w.dateColumn, titleRow); dated && (len(w.nights) > 0 || w.filledIn(row) > 2) {
			w.nights, w.dates[row] = append(w.nights, row), date
		}
	}
	return len(w.nights) > 0 && w.nights[0] > 0 && w.nights[0] <= maxTitleRows
}

// dateScore says how like the column of dates the top of a column is.
func (w *wide) dateScore(col, titleRow int) int {
	const sample = 2 * maxTitleRows
	said := w.saidOfColumn(col)
	if said != "" && said != roles[colDate] || w.flipped && col < titleRow && filled(w.rows[col]) == 1 {
		return 0
	}
	dates, bonus := 0, 0
	for row := range sample {
		if _, dated := w.dateAt(row, col, titleRow); dated {
			dates++
		} else if dates == 0 && isTitleOf(colDate, w.at(row, col).text) {
			bonus = sample
		}
	}
	if said != "" {
		bonus = 4 * sample
	}
	return min(dates, 1) * (dates + bonus)
}

func (w *wide) dateAt(row, col, titleRow int) (cell, bool) {
	said := w.saidOfRow(row)
	if said.isDate() && col == titleRow {
		return cell{text: string(said)}, true
	}
	date, dated := dateIn(w.at(row, col))
	return date, dated && said != Ignore
}

func (w *wide) filledIn(row int) (count int) {
	_, width := w.size()
	for col := range width {
		if w.at(row, col).text != "" {
			count++
		}
	}
	return count
}

// mostly reports whether at least half of what a column says of the nights fits.
func (w *wide) mostly(col int, fits func(string) bool) bool {
	fit, all := 0, 0
	for _, row := range w.nights {
		if text := w.at(row, col).text; !isNobody(text) {
			all++
			if fits(text) {
				fit++
			}
		}
	}
	return fit > 0 && 2*fit >= all
}

func isNobody(text string) bool { return isBlank(text) || isAbsent(text) || text == "0" }

// roleOf returns what the organiser says that a column is, or else its title.
func (w *wide) roleOf(titleRow, col int) (column, bool) {
	if said := w.saidOfColumn(col); said != "" {
		return said.column()
	}
	title := w.at(titleRow, col).text
	if slices.Contains(likelyTitles[colField], titleKey(title)) {
		return colField, w.mostly(col, isPlace)
	}
	return columnTitled(title)
}

// findNightColumns finds the buy-in and the like, among the columns that no
// entrant has. A title that is repeated is not the whole night's.
func (w *wide) findNightColumns() {
	_, width := w.size()
	w.ofNight = make(map[column]int)
	taken, times := w.taken(), make(map[column]int)
	for col := range width {
		role, known := w.roleOf(w.head, col)
		if known && taken[col] == "" && speaksOfNight(role) {
			w.ofNight[role] = col
			times[role]++
		}
	}
	for role, count := range times {
		if count > 1 {
			delete(w.ofNight, role)
		}
	}
}

func speaksOfNight(role column) bool {
	return slices.Contains([]column{colNight, colBuyIn, colPool, colField, colPractice, colContinued}, role)
}

// taken returns the role of each column that has one.
func (w *wide) taken() map[int]Role {
	taken := map[int]Role{w.dateColumn: roles[colDate]}
	for role, col := range w.ofNight {
		taken[col] = roles[role]
	}
	for _, e := range w.entrants {
		taken[e.at] = results
		if e.place > 0 {
			taken[e.at] = finisher
		}
		for role, col := range e.extras {
			taken[col] = roles[role]
		}
	}
	return taken
}

func (w *wide) describe() []Column {
	if !w.flipped {
		return w.grid.describe(w.head, w.taken())
	}
	taken := map[int]Role{w.head: roles[colPlayer]}
	if w.entrants[0].place > 0 {
		taken[w.head] = roles[colPlace]
	} else if surnames := w.surnameRow(); surnames >= 0 {
		taken[w.head], taken[surnames] = roles[colFirstName], roles[colLastName]
	}
	for row := range w.dates {
		taken[row] = results
	}
	return w.grid.describe(w.dateColumn, taken)
}

// noteUnread names the sheet's own rows that gave nothing, but for sums and titles.
func (w *wide) noteUnread(s *sheet) {
	titleRow, lacks := w.head, "has no date with a year"
	used := func(row int) bool { return w.dates[row].text != "" }
	isResult := func(row int) bool {
		return slices.ContainsFunc(w.entrants, func(e entrant) bool { return isResultCell(w.at(row, e.at).text) })
	}
	if w.flipped {
		taken := w.taken()
		titleRow, lacks = w.dateColumn, "is not a player's results"
		used = func(row int) bool { return taken[row] != "" }
		isResult = func(row int) bool {
			return slices.ContainsFunc(w.nights, func(night int) bool { return isResultCell(w.at(night, row).text) })
		}
	}
	for row := titleRow + 1; row < len(w.rows) && len(s.notes) < maxTitleRows; row++ {
		cells := w.rows[row]
		start := cells[slices.IndexFunc(cells, func(c cell) bool { return c.text != "" })].text
		if !used(row) && isResult(row) && !isTotal(start) && !slices.Equal(cells, w.rows[titleRow]) {
			s.note(w.lines[row], problem.New(replay.UnreadLine, "the row that starts with %s %s, and was left unread", problem.Excerpt(start), lacks))
		}
	}
}

// isResultCell is false for a blank, and for a title such as "Place" or "Game 2".
func isResultCell(text string) bool {
	_, isTitle := columnTitled(strings.Map(withoutDigits, text))
	return !isNobody(text) && !isTitle
}

// resultRows sets the sheet out with one row for each player and night.
func (w *wide) resultRows() (rows []*row) {
	names := w.knownNames()
	times := make(map[string]int)
	for _, at := range w.nights {
		ofNight := row{}
		for role, col := range w.ofNight {
			ofNight.set(role, w.at(at, col))
		}
		date := w.dates[at]
		ofNight.set(colDate, date)
		// The first night of a date has no label, so it stays the same night when a second is added.
		ofNight.title, ofNight.cells[colNight] = ofNight.cells[colNight], ""
		times[date.text]++
		if times[date.text] > 1 {
			ofNight.cells[colNight] = strconv.Itoa(times[date.text])
		}
		for i, e := range w.entrants {
			if isNobody(w.at(at, e.at).text) || len(rows) > maxRows {
				continue
			}
			r := ofNight
			r.line = w.line(at, e.at)
			for role, col := range e.extras {
				r.set(role, w.at(at, col))
			}
			if e.place > 0 {
				rows = append(rows, w.finishers(r, at, i, names)...)
				continue
			}
			r.cells[colPlayer], r.cells[colPlace] = e.name, w.at(at, e.at).text
			rows = append(rows, &r)
		}
	}
	return rows
}

func (r *row) set(col column, c cell) { r.cells[col], r.numeric[col] = c.text, c.numeric }

// lacksDates recognises nights across the top that are numbered but not dated.
func lacksDates(g *grid) *problem.Problem {
	row := g.titleRow()
	numbered := slices.IndexFunc(g.rows[row], func(c cell) bool { return hasDigit(c.text) })
	titled := slices.ContainsFunc(g.rows[row], func(c cell) bool { return isTitleOf(colPlayer, c.text) })
	if !titled || numbered < 0 || !hasDigit(g.at(row, numbered+1).text) {
		return nil
	}
	if _, dated := dateIn(g.at(row, numbered)); dated {
		return new(problem.New(AmbiguousLayout, "the sheet has dates across the top, but no places under them").At("", g.lines[row]))
	}
	example := fmt.Sprintf("%s=2025-03-14,%s=2025-03-21", letter(numbered), letter(numbered+1))
	return new(problem.New(MissingDate, "the nights across the top, such as %s, have no dates with a year; "+
		"write those as their titles, or give them with the columns option, such as %s", problem.Excerpt(g.rows[row][numbered].text), example).At("", g.lines[row]))
}
