package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// ownAction reads what follows "position : ", and reports whether it knew the
// words. A remark in brackets may follow the verb: "Raises(timeout) 80 to 80".
func (h *ignitionHand) ownAction(seat int, s string) bool {
	switch {
	case strings.HasPrefix(s, "Card dealt to a spot "):
		h.showBracketed(seat, s)
		return true
	case strings.HasPrefix(s, "Fold"):
		h.act(seat, poker.Fold, 0)
		return true
	case strings.HasPrefix(s, "Check"):
		h.act(seat, poker.Check, 0)
		return true
	}
	space := strings.LastIndexByte(s, ' ')
	amount, ok := wholeAmount(s[space+1:])
	if !ok || space < 0 {
		return false
	}
	switch verb := s[:space]; {
	case strings.HasPrefix(verb, "Call"):
		h.act(seat, poker.Call, amount)
	case strings.HasPrefix(verb, "Bets"):
		h.act(seat, poker.Bet, amount)
	case strings.HasPrefix(verb, "Raises"), strings.HasPrefix(verb, "All-in(raise"):
		h.actTo(seat, poker.Raise, amount) // the last amount is the total, with or without "X to"
	case strings.HasPrefix(verb, "All-in") && h.cardsOut:
		h.act(seat, poker.Bet, amount).AllIn = true
	case strings.HasPrefix(verb, "All-in"):
		h.act(seat, poker.Ante, amount).AllIn = true // until nameShortPosts knows better
	case verb == "Return uncalled portion of bet":
		h.Seats[seat].Returned += amount
	case strings.EqualFold(verb, "Hand result"), strings.EqualFold(verb, "Hand result-Side pot"):
		h.Seats[seat].Won += amount
	default:
		return h.ownPost(seat, verb, amount)
	}
	return true
}

func (h *ignitionHand) ownPost(seat int, verb string, amount poker.Money) bool {
	switch {
	case verb == "Ante chip":
		h.act(seat, poker.Ante, amount)
	case strings.EqualFold(strings.TrimPrefix(verb, "Ante/"), ignitionSmallBlind):
		h.act(seat, poker.SmallBlind, amount)
	case strings.EqualFold(strings.TrimSuffix(verb, "/Bring in"), ignitionBigBlind), verb == "Posts chip":
		h.act(seat, poker.BigBlind, amount)
	case verb == "Posts dead chip":
		h.trustPostedBlinds()
		h.postBoth(seat, amount)
	default:
		return false
	}
	return true
}
