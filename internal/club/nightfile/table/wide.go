package table

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// A wide sheet has a row for each night, and its places or its players across
// the top. One with nights across the top is the same when it is flipped, so
// rows and columns here are those of the flipped sheet. Those of grid are the
// sheet's own, which are the ones that the organiser sees.
type wide struct {
	grid          *grid
	flipped       bool
	height, width int

	dateColumn int
	nights     []int        // the rows that have a date
	dates      map[int]cell // by row
	head       int          // the row of titles
	entrants   []entrant
	ofNight    map[column]int // the columns that speak of a whole night
	arePoints  bool           // the players' numbers rise with a better finish
}

func newWide(g *grid, flipped bool) *wide {
	if flipped {
		return &wide{grid: g, flipped: true, height: g.width, width: len(g.rows)}
	}
	return &wide{grid: g, height: len(g.rows), width: g.width}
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

func (w *wide) text(row, col int) string { return w.at(row, col).text }

func (w *wide) line(row, col int) int {
	if w.flipped {
		return w.grid.lines[col]
	}
	return w.grid.lines[row]
}

func (w *wide) saidOfColumn(col int) Role {
	if w.flipped {
		return ""
	}
	return w.saidOf(col)
}

func (w *wide) saidOfRow(row int) Role {
	if w.flipped {
		return w.saidOf(row)
	}
	return ""
}

// saidOf leaves out points, which says how to read results and not where they are.
func (w *wide) saidOf(ownColumn int) Role {
	if said := w.grid.said[ownColumn]; said != points {
		return said
	}
	return ""
}

func (w *wide) hasPlacesAcross() bool { return w.entrants[0].place > 0 }

// resultColumns returns the sheet's own columns that hold places or names.
func (w *wide) resultColumns() (columns []int) {
	if w.flipped {
		return w.nights
	}
	for _, e := range w.entrants {
		columns = append(columns, e.at)
	}
	return columns
}

// readWide gives a wide sheet its layout and rows. It returns a problem only
// for a sheet that looks like one but cannot be read.
func (r *reading) readWide(s *sheet) (fault *problem.Problem) {
	for _, flipped := range []bool{false, true} {
		w := newWide(s.grid, flipped)
		if !w.findDates() {
			continue
		}
		switch {
		case w.findPlaces():
			return w.fill(s, PlacesAcross)
		case w.findPlayers():
			p := w.settleNumbers(s, r.file)
			if p == nil {
				return w.fill(s, PlayersAcross)
			}
			fault, s.columns = cmp.Or(fault, p), w.describe()
		}
	}
	return cmp.Or(fault, lacksDates(s.grid))
}

// fill gives s what was found.
func (w *wide) fill(s *sheet, layout Layout) *problem.Problem {
	w.findPrizes(s)
	rows := w.resultRows()
	if len(rows) > maxRows {
		return tooManyRows()
	}
	if w.flipped {
		layout = NightsAcross
	}
	s.layout, s.columns, s.rows = layout, w.describe(), rows
	s.order = orderInTitle(w.text(w.head, w.dateColumn))
	w.noteUnread(s)
	return nil
}

// mostly reports whether at least half of what a column says of the nights fits.
func (w *wide) mostly(col int, fits func(string) bool) bool {
	fit, all := 0, 0
	for _, row := range w.nights {
		if text := w.text(row, col); !isNobody(text) {
			all++
			if fits(text) {
				fit++
			}
		}
	}
	return fit > 0 && 2*fit >= all
}

// roleOf returns what the organiser says that a column is, or else its title.
func (w *wide) roleOf(titleRow, col int) (column, bool) {
	if said := w.saidOfColumn(col); said != "" {
		return said.column()
	}
	title := w.text(titleRow, col)
	if slices.Contains(likelyTitles[colField], titleKey(title)) {
		return colField, w.mostly(col, isPlace)
	}
	return columnTitled(title)
}

// nightColumns are what a sheet may say once for a whole night.
var nightColumns = []column{colNight, colBuyIn, colPool, colField, colPractice, colContinued}

// findNightColumns looks among the columns that no entrant has. A title that is
// repeated is not the whole night's.
func (w *wide) findNightColumns() {
	w.ofNight = make(map[column]int)
	taken, found := w.taken(), make(map[column][]int)
	for col := range w.width {
		if role, known := w.roleOf(w.head, col); known && taken[col] == "" {
			found[role] = append(found[role], col)
		}
	}
	for _, role := range nightColumns {
		if len(found[role]) == 1 {
			w.ofNight[role] = found[role][0]
		}
	}
}

// resultRows sets the sheet out with one row for each player and night.
func (w *wide) resultRows() (rows []*row) {
	names := w.knownNames()
	times := make(map[string]int)
	for _, at := range w.nights {
		ofNight := row{fault: w.pointsFault(at)}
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
		places := w.placesOn(at, w.arePoints)
		for i, e := range w.entrants {
			if isNobody(w.text(at, e.at)) || len(rows) > maxRows {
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
			r.cells[colPlayer], r.cells[colPlace] = e.name, w.text(at, e.at)
			if w.arePoints && places[i] > 0 {
				r.cells[colPlace] = strconv.Itoa(places[i])
			}
			rows = append(rows, &r)
		}
	}
	return rows
}
