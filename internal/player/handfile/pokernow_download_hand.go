package handfile

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file translates one hand of a PokerNow download.

type (
	downloadHead struct {
		Cents    bool // amounts are in hundredths
		BigBlind jsonAmount
		Players  []struct {
			ID, Name string
			Seat     int
			Stack    jsonAmount
			Hand     jsonCards
		}
	}
	downloadHand struct {
		downloadHead
		Number     scalar
		GameType   string
		SmallBlind jsonAmount
		DealerSeat int
		StartedAt  int64 // in Unix milliseconds
		Events     []struct{ Payload downloadEvent }
	}
	downloadEvent struct {
		Type, Seat, Turn int
		Value            jsonAmount
		BombPot          bool
		Cards            jsonCards

		PaidBounties, ReceivedBounties [][2]jsonAmount // a seat and an amount
	}
)

// The site does not document its events' numbers.
const (
	boardEvent    = 9
	winEvent      = 10
	showEvent     = 12
	uncalledEvent = 16
	bountyEvent   = 18
)

// downloadActions are the events that are actions. As in the log, an amount is
// the player's total on the street unless the money is dead.
var downloadActions = map[int]poker.Kind{
	0: poker.Check, 1: poker.Ante, 2: poker.BigBlind, 3: poker.SmallBlind, 4: poker.BigBlind, 5: poker.DeadBlind,
	6: poker.Straddle, 7: poker.Call, 8: poker.Bet, 11: poker.Fold,
}

func (h *downloadHead) money(a jsonAmount) poker.Money {
	if h.Cents {
		return a.Money / 100
	}
	return a.Money
}

func (g *download) translate(d *draft, s span) *problem.Problem {
	d.clear()
	var h downloadHand
	if p := g.decode(s, &h); p != nil {
		return p
	}
	d.Site, d.Time, d.Tournament = poker.PokerNow, time.Unix(h.StartedAt/1000, 0).UTC(), g.tournament
	if h.Number != "" {
		d.ID = timedID(string(h.Number), d.Time) // as in the log, so that a hand in both counts once
	}
	d.SmallBlind, d.BigBlind, d.Button = h.money(h.SmallBlind), h.money(h.BigBlind), h.DealerSeat
	if p := d.setDownloadGame(h.GameType); p != nil {
		return p
	}
	if p := g.seat(d, &h); p != nil {
		return p
	}
	for i := range h.Events {
		if p := h.play(d, &h.Events[i].Payload); p != nil {
			return p
		}
		if p := d.checkLength(); p != nil {
			return p
		}
	}
	if d.awarded() == 0 {
		return truncated()
	}
	return nil
}

// setDownloadGame takes no name for Omaha high on trust: a hi-lo game's may differ by a letter.
func (d *draft) setDownloadGame(name string) *problem.Problem {
	key := strings.ToLower(trim(name))
	switch {
	case key == "th":
		return d.setGame("No Limit Hold'em")
	case slices.Contains([]string{"omaha", "omaha5", "plo", "plo4", "plo5", "plo6"}, key):
		return d.setGame("Pot Limit Omaha")
	}
	return unscoredGame(name)
}

func (g *download) seat(d *draft, h *downloadHand) *problem.Problem {
	for i, player := range h.Players {
		if !d.addSeat(player.Seat, player.Name, h.money(player.Stack)) {
			return malformed("player", player.Name)
		}
		d.show(i, player.Hand.known())
		if player.ID == g.uploader && player.ID != "" || player.Name == g.heroName && !d.heroMarked {
			d.markHero(i)
		}
	}
	return nil
}

func (h *downloadHand) play(d *draft, e *downloadEvent) *problem.Problem {
	seat, amount := d.seatNumbered(e.Seat), h.money(e.Value)
	kind, isAction := downloadActions[e.Type]
	switch {
	case e.Type == boardEvent:
		street := poker.Street(min(max(e.Turn, int(poker.Flop)), int(poker.River)))
		d.street = max(d.street, street)
		if cards := e.Cards.known(); !d.dealBoard(street, cards) {
			return malformed("board", cards.String())
		}
	case e.Type == bountyEvent:
		return h.settleBounty(d, e)
	case seat == poker.NoSeat && (isAction || amount > 0):
		return malformed("seat of an event", strconv.Itoa(e.Seat))
	case isAction:
		switch {
		case kind == poker.DeadBlind: // the stack is given without it
			d.Seats[seat].Stack = min(d.Seats[seat].Stack+amount, poker.MaxMoney)
		case e.BombPot && amount > 0:
			kind = poker.Ante
		case kind == poker.Call && amount == d.BigBlind:
			kind = poker.Bet // the least bet is written as a call
		}
		d.act(seat, kind, amount).Total = amount > 0 && kind != poker.Ante && kind != poker.DeadBlind
	case e.Type == winEvent && seat != poker.NoSeat:
		d.Seats[seat].Won = min(d.Seats[seat].Won+amount, poker.MaxMoney)
		d.show(seat, e.Cards.known())
	case e.Type == showEvent && seat != poker.NoSeat:
		d.show(seat, e.Cards.known())
	case e.Type == uncalledEvent && seat != poker.NoSeat:
		d.Seats[seat].Returned = min(d.Seats[seat].Returned+amount, poker.MaxMoney)
	case amount > 0:
		return problem.New(UnknownLine, "An event of type %d moves money, and is not understood.", e.Type)
	}
	return nil
}

// settleBounty reads the 7-2 bounty: a side bet, settled outside the pot.
func (h *downloadHand) settleBounty(d *draft, e *downloadEvent) *problem.Problem {
	for i, payment := range slices.Concat(e.PaidBounties, e.ReceivedBounties) {
		seat, amount := d.seatNumbered(int(payment[0].Money/poker.Unit)), h.money(payment[1])
		if seat == poker.NoSeat {
			return malformed("seat of a bounty", payment[0].String())
		}
		if i < len(e.PaidBounties) {
			amount = -amount
		}
		d.Seats[seat].CashOut = min(max(d.Seats[seat].CashOut+amount, -poker.MaxMoney), poker.MaxMoney)
	}
	return nil
}
