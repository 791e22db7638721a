package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/summaryfile"
)

// This file hands the tournament summaries among hands to package summaryfile.

// summaryFormat stands for every site's summaries.
var summaryFormat = new(textFormat)

func findSummary(line string) (format *textFormat, at int) {
	at = summaryfile.FindHeader(line)
	if at < 0 || strings.Contains(line[:at], chatMark) {
		return nil, 0
	}
	return summaryFormat, at
}

func (p *pass) readSummary() bool {
	b := &p.block
	if p.chunk.oversize {
		return p.report(b.number(0), problem.New(problem.TooLarge, "This tournament summary is longer than the limit of 16 MiB."))
	}
	summary, used, fault := summaryfile.Read(b.lines, summaryfile.Options{File: p.chunk.file, Hero: p.Options.Hero})
	if fault != nil {
		return p.report(b.number(used), fault)
	}
	noHands := problem.New(Summary, "This is a tournament summary, which holds no hands. Upload or score it for the tournament's result.")
	return p.yield(Entry{File: p.chunk.file, Line: b.number(0), Problem: noHands, Summary: summary}) &&
		p.report(b.number(used), explainStray(b.lines[used:]))
}

// longSummary measures a summary that text starts with, which may be longer than
// any hand. Its length is 0 if more must be seen first.
func longSummary(text string, ended bool) (length int, found bool) {
	first := indexFrom(text, 0, '\n')
	if first > MaxHand || summaryfile.FindHeader(trim(text[:first])) != 0 {
		return 0, false
	}
	lines := text[:strings.LastIndexByte(text, '\n')+1]
	length = first + firstHeader(text[first:max(first, len(lines))])
	switch {
	case length < len(lines):
		return length, length <= summaryfile.MaxSize
	case ended:
		return len(text), len(text) <= summaryfile.MaxSize
	}
	return 0, len(text) <= summaryfile.MaxSize
}
