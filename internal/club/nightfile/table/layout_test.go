package table_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

func readWith(t *testing.T, file, text, columns string) table.Result {
	t.Helper()
	said, err := table.ParseColumns(columns)
	if err != nil {
		t.Fatal(err)
	}
	return table.ReadCSV(file, text, table.Options{Columns: said})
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

var twoNights = []string{"2025-03-14: 1 Ann, 2 Bo, 3 Nick, 4 Di", "2025-03-21: 1 Nick, 2 Ann, 3 Ed, 4 Bo"}

const (
	placesAcross  = "date,1st,2nd,3rd,4th,5th\n2025-03-14,Ann,Bo,Nick,Di,\n2025-03-21,Nick,Ann,Ed,Bo,\n"
	playersAcross = "Date,Ann,Bo,Nick,Di,Ed\n2025-03-14,1,2,3,4,\n2025-03-21,2,4,1,-,3\n"
	nightsAcross  = "Player,2025-03-14,2025-03-21\nAnn,1,2\nBo,2,4\nNick,3,1\nDi,4,\nEd,DNP,3\n"
)

var wideSheets = map[string]string{
	"places":              placesAcross,
	"places in words":     strings.Replace(placesAcross, "1st,2nd,3rd,4th", "Winner,Runner-up,Third place,Place4", 1),
	"places in German":    "Pokerabend\nNr;Datum;Platz 1;Platz 2;3. Platz;4.\n1;14.03.2025;Ann;Bo;Nick;Di\n2;21.03.2025;Nick;Ann;Ed;Bo\n",
	"places down":         "Place,14 Mar 2025,21 Mar 2025\n1,Ann,Nick\n2,Bo,Ann\n3,Nick,Ed\n4,Di,Bo\n",
	"players":             playersAcross,
	"players and more":    "Week,Date,Host,Ann,Bo,Nick,Di,Ed,Flo,Players\n1,2025-03-14,Bo,1st,2nd,3rd,4th,N/A,,4\n2,2025-03-21,Di,2nd,4th,1st,0,3rd,,4\n3,2025-03-28\n",
	"players, date last":  "Ann,Bo,Nick,Di,Ed,Played on\n1,2,3,4,,2025-03-14\n2,4,1,,3,2025-03-21\n",
	"players, two rows":   ",Ann,,Bo,,Nick,,Di,,Ed,\nDate,Place,KOs,Place,KOs,Place,KOs,Place,KOs,Place,KOs\n2025-03-14,1,3,2,0,3,0,4,0,,\n2025-03-21,2,1,4,0,1,2,,,3,0\n",
	"nights, exported":    "# Exported: 2025-06-30\n" + nightsAcross,
	"nights":              nightsAcross,
	"nights beside ranks": "Rank,Name,Points,Week 1 (14/03/2025),Week 2 (21/03/2025)\n1,Ann,70,1,2\n2,Nick,60,3,1\n3,Bo,40,2,4\n4,Ed,20,,3\n5,Di,10,4,\n",
	"nights, two rows":    ",,2025-03-14,2025-03-21\nRank,Player,Game 1,Game 2\n1,Ann,1,2\n2,Nick,3,1\n3,Bo,2,4\n4,Ed,,3\n5,Di,4,\n,Players,4,4\n",
	"blocks":              "Friday 14 March 2025\nPlace,Name\n1,Ann\n2,Bo\n3,Nick\n4,Di\n\n21 March 2025\nPlace,Name\n1,Nick\n2,Ann\n3,Ed\n4,Bo\n",
}

func TestWideSheets(t *testing.T) {
	for name, text := range wideSheets {
		t.Run(name, func(t *testing.T) {
			r := readWith(t, "club.csv", text, "")
			wantNights(t, r, twoNights...)
			if note := noted(r, "unread_line"); note != "" {
				t.Error(note)
			}
		})
	}
}

func TestMoneyOnWideSheets(t *testing.T) {
	for _, text := range []string{
		"Date,Buy-in,Players,1st,1st prize,2nd,2nd prize\n2025-03-14,20,9,Ann,120,Bo,60\n",
		"Date,1st,Prize,2nd,Prize,Entrants,Buy-in\n2025-03-14,Ann,120,Bo,60,9,20\n",
		"Date,1st,2nd,Field,Buy-in\n2025-03-14,Ann ($120),Bo ($60),9,$20\n",
		"Game,Ann,,Bo,,Players,Buy In\n14 Mar 2025,1,$120,2,$60,9,$20\n",
	} {
		r := readWith(t, "club.csv", text, "")
		if len(r.Nights) != 1 {
			t.Fatalf("%s: got %+v", text, r.Problems)
		}
		n := r.Nights[0]
		if got := fmt.Sprint(n.Size(), *n.Pool(), *n.Results[0].Winnings, *n.Results[1].Winnings); got != "9 180 120 60" {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestTiesAndSecondGamesOnWideSheets(t *testing.T) {
	r := readWith(t, "club.csv", placesAcross+"2025-03-21,Flo & Gus,,Bo,\"Lee, Cy\",\n2025-03-28,Ann/Bo,Di,Ed,,\n2025-04-04,Hal & Ivy,Bo,Di,Ed,\n", "")
	wantNights(t, r, twoNights[0], twoNights[1], "2025-03-21 2: 1 Flo, 1 Gus, 3 Bo, 4 Lee, Cy", "2025-03-28: 1 Ann, 1 Bo, 3 Di, 4 Ed", "line 6: invalid_night")
}

func TestARowWithoutItsDateIsNamed(t *testing.T) {
	for _, text := range []string{placesAcross, playersAcross} {
		r := readWith(t, "club.csv", strings.Replace(text, "2025-03-14", "14 March", 1), "")
		wantNights(t, r, twoNights[1])
		if !strings.Contains(noted(r, "unread_line"), `"14 March"`) {
			t.Errorf("got the notes %v", r.Notes)
		}
	}
}

func TestANumberedColumnIsNoPlayer(t *testing.T) {
	r := readWith(t, "club.csv", "Date,Match,Ann,Bo,Cy\n2025-03-14,1,1,2,3\n2025-03-21,2,2,1,3\n2025-03-28,3,3,2,1\n2025-04-04,9,1,2,3\n", "")
	if got := nighttest.Order(r.Nights[0].Results); got != "1 Ann, 2 Bo, 3 Cy" || !strings.Contains(noted(r, table.UnreadColumn), `"Match"`) {
		t.Errorf("got %s, and %v", got, r.Notes)
	}
}

func TestWhatOnlyLooksLikeResultsIsRefused(t *testing.T) {
	const summed = "Player,2025-03-14,2025-03-21,Total\nAnn,4,3,7\nBo,3,1,4\nCy,2,4,6\nDi,1,2,3\n"
	for _, tt := range []struct {
		file, text string
		code       problem.Code
		says       string
	}{
		{"a.csv", "Player,2025-03-14,2025-03-21\nAnn,10,7\nBo,7,3\nCy,5,10\n", table.AmbiguousLayout, "not places"},
		{"a.csv", "Player,2025-03-14,2025-03-21\nAnn,1,1\nBo,1,1\nCy,1,\n", table.AmbiguousLayout, "not places"},
		{"a.csv", summed, table.AmbiguousLayout, "B=place"},
		{"points.csv", playersAcross, table.AmbiguousLayout, "suggest points"},
		{"a.csv", "Player,Week 1,Week 2\nAnn,1,2\nBo,2,1\n", table.MissingDate, "B=2025-03-14"},
		{"a.csv", "Date,Player 1,Player 2\n2025-03-14,Ann,Bo\n", table.MissingColumn, "no player or place"},
		{"a.csv", "Player,Place\nAnn,1\n", table.MissingDate, "date option"},
		{"2025-01-01 to 2025-03-14.csv", "Player,Place\nAnn,1\n", table.MissingDate, "date option"},
		{"03.04.25.csv", "Player,Place\nAnn,1\n", notation.AmbiguousDate, "3 April 2025 or 4 March 2025"},
		{"2025-03-14.csv", "Rank,Player,Games,Points\n1,Ann,9,80\n", table.AmbiguousLayout, "standings"},
		{"Standings 2025-03-14.csv", "Rank,Player\n1,Ann\n", table.AmbiguousLayout, "standings"},
		{"2025-03-14.csv", "Spieltag,Player,Place\n2025-01-03,Ann,1\n", table.MissingColumn, "A=date"},
		{"a.csv", strings.TrimSuffix(placesAcross, "d,Bo,\n"), problem.Truncated, "cut off"},
	} {
		t.Run(tt.says, func(t *testing.T) { nighttest.Refused(t, readWith(t, tt.file, tt.text, "").Batch, tt.code, tt.says) })
	}
	if r := readWith(t, "a.csv", summed, "B=place"); len(r.Nights) != 2 {
		t.Errorf("once they are said to be places, got %+v", r.Problems)
	}
}

func TestTheOrganiserSaysWhatAColumnIs(t *testing.T) {
	for columns, text := range map[string]string{
		"Wann=date, WER=player,c=place":       "Our club\nWann,Wer,Wie\n2025-03-14,Ann,1\n2025-03-14,Cy,DNP\n2025-03-14,Bo,2\n",
		"A=date,B=player,C=place":             "2025-03-14,Ann,1\n2025-03-14,Bo,2\n",
		"place=ignore,Out as=place":           "date,player,place,Out as\n2025-03-14,Ann,Pub,1\n2025-03-14,Bo,Pub,2\n",
		"Week 1=2025-03-14,Week 2=ignore":     "Player,Week 1,Week 2\nAnn,1,2\nBo,2,1\nCy,,3\n",
		"D=place,some other file's=knockouts": "date,player,place,place\n2025-03-14,Ann,Pub,1\n2025-03-14,Bo,Pub,2\n",
	} {
		t.Run(columns, func(t *testing.T) { wantNights(t, readWith(t, "club.csv", text, columns), "2025-03-14: 1 Ann, 2 Bo") })
	}
	for _, bad := range []string{"Stake", "Stake=money", "=buyin", "a=date,A=place"} {
		if _, err := table.ParseColumns(bad); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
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

// stored types a row's cells as a spreadsheet does.
func stored(line string) (cells []any) {
	for text := range strings.SplitSeq(line, ",") {
		if day, err := time.Parse(time.DateOnly, text); err == nil {
			cells = append(cells, day)
		} else if number, err := strconv.ParseFloat(text, 64); err == nil {
			cells = append(cells, number)
		} else {
			cells = append(cells, text)
		}
	}
	return cells
}

func workbook(t *testing.T, namesAndCSV ...string) table.Result {
	t.Helper()
	book := excelize.NewFile()
	for pair := range slices.Chunk(namesAndCSV, 2) {
		_, err := book.NewSheet(pair[0])
		for i, line := range strings.Split(pair[1], "\n") {
			if err == nil {
				err = book.SetSheetRow(pair[0], fmt.Sprint("A", i+1), new(stored(line)))
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil {
		t.Fatal(err)
	}
	return table.ReadXLSX("league 2025-06-30.xlsx", archive, table.Options{})
}

func TestWorkbooksOfOtherLayouts(t *testing.T) {
	const season = "Rank,Player\n1,Ann\n2,Nick\n3,Bo\n4,Ed"
	r := workbook(t, "Season", season, "14.03.25", "Place,Name\n1,Ann\n2,Bo\n3,Nick\n4,Di", "21.03.25", "Place,Name\n1,Nick\n2,Ann\n3,Ed\n4,Bo")
	wantNights(t, r, twoNights...)
	if !strings.Contains(noted(r, table.UnreadSheet), `"Season"`) {
		t.Errorf("got the notes %v", r.Notes)
	}
	wantNights(t, workbook(t, "Season", season, "Finishes", nightsAcross), twoNights...)
	wantNights(t, workbook(t, "Grid", nightsAcross, "Results", plain), plainNights...)
	wantNights(t, workbook(t, "Chips", "Player,Chips,2025-03-14,2025-03-21\nAnn,30000,1,2\nBo,41000,2,4\nNick,35000,3,1\nDi,39000,4,\nEd,40000,,3"), twoNights...)
	wantNights(t, workbook(t, "Pots", "Game,Pot,Ann,Bo,Nick,Di,Ed\n2025-03-14,30000,1,2,3,4,\n2025-03-21,40000,2,4,1,,3"), twoNights...)
	wantNights(t, workbook(t, "Log", "Time,Event,Players\n0.8,BuyIn,Ann\n0.8,BuyIn,Bo\n0.9,Eliminated,Ann"), "2025-06-30: 1 Bo, 2 Ann")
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

func TestTheSizeOfTheField(t *testing.T) {
	const top = "date,name,place,%s\n2025-03-14,Ann,1,%s\n2025-03-14,Bo,2,%s\n2025-03-14,Cy,7,\n"
	for _, tt := range []struct{ title, first, second, want string }{
		{"Players", "20", "20", "7 of 20"},
		{"Teilnehmer", "20", "", "7 of 20"},
		{"Players", "20", "19", "3 of 3, in doubt"},
		{"Entries", "1", "2", "3 of 3, in doubt"},
		{"Participants", "Ann and Bo", "", "3 of 3, in doubt"},
	} {
		r := readWith(t, "club.csv", fmt.Sprintf(top, tt.title, tt.first, tt.second), "")
		got := fmt.Sprintf("%d of %d", r.Nights[0].Results[2].Place, r.Nights[0].Size())
		if noted(r, table.UnreadColumn) != "" {
			got += ", in doubt"
		}
		if got != tt.want {
			t.Errorf("%+v: got %s", tt, got)
		}
	}
	nighttest.Refused(t, read(fmt.Sprintf(top, "Players", "5", "5")), "invalid_night", "run to 7")
}

func TestMoneyInOtherLanguages(t *testing.T) {
	for text, want := range map[string]string{
		"Datum;Spieler;Platz;Einsatz;Nachkäufe;Auszahlung\n14.03.2025;Ann;1;20,00 €;2;70,50 €\n": "20 2 20 70.5",
		"Datum;Spelare;Plats;Insats;Återköp;Prispengar\n2025-03-14;Ann;1;200 kr;400;1 500 kr\n":  "200 0 600 1500",
		"Date;Joueur;Place;Cave;Recaves (€);Gain\n14/03/2025;Ann;1;10;5;30\n":                    "10 0 15 30",
	} {
		r := readWith(t, "club.csv", text, "")
		n := r.Nights[0]
		if got := fmt.Sprint(*n.BuyIn, n.Results[0].Rebuys, *n.Pool(), *n.Results[0].Winnings); got != want || len(r.Notes) > 0 {
			t.Errorf("%s: got %s and %v", text, got, r.Notes)
		}
	}
}

func TestEveryUnreadColumnIsNamed(t *testing.T) {
	r := readWith(t, "club.csv", "Datum,Speler,Plaats,Winst,Mood,,Notes\n2025-03-14,Ann,1,20,good,x,\n2025-03-14,Bo,2,-20,,,\n", "notes=ignore")
	if got := noted(r, table.UnreadColumn); !strings.HasPrefix(got, `The columns "Winst", "Mood" and F (no title) were left unread`) {
		t.Errorf("got %q", got)
	}
	if r.Skipped > 0 || r.Nights[0].Results[0].Winnings != nil {
		t.Errorf("got %+v", r.Batch)
	}
	var roles []string
	for _, c := range r.Sheets[0].Columns {
		if c.Role != nil {
			roles = append(roles, c.Key+"="+string(*c.Role))
		}
	}
	if got := strings.Join(roles, ","); got != "datum=date,speler=player,plaats=place,notes=ignore" {
		t.Errorf("got %s", got)
	}
}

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

func FuzzLayouts(f *testing.F) {
	for _, text := range wideSheets {
		f.Add(text, "")
	}
	f.Add(clockLog, "e=ignore")
	f.Add("Player,Week 1,Week 2\nAnn,1,2\nBo,2,1\n", "b=2025-03-14,a=player")
	f.Add("Ann,1\nBo,2\n", "a=player,b=place,c=date")
	f.Fuzz(func(t *testing.T, text, columns string) {
		said, _ := table.ParseColumns(columns)
		r := table.ReadCSV("2025-03-14.csv", text, table.Options{Columns: said})
		nighttest.Sound(t, r.Batch)
		if len(r.Nights)+r.Skipped == 0 {
			t.Error("there is neither a night nor a cause")
		}
	})
}
