package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Full Tilt (from 2016) and Run It Once wrote PokerStars' format under their own names.
var pokerStarsHeaders = []string{
	"PokerStars Hand #", "PokerStars Zoom Hand #", "PokerStars Game #", "PokerStars Zoom Game #",
	"PokerStars Home Game Hand #", "PokerStars Home Game #", "POKERSTARS GAME #", "POKERSTARS HAND #",
	"Full Tilt Hand #", "Run It Once Poker Hand #",
}

// readPokerStars reads PokerStars' English hand history.
//
//	PokerStars Hand #1001:  Hold'em No Limit ($0.02/$0.05 USD) - 2025/04/24 17:21:34 CET [2025/04/24 11:21:34 ET]
//	PokerStars Hand #1002: Tournament #7, $2+$0.20 USD Omaha Pot Limit - Level I (10/20) - 2013/05/26 14:59:48 ET
func readPokerStars(d *draft, lines []string) (int, *problem.Problem) {
	d.Site = poker.PokerStars
	if p := d.pokerStarsHeader(lines[0]); p != nil {
		return 0, p
	}
	return d.starsStyleBody(lines)
}

func (d *draft) pokerStarsHeader(line string) *problem.Problem {
	id, rest, _ := strings.Cut(line[strings.IndexByte(line, '#')+1:], ":")
	d.ID = id
	rest = trim(rest)
	if strings.HasPrefix(rest, "{") { // a home game's club
		_, rest, _ = cutLast(rest, "}")
		rest = trim(rest)
	}
	rest, date := cutStakesAndDate(rest)
	if !d.pokerStarsTime(date) {
		return malformed("hand's date", line)
	}
	game, stakes, _ := cutLast(rest, "(")
	if strings.HasPrefix(strings.TrimPrefix(game, "Zoom "), "Tournament ") {
		game = d.pokerStarsTournament(game)
	} else {
		if current, amounts, mixed := strings.Cut(stakes, ", "); mixed { // "HORSE (Hold'em Limit, $1/$2)"
			game, stakes = current, amounts
		}
		d.pokerStarsCurrency(stakes)
	}
	if p := d.setStakes(game, stakes, line); p != nil {
		return p
	}
	d.halveLimitStakes()
	return nil
}

// cutStakesAndDate splits a header at the bracket that closes its stakes.
func cutStakesAndDate(header string) (before, date string) {
	before, date, found := cutLast(header, ") - ")
	if !found {
		before, date, _ = cutLast(header, ") ")
	}
	return before, date
}

// pokerStarsTime prefers Eastern Time in brackets, because the local time
// before it may be in a zone of the player's own making.
func (d *draft) pokerStarsTime(s string) bool {
	if local, bracketed, found := strings.Cut(s, "["); found {
		s = local
		if strings.HasSuffix(bracketed, " ET]") {
			s = bracketed[:len(bracketed)-1]
		}
	}
	return d.setTime(s)
}

// pokerStarsTournament reads "Tournament #7, $2+$0.20 USD Omaha Pot Limit - Level I"
// and returns the game's name.
func (d *draft) pokerStarsTournament(s string) (game string) {
	d.Tournament = true
	if _, number, titled := cutLast(s, ")#"); titled {
		s = number
	}
	_, s, _ = strings.Cut(s[strings.IndexByte(s, '#')+1:], " ")
	s = strings.ReplaceAll(s, "Rs. ", "₹") // so that the buy-in is one word
	game, _, _ = strings.Cut(s, " - ")
	buyIn, game, _ := strings.Cut(trim(game), " ")
	if _, current, mixed := strings.Cut(game, "("); mixed {
		game = current
	}
	// Tickets and loyalty points buy into real-money events; bare chips do not.
	inPoints := strings.HasSuffix(buyIn, "FPP") || strings.HasSuffix(buyIn, "SC") ||
		strings.HasPrefix(game, "SC ") || strings.HasPrefix(game, "FPP ")
	d.PlayMoney = buyIn != "" && isDigit(buyIn[0]) && !inPoints
	if !hasDigit(buyIn) {
		return buyIn + " " + game // "Freeroll", or no buy-in and the game's first word
	}
	return game
}

func (d *draft) pokerStarsCurrency(stakes string) {
	d.setCurrency(currencyOf(stakes))
	if _, code, _ := cutLast(stakes, " "); !d.PlayMoney && len(code) == 3 && code == strings.ToUpper(code) {
		d.Currency = poker.NewCurrency(code)
	}
}
