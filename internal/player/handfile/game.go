package handfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// unscoredGames maps words in a game's name to what a player would call it.
var unscoredGames = [...]struct{ word, game string }{
	{"stud", "Stud"}, {"razz", "Stud"}, {"7card", "Stud"},
	{"draw", "Draw"}, {"badugi", "Draw"},
	{"hi/lo", "Hi-lo"}, {"hi-lo", "Hi-lo"}, {"hilo", "Hi-lo"}, {"h/l", "Hi-lo"}, {"plo8", "Hi-lo"}, {"omaha8", "Hi-lo"},
	{"omahahl", "Hi-lo"}, {"omaha_hl", "Hi-lo"},
	{"6+", "Short deck"}, {"shortdeck", "Short deck"}, {"short deck", "Short deck"}, {"six plus", "Short deck"},
	{"courchevel", "Courchevel"}, {"fusion", "Fusion"}, {"swap", "Swap hold'em"}, {"split", "Split hold'em"},
	{"pineapple", "Pineapple"}, {"irish", "Irish poker"},
}

// parseGame reads a game's name, in the words of any site. name must hold no
// free text, such as a tournament's title.
func parseGame(name string) (poker.Game, *problem.Problem) {
	lower := strings.ToLower(name)
	for _, u := range unscoredGames {
		if strings.Contains(lower, u.word) {
			return poker.Game{}, problem.New(poker.UnsupportedGame,
				"%s hands are not scored; only hold'em and Omaha high are.", u.game)
		}
	}
	words := strings.FieldsFunc(lower, func(r rune) bool { return !unicode.IsLetter(r) })
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(wanted, w) })
	}

	var game poker.Game
	switch {
	case has("hold", "holdem", "nlh", "nlhe"):
	case has("omaha", "plo", "nlo"):
		game.Variant = poker.Omaha // the cards dealt say which
	default:
		return game, unscoredGame(name)
	}
	switch {
	case has("postflop", "post"):
		game.Limit = poker.PotLimitPreflop
	case has("no", "nl", "nlh", "nlhe", "nlo", "fold"):
	case has("pot", "pl", "plo"):
		game.Limit = poker.PotLimit
	case has("limit", "fixed", "fl"):
		game.Limit = poker.FixedLimit
	}
	return game, nil
}

func unscoredGame(name string) *problem.Problem {
	return problem.New(poker.UnsupportedGame, "The game %s is not scored; only hold'em and Omaha high are.", problem.Excerpt(name))
}

// A gameCache remembers the last name that was parsed.
type gameCache struct {
	name    string
	game    poker.Game
	problem *problem.Problem
}

// setGame sets the hand's game from its name.
func (d *draft) setGame(name string) *problem.Problem {
	if c := &d.games; name != c.name || name == "" {
		c.name = strings.Clone(name)
		c.game, c.problem = parseGame(name)
	}
	d.Game, d.gameKnown = d.games.game, d.games.problem == nil
	return d.games.problem
}
