package facts_test

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A deal is a hand written in short, at blinds of 0.5 and 1.
type deal struct {
	seats  string             // clockwise to the big blind; six-handed if empty
	stacks map[string]float64 // 100 if not listed
	posts  string             // the two blinds if empty
	hero   string

	// play is moves such as "lj hj fold, co raise 3, btn call", with a slash
	// between streets. An amount is the player's total on the street.
	play    string
	winners string // share the pot evenly; if empty, the first who did not fold

	cards map[string]string
	board string
	edit  func(*poker.Hand) // changes the hand just before its replay
}

func (d deal) facts(t testing.TB) facts.Facts {
	t.Helper()
	return facts.Of(d.replayed(t))
}

func (d deal) replayed(t testing.TB) *poker.Hand {
	t.Helper()
	names := strings.Fields(cmp.Or(d.seats, "lj hj co btn sb bb"))
	b := dealer{t: t, names: names, Hand: poker.Hand{
		Site: poker.GGPoker, ID: "1", Time: time.Date(2025, time.May, 1, 20, 0, 0, 0, time.UTC),
		SmallBlind: chips(0.5), BigBlind: chips(1), Currency: poker.NewCurrency("USD"),
		Hero: slices.Index(names, d.hero), Button: slices.Index(names, "btn") + 1, Boards: []poker.Cards{cards(t, d.board)},
	}}
	for i, name := range names {
		b.Seats = append(b.Seats, poker.Seat{
			Number: i + 1, Name: name, Stack: chips(cmp.Or(d.stacks[name], 100)), Cards: cards(t, d.cards[name]),
		})
	}
	for street, moves := range strings.Split(cmp.Or(d.posts, "sb small 0.5, bb big 1")+","+d.play, "/") {
		b.onStreet = [poker.MaxSeats]poker.Money{}
		for move := range strings.SplitSeq(moves, ",") {
			b.move(poker.Street(street), strings.Fields(move))
		}
	}
	b.award(strings.Fields(d.winners))
	if d.edit != nil {
		d.edit(&b.Hand)
	}
	if p := b.Replay(); p != nil {
		t.Fatalf("the hand cannot be replayed: %+v", p)
	}
	return &b.Hand
}

// A dealer writes a deal's moves down as a reader would, with no all-in tags.
type dealer struct {
	poker.Hand
	t     testing.TB
	names []string

	onStreet, live, dead [poker.MaxSeats]poker.Money
	folded               [poker.MaxSeats]bool
}

func (b *dealer) move(street poker.Street, words []string) {
	verb := slices.IndexFunc(words, func(word string) bool { return !slices.Contains(b.names, word) })
	if verb < 0 {
		return
	}
	kind, known := map[string]poker.Kind{
		"ante": poker.Ante, "dead": poker.DeadBlind, "small": poker.SmallBlind, "big": poker.BigBlind, "straddle": poker.Straddle,
		"fold": poker.Fold, "check": poker.Check, "call": poker.Call, "bet": poker.Bet, "raise": poker.Bet, "shove": poker.Bet,
	}[words[verb]]
	if !known {
		b.t.Fatalf("%q is no move", words)
	}
	written, _ := strconv.ParseFloat(words[len(words)-1], 64)
	for _, name := range words[:verb] {
		seat := slices.Index(b.names, name)
		amount := b.Seats[seat].Stack - b.live[seat] - b.dead[seat]
		switch {
		case kind == poker.Fold || kind == poker.Check:
			amount, b.folded[seat] = 0, kind == poker.Fold
		case kind == poker.Call:
			amount = min(amount, slices.Max(b.onStreet[:])-b.onStreet[seat])
		case words[verb] != "shove":
			amount = min(amount, chips(written)-b.onStreet[seat])
		}
		if kind == poker.Ante || kind == poker.DeadBlind {
			b.dead[seat] += amount
		} else {
			b.live[seat] += amount
			b.onStreet[seat] += amount
		}
		b.Actions = append(b.Actions, poker.Action{Seat: uint8(seat), Street: street, Kind: kind, Amount: amount})
	}
}

func (b *dealer) award(winners []string) {
	sorted := slices.Sorted(slices.Values(b.live[:]))
	most, second := sorted[len(sorted)-1], sorted[len(sorted)-2]
	b.Seats[slices.Index(b.live[:], most)].Returned = most - second
	pot := second - most
	for i := range b.Seats {
		pot += b.live[i] + b.dead[i]
	}
	if len(winners) == 0 {
		winners = []string{b.names[slices.Index(b.folded[:], false)]}
	}
	for _, name := range winners {
		b.Seats[slices.Index(b.names, name)].Won = pot / poker.Money(len(winners))
	}
}

var spotNames = [facts.SpotCount]string{
	"vpip", "pfr", "open", "limp", "complete", "cold_call", "3bet", "fold_3bet", "4bet", "steal", "fold_sb", "fold_bb",
	"cbet", "turn_cbet", "fold_cbet", "flop_xr", "turn_xr", "river_xr", "wtsd", "wsd", "wwsf",
	"river_bet", "fold_river", "river_raise", "won_call", "cbet_ip", "cbet_oop", "fold_ip", "fold_oop", "cbet_3bp", "fold_3bp",
	"small", "medium", "large", "fold_small", "fold_medium", "fold_large",
}

// spots lists the chances from first to last, with + where the action was taken.
func spots(f *facts.Facts, first, last facts.Spot) string {
	var list []string
	for s := first; s <= last; s++ {
		switch {
		case f.Done.Has(s):
			list = append(list, "+"+spotNames[s])
		case f.Chances.Has(s):
			list = append(list, "-"+spotNames[s])
		}
	}
	return strings.Join(list, " ")
}

// A spotTest names every chance that a deal gives its hero, within some spots.
type spotTest struct {
	name string
	deal deal
	want string
}

func checkSpots(t *testing.T, first, last facts.Spot, tests []spotTest) {
	t.Helper()
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			f := tt.deal.facts(t)
			if got := spots(&f, first, last); got != tt.want {
				t.Errorf("got %q, want %q", got, tt.want)
			}
		})
	}
}

type stacks = map[string]float64

var chips, cards = factstest.Chips, factstest.Cards

const (
	headsUp      = "btn bb"
	headsUpPosts = "btn small 0.5, bb big 1"
	straddled    = "sb small 0.5, bb big 1, lj straddle 2"
	bombPot      = "lj hj co btn sb bb ante 2"
)
