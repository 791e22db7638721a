package handfile

import (
	"iter"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// An Entry is a replayed hand, or the reason that something was left out.
type Entry struct {
	File string
	Line int

	// Exactly one of these is set. The hand is valid until the next entry.
	Hand    *poker.Hand
	Problem *problem.Problem

	// Summary is set if the problem is only that the text is a tournament's summary, and no hand.
	Summary *tournament.Summary

	// Missing is set if the problem cost the hero a hand of a game that is scored. Only
	// its site, id, game and kind of play can be trusted, and only until the next entry.
	Missing *poker.Hand

	// PassedOver counts the hand's lines that hold a number and were not
	// understood. The hand has proved that they moved nothing.
	PassedOver int
}

// Options are what the uploader knows and the text does not say.
type Options struct {
	// Hero is the uploader's name at the table, for formats that do not mark it.
	Hero string
}

// A Reader reads chunks, one at a time, and reuses its memory between hands.
type Reader struct {
	Options Options

	draft    draft
	block    block
	ipoker   ipokerReader
	pokerNow pokerNowLog
}

// A pass is one reading of one chunk. Its methods that yield report whether
// the caller wants more.
type pass struct {
	*Reader
	chunk *Chunk
	yield func(Entry) bool
}

// Entries yields everything in c, in the order of the file; a PokerNow log is
// read oldest hand first.
func (r *Reader) Entries(c *Chunk) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		p := pass{r, c, yield}
		switch {
		case c.problem != nil:
			p.report(c.line, c.problem)
		case c.kind == downloadFile:
			p.readDownloads()
		case c.kind == phhFile:
			p.readPHH()
		case c.isLog:
			p.readLog()
		case c.text == "":
			p.report(0, explainNoHands(nil))
		default:
			p.readRecords()
		}
	}
}

func (p *pass) readRecords() {
	p.ipoker.open(p.chunk.session)
	line := p.chunk.line
	for r := range records(p.chunk.text) {
		used, more := p.readRecord(&r, line)
		line += strings.Count(r.text[:used], "\n")
		if !more {
			return
		}
		line, more = p.readLines(r.text[used:], line, r.kind == proseRecord)
		if !more {
			return
		}
		if r.closesSession {
			p.ipoker.open("")
		}
	}
}

// readRecord returns how much of r's text is XML or JSON.
func (p *pass) readRecord(r *record, line int) (used int, more bool) {
	switch r.kind {
	case proseRecord:
		return 0, true
	case sessionRecord:
		p.ipoker.open(r.text)
		used = firstHeader(r.text)
		if r.next != gameRecord || r.closesSession || used < len(r.text) {
			return used, p.report(line, p.unlessTooLarge(problem.New(problem.Empty, "This iPoker session holds no hands.")))
		}
		return used, true
	}
	used, fault := p.translate(r.kind, r.text)
	if fault == nil {
		return used, p.replay(line, nil)
	}
	if used == 0 {
		// A hand that was cut off must not be judged by the file joined on after it.
		used = firstHeader(r.text)
		if used < len(r.text) {
			fault = truncated()
		}
	}
	heroIn := p.draft.Hero != poker.NoSeat || r.kind == gameRecord && p.ipoker.heroListed
	return used, p.skip(line, p.unlessTooLarge(fault), heroIn)
}

// translate returns the length of the hand that text starts with, or 0 if it
// has no clear end.
func (p *pass) translate(kind recordKind, text string) (int, *problem.Problem) {
	p.draft.clear()
	if kind == gameRecord {
		return p.ipoker.read(&p.draft, text, p.Options.Hero)
	}
	return readOHH(&p.draft, text, p.Options.Hero)
}

// replay yields the draft, or why it cannot have happened. lineOf finds a line
// of the hand by its text, in formats that can have unknown lines.
func (p *pass) replay(line int, lineOf func(text string) int) bool {
	blamed, fault := p.draft.finish(p.Options.Hero)
	if blamed != "" {
		line = lineOf(blamed)
	}
	if fault != nil {
		return p.skip(line, fault, p.draft.heroActed())
	}
	return p.yield(Entry{File: p.chunk.file, Line: line, Hand: &p.draft.Hand, PassedOver: len(p.draft.unknown)})
}

// unlessTooLarge returns fault, or its real cause if the chunk was cut short.
func (p *pass) unlessTooLarge(fault *problem.Problem) *problem.Problem {
	if p.chunk.oversize {
		return handTooLarge()
	}
	return fault
}

func (p *pass) report(line int, fault *problem.Problem) bool {
	return fault == nil || p.yield(Entry{File: p.chunk.file, Line: line, Problem: fault})
}

func handTooLarge() *problem.Problem {
	return problem.New(problem.TooLarge, "This hand is longer than the limit of 1 MiB.")
}
