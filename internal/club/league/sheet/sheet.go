// Package sheet writes league standings as CSV and as an Excel workbook.
// Whatever a name or a reason holds, a spreadsheet shows it as text and never
// runs it as a formula.
package sheet

import (
	"fmt"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

// The media types of the two formats.
const (
	CSVType  = "text/csv; charset=utf-8"
	XLSXType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// A row holds cells of type string, int, float64 or points, or nil for a blank.
type row = []any

// points is a number that a workbook shows with two decimals.
type points float64

func standingsRows(s league.Standings) []row {
	rows := []row{{
		"rank", "player", "points", "movement", "nights", "counted_nights", "wins", "knockouts", "adjustment", "tie_break",
		"cashes", "average_place", "spent", "winnings", "profit",
	}}
	for _, r := range s.Rows {
		rows = append(rows, row{
			orBlank(r.Rank), r.Name, points(r.Points), orBlank(r.Movement), r.Nights, r.CountedNights,
			r.Wins, r.Knockouts, points(r.Adjustment), orBlank(r.TieBreak),
			orBlank(r.Cashes), pointsOrBlank(r.AveragePlace), pointsOrBlank(r.Spent), pointsOrBlank(r.Winnings), pointsOrBlank(r.Profit),
		})
	}
	return rows
}

// maxResults keeps a workbook small enough to be one reply.
const maxResults = 50_000

func resultRows(s league.Standings) []row {
	rows := []row{{"date", "player", "place", "points", "bonus", "counted", "night"}}
	results := 0
	for _, r := range s.Rows {
		results += len(r.Results)
	}
	if results > maxResults {
		const tooMany = "The season has %d results, and this sheet lists at most %d. Choose a shorter season to see them."
		return append(rows, row{fmt.Sprintf(tooMany, results, maxResults)})
	}
	for _, r := range s.Rows {
		for _, n := range r.Results {
			counted := "no"
			if n.Counted {
				counted = "yes"
			}
			rows = append(rows, row{n.Date, r.Name, n.Place, points(n.Points), points(n.Bonus), counted, n.NightID})
		}
	}
	return rows
}

func adjustmentRows(s league.Standings) []row {
	rows := []row{{"date", "player", "points", "reason"}}
	for _, r := range s.Rows {
		for _, a := range r.Adjustments {
			rows = append(rows, row{orBlank(a.Date), r.Name, points(a.Points), a.Reason})
		}
	}
	return rows
}

func ruleRows(s league.Standings) []row {
	rows := []row{{"rules"}}
	if s.Season.Name != "" {
		rows = append(rows, row{s.Season.Name})
	}
	for _, sentence := range s.Rules {
		rows = append(rows, row{sentence})
	}
	for _, note := range s.Notes {
		rows = append(rows, row{note.String()})
	}
	return rows
}

func orBlank[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}

func pointsOrBlank(value *float64) any { return orBlank((*points)(value)) }
