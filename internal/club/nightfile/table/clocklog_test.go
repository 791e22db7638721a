package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

const clockLog = `Time,Event,Level,Players,Eliminated by,Chips,Amount,Table,Seat
10:58:51 PM,Buy-in,,"Ann, Bo, Cy",,5K,$20,,
10:59:07 PM,Seating,,"Cy, Bo, Ann",,,,1,"1, 2, 3"
11:00:00 PM,Timer started,,,,,,,
11:05pm,BuyIn,,Di,,"5,000 each",$20.00 each,,
11:20pm,Knockout,,Ann,Bo,,,,
11:21pm,Rebuy,,Ann,,5K,$10,,
12:10am,Knockout,,Di,"Ann, Cy",,,,
12:10am,Eliminated,,Cy,Ann,,,,
12:40am,Eliminated,,Bo,Ann,,,,
`

func TestAClocksLog(t *testing.T) {
	lines := strings.SplitAfter(clockLog, "\n")
	slices.Reverse(lines[1:])
	for _, text := range []string{clockLog, strings.Join(lines, "")} {
		r := readWith(t, "03.14.25 log.csv", text, "")
		wantNights(t, r, "2025-03-14: 1 Ann, 2 Bo, 3 Cy, 4 Di")
		n := r.Nights[0]
		got := fmt.Sprint(*n.BuyIn, *n.Pool(), *n.Results[0].Spent, n.Results[0].Knockouts, len(n.KnockedOut), n.End.Sub(n.Start), len(r.Notes))
		if got != "20 90 30 3 5 1h40m0s 0" {
			t.Errorf("got %s, and %v", got, r.Notes)
		}
	}
	if r := readWith(t, "2025-03-14.csv", clockLog+"12:41am,Undo,,Bo,,,,,\n", ""); !strings.Contains(noted(r, "unread_line"), `"Undo"`) {
		t.Errorf("got the notes %v", r.Notes)
	}
}

func TestALogsDate(t *testing.T) {
	nighttest.Refused(t, read(clockLog), table.MissingDate, "date option")
	nighttest.Refused(t, readWith(t, "03.04.25.csv", strings.ReplaceAll(clockLog, "$", "£"), "").Batch, notation.AmbiguousDate, "date order")
	if r := readWith(t, "03.04.25.csv", clockLog, ""); r.Nights[0].Date != "2025-03-04" || !strings.Contains(noted(r, notation.DateAssumed), "3 April 2025") {
		t.Errorf("got %+v", r.Batch)
	}
	if r := table.ReadCSV("03.04.25.csv", clockLog, table.Options{DateOrder: notation.DMY}); r.Nights[0].Date != "2025-04-03" || len(r.Notes) > 0 {
		t.Errorf("got %+v", r.Batch)
	}
}
