package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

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
	"nights, with points": ",2025-03-14,,2025-03-21,\nName,Pos,Pts,Pos,Pts\nAnn,1,10,2,7\nBo,2,7,4,3\nNick,3,5,1,10\nDi,4,3,,\nEd,,,3,5\n",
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

func TestAColumnOfMoneyIsNoPlayer(t *testing.T) {
	r := readWith(t, "club.csv", "Date,Ann,Bo,Cy,Di,Snacks\n2025-03-14,1,2,3,4,$5\n", "")
	wantNights(t, r, "2025-03-14: 1 Ann, 2 Bo, 3 Cy, 4 Di")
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
		{"points.csv", playersAcross, table.AmbiguousLayout, "going by its title they could be points"},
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
