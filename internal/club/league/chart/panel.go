package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

// A panel is one formula's plot. It draws in its own coordinates.
type panel struct {
	formula       league.FormulaCurves
	games         []league.MadeUpGame
	width, height float64 // of the whole panel; of the plot alone
	places        int     // in the largest game
	low, high     float64 // the ends of the points axis
	step          float64 // between its grid lines
}

func newPanel(f league.FormulaCurves, games []league.MadeUpGame, width, height float64) *panel {
	p := &panel{formula: f, games: games, width: width, height: height}
	for _, c := range f.Curves {
		p.places = max(p.places, len(c.Points))
		p.low, p.high = min(p.low, slices.Min(c.Points)), max(p.high, slices.Max(c.Points))
	}
	if p.low == p.high {
		p.high = 1
	}
	p.step = roundStep((p.high - p.low) / 5)
	p.low, p.high = math.Floor(p.low/p.step)*p.step, math.Ceil(p.high/p.step)*p.step
	return p
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that reaches x.
func roundStep(x float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(x)))
	for _, factor := range [...]float64{1, 2, 5} {
		if factor*unit >= x {
			return factor * unit
		}
	}
	return 10 * unit
}

func (p *panel) x(place int) float64 {
	const inset = 8 // keeps the end markers off the axis labels
	return axisWidth + inset + (p.width-axisWidth-2*inset)*float64(place-1)/float64(p.places-1)
}

func (p *panel) y(points float64) float64 {
	return titleHeight + p.height*(p.high-points)/(p.high-p.low)
}

func (p *panel) draw(c *canvas, x, y float64) {
	c.printf(`<g transform="translate(%.0f %.0f)">`, x, y)
	c.text(0, 14, `font-size="14" font-weight="600"`, ink, shorten(p.formula.Label, p.width*0.8))
	p.drawAxes(c)
	for i, curve := range p.formula.Curves {
		p.drawLine(c, i, curve.Points)
	}
	// Markers come last, so that no line hides those of an equal one.
	for i, curve := range p.formula.Curves {
		p.drawMarkers(c, i, curve.Points)
		p.drawEnds(c, i, curve)
	}
	c.printf("</g>")
}

func (p *panel) drawAxes(c *canvas) {
	for i := math.Round(p.low / p.step); i <= math.Round(p.high/p.step); i++ {
		colour, y := grid, p.y(i*p.step)
		if i == 0 {
			colour = muted
		}
		c.printf(`<path d="M%d %.1fH%.0f" stroke="%s"/>`, axisWidth, y, p.width, colour)
		c.text(axisWidth-6, y+4, `text-anchor="end" font-size="11"`, muted, tick(i*p.step))
	}
	bottom := titleHeight + p.height
	step := int(roundStep(max(1, float64(p.places)/6)))
	for place := 1; place <= p.places; place += step - place%step {
		c.text(p.x(place), bottom+16, `text-anchor="middle" font-size="11"`, muted, strconv.Itoa(place))
	}
	c.text((axisWidth+p.width)/2, bottom+30, `text-anchor="middle" font-size="11"`, muted, "place")
}

func (p *panel) drawLine(c *canvas, game int, points []float64) {
	var path strings.Builder
	stride := 1 + len(points)/maxVertices
	for i, value := range points {
		// A large field is thinned, except at the top, where the curve bends.
		if i < maxVertices/4 || i%stride == 0 || i == len(points)-1 {
			fmt.Fprintf(&path, "%.1f,%.1f ", p.x(i+1), p.y(value))
		}
	}
	c.printf(`<polyline points="%s" %s><title>%s</title></polyline>`,
		strings.TrimSpace(path.String()), penFor(game).stroke(), escape(gameName(game, p.games[game])))
}

// drawMarkers staggers the games' markers, since many formulas give several
// games the same line.
func (p *panel) drawMarkers(c *canvas, game int, points []float64) {
	games := len(p.formula.Curves)
	gap := max(1, p.places/(markersALine*games))
	for i := min(game*gap, len(points)-1); i < len(points); i += gap * games {
		penFor(game).mark(c, p.x(i+1), p.y(points[i]))
	}
}

func (p *panel) drawEnds(c *canvas, game int, curve league.Curve) {
	y := titleHeight + p.height + axisHeight + 6 + float64(game)*lineHeight
	text := letter(game) + ": " + ends(curve)
	if len(curve.Notes) > 0 {
		text += " *"
	}
	penFor(game).sample(c, axisWidth, y-4)
	c.text(axisWidth+keyWidth+6, y, "", ink, text)
}
