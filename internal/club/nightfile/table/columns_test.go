package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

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

func TestEveryColumn(t *testing.T) {
	got := read(`Date;Tournament;First name;Surname;Rank;Buy-in (€);Rebuys;Add-ons;Total spent;Prize;KOs;Prize pool;Practice;Continued;Phone
14.03.2025;Late;Ann;Berg;1.;20,00 €;1;x;50;1.250,50 €;1,5;1.300;;nein;555-0142
14.03.2025;Late;Bo;Ek;2.;20,00 €;;;20;-;0,5;;ja;;555-0143
`)
	want := night.Batch{Nights: []night.Night{{
		Format: night.Table, Date: "2025-03-14", Label: "Late", Finished: true, Practice: true,
		BuyIn: new(20.0), PrizePool: new(1300.0), File: "club.csv", Line: 2,
		Results: []night.Result{
			{Name: "Ann Berg", Place: 1, Rebuys: 1, AddOns: 1, Knockouts: 1.5, Spent: new(50.0), Winnings: new(1250.5)},
			{Name: "Bo Ek", Place: 2, Knockouts: 0.5, Spent: new(20.0)},
		},
	}}}
	want.Notes = got.Notes // of the phone numbers
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestBuyInsThatDifferAreSpends(t *testing.T) {
	n := read("date,player,place,buyin\n2025-03-14,Ann,1,20\n2025-03-14,Bo,2,60\n2025-03-14,Cy,3,20\n").Nights[0]
	if *n.BuyIn != 20 || *n.Results[1].Spent != 60 || *n.Pool() != 100 {
		t.Errorf("got a buy-in of %g, a spend of %g and a pool of %g", *n.BuyIn, *n.Results[1].Spent, *n.Pool())
	}
}

func TestRebuysAsMoneyOrAsACount(t *testing.T) {
	const rows = ",add-ons €\n2025-03-14,Ann,1,20,2,10\n2025-03-14,Bo,2,20,,\n"
	for title, want := range map[string]night.Result{
		"Rebuys ($)":   {Name: "Ann", Place: 1, Spent: new(32.0)},
		"rebuys EUR":   {Name: "Ann", Place: 1, Spent: new(32.0)},
		"Rebuys ($20)": {Name: "Ann", Place: 1, Spent: new(30.0), Rebuys: 2},
	} {
		if diff := cmp.Diff(want, read("date,player,place,buyin," + title + rows).Nights[0].Results[0]); diff != "" {
			t.Errorf("%s: %s", title, diff)
		}
	}
}
