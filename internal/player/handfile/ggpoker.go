package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

var ggPokerHeaders = []string{"Poker Hand #"}

// readGGPoker reads a PokerCraft export. Under its header, a hand is written in
// PokerStars' style.
//
//	Poker Hand #RC1001: Hold'em No Limit ($0.01/$0.02) - 2025/09/11 05:30:35
//	Poker Hand #TM1002: Tournament #7, Any Title Hold'em No Limit - Level10(250/500(60)) - 2026/01/22 03:14:09
func readGGPoker(d *draft, lines []string) (int, *problem.Problem) {
	if p := d.ggPokerHeader(lines[0]); p != nil {
		return 0, p
	}
	if isClubGG(d.ID) {
		return d.clubGGBody(lines)
	}
	return d.starsStyleBody(lines)
}

func (d *draft) ggPokerHeader(line string) *problem.Problem {
	d.Site = poker.GGPoker
	id, rest, _ := strings.Cut(line[len(ggPokerHeaders[0]):], ":")
	d.ID = id // with its letters: each series is numbered separately

	// A tournament's title can hold anything, so the header is read from the right.
	rest, date, _ := cutLast(rest, " - ")
	if !d.setTime(trim(date)) {
		return malformed("hand's date", line)
	}

	var game, stakes string
	rest = trim(rest)
	d.Tournament = strings.HasPrefix(rest, "Tournament #")
	if d.Tournament {
		title, level, _ := cutLast(rest, "Level")
		_, stakes, _ = strings.Cut(level, "(")
		game = gameAfterTitle(title)
	} else {
		game, stakes, _ = cutLast(rest, "(")
		if strings.HasSuffix(stakes, "))") { // an ante, in brackets of its own
			game, stakes, _ = cutLast(game, "(")
		}
		d.setCurrency(currencyOf(stakes))
	}
	return d.setStakes(game, stakes, line)
}

// gameAfterTitle returns the game's name that ends text. The title before it
// may name games too.
func gameAfterTitle(text string) string {
	if common := "Hold'em No Limit - "; strings.HasSuffix(text, common) {
		return common
	}
	start := 0
	for _, first := range [...]string{"Hold'em", "Omaha", "PLO", "NLH", "NLO", "ShortDeck", "Short Deck"} {
		start = max(start, strings.LastIndex(text, first))
	}
	return text[start:]
}
