// Package replay works out a night from what happened in it: who bought in, and
// who went out when. Readers of reports and logs only translate their lines.
package replay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// UnreadLine is the code of a note on a line that a reader does not know.
const UnreadLine problem.Code = "unread_line"

// A Tournament is a night so far. The zero value has no players.
type Tournament struct {
	players    []*player
	byName     map[string]*player
	entries    []Payment // each player's first
	knockedOut []night.Knockout
	awarded    bool
}

type player struct {
	night.Result
	entered bool
	unknown bool // some payment of theirs has no amount
	spent   float64
	out     int // the moment of the last bust-out, or 0 while still in
	rank    int // as the source states it, or 0
}

// A Payment is what a buy-in, rebuy or add-on cost. Rake is a part of Amount,
// which is nil where the source does not say.
type Payment struct {
	Amount *float64
	Rake   float64
}

func (t *Tournament) player(name string) *player {
	key := night.NameKey(name)
	if t.byName == nil {
		t.byName = make(map[string]*player)
	}
	if t.byName[key] == nil {
		t.byName[key] = &player{Result: night.Result{Name: strings.Clone(name)}}
		t.players = append(t.players, t.byName[key])
	}
	return t.byName[key]
}

// Has reports whether anything has happened to a player of this name.
func (t *Tournament) Has(name string) bool { return t.byName[night.NameKey(name)] != nil }

// IsIn reports whether a player of this name has chips.
func (t *Tournament) IsIn(name string) bool { return t.Has(name) && t.player(name).out == 0 }

// Size returns how many players and knockouts it holds, so that a reader can
// stop at a limit.
func (t *Tournament) Size() int { return len(t.players) + len(t.knockedOut) }

// BuyIn enters a player, or else is a rebuy.
func (t *Tournament) BuyIn(name string, paid Payment) {
	p := t.player(name)
	if p.entered || p.out > 0 {
		t.Rebuy(name, paid)
		return
	}
	p.entered, t.entries = true, append(t.entries, paid)
	p.pay(paid)
}

// Rebuy puts a player back in. One who is still in may rebuy too.
func (t *Tournament) Rebuy(name string, paid Payment) {
	p := t.player(name)
	p.Rebuys, p.out = p.Rebuys+1, 0
	p.pay(paid)
}

// AddOn sells a player more chips.
func (t *Tournament) AddOn(name string, paid Payment) {
	p := t.player(name)
	p.AddOns++
	p.pay(paid)
}

func (p *player) pay(paid Payment) {
	if paid.Amount == nil {
		p.unknown = true
		return
	}
	p.spent, p.Rake = p.spent+*paid.Amount, p.Rake+paid.Rake
}

// BustOut takes a player out. Moments are above zero, and equal ones tie.
// Everybody who had a hand in it gets a whole knockout.
func (t *Tournament) BustOut(name string, by []string, moment int) {
	p := t.player(name)
	p.out = moment
	for _, name := range by {
		hitman := t.player(name)
		hitman.Knockouts++
		t.knockedOut = append(t.knockedOut, night.Knockout{Player: p.Name, By: hitman.Name})
	}
}

// Award adds to a player's winnings.
func (t *Tournament) Award(name string, amount float64) {
	p := t.player(name)
	p.Winnings, t.awarded = new(*cmp.Or(p.Winnings, new(0.0))+amount), true
}

// Rank notes a place that the source states. It parts those who went out
// together, and must otherwise agree with the bust-outs.
func (t *Tournament) Rank(name string, place int) { t.player(name).rank = place }

// Fill gives n its results, its buy-in and its knockouts.
func (t *Tournament) Fill(n *night.Night) *problem.Problem {
	n.Finished = t.place()
	n.BuyIn, n.Rake = t.usualBuyIn()
	n.KnockedOut = t.knockedOut
	for _, p := range t.players {
		if n.Finished && p.rank != 0 && p.rank != p.Place {
			return problem.New(night.Invalid, "%s is ranked %d, but the bust-outs give place %d", problem.Excerpt(p.Name), p.rank, p.Place)
		}
		if p.entered && !p.unknown {
			p.Spent = &p.spent
		} else {
			p.Rake = 0
		}
		if t.awarded {
			p.Winnings = cmp.Or(p.Winnings, new(0.0))
		}
		n.Results = append(n.Results, p.Result)
	}
	return nil
}

// place numbers the players, and reports whether at most one is still in. After
// a final chop nobody is.
func (t *Tournament) place() (finished bool) {
	out := slices.DeleteFunc(slices.Clone(t.players), func(p *player) bool { return p.out == 0 })
	in := len(t.players) - len(out)
	better := func(a, b *player) int {
		const unranked = night.MaxPlayers + 1
		return cmp.Or(cmp.Compare(b.out, a.out), cmp.Compare(cmp.Or(a.rank, unranked), cmp.Or(b.rank, unranked)))
	}
	slices.SortFunc(out, better)
	for i, p := range out {
		p.Place = in + i + 1
		if i > 0 && better(out[i-1], p) == 0 {
			p.Place = out[i-1].Place
		}
	}
	finished = in <= 1 && len(out) > 0
	for _, p := range t.players {
		if finished && p.out == 0 {
			p.Place = 1
		}
	}
	return finished
}

func (t *Tournament) usualBuyIn() (buyIn *float64, rake float64) {
	var amounts, rakes []float64
	for _, paid := range t.entries {
		if paid.Amount != nil {
			amounts, rakes = append(amounts, *paid.Amount), append(rakes, paid.Rake)
		}
	}
	if len(amounts) == 0 {
		return nil, 0
	}
	return new(night.Usual(amounts)), night.Usual(rakes)
}
