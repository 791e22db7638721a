package chart

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
)

type canvas struct{ bytes.Buffer }

// printf writes a line of markup. Users' text goes through escape first.
func (c *canvas) printf(format string, args ...any) {
	fmt.Fprintf(c, format, args...)
	c.WriteByte('\n')
}

func (c *canvas) text(x, y float64, attributes, colour, text string) {
	c.printf(`<text x="%.1f" y="%.1f" fill="%s" %s>%s</text>`, x, y, colour, attributes, escape(text))
}

// escape also replaces the characters that XML forbids.
func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder cannot fail
	return out.String()
}

// A pen is how one game is drawn.
type pen struct{ colour, dashes, marker string }

// Every colour has a contrast of at least 3:1 on white.
var pens = [...]pen{
	{"#0072b2", "none", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0"}, // circle
	{"#d55e00", "7 4", "m-3.5 -3.5h7v7h-7z"},                  // square
	{"#00805e", "2 3", "m0 -5l5 8.5h-10z"},                    // triangle
	{"#a8458c", "9 3 2 3", "m0 -5l5 5l-5 5l-5 -5z"},           // diamond
	{"#333333", "4 4", "m0 5l5 -8.5h-10z"},                    // triangle, point down
	{"#8a6d00", "13 4", "m-2 -5h4v3h3v4h-3v3h-4v-3h-3v-4h3z"}, // cross
}

func penFor(game int) pen { return pens[game%len(pens)] }

func (p pen) stroke() string {
	return fmt.Sprintf(`fill="none" stroke="%s" stroke-width="2" stroke-linejoin="round" stroke-dasharray="%s"`, p.colour, p.dashes)
}

func (p pen) mark(c *canvas, x, y float64) {
	c.printf(`<path d="M%.1f %.1f%s" fill="%s" stroke="%s"/>`, x, y, p.marker, p.colour, paper)
}

// sample draws a short stretch of line for a key.
func (p pen) sample(c *canvas, x, y float64) {
	c.printf(`<path d="M%.1f %.1fh%d" %s/>`, x, y, keyWidth, p.stroke())
	p.mark(c, x+keyWidth/2, y)
}

// figure writes points for a reader.
func figure(x float64) string {
	if size := math.Abs(x); size >= 1e6 || size > 0 && size < 0.01 {
		return tick(x)
	}
	return strings.TrimSuffix(strconv.FormatFloat(x, 'f', 2, 64), ".00")
}

// tick writes a number in the few characters that an axis has room for.
func tick(x float64) string {
	for _, unit := range [...]struct {
		from, size float64
		suffix     string
	}{{1e12, 1e12, "T"}, {1e9, 1e9, "B"}, {1e6, 1e6, "M"}, {1e4, 1e3, "k"}} {
		if math.Abs(x) >= unit.from {
			return strconv.FormatFloat(x/unit.size, 'g', 4, 64) + unit.suffix
		}
	}
	return strconv.FormatFloat(x, 'g', 4, 64)
}

// shorten cuts text to about the given width.
func shorten(text string, width float64) string {
	runes, room := []rune(text), int(width/charWidth)
	if len(runes) <= room {
		return text
	}
	return string(runes[:room-1]) + "…"
}

// wrap breaks text into lines of about the given width.
func wrap(text string, width float64) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= int(width/charWidth) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
