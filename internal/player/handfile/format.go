// Package handfile reads poker sites' hand histories.
//
// [Split] cuts a file's text into chunks of whole hands, and a [Reader] turns
// each chunk into replayed hands and problems. Chunks are independent, so they
// can be read on every core.
//
// A site's reader only translates its text into a [poker.Hand]. To add a site,
// write one file and add a row to textFormats.
package handfile

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// Why text is left out, beside the codes of packages problem and poker.
const (
	UnknownLine problem.Code = "unknown_line"
	Summary     problem.Code = "tournament_summary"
)

// A textFormat is a way of writing hands as lines, each hand under a header.
type textFormat struct {
	// starts lists what a header begins with. Where other lines begin so too,
	// confirm tells a header by what follows.
	starts  []string
	confirm func(rest string) bool

	// translate reads one hand. lines holds the header and everything up to the
	// next one, trimmed, without blank lines. It returns how many lines belong
	// to the hand or, with a problem, the index of the line at fault.
	translate func(d *draft, lines []string) (int, *problem.Problem)

	// ends lists words of which a whole hand has at least one.
	ends []string
}

var textFormats = []textFormat{
	{ggPokerHeaders, nil, readGGPoker, starsStyleEnds},
	{pokerStarsHeaders, nil, readPokerStars, starsStyleEnds},
	{wpnHeaders, isWPNHeader, readWPN, starsStyleEnds},
	{oldWPNHeaders, nil, readOldWPN, oldWPNEnds},
	{winamaxHeaders, isWinamaxHeader, readWinamax, starsStyleEnds},
	{partyPokerHeaders, nil, readPartyPoker, partyPokerEnds},
	{poker888Headers, is888Header, read888, poker888Ends},
	{ignitionHeaders, nil, readIgnition, starsStyleEnds},
	{coinPokerHeaders, nil, readCoinPoker, starsStyleEnds},
	{betclicHeaders, nil, readBetclic, starsStyleEnds},
	{unibetHeaders, nil, readUnibet, unibetEnds},
	{oldUnibetHeaders, isOldUnibetHeader, readUnibet, unibetEnds},
	{brandHeaders, nil, readBrand, starsStyleEnds},
}

// read is translate, but it looks behind a line that cannot be read for the
// real cause: the text's language, or a cut.
func (f *textFormat) read(d *draft, lines []string) (int, *problem.Problem) {
	i, p := f.translate(d, lines)
	d.inLines = true
	unread := len(d.unknown) > 0
	if p != nil {
		unread = p.Code == problem.Malformed || p.Code == problem.Truncated
	}
	if !unread {
		return i, p
	}
	if foreign := explainLanguage(lines); foreign != nil {
		return 0, foreign
	}
	if p == nil {
		return i, nil
	}
	hasEnd := slices.ContainsFunc(lines, func(line string) bool { return containsAny(line, f.ends) })
	if !hasEnd || i == len(lines)-1 || p.Code == problem.Truncated {
		return 0, truncated()
	}
	return i, p
}

// playUntil hands lines[i:] to play, and returns the index of the line that
// equals end, or of the one at fault.
func (d *draft) playUntil(end string, lines []string, i int, play func(line string) *problem.Problem) (int, *problem.Problem) {
	for ; i < len(lines); i++ {
		if lines[i] == end {
			return i, nil
		}
		if p := cmp.Or(play(lines[i]), d.checkLength()); p != nil {
			return i, p
		}
	}
	return 0, truncated()
}

// checkLength bounds the work of the readers that look back over the actions.
func (d *draft) checkLength() *problem.Problem {
	const maxActions = 1000
	if len(d.Actions) > maxActions {
		return problem.New(problem.TooLarge, "This hand has more than the limit of %d actions.", maxActions)
	}
	return nil
}
