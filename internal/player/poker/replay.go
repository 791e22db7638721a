package poker

import "github.com/pokeriq/pokeriq/internal/base/problem"

// Why a hand is left out.
const (
	UnsupportedGame problem.Code = "unsupported_game"
	NoHero          problem.Code = "no_hero"
	Cancelled       problem.Code = "cancelled"
	Unbalanced      problem.Code = "unbalanced"
	IllegalAction   problem.Code = "illegal_action"
)

// Replay plays h through by the rules, or says why it cannot have happened as
// written. It leaves h in its settled form: every action has its true kind and
// the chips it added, uncalled bets are out of the winnings, and fees are known.
func (h *Hand) Replay() *problem.Problem {
	if p := h.checkSetUp(); p != nil {
		return p
	}
	t := table{hand: h, minRaise: h.BigBlind}
	for i := range h.Seats {
		t.players[i].stack = h.Seats[i].Stack
	}
	// Everyone who is dealt in posts or acts; a seat that does neither sat out.
	for i := range h.Actions {
		h.Seats[h.Actions[i].Seat].DealtIn = true
	}
	for i := range h.Actions {
		if p := t.play(&h.Actions[i]); p != nil {
			return p
		}
	}
	if p := t.endStreet(); p != nil {
		return p
	}
	if p := h.settle(); p != nil {
		return p
	}
	return h.checkHero()
}

func (h *Hand) checkSetUp() *problem.Problem {
	switch {
	case len(h.Seats) < 2:
		return problem.New(problem.Malformed, "The hand lists fewer than two players.")
	case len(h.Seats) > MaxSeats:
		return problem.New(problem.Malformed, "The hand lists more than %d players.", MaxSeats)
	case h.BigBlind <= 0:
		return problem.New(problem.Malformed, "The hand gives no big blind.")
	case h.ID == "" || len(h.ID) > MaxIDLength:
		return problem.New(problem.Malformed, "The hand has no usable id.")
	case h.Time.Unix() < earliestHand || h.Time.Unix() > latestHand:
		return problem.New(problem.Malformed, "The hand's date is not between 1990 and 2100.")
	}
	return nil
}

// MaxIDLength is the longest id of a hand, in bytes.
const MaxIDLength = 100

const (
	earliestHand = 631_152_000   // 1990-01-01, in Unix seconds
	latestHand   = 4_102_444_800 // 2100-01-01
)

func (h *Hand) checkHero() *problem.Problem {
	if h.Hero == NoSeat || !h.Seats[h.Hero].DealtIn {
		return problem.New(NoHero, "You were not dealt into this hand. Only your own play is scored.")
	}
	if h.Players() < 2 {
		return problem.New(Cancelled, "The hand was cancelled: only one player took part.")
	}
	return nil
}
