package handfile

import (
	"slices"
	"strings"
)

// A block is a header and the lines under it, or the lines before any header.
type block struct {
	format  *textFormat
	lines   []string
	numbers []int // of each line in the file
}

// add takes a line that has been trimmed.
func (b *block) add(line string, number int) {
	if line != "" {
		b.lines = append(b.lines, line)
		b.numbers = append(b.numbers, number)
	}
}

func (b *block) restart(format *textFormat) {
	b.format, b.lines, b.numbers = format, b.lines[:0], b.numbers[:0]
}

// number returns the place in the file of lines[index], or of the last line.
func (b *block) number(index int) int {
	if len(b.numbers) == 0 {
		return 0
	}
	return b.numbers[min(index, len(b.numbers)-1)]
}

// numberOf returns the place in the file of the first line that holds text.
func (b *block) numberOf(text string) int {
	return b.number(max(0, slices.IndexFunc(b.lines, func(line string) bool { return strings.Contains(line, text) })))
}

// readLines reads the hands that are written as lines. It takes the number of
// the line that text starts on, and returns that of the one it ends on.
func (p *pass) readLines(text string, number int, opensChunk bool) (last int, more bool) {
	b, c := &p.block, p.chunk
	b.restart(nil)
	skip := opensChunk && c.afterOversize // what has been reported as too large
	hash := -1                            // where the next '#' is: one search covers many lines
	for start, end := 0, 0; start <= len(text); start, number = end+1, number+1 {
		end = indexFrom(text, start, '\n')
		if hash < start {
			hash = indexFrom(text, start, '#')
		}
		line := trim(text[start:end])
		format, at := findHeader(line, hash < end)
		if format == nil && b.format == summaryFormat {
			format, at = findSummary(line) // one joined on, which is too dear to look for among hands
		}
		if format != nil {
			b.add(trim(line[:at]), number)
			if !skip && !p.readBlock() {
				return 0, false
			}
			b.restart(format)
			line, skip = line[at:], false
		}
		b.add(line, number)
	}
	wholeFile := opensChunk && len(text) == len(c.text) && c.opensFile && (c.closesFile || c.oversize)
	if wholeFile && b.format == nil {
		return number - 1, p.report(0, explainNoHands(b.lines))
	}
	return number - 1, skip || p.readBlock()
}

func (p *pass) readBlock() bool {
	b := &p.block
	if b.format == nil {
		return p.report(b.number(0), explainStray(b.lines))
	}
	if b.format == summaryFormat {
		return p.readSummary()
	}
	p.draft.clear()
	used, fault := b.format.read(&p.draft, b.lines)
	if p.draft.Tournament {
		p.draft.TournamentNumber = tournamentNumber(b.lines)
	}
	switch {
	case fault == nil:
		return p.replay(b.number(0), b.numberOf) && p.report(b.number(used), explainStray(b.lines[used:]))
	case p.chunk.oversize:
		return p.skipBlock(b.number(0), handTooLarge())
	}
	return p.skipBlock(b.number(used), fault)
}
