package sheet_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/league/sheet"
)

// table ranks the names in the order given, and fines the last.
func table(t *testing.T, names ...string) league.Standings {
	t.Helper()
	n := league.Tournament{ID: "=night", Date: "2026-03-06"}
	for i, name := range names {
		n.Results = append(n.Results, league.Result{PlayerID: name, Name: name, Place: i + 1})
	}
	s, err := league.Season{
		Name: "=season", Scoring: league.Scoring{Formula: "linear"},
		Adjustments: []league.Adjustment{{PlayerID: names[len(names)-1], Points: -2.5, Reason: "=late"}},
	}.Standings([]league.Tournament{n})
	must(t, err)
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCSV(t *testing.T) {
	var out bytes.Buffer
	must(t, sheet.CSV(&out, table(t, `Zoë "Z", Jr`, "Bo"), ""))
	want := "\uFEFFrank,player,points,movement,nights,counted_nights,wins,knockouts,adjustment,tie_break,cashes,average_place,spent,winnings,profit\r\n" +
		`1,"Zoë ""Z"", Jr",2,,1,1,1,0,0,,,1,,,` + "\r\n2,Bo,-1.5,,1,1,0,0,-2.5,,,2,,,\r\n"
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Error(diff)
	}
}

func TestCSVKeepsNamesText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+Al": "'+Al", "-Al": "'-Al", "@Al": "'@Al", "＝1": "'＝1",
		"\t=1": " '=1", "Al\r\n=1": "Al  =1", "Al;=1": "Al;'=1", `Al;"=1`: `Al;"'=1`, "Al,=1": "Al,'=1", "Mary-Jo": "Mary-Jo",
	} {
		var out bytes.Buffer
		must(t, sheet.CSV(&out, table(t, name), ""))
		rows, err := csv.NewReader(&out).ReadAll()
		must(t, err)
		if got := rows[1][1]; got != want {
			t.Errorf("%q is written %q, want %q", name, got, want)
		}
	}
}

func TestXLSX(t *testing.T) {
	names := []string{"=1+1", "+Al", "-Al", "007", "<b>Zoë & Co", "_x0041_", "@Al"}
	var out bytes.Buffer
	must(t, sheet.XLSX(&out, table(t, names...)))
	book, err := excelize.OpenReader(&out)
	must(t, err)
	defer book.Close()

	for i, name := range names {
		cell := fmt.Sprint("B", i+2)
		value, _ := book.GetCellValue("Standings", cell)
		formula, _ := book.GetCellFormula("Standings", cell)
		kind, _ := book.GetCellType("Standings", cell)
		if value != name || formula != "" || kind != excelize.CellTypeInlineString {
			t.Errorf("%q is stored as %q, formula %q, type %v", name, value, formula, kind)
		}
	}
	for name, want := range map[string][]string{
		"Standings":   {"1", "=1+1", "7.00", "", "1", "1", "1", "0", "0.00", "", "", "1.00"},
		"Nights":      {"2026-03-06", "=1+1", "1", "7.00", "0.00", "yes", "=night"},
		"Adjustments": {"", "@Al", "-2.50", "=late"},
		"Rules":       {"=season"},
	} {
		rows, err := book.GetRows(name)
		must(t, err)
		if diff := cmp.Diff(want, rows[1]); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestXLSXSaysWhenItLeavesTheNightsOut(t *testing.T) {
	s := table(t, "Ann", "Bo")
	s.Rows[0].Results = make([]league.SeasonResult, 50_000)
	var out bytes.Buffer
	must(t, sheet.XLSX(&out, s))
	book, err := excelize.OpenReader(&out)
	must(t, err)
	defer book.Close()

	rows, err := book.GetRows("Nights")
	must(t, err)
	if len(rows) != 2 || !strings.Contains(rows[1][0], "50001 results") {
		t.Errorf("got %d rows, the second %q", len(rows), rows[1])
	}
}
