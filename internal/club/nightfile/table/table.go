// Package table reads results from CSV and xlsx files, as spreadsheets in any
// locale save them.
//
// A table with one row per player and night is read as it streams by. A file
// that has none is held as a grid, and tried in the other ways that clubs keep
// results: as a clock's log, as a list without dates, and as a wide sheet, which
// has places, players or nights across the top. All but a log end as rows like
// those of a plain table.
//
// A row that cannot be read takes its whole night with it, since a night that
// lacks a player would give wrong numbers. The other nights still count.
package table

import (
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// Codes for problems that only tables have.
const (
	MissingColumn   problem.Code = "missing_column"
	AmbiguousColumn problem.Code = "ambiguous_column"
	AmbiguousLayout problem.Code = "ambiguous_layout"
	MissingDate     problem.Code = "missing_date"
	HiddenSheet     problem.Code = "hidden_sheet"
)

// Codes for notes, which cost no night.
const (
	UnreadColumn  problem.Code = "unread_column"
	UnreadSheet   problem.Code = "unread_sheet"
	DateFromName  problem.Code = "date_from_name"
	PlacesAssumed problem.Code = "places_assumed"
	PointsAssumed problem.Code = "points_assumed"
	AbsentAssumed problem.Code = "absent_assumed"
)

const (
	maxRows      = 500_000   // in a file
	maxColumns   = 1024      // cells further right are not looked at
	maxCell      = 1024      // bytes of a cell that are looked at
	maxTitle     = 100       // bytes in a column's title
	maxTitleRows = 100       // filled rows above the header
	maxHeaders   = 20        // different ones on a sheet whose columns are described
	maxNotes     = 100       // on the unread rows of one sheet
	maxGrid      = 2_000_000 // rows times columns, of all that is not a plain table

	maxUnpacked = 128 << 20  // bytes of XML in a workbook
	maxText     = 32 << 20   // bytes in its cells, a shared string counting each time it is used
	maxToken    = 1 << 20    // bytes in one XML tag or run of text
	maxHeld     = 1_000_000  // shared texts and other tags that are not cells
	maxCells    = 10_000_000 // stored in a workbook
	maxArea     = 50_000_000 // those and the gaps before them
	maxSheets   = 1000
)

func tooManyRows() *problem.Problem {
	return problem.New(problem.TooLarge, "the table has more than the limit of %d rows; split it by season", maxRows)
}

func tooManyCells() *problem.Problem {
	return problem.New(problem.TooLarge, "a file that is not a plain table is limited to %d cells; split it by season", maxGrid)
}

// A Result is a file's nights, and how its sheets were read.
type Result struct {
	night.Batch
	Sheets []Sheet
}

// onLine gives a problem its line, for [sheet.locate] to add the rest.
func onLine(line int, p *problem.Problem) *problem.Problem { return new(p.At("", line)) }
