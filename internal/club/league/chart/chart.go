// Package chart draws points by place as an SVG picture.
//
// Formulas differ in scale a thousandfold, so each has a panel of its own, with
// a line for each game. A line is known by its dashes and marker as well as its
// colour, and its ends are printed below the panel. The picture has no script,
// style sheet or link, so it works under any content security policy.
package chart

import (
	"fmt"
	"strings"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

// MediaType is the media type of what [SVG] returns.
const MediaType = "image/svg+xml"

// Lengths are in pixels.
const (
	margin       = 24
	headerHeight = 62
	lineHeight   = 18
	maxColumns   = 3
	narrowPanel  = 320
	widePanel    = 640 // when there is only one
	panelGap     = 24
	titleHeight  = 30
	axisWidth    = 46
	axisHeight   = 44
	keyWidth     = 36
	charWidth    = 7.2 // a generous mean at 12 pixels; SVG cannot measure or wrap text
	markersALine = 4
	maxVertices  = 300

	ink   = "#1c2430"
	muted = "#566070"
	grid  = "#e3e7ec"
	paper = "#ffffff"
)

// SVG draws the result of [league.Preview].
func SVG(curves league.Curves) []byte {
	columns, panelWidth, plotHeight := min(len(curves.Formulas), maxColumns), float64(narrowPanel), 170.0
	switch len(curves.Formulas) {
	case 0, 1:
		columns, panelWidth, plotHeight = 1, widePanel, 300
	case 4:
		columns = 2
	}
	width := float64(columns)*(panelWidth+panelGap) - panelGap
	panelHeight := titleHeight + plotHeight + axisHeight + float64(len(curves.Games))*lineHeight + panelGap

	var body canvas
	y := drawHeader(&body, curves.Games, width)
	for i, f := range curves.Formulas {
		x, top := margin+float64(i%columns)*(panelWidth+panelGap), y+float64(i/columns)*panelHeight
		newPanel(f, curves.Games, panelWidth, plotHeight).draw(&body, x, top)
	}
	y += float64((len(curves.Formulas)+columns-1)/columns) * panelHeight
	y = drawNotes(&body, curves, width, y)

	var out canvas
	out.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" role="img" `+
		`aria-labelledby="title" aria-describedby="desc" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="12">`, width+2*margin, y)
	out.printf(`<title id="title">League points by place</title><desc id="desc">%s</desc>`, escape(describe(curves)))
	out.printf(`<rect width="100%%" height="100%%" fill="%s"/>`, paper)
	out.printf("%s</svg>", body.Bytes())
	return out.Bytes()
}

// drawHeader draws the title and the key, and returns where they end.
func drawHeader(c *canvas, games []league.MadeUpGame, width float64) float64 {
	c.text(margin, margin+14, `font-size="20" font-weight="600"`, ink, "League points by place")
	c.text(margin, margin+36, "", muted, "Each formula has its own scale, so compare the shapes and the gaps between games.")
	y := float64(margin + headerHeight)
	for i, g := range games {
		penFor(i).sample(c, margin, y-4)
		c.text(margin+keyWidth+6, y, "", ink, shorten(gameName(i, g), width-keyWidth-6))
		y += lineHeight
	}
	return y + 10
}

// drawNotes states each assumption once, and returns the picture's height.
func drawNotes(c *canvas, curves league.Curves, width, y float64) float64 {
	said := map[league.NoteCode]bool{}
	for _, f := range curves.Formulas {
		for _, curve := range f.Curves {
			for _, note := range curve.Notes {
				if said[note.Code] {
					continue
				}
				said[note.Code] = true
				for _, line := range wrap("* "+note.Message, width) {
					c.text(margin, y, "", muted, line)
					y += lineHeight
				}
			}
		}
	}
	return y
}

// describe says what the picture shows, for a screen reader.
func describe(curves league.Curves) string {
	var text strings.Builder
	text.WriteString("Line charts of points against finishing place, one for each formula.")
	for _, f := range curves.Formulas {
		for i, curve := range f.Curves {
			fmt.Fprintf(&text, " %s, %s: %s.", shorten(f.Label, widePanel), curves.Games[i].Label, ends(curve))
		}
	}
	return text.String()
}

func letter(game int) string { return string(rune('A' + game)) }

func gameName(i int, g league.MadeUpGame) string { return letter(i) + ": " + g.Label }

func ends(c league.Curve) string {
	return fmt.Sprintf("first %s, last %s", figure(c.Points[0]), figure(c.Points[len(c.Points)-1]))
}
