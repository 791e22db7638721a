package table

import (
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

// Options settle what a table may leave open.
type Options struct {
	DateOrder notation.DateOrder
	Columns   Columns
	// Date is the day, as YYYY-MM-DD, of a file that has no dates in it.
	Date string
}

// A Role is what a column holds. The organiser may give a column any of roles,
// ignore, points, or the date of the night whose results it has.
type Role string

const (
	// ignore is the role of a column that is known to be of no use.
	ignore Role = "ignore"
	// points, said of one column of a wide sheet's results, has them all read with the highest number first.
	points Role = "points"
)

var roles = [columnCount]Role{
	colDate: "date", colPlayer: "player", colPlace: "place", colNight: "night", colBuyIn: "buyin", colSpent: "spent",
	colWinnings: "winnings", colPool: "prize_pool", colKnockouts: "knockouts", colRebuys: "rebuys", colAddOns: "addons",
	colRebuysPaid: "rebuys_paid", colAddOnsPaid: "addons_paid", colPractice: "practice", colContinued: "continued",
	colFirstName: "first_name", colLastName: "last_name", colField: "players",
}

// name is what a message calls the column.
func (c column) name() string {
	if c == colField {
		return "number of players"
	}
	return titles[c][0]
}

func (r Role) column() (column, bool) {
	i := slices.Index(roles[:], r)
	return column(i), i >= 0
}

func (r Role) isDate() bool { return night.CheckDate(string(r)) == nil }

// Columns is what the organiser says that columns are, by their keys: a title's
// words, or a letter.
type Columns map[string]Role

// ParseColumns reads the columns option, such as "Stake=buyin,F=ignore".
func ParseColumns(text string) (Columns, error) {
	const invalid = "invalid_columns"
	columns := make(Columns)
	for pair := range strings.SplitSeq(text, ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		title, given, _ := strings.Cut(pair, "=")
		key, role := columnKey(title), Role(strings.ToLower(strings.TrimSpace(given)))
		if _, known := role.column(); !known && role != ignore && role != points && !role.isDate() {
			return nil, problem.New(invalid,
				"%s is not a column's title or letter, then =, then one of %s, points, ignore or a date as YYYY-MM-DD",
				problem.Excerpt(pair), roleList())
		}
		if key == "" || columns[key] != "" && columns[key] != role {
			return nil, problem.New(invalid, "%s does not name a column of its own; use the column's letter", problem.Excerpt(pair))
		}
		columns[key] = role
	}
	return columns, nil
}

func roleList() string {
	names := make([]string, len(roles))
	for i, role := range roles {
		names[i] = string(role)
	}
	return strings.Join(names, ", ")
}

// String is the same for all the ways to write one option.
func (c Columns) String() string {
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(c)) {
		pairs = append(pairs, key+"="+string(c[key]))
	}
	return strings.Join(pairs, ",")
}

func columnKey(title string) string {
	return strings.Join(night.Words(title[:min(len(title), maxTitle)]), " ")
}

// letter names a column, counted from 0, as a spreadsheet does.
func letter(i int) string {
	name, _ := excelize.ColumnNumberToName(i + 1) // maxColumns is within its range
	return name
}

// byTitle returns the roles that are given to a row's titles, by position.
func (c Columns) byTitle(titles []cell) map[int]Role {
	if len(c) == 0 {
		return nil
	}
	said := make(map[int]Role)
	for i, title := range titles {
		if role := c[columnKey(title.text)]; role != "" {
			said[i] = role
		}
	}
	return said
}

// in is byTitle with the letters too, unless the row is a mere heading. A key
// that is one of the titles is no letter.
func (c Columns) in(titles []cell) map[int]Role {
	said := c.byTitle(titles)
	if len(c) == 0 || filled(titles) < 2 {
		return said
	}
	for i := range titles {
		key := strings.ToLower(letter(i))
		if c[key] != "" && !slices.ContainsFunc(titles, func(title cell) bool { return columnKey(title.text) == key }) {
			said[i] = c[key]
		}
	}
	return said
}
