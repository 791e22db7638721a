package handfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// tournamentSigns gathers what tells a tournament on PokerNow, whose files
// seldom say so.
type tournamentSigns struct {
	said  bool
	rises int // of the big blind, less its falls
	level poker.Money

	joined, letIn bool // players joined, and a host was asked to seat one
	leftWithChips int

	opening, closing poker.Money // all the chips in the first and last hands; 0 if unknown
	oneLeft          bool        // the last hand gave them all to one player
}

func (s *tournamentSigns) noteBigBlind(blind poker.Money) {
	s.rises, s.level = s.rises+cmp.Compare(blind, cmp.Or(s.level, blind)), blind
}

// noteEvent takes what a log says of a player between the hands.
func (s *tournamentSigns) noteEvent(event string) {
	s.said = s.said || startsWithAny(event, []string{"is in the tournament", "will start to play in this table", "was moved to table"})
	s.joined = s.joined || strings.HasPrefix(event, "joined the game")
	s.letIn = s.letIn || startsWithAny(event, []string{"requested a seat", "participation "})
	if stack, quits := strings.CutPrefix(event, "quits the game with a stack of "); quits {
		if chips, _, _ := cutAmount(stack); chips > 0 {
			s.leftWithChips++
		}
	}
}

func (s *tournamentSigns) noteFirstHand(h *poker.Hand) {
	if !slices.ContainsFunc(h.Seats, func(seat poker.Seat) bool { return seat.Stack != h.Seats[0].Stack }) {
		s.opening = chipsAt(h)
	}
}

// noteLastHand replays h.
func (s *tournamentSigns) noteLastHand(h *poker.Hand) {
	if p := h.Replay(); p == nil || p.Code == poker.NoHero {
		s.closing = chipsAt(h)
		s.oneLeft = slices.ContainsFunc(h.Seats, func(seat poker.Seat) bool { return seat.Stack+seat.Net() == s.closing })
	}
}

func chipsAt(h *poker.Hand) (chips poker.Money) {
	for i := range h.Seats {
		chips += h.Seats[i].Stack
	}
	return chips
}

func (s *tournamentSigns) isTournament() bool {
	// Home tournaments are often played at a cash table with a blind schedule.
	const scheduledRises = 3
	if s.said || s.rises >= scheduledRises {
		return true
	}
	// A short one starts level, and no chips come or go. So may a short cash
	// game, so it takes two more signs.
	freezeOut := s.opening > 0 && s.closing == s.opening && s.leftWithChips <= 1
	rose, seatedBySite := s.rises > 0, s.joined && !s.letIn
	return freezeOut && (rose && s.oneLeft || seatedBySite && (rose || s.oneLeft))
}
