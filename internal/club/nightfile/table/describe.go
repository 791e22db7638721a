package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// A Sheet says how one sheet of a workbook, or a CSV file, was read.
type Sheet struct {
	Name    *string  `json:"name" doc:"Null for a CSV file."`
	Layout  *Layout  `json:"layout" enum:"rows,places_across,players_across,nights_across,clock_log" doc:"Null if no results were found on it."`
	Columns []Column `json:"columns" nullable:"false" doc:"Those that hold anything."`
}

// A Column says what one column was taken for.
type Column struct {
	Letter  string `json:"letter" doc:"As a spreadsheet shows it."`
	Title   string `json:"title" doc:"Empty if it has none."`
	Key     string `json:"key" doc:"What names it in the columns option."`
	Example string `json:"example" doc:"The first cell under the title that is filled."`
	Role    *Role  `json:"role" doc:"Null if it was left unread. Beside the roles of the columns option: finisher (who took one place), results (of one player or one night), and a log's time, event, knocked_out_by and amount."`
}

// Roles that only a layout gives.
const (
	finisher Role = "finisher"
	results  Role = "results"
)

// withExamples fills the empty examples from a row.
func withExamples(examples []string, cells []cell) []string {
	for i, c := range cells {
		if i == len(examples) {
			examples = append(examples, "")
		}
		if examples[i] == "" {
			examples[i] = c.text
		}
	}
	return examples
}

func describeColumns(titles []cell, examples []string, taken map[int]Role) []Column {
	const longest = 60
	short := func(text string) string { return fmt.Sprintf("%.*s", longest, strings.ToValidUTF8(text, "")) }
	times := make(map[string]int)
	for _, title := range titles {
		times[columnKey(title.text)]++
	}
	var columns []Column
	for i := range max(len(titles), len(examples)) {
		c := Column{Letter: letter(i), Key: strings.ToLower(letter(i))}
		if i < len(titles) {
			c.Title = short(titles[i].text)
			if key := columnKey(titles[i].text); key != "" && times[key] == 1 {
				c.Key = key
			}
		}
		if i < len(examples) {
			c.Example = short(examples[i])
		}
		if role := taken[i]; role != "" {
			c.Role = &role
		}
		if c.Title+c.Example != "" {
			columns = append(columns, c)
		}
	}
	return columns
}

func (h *header) describe() []Column {
	taken := make(map[int]Role)
	for i, role := range h.said {
		if role == ignore {
			taken[i] = role
		}
	}
	for col, i := range h.at {
		taken[i] = roles[col]
	}
	if h.isData() {
		return describeColumns(nil, h.examples, taken)
	}
	return describeColumns(h.titles, h.examples, taken)
}

func (s *sheet) describe() Sheet {
	described := Sheet{Columns: jsonval.List(s.columns)}
	if s.name != "" {
		described.Name = &s.name
	}
	if s.hasLayout() {
		described.Layout = &s.layout
	}
	seen := make(map[[2]string]bool)
	for _, h := range s.headers {
		for _, c := range h.describe() {
			if key := [2]string{c.Letter, c.Title}; !seen[key] {
				described.Columns, seen[key] = append(described.Columns, c), true
			}
		}
	}
	return described
}

// unreadNote names the columns that have no role, if there are any.
func unreadNote(columns []Column) *problem.Problem {
	const mostNamed = 50
	unread := slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return c.Role != nil })
	if len(unread) == 0 {
		return nil
	}
	var names []string
	for _, c := range unread[:min(len(unread), mostNamed)] {
		if c.Title == "" {
			names = append(names, c.Letter+" (no title)")
		} else {
			names = append(names, problem.Excerpt(c.Title))
		}
	}
	if more := len(unread) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("%d more", more))
	}
	subject := "the column " + names[0] + " was"
	if last := len(names) - 1; last > 0 {
		subject = "the columns " + strings.Join(names[:last], ", ") + " and " + names[last] + " were"
	}
	return problem.New(UnreadColumn, "%s left unread; if that matters, say what it holds with the columns option", subject)
}
