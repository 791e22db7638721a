package badge_test

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/badge"
	"github.com/pokeriq/pokeriq/internal/club/rating"
)

type picture struct {
	Title string   `xml:"title"`
	Style string   `xml:"style"`
	Texts []string `xml:"text"`
	Card  struct {
		Fill string `xml:"fill,attr"`
	} `xml:"rect"`
}

func draw(t *testing.T, name string, iq rating.ClubIQ, theme badge.Theme) (p picture) {
	t.Helper()
	svg := badge.SVG(name, iq, theme)
	if err := xml.Unmarshal(svg, &p); err != nil || strings.Contains(string(svg), "NaN") || strings.Contains(string(svg), "%!") {
		t.Fatalf("%v in\n%s", err, svg)
	}
	return p
}

func strength(value float64, level string) rating.ClubIQ {
	return rating.ClubIQ{
		Value: &value, Level: &level, AboveBaseline: new(value - rating.Baseline), ActivePlayers: 21, Nights: 1,
		Trend: []rating.TrendPoint{{Value: value}, {Value: value}, {Value: value}},
	}
}

func TestBadgeSaysItInWords(t *testing.T) {
	for want, iq := range map[string]rating.ClubIQ{
		"102.1|ClubIQ|Aces|Sharp|2.1 above the all-time average|21 active players · 1 night":  strength(102.1, "Sharp"),
		"80.0|ClubIQ|Aces|Soft|20.0 below the all-time average|21 active players · 1 night":   strength(80, "Soft"),
		"100.0|ClubIQ|Aces|Steady|At the club's all-time average|21 active players · 1 night": strength(100, "Steady"),
		"–|ClubIQ|Aces|No nights yet|The first night gives a number|":                         {},
	} {
		if got := strings.Join(draw(t, "Aces", iq, badge.Auto).Texts, "|"); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestNameStaysTextAndFits(t *testing.T) {
	const markup = `</text><a href="x">%s&`
	if p := draw(t, markup, rating.ClubIQ{}, badge.Light); !slices.Contains(p.Texts, markup) {
		t.Errorf("texts are %q", p.Texts)
	}
	long := strings.Repeat("札", 100)
	if p := draw(t, long+"\ufffe", rating.ClubIQ{}, badge.Light); p.Texts[2] != strings.Repeat("札", 14)+"…" || !strings.HasPrefix(p.Title, long) {
		t.Errorf("the name is %q, and the title %q", p.Texts[2], p.Title)
	}
}

func TestOnlyAutoFollowsTheViewer(t *testing.T) {
	var iq rating.ClubIQ
	auto, light, dark := draw(t, "A", iq, badge.Auto), draw(t, "A", iq, badge.Light), draw(t, "A", iq, badge.Dark)
	if light.Style+dark.Style != "" || light.Card == dark.Card || auto.Card != light.Card || !strings.Contains(auto.Style, dark.Card.Fill) {
		t.Errorf("auto %+v\nlight %+v\ndark %+v", auto, light, dark)
	}
}
