package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/rating"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

const (
	maxPlayers    = 25
	maxStandings  = 10
	maxNights     = 6
	maxDuplicates = 5
	nameWidth     = 22
)

// A ClubReport is what there is to say about a club. It is also the JSON that
// the command line prints.
type ClubReport struct {
	ClubIQ     rating.ClubIQ        `json:"clubiq"`
	Players    []view.Rated         `json:"players"`
	Nights     []view.NightRow      `json:"nights"`
	Standings  []league.Standing    `json:"standings"`
	Rules      []string             `json:"standings_rules"`
	Notes      []league.ScoringNote `json:"standings_notes"`
	Duplicates []view.Duplicate     `json:"likely_duplicates"`
}

// NewClubReport reports on a club, with points by the rules of a season. Where
// those fail, it returns their error beside a report with no standings.
func NewClubReport(v *view.View, season league.Season) (*ClubReport, error) {
	standings, err := v.Standings(season)
	if err != nil {
		standings = league.Standings{Rows: []league.Standing{}, Rules: []string{}, Notes: []league.ScoringNote{}}
	}
	return &ClubReport{
		ClubIQ: v.ClubIQ(), Players: v.Players(), Nights: v.Nights(season), Duplicates: v.Duplicates(),
		Standings: standings.Rows, Rules: standings.Rules, Notes: standings.Notes,
	}, err
}

// Club writes the report on a club, or nothing for one with no nights.
func Club(w io.Writer, c *ClubReport, colour bool) error {
	p := &page{colour: colour}
	if c.ClubIQ.Value != nil {
		p.clubIQ(&c.ClubIQ)
		p.feltIQs(c.Players)
		p.standings(c)
		p.nights(c.Nights)
		p.duplicates(c.Duplicates)
	}
	return p.writeTo(w)
}

func (p *page) clubIQ(c *rating.ClubIQ) {
	p.linef("%s · %s · %s · %d rated all-time\n", p.paint(bold, "Your club"),
		counted(c.Nights, "night"), counted(c.ActivePlayers, "active player"), c.RatedPlayers)
	var ladder []string
	for _, level := range rating.Levels() {
		if level.Name == *c.Level {
			ladder = append(ladder, p.paint(bold, "["+level.Name+"]"))
		} else {
			ladder = append(ladder, p.paint(faint, level.Name))
		}
	}
	p.linef("  %s  %s\n", p.paint(bold, fmt.Sprintf("ClubIQ %.2f", *c.Value)), strings.Join(ladder, "  "))

	distance := "level with"
	if above := math.Round(*c.AboveBaseline*100) / 100; above > 0 {
		distance = fmt.Sprintf("%.2f above", above)
	} else if above < 0 {
		distance = fmt.Sprintf("%.2f below", -above)
	}
	text := fmt.Sprintf("The field of the last 90 days is %s the club's all-time average of %d.", distance, rating.Baseline)
	if c.NextLevel != nil {
		text += fmt.Sprintf(" It is %.2f short of %s.", *c.ToNextLevel, *c.NextLevel)
	}
	p.paragraph("  ", plain, text)
	p.clubTrend(c.Trend)
}

func (p *page) clubTrend(trend []rating.TrendPoint) {
	if len(trend) == 0 {
		return
	}
	values := make([]float64, len(trend))
	for i, point := range trend {
		values[i] = point.Value
	}
	ends := fmt.Sprintf("%.2f on %s, %.2f now", values[0], trend[0].Date, values[len(values)-1])
	p.linef("\n  Trend  %s  %s", sparkline(values, 2), p.paint(faint, ends))
}

// feltIQs lists the active players who have a number, and counts the rest.
func (p *page) feltIQs(players []view.Rated) {
	p.heading("FeltIQ of the active players")
	listed := slices.DeleteFunc(slices.Clone(players), func(r view.Rated) bool { return !r.Active || r.Value == nil })
	listed = first(listed, maxPlayers)
	if len(listed) == 0 {
		p.paragraph("  ", plain, "A player needs three nights for a number, and no active player has them yet.")
		return
	}
	p.titles("  %3s  %s %6s  %5s %7s", "", cell("Player", nameWidth), "FeltIQ", "±", "Nights")
	for i, r := range listed {
		mark := " "
		if r.Provisional {
			mark = "°"
		}
		const lowest, span = 70, 60 // two clear steps either side of the average
		p.linef("  %3d  %s %6.1f%s %5.1f %7d  %s", i+1, cell(r.Name, nameWidth), *r.Value, mark, *r.PlusMinus, r.Nights,
			p.bar((*r.Value-lowest)/span, barWidth))
	}
	text := "Poker is mostly luck on the night, so players whose ± overlap may well be equally good."
	if slices.ContainsFunc(listed, func(r view.Rated) bool { return r.Provisional }) {
		text += " ° is provisional, with under seven nights."
	}
	if others := len(players) - len(listed); others > 0 {
		text += fmt.Sprintf(" --json lists %s more.", counted(others, "player"))
	}
	p.linef("")
	p.paragraph("  ", faint, text)
}
