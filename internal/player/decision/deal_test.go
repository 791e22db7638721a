package decision_test

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A game is a table with blinds of 0.5 and 1. Its zero value is six-handed
// cash, 100 big blinds deep and without rake.
type game struct {
	players    int
	stack      float64 // after the ante
	stacks     stacks  // those that differ
	ante       float64 // of each player
	tournament bool
	raked      bool
	board      string
	edit       func(*poker.Hand) // just before the replay
}

type stacks = map[string]float64

var chips, cards = factstest.Chips, factstest.Cards

// holding returns two cards for a starting hand such as "AKs" or "77".
func holding(start string) string {
	if strings.HasSuffix(start, "s") {
		return start[:1] + "h " + start[1:2] + "h"
	}
	return start[:1] + "h " + start[1:2] + "d"
}

// judge returns the verdict on the last move of play, which is the hero's.
func (g game) judge(t testing.TB, start, play string) decision.Decision {
	t.Helper()
	return decision.Judge(g.deal(t, holding(start), play), nil)[strings.Count(play, "*")-1]
}

// deal plays moves such as "co raise 3, *bb call / / / bb check", where a star
// marks the hero and a slash ends a street. Whoever is passed over before the
// flop folds, and at the end so does whoever still faces a bet.
func (g game) deal(t testing.TB, hole, play string) *poker.Hand {
	t.Helper()
	d := g.seat()
	d.Boards = []poker.Cards{cards(t, g.board)}
	for street, moves := range strings.Split(play, "/") {
		d.street, d.before = poker.Street(street), slices.Max(d.bets[:])
		for move := range strings.SplitSeq(moves, ",") {
			if words := strings.Fields(move); len(words) > 0 {
				d.move(t, words)
			}
		}
		d.foldTheRest()
	}
	d.award()
	d.Seats[d.Hero].Cards = cards(t, hole)
	if g.edit != nil {
		g.edit(&d.Hand)
	}
	if p := d.Replay(); p != nil {
		t.Fatalf("%q cannot be replayed: %+v", play, p)
	}
	return &d.Hand
}

type dealer struct {
	poker.Hand
	street poker.Street
	turn   int
	ante   poker.Money
	before poker.Money // each player's bets on earlier streets
	bets   [poker.MaxSeats]poker.Money
	folded [poker.MaxSeats]bool
}

func (g game) seat() *dealer {
	names := strings.Fields("first second third utg utg1 utg2 lj hj co btn sb bb")
	names = names[len(names)-cmp.Or(g.players, 6):]
	if len(names) == 2 {
		names[0] = "btn"
	}
	d := &dealer{ante: chips(g.ante), Hand: poker.Hand{
		Site: poker.GGPoker, ID: "1", Time: time.Date(2025, time.May, 1, 20, 0, 0, 0, time.UTC),
		SmallBlind: chips(0.5), BigBlind: chips(1), Button: slices.Index(names, "btn") + 1,
		Tournament: g.tournament, PlayMoney: !g.tournament && !g.raked,
	}}
	for i, name := range names {
		d.Seats = append(d.Seats, poker.Seat{Number: i + 1, Name: name, Stack: d.ante + chips(cmp.Or(g.stacks[name], g.stack, 100))})
		if d.ante > 0 {
			d.Actions = append(d.Actions, poker.Action{Seat: uint8(i), Kind: poker.Ante, Amount: d.ante})
		}
	}
	d.bet(len(names)-2, poker.SmallBlind, d.SmallBlind)
	d.bet(len(names)-1, poker.BigBlind, d.BigBlind)
	return d
}

// bet brings a seat's bets to a total, as far as its stack goes.
func (d *dealer) bet(seat int, kind poker.Kind, total poker.Money) {
	amount := min(total, d.Seats[seat].Stack-d.ante) - d.bets[seat]
	d.Actions = append(d.Actions, poker.Action{Seat: uint8(seat), Street: d.street, Kind: kind, Amount: amount})
	d.bets[seat] += amount
	d.folded[seat] = kind == poker.Fold
	d.turn = (seat + 1) % len(d.Seats)
}

func (d *dealer) move(t testing.TB, words []string) {
	name, isHero := strings.CutPrefix(words[0], "*")
	seat := slices.IndexFunc(d.Seats, func(s poker.Seat) bool { return s.Name == name })
	if isHero {
		d.Hero = seat
	}
	for d.street == poker.Preflop && d.turn != seat {
		d.pass()
	}
	size, _ := strconv.ParseFloat(words[len(words)-1], 64)
	switch words[1] {
	case "fold":
		d.bet(seat, poker.Fold, d.bets[seat])
	case "check":
		d.bet(seat, poker.Check, d.bets[seat])
	case "call":
		d.bet(seat, poker.Call, slices.Max(d.bets[:]))
	case "straddle":
		d.bet(seat, poker.Straddle, chips(size))
	case "raise":
		d.bet(seat, poker.Bet, chips(size))
	case "bet":
		d.bet(seat, poker.Bet, d.before+chips(size))
	case "shove":
		d.bet(seat, poker.Bet, poker.MaxMoney)
	default:
		t.Fatalf("%q is no move", words)
	}
}

// pass folds the player whose turn it is, if they face a bet.
func (d *dealer) pass() {
	seat := d.turn
	if !d.folded[seat] && d.bets[seat] < min(slices.Max(d.bets[:]), d.Seats[seat].Stack-d.ante) {
		d.bet(seat, poker.Fold, d.bets[seat])
	}
	d.turn = (seat + 1) % len(d.Seats)
}

func (d *dealer) foldTheRest() {
	for range d.Seats {
		d.pass()
	}
}

// award gives the pot to whoever bet most, since no verdict depends on it.
func (d *dealer) award() {
	winner := -1
	var pot poker.Money
	for seat := range d.Seats {
		pot += d.ante + d.bets[seat]
		if !d.folded[seat] && (winner < 0 || d.bets[seat] > d.bets[winner]) {
			winner = seat
		}
	}
	others := d.bets
	others[winner] = 0
	w := &d.Seats[winner]
	w.Returned = d.bets[winner] - slices.Max(others[:])
	w.Won = pot - w.Returned
}
