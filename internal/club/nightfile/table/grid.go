package table

import (
	"maps"
	"slices"
)

// A grid is the filled rows of a sheet, held whole.
type grid struct {
	rows  [][]cell
	lines []int
	width int
	room  *int // what the file's grids have left of maxGrid
	full  bool // rows were left out for want of room

	said map[int]Role // what the organiser says of columns
}

// add does nothing to a nil grid.
func (g *grid) add(line int, cells []cell) {
	if g == nil || g.full {
		return
	}
	for cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	const narrowest = 4 // a row costs more than its cells
	width := max(g.width, len(cells), narrowest)
	growth := (len(g.rows)+1)*width - len(g.rows)*g.width
	if growth > *g.room {
		g.full = true
		return
	}
	*g.room -= growth
	g.rows, g.lines, g.width = append(g.rows, slices.Clone(cells)), append(g.lines, line), width
}

func (g *grid) at(row, col int) cell {
	if 0 <= row && row < len(g.rows) && 0 <= col && col < len(g.rows[row]) {
		return g.rows[row][col]
	}
	return cell{}
}

// top returns the rows among which titles are looked for.
func (g *grid) top() [][]cell { return g.rows[:min(len(g.rows), maxTitleRows)] }

// titleRow guesses at the titles before the layout is known: they are the first
// row that is about as full as any.
func (g *grid) titleRow() int {
	most := 0
	for _, cells := range g.top() {
		most = max(most, filled(cells))
	}
	return slices.IndexFunc(g.top(), func(cells []cell) bool { return filled(cells) >= min(most, 2) && 2*filled(cells) >= most })
}

// findSaid finds the columns that the organiser speaks of, in up to three rows of titles.
func (g *grid) findSaid(said Columns) {
	g.said = make(map[int]Role)
	first := g.titleRow()
	for row := first; row < min(first+3, len(g.rows)); row++ {
		maps.Copy(g.said, said.byTitle(g.rows[row]))
	}
	titles := make([]cell, g.width)
	copy(titles, g.rows[first])
	maps.Copy(g.said, said.in(titles))
}

// describe lists the columns under a row of titles.
func (g *grid) describe(titleRow int, taken map[int]Role) []Column {
	if titleRow < 0 {
		return nil
	}
	var examples []string
	for _, cells := range g.rows[titleRow+1:] {
		examples = withExamples(examples, cells)
	}
	all := make(map[int]Role)
	for i, role := range g.said {
		if role == ignore || taken == nil {
			all[i] = role
		}
	}
	maps.Copy(all, taken)
	return describeColumns(g.rows[titleRow], examples, all)
}
