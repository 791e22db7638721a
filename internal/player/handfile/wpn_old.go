package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const (
	oldWPNHeader  = "Game started at: "
	oldWPNSummary = "------ Summary ------"
	oldWPNEnd     = "Game ended at: "
)

var (
	oldWPNHeaders = []string{oldWPNHeader}
	oldWPNEnds    = []string{oldWPNEnd}
)

type oldWPNHand struct{ starsHand }

// readOldWPN reads what the Winning Poker Network wrote before 2019. Every
// amount is the chips added.
//
//	Game started at: 2016/8/8 16:2:26
//	Game ID: 1001 100/200 Any Title, Table 5 (Hold'em)
func readOldWPN(d *draft, lines []string) (int, *problem.Problem) {
	h := oldWPNHand{starsHand{draft: d}}
	h.Site = poker.WPN
	if !h.setTime(lines[0][len(oldWPNHeader):]) || len(lines) < 2 {
		return 0, malformed("hand's date", lines[0])
	}
	if p := h.header(lines[1]); p != nil {
		return 1, p
	}
	i, p := h.table(lines, 2)
	if p == nil {
		i, p = h.playUntil(oldWPNSummary, lines, i, h.play)
	}
	if p != nil {
		return i, p
	}
	h.guessLimit()
	for i++; i < len(lines); i++ {
		if strings.HasPrefix(lines[i], oldWPNEnd) {
			return i + 1, nil
		}
		if !h.result(lines[i]) {
			return i, malformed("summary", lines[i])
		}
	}
	return 0, truncated()
}

func (h *oldWPNHand) header(line string) *problem.Problem {
	rest, found := strings.CutPrefix(line, "Game ID: ")
	id, rest, _ := strings.Cut(rest, " ")
	stakes, rest, _ := strings.Cut(rest, " ")
	table, game, named := cutLast(rest, "(")
	if !found || !named {
		return malformed("header", line)
	}
	h.ID, table = id, trim(table)
	switch {
	case table == "" || strings.Contains(table, ", Table "):
		h.Tournament = true
	case strings.HasPrefix(table, "PM "):
		h.PlayMoney = true
	default:
		h.Currency = poker.NewCurrency("USD")
	}
	return h.setStakes(game, stakes, line)
}

// guessLimit supplies what the header leaves out. A limit game shows in its
// stakes, which are twice the blinds.
func (h *oldWPNHand) guessLimit() {
	switch big, full := h.firstPost(poker.BigBlind); {
	case full && big == h.SmallBlind && big < h.BigBlind:
		h.Game.Limit = poker.FixedLimit
		h.halveLimitStakes()
	case h.Game.Variant != poker.Holdem:
		h.Game.Limit = poker.PotLimit
	}
}

func (h *oldWPNHand) play(line string) *problem.Problem {
	rest, isPlayer := strings.CutPrefix(line, "Player ")
	if !isPlayer {
		return h.tableEvent(line, line)
	}
	if seat, words := h.cutPlayer(rest); seat == poker.NoSeat || !h.ownAction(seat, words[1:]) {
		h.remark(rest, words)
	}
	return nil
}

func (h *oldWPNHand) ownAction(seat int, s string) bool {
	switch s {
	case "received a card.":
		return true
	case "folds", "checks":
		return h.action(seat, s)
	case "allin": // a player who was disconnected stays in for what they have bet
		h.act(seat, poker.Call, 0).AllIn = true
		return true
	}
	if rest, found := strings.CutPrefix(s, "received card: ["); found {
		card, ok := poker.ParseCard(strings.TrimSuffix(rest, "]"))
		h.Hero = seat
		return ok && h.Seats[seat].Cards.Add(card)
	}
	verb, rest, _ := strings.Cut(s, " (")
	amount, rest, ok := cutAmount(rest)
	if ok && verb == "posts" && rest == ") as a dead bet" {
		h.act(seat, poker.DeadBlind, amount)
		return true
	}
	if !ok || rest != ")" {
		return false
	}
	switch verb {
	case "ante", "posts ante":
		h.act(seat, poker.Ante, amount)
	case "has small blind":
		h.act(seat, poker.SmallBlind, amount)
	case "has big blind":
		h.act(seat, poker.BigBlind, amount)
	case "posts":
		h.postBoth(seat, amount)
	case "straddle":
		h.act(seat, poker.Straddle, amount)
	case "calls":
		h.act(seat, poker.Call, amount)
	case "bets", "raises":
		h.act(seat, poker.Bet, amount)
	case "allin", "caps", "cap":
		h.act(seat, poker.Bet, amount).AllIn = true
	default:
		return false
	}
	return true
}

// result reads one line of the summary:
//
//	Pot: 612. Rake 2.76. JP fee 0.24
//	*Player name shows: One pair of 7s [Jd 2s]. Bets: 300. Collects: 612. Wins: 312.
func (h *oldWPNHand) result(line string) bool {
	if rest, found := strings.CutPrefix(line, "Pot: "); found {
		h.total, _, _ = cutAmount(rest)
		_, fees, _ := strings.Cut(rest, ". ")
		for fees != "" {
			var fee string
			fee, fees, _ = strings.Cut(fees, ". ")
			if !addPrice(&h.Fees, fee[strings.LastIndexByte(fee, ' ')+1:]) {
				return false
			}
		}
		return true
	}
	rest, isPlayer := strings.CutPrefix(strings.TrimPrefix(line, "*"), "Player ")
	if !isPlayer {
		return strings.HasPrefix(line, "Board")
	}
	seat, rest := h.cutPlayer(rest)
	rest, collects, _ := strings.Cut(rest, " Collects: ")
	won, _, ok := cutAmount(collects)
	if seat == poker.NoSeat {
		return ok && won == 0
	}
	h.Seats[seat].Won += won
	h.showBracketed(seat, rest)
	return ok
}
