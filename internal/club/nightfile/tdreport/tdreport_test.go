package tdreport_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/tdreport"
)

const chop = `<html><head><title>Spring &amp; Co</title><style>td { color: red }</style></head><body>
<table><tr><td>Buy-ins:</td><td>$110.00</td><td>(5)</td><tr><td>Rebuys:</td><td>$20.00</td><td>(2)</td></table>
<table><tr><td>Buy-ins:</td><td>$10.00</td></table>
<table><tr><td>Bought:</td><td>$0.00</td><td>(0)</td></table>
<table><tr><td>Action Summary</td></tr><tr><td>
9:00:00 am 03/02/2025: Ann bought-in<br>9:00:00 am 03/02/2025: Bo bought-in<br>9:00:00 am 03/02/2025: Lee, Cy bought-in<br>
9:00:00 am 03/02/2025: Di bought-in<br>
7:00:00 pm 03/04/2025: Tournament started<br>
7:10:00 pm 03/04/2025: O&#39;Ed bought-in<br>
8:00:00 pm 03/04/2025: Ann was busted out by Bo<br>
8:00:09 pm 03/04/2025: Ann rebought<br>
8:30:00 pm 03/04/2025: Bo rebought<br>
9:00:00 pm 03/04/2025: Di was busted out by Lee, Cy, Ann<br>
9:00:00 pm 03/04/2025: O&#39;Ed was busted out by Ann<br>
10:00:00 pm 03/04/2025: Lee, Cy was busted out by Bo<br>
11:00:00 pm 03/04/2025: Bo busted out<br>
11:00:00 pm 03/04/2025: Ann busted out<br>
11:00:00 pm 03/04/2025: Tournament ended<br>
11:00:00 pm 03/04/2025: Total pot: $120.00<br>
11:00:00 pm 03/04/2025: Ann ranked 1st, received $70.00<br>
11:00:00 pm 03/04/2025: Bo ranked 1st, received $50.00</td></tr></table></body></html>`

func read(file string, order notation.DateOrder, oldNew ...string) night.Batch {
	batch, _ := tdreport.Read(file, strings.NewReplacer(oldNew...).Replace(chop), order)
	return batch
}

func only(t *testing.T, batch night.Batch) night.Night {
	t.Helper()
	if len(batch.Nights) != 1 || batch.Skipped > 0 {
		t.Fatalf("got %+v", batch)
	}
	return batch.Nights[0]
}

func TestAChopForFirst(t *testing.T) {
	batch := read("report 2025-03-04.html", "")
	n := only(t, batch)
	ann := n.Results[0]
	got := fmt.Sprintln(n.Title, n.Date, n.End.Sub(n.Start), nighttest.Order(n.Results), *n.BuyIn, n.Rake, *n.PrizePool,
		ann.Rebuys, *ann.Spent, *ann.Winnings, ann.Knockouts, *n.Results[2].Winnings, n.KnockedOut, batch.Notes)
	const want = "Spring & Co 2025-03-04 4h0m0s 1 Ann, 1 Bo, 3 Lee, Cy, 4 Di, 4 O'Ed 22 2 120 1 32 70 2 0 " +
		"[{Ann Bo} {Di Ann} {Di Lee, Cy} {Lee, Cy Bo} {O'Ed Ann}] []\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestRanksPartAChop(t *testing.T) {
	if n := only(t, read("a.html", "mdy", "Ann ranked 1st", "Ann ranked 2nd")); !strings.HasPrefix(nighttest.Order(n.Results), "1 Bo, 2 Ann") {
		t.Errorf("got %s", nighttest.Order(n.Results))
	}
}

func TestBountiesAreNoWinnings(t *testing.T) {
	batch := read("a.html", "mdy", "$0.00</td><td>(0)", "$50.00</td><td>(5)", "$70.00", "$85.00", "$50.00</td></tr>",
		"$80.00<br>11:00:00 pm 03/04/2025: Lee, Cy ranked 3rd, received $5.00</td></tr>")
	if r := only(t, batch).Results; *r[0].Winnings != 70 || *r[1].Winnings != 50 || *r[2].Winnings != 0 || len(batch.Notes) > 0 {
		t.Errorf("got %g, %g, %g and %v", *r[0].Winnings, *r[1].Winnings, *r[2].Winnings, batch.Notes)
	}
}

func TestWhatSettlesTheDate(t *testing.T) {
	sameDay := []string{"03/02/", "03/04/"}
	for _, tt := range []struct {
		name, date string
		notes      int
		batch      night.Batch
	}{
		{"the file's name", "2025-04-03", 0, read("2025-04-03.html", "mdy", sameDay...)},
		{"the option", "2025-04-03", 0, read("a.html", "dmy", sameDay...)},
		{"a day over twelve", "2025-03-04", 0, read("a.html", "dmy", "03/02/", "02/27/")},
		{"midnight", "2025-04-03", 0, read("a.html", "", "03/02/", "03/04/", "11:00:00 pm 03/04", "12:30:00 am 04/04")},
		{"dollars", "2025-03-04", 1, read("a.html", "", sameDay...)},
	} {
		if n := only(t, tt.batch); n.Date != tt.date || len(tt.batch.Notes) != tt.notes {
			t.Errorf("%s: got %s and %v", tt.name, n.Date, tt.batch.Notes)
		}
	}
	nighttest.Refused(t, read("a.html", "", "$", "€"), notation.AmbiguousDate, "set the date order")
}

func TestDoubtsAreTold(t *testing.T) {
	for says, change := range map[string][]string{
		"what each player paid": {"$110.00", "$110.01"},
		"lists 7":               {"$20.00</td><td>(2)", "$30.00</td><td>(3)"},
		"include bounties":      {"$0.00</td><td>(0)", "$50.00</td><td>(5)"},
		"Bo danced":             {"Tournament ended", "Bo danced"},
	} {
		if notes := read("a.html", "mdy", change...).Notes; len(notes) != 1 || !strings.Contains(notes[0].Message, says) {
			t.Errorf("got %v, want %q", notes, says)
		}
	}
}

func TestRefusals(t *testing.T) {
	nighttest.Refused(t, read("a.html", "mdy", "</body></html>", ""), problem.Truncated, "cut off")
	nighttest.Refused(t, read("a.html", "mdy", "Bo ranked 1st", "Di ranked 2nd"), night.Invalid, "the bust-outs give place 4")
	nighttest.Refused(t, read("a.html", "mdy", "Di bought", "Bo bought"), night.DuplicatePlayer, "players are called")
	nighttest.Refused(t, read("a.html", "mdy", "by Bo", "by Zed"), night.Invalid, "has not bought in")
	nighttest.Refused(t, read("a.html", "mdy", "bought-in", "köpte in sig"), problem.UnknownFormat, "in English")
}

func FuzzReport(f *testing.F) {
	f.Add(chop)
	f.Fuzz(func(t *testing.T, text string) {
		batch, _ := tdreport.Read("a.html", text, "")
		nighttest.Sound(t, batch)
	})
}
