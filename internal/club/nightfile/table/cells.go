package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// A cell is text, or a number that a workbook stores free of any locale.
type cell struct {
	text    string
	numeric bool
}

// newCell trims text, and unwraps the ="..." that keeps a spreadsheet from
// reformatting it.
func newCell(text string, numeric bool) cell {
	text = strings.TrimSpace(text[:min(len(text), maxCell)])
	if len(text) > 2 && strings.HasPrefix(text, `="`) && strings.HasSuffix(text, `"`) {
		text = text[2 : len(text)-1]
	}
	return cell{text, numeric}
}

func filled(cells []cell) (count int) {
	for _, c := range cells {
		if c.text != "" {
			count++
		}
	}
	return count
}

// A row holds the cells of the columns that mean something.
type row struct {
	line    int
	cells   [columnCount]string
	numeric [columnCount]bool
	title   string // of its night
	fault   *problem.Problem
}

func (r *row) get(col column) cell { return cell{r.cells[col], r.numeric[col]} }

func (r *row) set(col column, c cell) { r.cells[col], r.numeric[col] = c.text, c.numeric }

// A cellReader reads the cells of one row and keeps the first fault.
type cellReader struct {
	row     *row
	amounts *notation.Amounts
	fault   *problem.Problem
}

func (c *cellReader) fail(col column, want string) {
	c.fault = cmp.Or(c.fault, problem.New(night.Invalid, "the %s %s is not %s", col.name(), problem.Excerpt(c.row.cells[col]), want))
}

func (c *cellReader) name() string {
	name, p := night.CleanName(c.row.cells[colPlayer])
	c.fault = cmp.Or(c.fault, p)
	if slices.Contains([]string{"#N/A", "#REF!", "#NAME?", "#VALUE!"}, name) {
		c.fail(colPlayer, "a name but a formula's error")
	}
	return name
}

// place returns 0 for a blank cell.
func (c *cellReader) place() int {
	text := c.row.cells[colPlace]
	if isBlank(text) {
		return 0
	}
	place, ok := parsePlace(text)
	if !ok || place < 1 {
		c.fail(colPlace, "a place such as 1, 2nd or T3")
	}
	return place
}

// count reads a number of times. A tick is once.
func (c *cellReader) count(col column) int {
	text := c.row.cells[col]
	if count, ok := parseWhole(text); ok {
		return count
	}
	yes, ok := parseFlag(text)
	if !ok {
		c.fail(col, "a whole number")
	}
	if yes {
		return 1
	}
	return 0
}

// share reads a count that may have a fraction, as in half a knockout.
func (c *cellReader) share(col column) float64 {
	text := strings.Replace(c.row.cells[col], ",", ".", 1)
	if share, err := strconv.ParseFloat(text, 64); err == nil && strings.Contains(text, ".") {
		return share
	}
	return float64(c.count(col))
}

func (c *cellReader) flag(col column) bool {
	yes, ok := parseFlag(c.row.cells[col])
	if !ok {
		c.fail(col, "yes or no")
	}
	return yes
}

func (c *cellReader) amount(col column) *float64 {
	text := c.row.cells[col]
	if isBlank(text) {
		return nil
	}
	amount, p := c.amounts.Read(text, c.row.numeric[col])
	if p != nil {
		c.fault = cmp.Or(c.fault, problem.New(p.Code, "the %s %s %s", col.name(), problem.Excerpt(text), p.Message))
	}
	return &amount
}

func (c *cellReader) total(cols ...column) (sum float64) {
	for _, col := range cols {
		if amount := c.amount(col); amount != nil {
			sum += *amount
		}
	}
	return sum
}
