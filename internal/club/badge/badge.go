// Package badge draws a club's ClubIQ as an SVG picture, for sites that allow no
// scripts. It names the club and no player.
package badge

import (
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/pokeriq/pokeriq/internal/club/rating"
)

// MediaType is the media type of what SVG returns.
const MediaType = "image/svg+xml"

// A Theme is a choice of colours.
type Theme string

// The themes. Auto follows the viewer's setting.
const (
	Auto  Theme = "auto"
	Light Theme = "light"
	Dark  Theme = "dark"
)

// A palette's text has a contrast of at least 4.5:1 on its paper.
type palette struct{ paper, edge, ink, faint, accent string }

var (
	light = palette{"#ffffff", "#d9e0dc", "#14201a", "#55635c", "#0b7a4b"}
	dark  = palette{"#121a16", "#2f3d36", "#eef4f0", "#a2b1a9", "#4cd394"}
)

// rules are the style sheet that gives a light picture these colours.
func (p palette) rules() string {
	return fmt.Sprintf(".card{fill:%s;stroke:%s}.track{stroke:%[2]s}.ink{fill:%s}.faint{fill:%s}.accent{fill:%s}.line{stroke:%[5]s}",
		p.paper, p.edge, p.ink, p.faint, p.accent)
}

// The layout, in pixels.
const (
	wide, high             = 360, 128
	ringX, ringY, ringSize = 66, 64, 44
	textX                  = 128
	trendX, trendWidth     = 272, 70
	trendY, trendHeight    = 64, 24
)

type picture struct {
	strings.Builder
	palette
}

func (p *picture) printf(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p *picture) text(x, y int, class, attributes, text string) {
	colour := map[string]string{"ink": p.ink, "faint": p.faint, "accent": p.accent}[class]
	p.printf(`<text x="%d" y="%d" class="%s" fill="%s" %s>%s</text>`, x, y, class, colour, attributes, escape(text))
}

// SVG draws the badge. Its colours are attributes, so it is whole even where
// style sheets are stripped.
func SVG(name string, iq rating.ClubIQ, theme Theme) []byte {
	p := &picture{palette: light}
	if theme == Dark {
		p.palette = dark
	}
	value, level, distance, counts := "–", "No nights yet", "The first night gives a number", ""
	if iq.Value != nil {
		value, level, distance = fmt.Sprintf("%.1f", *iq.Value), *iq.Level, describe(*iq.AboveBaseline)
		counts = counted(iq.ActivePlayers, "active player") + " · " + counted(iq.Nights, "night")
	}
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" `+
		`font-family="system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif">`, wide, high)
	p.printf(`<title>%s</title>`, escape(fmt.Sprintf("%s: ClubIQ %s, %s. %s.", name, value, level, distance)))
	if theme == Auto {
		p.printf(`<style>@media (prefers-color-scheme:dark){%s}</style>`, dark.rules())
	}
	p.printf(`<rect x=".5" y=".5" width="%d" height="%d" rx="14" class="card" fill="%s" stroke="%s"/>`, wide-1, high-1, p.paper, p.edge)
	p.ring(iq.Value)
	p.text(ringX, ringY+5, "ink", `font-size="20" font-weight="700" text-anchor="middle"`, value)
	p.text(ringX, ringY+21, "faint", `font-size="10" font-weight="600" letter-spacing=".4" text-anchor="middle"`, "ClubIQ")
	p.text(textX, 32, "ink", `font-size="14" font-weight="600"`, shorten(name))
	p.text(textX, 63, "accent", `font-size="22" font-weight="700"`, level)
	p.text(textX, 87, "ink", `font-size="12"`, distance)
	p.text(textX, 105, "faint", `font-size="12"`, counts)
	p.trend(iq.Trend)
	p.printf(`</svg>`)
	return []byte(p.String())
}

// ring has one arc for each level, filled as far as the value has come.
func (p *picture) ring(value *float64) {
	const start, sweep, gap = 135.0, 270.0, 4.0 // degrees
	const outerLevelSpan = 3                    // points, for the lowest and the highest level, which have no end
	levels := rating.Levels()
	each := sweep / float64(len(levels))
	for i, level := range levels {
		from := start + each*float64(i) + gap/2
		p.arc("track", p.edge, from, each-gap)
		if value == nil || *value < level.From {
			continue
		}
		low, top := level.From, level.From+outerLevelSpan
		if i+1 < len(levels) {
			top = levels[i+1].From
		}
		if i == 0 {
			low = top - outerLevelSpan
		}
		p.arc("line", p.accent, from, (each-gap)*min(max((*value-low)/(top-low), 0.1), 1))
	}
}

func (p *picture) arc(class, colour string, from, degrees float64) {
	point := func(angle float64) string {
		sin, cos := math.Sincos(angle * math.Pi / 180)
		return fmt.Sprintf("%.1f %.1f", ringX+ringSize*cos, ringY+3+ringSize*sin)
	}
	p.printf(`<path d="M%sA%d %[2]d 0 0 1 %s" class="%s" fill="none" stroke="%s" stroke-width="8"/>`,
		point(from), ringSize, point(from+degrees), class, colour)
}

// trend draws the last nights against the baseline.
func (p *picture) trend(trend []rating.TrendPoint) {
	if len(trend) < 2 {
		return
	}
	const leastRange = 2 // so that a wobble does not look like a climb
	values := []float64{rating.Baseline}
	for _, point := range trend {
		values = append(values, point.Value)
	}
	low, top := slices.Min(values), slices.Max(values)
	y := func(value float64) float64 {
		return trendY - trendHeight*(0.5+(value-(low+top)/2)/max(top-low, leastRange)) + 3
	}
	var points []string
	for i, point := range trend {
		points = append(points, fmt.Sprintf("%.1f,%.1f", trendX+trendWidth*float64(i)/float64(len(trend)-1), y(point.Value)))
	}
	p.printf(`<path d="M%d %.1fh%d" class="track" stroke="%s" stroke-dasharray="3 2"/>`, trendX, y(rating.Baseline), trendWidth, p.edge)
	p.printf(`<polyline points="%s" class="line" fill="none" stroke="%s" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"/>`,
		strings.Join(points, " "), p.accent)
	p.printf(`<circle cx="%d" cy="%.1f" r="3" class="accent" fill="%s"/>`, trendX+trendWidth, y(trend[len(trend)-1].Value), p.accent)
}

func describe(aboveBaseline float64) string {
	switch distance := fmt.Sprintf("%.1f", math.Abs(aboveBaseline)); {
	case distance == "0.0":
		return "At the club's all-time average"
	case aboveBaseline > 0:
		return distance + " above the all-time average"
	default:
		return distance + " below the all-time average"
	}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// shorten cuts a name to fit, by a cautious guess at each letter's width.
func shorten(name string) string {
	room := float64(wide - textX - 22)
	for i, r := range name {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth, strings.ContainsRune("MWmw@", r):
			room -= 15
		case unicode.IsUpper(r):
			room -= 11
		case strings.ContainsRune(" .,'fijlrt", r):
			room -= 5.5
		default:
			room -= 9
		}
		if room < 0 {
			return strings.TrimSpace(name[:i]) + "…"
		}
	}
	return name
}

// escape also replaces the characters that XML forbids.
func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder cannot fail
	return out.String()
}
