package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

func TestTablesAsClubsKeepThem(t *testing.T) {
	for name, text := range map[string]string{
		"plain":               plain,
		"semicolons":          with(",", ";"),
		"tabs":                with(",", "\t"),
		"Excel's hint":        "sep=;\n" + with(",", ";"),
		"Markdown":            "| " + with(",", " | ", "place\n", "place |\n|---|---|---|\n| ", "\n", " |\n| "),
		"old Mac line ends":   with("\n", "\r"),
		"no last line end":    strings.TrimSpace(plain),
		"all quoted":          `"` + strings.TrimSuffix(with(",", `","`, "\n", "\"\n\""), `"`),
		"synonyms":            with("date,player,place", " Game Date ,NAME,Finishing position"),
		"German":              with("date,player,place", "Datum;Spieler;Platz", ",", ";", "2025-03-14", "14.03.2025", "2025-03-21", "21.03.2025"),
		"title and gaps":      "The \"Rounders\", 2025\n,,\n\n" + with("Cy,3\n", "Cy,3\n,,\n\n"),
		"totals and footnote": plain + "Total,,11\nKept by Ann\n",
		"a row of dashes":     with("place\n", "place,night\n,,-,-\n"),
		"header again":        with("Cy,3\n", "Cy,3\ndate,player,place\n"),
		"other columns":       with("place\n", "place,email\n", "\n", ",ann@example.org\n"),
		"merged dates":        with("2025-03-14,Bo", ",Bo", "2025-03-14,Cy", ",Cy", "2025-03-21,Ann", ",Ann", "2025-03-21,Bo", ",Bo"),
		"an absentee":         plain + "2025-03-21,Di,DNP\n",
		"sorted by player":    "place,player,date\n1,Ann,2025-03-14\n2,Ann,2025-03-21\n2,Bo,2025-03-14\n2,Bo,2025-03-21\n3,Cy,2025-03-14\n1,Cy,2025-03-21\n",
	} {
		if diff := cmp.Diff(plainNights, summary(read(text))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAFaultCostsOnlyItsNight(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"a bad place", with("Bo,2\n2025-03-14", "Bo,second-ish\n2025-03-14"), "line 3: invalid_night"},
		{"a blank place beside a gap", with("Bo,2\n2025-03-14", "Bo,\n2025-03-14"), "line 2: invalid_night"},
		{"no name", with("Cy,3", ",3"), "line 4: invalid_night"},
		{"a formula's error", with("Cy,3", "#REF!,3"), "line 4: invalid_night"},
		{"a player twice", with("Cy,3", "ANN,3"), "line 4: duplicate_player"},
		{"a bad date", with("2025-03-14,Bo", "2025-03-41,Bo"), "line 3: invalid_night"},
		{"a missing date", with("2025-03-14,Cy", ",Cy"), "line 4: invalid_night"},
		{"a comma in a name", with("Cy,3", "Lee, Cy,3"), "line 4: malformed"},
		{
			"two tournaments", with("Cy,3\n", "Cy,3\n2025-03-14,Di,1\n2025-03-14,Ed,2\n2025-03-14,Flo,3\n"),
			"line 2: invalid_night",
		},
	}
	for _, tt := range tests {
		if diff := cmp.Diff([]string{plainNights[1], tt.want}, summary(read(tt.text))); diff != "" {
			t.Errorf("%s: %s", tt.name, diff)
		}
	}
	cutOff := summary(read(strings.TrimSuffix(plain, "o,2\n")))
	if diff := cmp.Diff([]string{plainNights[0], "line 7: truncated"}, cutOff); diff != "" {
		t.Error(diff)
	}
}

func TestRefusals(t *testing.T) {
	tests := []struct {
		name, text string
		code       problem.Code
		says       string
	}{
		{"prose", "Dear all,\nsee you on Thursday.\n", problem.UnknownFormat, "header with date, player and place"},
		{"no place", with("place", "chips"), table.MissingColumn, "no place column"},
		{"two places", with("place", "place,Place"), table.AmbiguousColumn, "Two columns"},
		{"only a header", "date,player,place\n", problem.Empty, "no results"},
		{"an open quote", with("Bo,2\n2025-03-14", "\"Bo,2\n2025-03-14"), problem.Malformed, "not closed"},
		{"one endless line", strings.Repeat(",", 2<<20), problem.UnknownFormat, "line is over"},
		{"too many rows", plain + strings.Repeat(",,1\n", 500_000), problem.TooLarge, "500000 rows"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) { nighttest.Refused(t, read(tt.text), tt.code, tt.says) })
	}
}

