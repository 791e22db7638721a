package handfile

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file tells which of the hands that are left out were the hero's.

// skip reports why the draft is left out. heroIn says whether the hero was, or
// may have been, dealt into it.
func (p *pass) skip(line int, fault *problem.Problem, heroIn bool) bool {
	d, e := &p.draft, Entry{File: p.chunk.file, Line: line, Problem: fault}
	noLoss := fault.Code == poker.UnsupportedGame || fault.Code == poker.NoHero || fault.Code == poker.Cancelled
	if heroIn && !noLoss && d.gameKnown && d.ID != "" && len(d.ID) <= poker.MaxIDLength {
		e.Missing = &d.Hand
	}
	return p.yield(e)
}

// heroActed reports whether a hand that was read to its end has a move of the hero's.
func (d *draft) heroActed() bool {
	return slices.ContainsFunc(d.Actions, func(a poker.Action) bool { return int(a.Seat) == d.Hero })
}

// skipBlock is skip for lines that could not be read to their end.
func (p *pass) skipBlock(line int, fault *problem.Problem) bool {
	d, lines := &p.draft, p.block.lines
	if !d.gameKnown {
		d.guessTrack(lines)
	}
	// Text that stops before the deal is taken for the hero's, as nearly all in their files is.
	heroIn := slices.ContainsFunc(lines, dealsToHero) || !slices.ContainsFunc(lines, opensDeal)
	return p.skip(line, fault, heroIn && d.chooseHero(p.Options.Hero) == nil)
}

func dealsToHero(line string) bool {
	return strings.HasPrefix(line, dealtTo) && strings.HasSuffix(line, "]") || containsAny(line, []string{ignitionHero, " received card: [", "Hero]"})
}

func opensDeal(line string) bool {
	return containsAny(line, []string{"*** HOLE CARDS ***", "*** Hole cards ***", "*** PRE-FLOP ***", "** Dealing down cards **", " received a card."})
}

// guessTrack goes by the words of a header that could not be taken apart.
func (d *draft) guessTrack(lines []string) {
	const headerLines = 3
	top := lines[:min(len(lines), headerLines)]
	for _, line := range top {
		game, unscored := parseGame(line)
		if unscored != nil {
			continue
		}
		header := strings.Join(top, "\n")
		d.Game, d.gameKnown = game, true
		d.Tournament = d.Tournament || containsAny(header, []string{"Tournament", "Tourney", "Trny:"})
		d.PlayMoney = d.PlayMoney || slices.ContainsFunc(top, isPlayMoney)
		return
	}
}
