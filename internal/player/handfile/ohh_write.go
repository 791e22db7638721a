package handfile

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

const ohhVersion = "1.4.6"

// WriteOHH writes a replayed hand as Open Hand History: one line of JSON, and
// the blank line that the standard puts between hands.
func WriteOHH(w io.Writer, h *poker.Hand) error {
	text, err := json.Marshal(struct {
		OHH handObject `json:"ohh"`
	}{newHandObject(h)})
	if err != nil {
		return err
	}
	_, err = w.Write(append(text, "\n\n"...))
	return err
}

func newHandObject(h *poker.Hand) handObject {
	o := handObject{
		SpecVersion: ohhVersion, InternalVersion: ohhVersion,
		Site: ohhSites[h.Site].name, Network: ohhSites[h.Site].name,
		Tournament: h.Tournament, TournamentInfo: tournamentObject{h.TournamentNumber},
		Number: h.ID, Start: h.Time.UTC(),
		Game: "Omaha", Limit: limitObject{Type: "NL"}, Currency: cmp.Or(h.Currency.String(), noCurrency),
		Dealer: h.Button, SmallBlind: decimal(h.SmallBlind), BigBlind: decimal(h.BigBlind),
		Hero: h.Hero, Flags: []string{}, Rounds: roundObjects(h), Pots: []potObject{newPotObject(h)},
	}
	if h.Game.Variant == poker.Holdem {
		o.Game = "Holdem"
	}
	switch h.Game.Limit {
	case poker.PotLimit:
		o.Limit.Type = "PL"
	case poker.FixedLimit:
		o.Limit.Type = "FL"
	}
	if h.PlayMoney {
		o.Currency = ohhPlayMoney
	}
	if len(h.Boards) > 1 {
		o.Flags = append(o.Flags, "Run_It_Twice")
	}
	for _, a := range h.Actions {
		if a.Kind == poker.Ante {
			o.Ante = max(o.Ante, decimal(a.Amount))
		}
	}
	implied := returnsFollowFromBets(h)
	for i, s := range h.Seats {
		p := playerObject{ID: i, Seat: s.Number, Name: s.Name, SittingOut: s.Away || !s.DealtIn}
		if s.Stack != poker.UnknownStack {
			p.Stack = new(decimal(s.Stack))
		}
		if !implied {
			p.Returned = decimal(s.Returned)
		}
		o.Players, o.TableSize = append(o.Players, p), max(o.TableSize, s.Number, i+1)
	}
	return o
}

// returnsFollowFromBets reports whether the site handed back just the unmatched
// part of the largest bet, which the standard leaves to be worked out. Sites
// also return antes, and now and then a wrong amount.
func returnsFollowFromBets(h *poker.Hand) bool {
	bets := make([]poker.Money, len(h.Seats))
	for _, a := range h.Actions {
		if a.Kind != poker.Ante && a.Kind != poker.DeadBlind {
			bets[a.Seat] += a.Amount
		}
	}
	matched := slices.Sorted(slices.Values(bets))[len(bets)-2]
	for i, s := range h.Seats {
		if s.Returned != max(0, bets[i]-matched) {
			return false
		}
	}
	return true
}

// newPotObject puts side pots together with the main one, because a hand does
// not record who won which.
func newPotObject(h *poker.Hand) potObject {
	pot := potObject{Amount: decimal(h.Fees), Rake: decimal(h.Fees), Wins: []winObject{}}
	for i, s := range h.Seats {
		win := winObject{Player: i, Won: decimal(s.Won + s.Withheld)}
		if s.CashOut != 0 || s.Withheld != 0 {
			win.CashOut, win.CashOutFee = decimal(s.Won+max(s.CashOut, 0)), decimal(max(-s.CashOut, 0))
		}
		if win != (winObject{Player: i}) {
			pot.Amount, pot.Wins = pot.Amount+win.Won, append(pot.Wins, win)
		}
	}
	return pot
}