const twoGames = "date,night,player,place\n2025-03-14,early,Ann,1\n2025-03-14,,Bo,2\n2025-03-14,late,Ann,1\n2025-03-14,,Bo,2\n"

func TestALabelGivenOnceCoversItsNight(t *testing.T) {
	want := []string{"2025-03-14 early: 1 Ann, 2 Bo", "2025-03-14 late: 1 Ann, 2 Bo"}
	if diff := cmp.Diff(want, summary(read(twoGames))); diff != "" {
		t.Error(diff)
	}
}

func TestAFileVouchesForItsOwnRepeats(t *testing.T) {
	nights := read(twoGames + "2025-03-21,,Ann,1\n2025-03-21,,Bo,2\n").Nights
	if !nights[0].Repeated || !nights[1].Repeated || nights[2].Repeated {
		t.Errorf("got %+v", nights)
	}
}

func TestBlankPlacesAreStillInUntilThereIsAWinner(t *testing.T) {
	n := read(with("Ann,1", "Ann,", "14,Bo,2", "14,Bo,")).Nights[0]
	if got := nighttest.Order(n.Results); n.Finished || got != "0 Ann, 0 Bo, 3 Cy" {
		t.Errorf("finished is %t, with %s", n.Finished, got)
	}
}

// FuzzTable reads its input as a CSV file, and as a workbook's sheet.
func FuzzTable(f *testing.F) {
	f.Add(plain)
	f.Add("Title\nDatum (TT.MM.JJ);Abend;Name;Platz;Buy-in;Pot;KOs;Practice\n3.4.25 19.30;a;Åsa;T1;1.250,- kr;\"€ 5\";0,5;ja\n;;Bo;3-4;;;;\n")
	f.Add("date|first name|last name|rank|spent\nFri, March 14th 2025 7pm|A|B|winner|$1,250.50\n45730|C||2nd|free\nTotal||||9")
	f.Add(sheetXML)
	f.Fuzz(func(t *testing.T, text string) {
		nighttest.Sound(t, read(text))
		if strings.HasPrefix(text, "<") {
			nighttest.Sound(t, readParts(t, map[string]string{"xl/sheet.xml": text}))
		}
	})
}

func TestAbsentees(t *testing.T) {
	const roster = "date,player,place,spent\n2025-03-14,Ann,1,20\n2025-03-14,Cy,,%s\n2025-03-14,Bo,2,20\n"
	r := readWith(t, "club.csv", fmt.Sprintf(roster, "0"), "")
	wantNights(t, r, "2025-03-14: 1 Ann, 2 Bo")
	if !strings.Contains(noted(r, table.AbsentAssumed), `"Cy"`) {
		t.Errorf("got the notes %v", r.Notes)
	}
	nighttest.Refused(t, read(fmt.Sprintf(roster, "20")), "invalid_night", "write DNP")
}

func TestADateInTheFilesName(t *testing.T) {
	const list = "Place,Player\n1,Ann\n2,Bo\n"
	for _, file := range []string{"2025-03-14.csv", "2024-01-01.zip/game_20250314.csv", "Poker 14.3.25.csv", "week 3 - 14 March 2025.csv", "Mar 14th, 2025 (2).csv"} {
		r := readWith(t, file, list, "")
		wantNights(t, r, "2025-03-14: 1 Ann, 2 Bo")
		if noted(r, table.DateFromName) == "" {
			t.Errorf("%s: the date's source is not told", file)
		}
	}
	wantNights(t, table.ReadCSV("2025-03-14.csv", list, table.Options{Date: "2025-03-21"}), "2025-03-21: 1 Ann, 2 Bo")
}
