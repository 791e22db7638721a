package table_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

func TestDateSpellings(t *testing.T) {
	for _, date := range []string{
		"2025-03-14", "2025/3/14", "20250314", "14/03/2025", "3/14/2025", "14.3.25", "3/14/25", "14. 3. 2025", "2025. 03. 14.",
		"14 March 2025", "14-Mar-25", "Friday, March 14th, 2025", "14. März 2025", "14 de marzo de 2025", "ven. 14 mars 2025",
		"2025年3月14日", "2025-03-14T23:30:00-05:00", "3/14/2025 7:30 PM", "14.3.2025 19.30", "45730", "45730.8125", `="2025-03-14"`,
	} {
		got := summary(read("date\tplayer\tplace\n" + date + "\tAnn\t1\n"))
		if diff := cmp.Diff([]string{"2025-03-14: 1 Ann"}, got); diff != "" {
			t.Errorf("%s: %s", date, diff)
		}
	}
	for _, date := range []string{"14 March", "March 2025", "31/02/2025", "14/03/0025x1", "1/1/1900", "soon", "########"} {
		nighttest.Refused(t, read("date\tplayer\tplace\n"+date+"\tAnn\t1\n"), night.Invalid, date)
	}
}

func TestDateOrder(t *testing.T) {
	tests := []struct {
		name, title, first, second string
		order                      notation.DateOrder
		want                       string
	}{
		{"a later day shows it", "date", "03/04/25", "13/04/25", "", "2025-04-03: 1 Ann"},
		{"a later month shows it", "date", "03/04/25", "03/13/25", "", "2025-03-04: 1 Ann"},
		{"it makes no difference", "date", "04/04/25", "05/05/25", "", "2025-04-04: 1 Ann"},
		{"the title gives it", "Date (mm/dd/yy)", "03/04/25", "03/05/25", "", "2025-03-04: 1 Ann"},
		{"the option gives it", "date", "03/04/25", "03/05/25", notation.DMY, "2025-04-03: 1 Ann"},
		{"year first", "date", "25/03/04", "25/03/05", notation.YMD, "2025-03-04: 1 Ann"},
		{"a full year first ignores the option", "date", "2025-03-04", "2025-03-05", notation.DMY, "2025-03-04: 1 Ann"},
		{"nothing shows it", "date", "03/04/25", "03/05/25", "", "line 2: ambiguous_date"},
		{"the rows disagree", "date", "13/04/25", "04/13/25", "", "line 3: ambiguous_date"},
	}
	for _, tt := range tests {
		text := fmt.Sprintf("%s,player,place\n%s,Ann,1\n%s,Bo,1\n", tt.title, tt.first, tt.second)
		if got := summary(table.ReadCSV("club.csv", text, table.Options{DateOrder: tt.order}).Batch); got[0] != tt.want {
			t.Errorf("%s: got %q, want %q first", tt.name, got, tt.want)
		}
	}
	nighttest.Refused(t, read("date,player,place\n03/04/2025,Ann,1\n"), notation.AmbiguousDate, "3 April 2025 or 4 March 2025")
	if order, err := notation.ParseDateOrder(" DMY"); order != notation.DMY || err != nil {
		t.Errorf("got %q, %v", order, err)
	}
	if _, err := notation.ParseDateOrder("european"); err == nil {
		t.Error("an unknown order is accepted")
	}
}

func TestPlaceSpellings(t *testing.T) {
	withPlace := func(place string) night.Batch { // with no winner, places stay as written
		return read("date\tplayer\tplace\n2025-03-14\tAnn\t" + place + "\n2025-03-14\tBo\t\n")
	}
	for _, place := range []string{"3", "03", "3.0", "3,00", "3.", "3rd", "3RD", "T3", "T-3", "=3", "3=", "#3", "3rd (tie)", "3-4", "3:e", "3º", "third", "３"} {
		if diff := cmp.Diff([]string{"2025-03-14: 0 Bo, 3 Ann"}, summary(withPlace(place))); diff != "" {
			t.Errorf("%s: %s", place, diff)
		}
	}
	for _, place := range []string{"0", "-3", "2.5", "3/12", "3 pts", "$3", "out"} {
		nighttest.Refused(t, withPlace(place), night.Invalid, "is not a place")
	}
}

func TestAmounts(t *testing.T) {
	withAmounts := func(separator, first, second string) night.Batch {
		return read(fmt.Sprintf("date%[1]splayer%[1]splace%[1]swinnings\n2025-03-14%[1]sAnn%[1]s1%[1]s%[2]q\n2025-03-14%[1]sBo%[1]s2%[1]s%[3]q\n",
			separator, first, second))
	}
	tests := []struct {
		separator, text, other string
		want                   float64
	}{
		{",", "1250.5", "", 1250.5}, {",", "$1,250.50", "", 1250.5}, {";", "1.250,50 €", "", 1250.5}, {";", "1 250,50 kr", "", 1250.5},
		{";", "CHF 1'250.50", "", 1250.5}, {",", "₹1,25,000", "", 125000}, {";", "200:-", "", 200}, {";", "20,- €", "", 20},
		{",", "$ -", "", 0}, {",", "free", "", 0}, {",", ".50", "", 0.5}, {",", "1.25E+03", "", 1250},
		{",", "1,250", "", 1250}, {";", "1.250", "", 1250}, {"\t", "€1.250", "", 1250},
		{"\t", "1.250", "12,50", 1250}, {"\t", "1.250", "12.50", 1.25},
	}
	for _, tt := range tests {
		batch := withAmounts(tt.separator, tt.text, tt.other)
		if len(batch.Nights) != 1 || *batch.Nights[0].Results[0].Winnings != tt.want {
			t.Errorf("%q beside %q: got %+v, want %g", tt.text, tt.other, batch, tt.want)
		}
	}
	for text, code := range map[string]problem.Code{
		"1.250": notation.AmbiguousNumber, "-20": night.Invalid, "(20)": night.Invalid, "5k": night.Invalid,
		"50%": night.Invalid, "20+2": night.Invalid, "1,2,3": night.Invalid, "a trophy": night.Invalid,
	} {
		nighttest.Refused(t, withAmounts("\t", text, ""), code, text)
	}
}
