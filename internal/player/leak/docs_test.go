package leak

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func TestTheDocsListWhatTheCodeDoes(t *testing.T) {
	page, err := os.ReadFile("../../../docs/leaks.md")
	if err != nil {
		t.Fatal(err)
	}
	omaha, tournament := facts.NewTrack(false, true, false), facts.NewTrack(true, false, false)
	cash := rangeTable([]column{
		{"2 players", 0, 2, 60}, {"6", 0, 6, 60}, {"9 or more", 0, 9, 60}, {"Omaha, 6", omaha, 6, 60},
	})
	tournaments := rangeTable([]column{
		{"60 or more", tournament, 9, 60}, {"30 to 60", tournament, 9, 30}, {"15 to 30", tournament, 9, 15},
		{"under 15", tournament, 9, 14}, {"heads-up, 15 to 30", tournament, 2, 15},
	})
	for _, block := range []string{detectorTable(), overlapList(), cash, tournaments} {
		if !strings.Contains(strings.ReplaceAll(string(page), "\r", ""), "\n\n"+block+"\n") {
			t.Errorf("docs/leaks.md should have this, between empty lines:\n\n%s", block)
		}
	}
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func head(cells ...string) string { return row(cells...) + strings.Repeat("|---", len(cells)) + "|\n" }

func detectorTable() string {
	var table strings.Builder
	cell := func(d detector) string {
		if !d.exists() {
			return "none"
		}
		return d.title + ": `" + d.id + "`"
	}
	table.WriteString(head("statistic", "weight", "too high", "too low"))
	for _, h := range &habits {
		table.WriteString(row(h.gauge.Label(), fmt.Sprint(h.weight), cell(h.high), cell(h.low)))
	}
	return table.String()
}

var faultNames = map[faults]string{
	opensWide: "Opening wide", opensNarrow: "Opening tight", defendsWide: "Defending wide", defendsNarrow: "Defending tight",
	limps: "Limping", limpsForRaises: "Not raising first in", flatCalls: "Calling raises", neverCalls: "Never calling",
	fightsThreeBets: "Fighting 3-bets", yieldsToThreeBets: "Yielding to 3-bets",
	overbetsFlop: "Betting flops", overbetsTurn: "Betting turns", overraises: "Raising",
	checksFlop: "Checking flops", checksTurn: "Checking turns", neverRaises: "Never raising", callsDown: "Calling down", givesUp: "Giving up",
}

func overlapList() string {
	var list strings.Builder
	for fault := faults(1); fault != 0; fault <<= 1 {
		var ids []string
		for i, s := range detectors() {
			if d := habits[i].detector(s); d.faults&fault != 0 {
				ids = append(ids, "`"+d.id+"`")
			}
		}
		if len(ids) > 0 {
			fmt.Fprintf(&list, "- %s: %s\n", faultNames[fault], strings.Join(ids, ", "))
		}
	}
	return list.String()
}

type column struct {
	title   string
	track   facts.Track
	players uint8
	depth   uint16
}

func rangeTable(columns []column) string {
	titles := []string{"statistic"}
	for _, c := range columns {
		titles = append(titles, c.title)
	}
	var table strings.Builder
	table.WriteString(head(titles...))
	for g := range stats.Gauge(stats.Gauges) {
		cells := []string{g.Label()}
		for _, c := range columns {
			cell := "none"
			if s := usual(g, c.track, c.players, c.depth); s.Judged() {
				cell = fmt.Sprintf("%v–%v", float64(s.Low)/10, float64(s.High)/10)
			}
			cells = append(cells, cell)
		}
		table.WriteString(row(cells...))
	}
	return table.String()
}
