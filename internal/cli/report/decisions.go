package report

import (
	"fmt"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/review"
)

const (
	maxReasons = 2 // for not judging a decision
	maxKinds   = 5
	maxSpots   = 3
)

func (p *page) decisions(d *review.Decisions) {
	if d == nil || d.Total == 0 {
		return
	}
	p.heading("What your mistakes cost")
	if loss := d.LossPer100; loss.Value == nil {
		p.linef("  No decision could be judged.")
	} else {
		p.linef("  %s, likely between %.1f and %.1f",
			p.paint(bold, fmt.Sprintf("%.1f big blinds per 100 judged hands", *loss.Value)), *loss.Low, *loss.High)
		p.paragraph("  ", faint, "Before the flop, and certain mistakes on the river. "+
			"The loss is against sound opponents; exploiting weak ones can be right.")
		p.paragraph("  ", plain, fmt.Sprintf("Judged %s of %s (%.1f%%), and found %s.",
			thousands(d.Judged), counted(d.Total, "decision"), 100*float64(d.Judged)/float64(d.Total), counted(d.Mistakes, "mistake")))
	}
	for _, why := range first(d.NotJudged, maxReasons) {
		p.paragraph("  ", faint, fmt.Sprintf("%s not judged: %s", thousands(why.Count), why.Explanation))
	}
	p.lossTrend(d)
	if len(d.Spots) == 0 {
		return
	}
	p.linef("")
	p.titles("  %-44s %7s %7s", "In your latest "+counted(d.SpotHands, "judged hand"), "Times", "bb/100")
	for _, kind := range first(d.Kinds, maxKinds) {
		p.linef("  %-44s %7s %7.2f", kind.Title, thousands(kind.Mistakes), kind.LossPer100)
	}
	p.spots(first(d.Spots, maxSpots))
}

func (p *page) lossTrend(d *review.Decisions) {
	if len(d.Trend) < 2 {
		return
	}
	losses := make([]float64, len(d.Trend))
	for i, stretch := range d.Trend {
		losses[i] = *stretch.Value
	}
	direction := "no clear change"
	if d.Direction != nil {
		direction = *d.Direction
	}
	p.linef("  Trend  %s  from %.1f to %.1f: %s", sparkline(losses, 2), losses[0], losses[len(losses)-1], direction)
}

// spots draws one pair of grids only, for the spot with most mistakes, as each takes half a screen.
func (p *page) spots(spots []review.Spot) {
	var drawn *review.Spot
	for i := range spots {
		if s := &spots[i]; s.Grid != nil && (drawn == nil || s.Mistakes > drawn.Mistakes) {
			drawn = s
		}
	}
	p.linef("\n  The costliest spots")
	for i := range spots {
		s := &spots[i]
		p.paragraph(fmt.Sprintf("%3d. ", i+1), bold, s.Title)
		p.paragraph("     ", plain, fmt.Sprintf("%s That cost %.1f bb, or %.2f bb/100.", s.What, s.Loss, s.LossPer100))
		lead := "     See   "
		for _, hand := range first(s.Hands, maxExamples) {
			line := fmt.Sprintf("%s%-3s  better to %-5s  cost %.2f bb  ", lead, hand.Cards, hand.Better, hand.Loss)
			p.linef("%s%s", line, p.paint(faint, shortened("#"+printable(hand.HandID), width-length(line))))
			lead = strings.Repeat(" ", len(lead))
		}
		if s == drawn {
			p.grids(s.Grid)
		}
	}
}

func (p *page) grids(g *review.SpotGrid) {
	const ranks, row = "AKQJT98765432", "     %s %s     %s %s"
	p.linef("\n       %-32s%s", "Sound", "Yours")
	columns := p.paint(faint, strings.Join(strings.Split(ranks, ""), " "))
	p.linef(row, " ", columns, " ", columns)
	for i := range g.Sound {
		rank := p.paint(faint, ranks[i:i+1])
		p.linef(row, rank, p.gridRow(g.Sound[i]), rank, p.gridRow(g.Played[i]))
	}
	legend := fmt.Sprintf("Sound for a stack of %.0f bb, with %.1f to call and %.1f in the pot. Suited hands are above the diagonal. "+
		"R raise, C call or check, F fold. A small letter is close, or in yours not every time; a dot was never dealt.",
		g.Stack, g.ToCall, g.Pot)
	if g.AllIn {
		legend += " The sound raise here is all-in; a smaller one may suit more hands."
	}
	p.paragraph("     ", faint, legend)
	p.linef("")
}

func (p *page) gridRow(letters string) string {
	styles := map[string]style{"R": yellow, "C": green, "F": faint, ".": faint}
	cells := strings.Split(letters, "")
	for i, letter := range cells {
		cells[i] = p.paint(styles[strings.ToUpper(letter)], letter)
	}
	return strings.Join(cells, " ")
}
