package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/text"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

const plain = `date,player,place
2025-03-14,Ann,1
2025-03-14,Bo,2
2025-03-14,Cy,3
2025-03-21,Cy,1
2025-03-21,Ann,2
2025-03-21,Bo,2
`

var plainNights = []string{"2025-03-14: 1 Ann, 2 Bo, 3 Cy", "2025-03-21: 1 Cy, 2 Ann, 2 Bo"}

// read takes a file as it is saved, with any line ends.
func read(saved string) night.Batch {
	decoded, _ := text.DecodeTable([]byte(saved), "")
	return table.ReadCSV("club.csv", decoded, table.Options{}).Batch
}

func with(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(plain) }

// summary has a line for each night and each problem.
func summary(batch night.Batch) []string {
	var lines []string
	for _, n := range batch.Nights {
		lines = append(lines, strings.TrimSpace(n.Date+" "+n.Label)+": "+nighttest.Order(n.Results))
	}
	for _, p := range batch.Problems {
		lines = append(lines, fmt.Sprintf("line %d: %s", p.Line, p.Code))
	}
	return lines
}

func readWith(t *testing.T, file, content, columns string) table.Result {
	t.Helper()
	said, err := table.ParseColumns(columns)
	if err != nil {
		t.Fatal(err)
	}
	return table.ReadCSV(file, content, table.Options{Columns: said})
}

// noted returns the message of the first note with a code.
func noted(r table.Result, code problem.Code) string {
	if i := slices.IndexFunc(r.Notes, func(p problem.Problem) bool { return p.Code == code }); i >= 0 {
		return r.Notes[i].Message
	}
	return ""
}

func wantNights(t *testing.T, r table.Result, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, summary(r.Batch)); diff != "" {
		t.Errorf("%s\n%+v", diff, r.Problems)
	}
}
