package chart_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/league/chart"
)

type picture struct {
	Role   string `xml:"role,attr"`
	Desc   string `xml:"desc"`
	Panels []struct {
		Lines []struct {
			Points string `xml:"points,attr"`
			Dashes string `xml:"stroke-dasharray,attr"`
			Title  string `xml:"title"`
		} `xml:"polyline"`
	} `xml:"g"`
}

func draw(t *testing.T, games []league.MadeUpGame, scorings ...league.Scoring) (picture, []byte) {
	t.Helper()
	curves, err := league.Preview(games, scorings)
	if err != nil {
		t.Fatal(err)
	}
	svg := chart.SVG(curves)
	var p picture
	if err := xml.Unmarshal(svg, &p); err != nil {
		t.Fatal(err)
	}
	return p, svg
}

func TestReadsWithoutColourOrSight(t *testing.T) {
	p, _ := draw(t, nil)
	if len(p.Panels) != 14 || p.Role != "img" {
		t.Fatalf("%d panels, role %q", len(p.Panels), p.Role)
	}
	if want := "bpbenda, 75 freezeout, 12 players: first 29.64, last 5."; !strings.Contains(p.Desc, want) {
		t.Errorf("the description lacks %q", want)
	}
	dashes := map[string]bool{}
	for _, line := range p.Panels[0].Lines {
		dashes[line.Dashes] = true
	}
	if len(dashes) != 4 {
		t.Errorf("four games have the dashes %v", dashes)
	}
}

func TestLineFollowsThePoints(t *testing.T) {
	p, _ := draw(t, []league.MadeUpGame{{Players: 3}}, league.Scoring{Table: []float64{10, 5}})
	// The plot runs from y = 30, at 10 points, down to 330, at none.
	if got, want := p.Panels[0].Lines[0].Points, "54.0,30.0 343.0,180.0 632.0,330.0"; got != want {
		t.Errorf("line %s, want %s", got, want)
	}
}

func TestLabelsStayText(t *testing.T) {
	const label = `</text><script>"&'`
	p, svg := draw(t, []league.MadeUpGame{{Label: label + "\x00", Players: 5}}, league.Scoring{Expression: "place<2 && n>1 ? 1 : 0"})
	if got := p.Panels[0].Lines[0].Title; got != "A: "+label+"\uFFFD" || bytes.Contains(svg, []byte("<script")) {
		t.Errorf("the label became %q", got)
	}
}

func TestOddScalesStayInThePlot(t *testing.T) {
	for _, expression := range []string{"0", "-7", "5000 - place", "1e15", "0.000001 * place"} {
		p, svg := draw(t, []league.MadeUpGame{{Players: 2}, {Players: 10_000}}, league.Scoring{Expression: expression})
		if len(svg) > 20_000 {
			t.Errorf("%s takes %d bytes", expression, len(svg))
		}
		for vertex := range strings.FieldsSeq(p.Panels[0].Lines[1].Points) {
			var x, y float64
			_, err := fmt.Sscanf(vertex, "%f,%f", &x, &y)
			if inside := x >= 0 && x <= 640 && y >= 30 && y <= 330; err != nil || !inside {
				t.Fatalf("%s has the vertex %s", expression, vertex)
			}
		}
	}
}
