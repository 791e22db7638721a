package tdt

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A field is everybody who bought in.
type field struct {
	players []*player
	byID    map[string]*player
}

type player struct {
	night.Result
	fullName string
	buyIns   []value   // the first is the entry, the rest are rebuys
	out      time.Time // zero while still in
	chopRank float64   // among players who went out together, lower is better
	saved    value
}

func readField(saved value) (*field, *problem.Problem) {
	f := &field{byID: make(map[string]*player)}
	for _, entry := range saved.at("Players").entries() {
		buyIns := entry.at("Buyins").items()
		if len(buyIns) == 0 {
			continue // registered, but never played
		}
		p := newPlayer(entry.value, buyIns)
		// Only the last buy-in tells: a player may rebuy while still in.
		if bustOut := buyIns[len(buyIns)-1].at("BustOut"); bustOut.exists() {
			p.out = instant(bustOut.at("Time"))
			if p.out.IsZero() {
				return nil, problem.New(problem.Malformed, "the bust-out of %s has no time, so the order is unknown",
					problem.Excerpt(p.Name))
			}
		}
		f.players, f.byID[entry.key] = append(f.players, p), p
	}
	for _, chop := range saved.at("Chops", "Chops").items() {
		for _, portion := range chop.at("Portions").entries() {
			if p := f.byID[portion.key]; p != nil {
				p.chopRank = portion.at("RelativeRank").number()
			}
		}
	}
	f.tellNamesakesApart()
	return f, nil
}

func newPlayer(saved value, buyIns []value) *player {
	name, addOns := saved.at("Name"), saved.at("AddOns").items()
	p := &player{saved: saved, buyIns: buyIns}
	p.fullName = strings.TrimSpace(name.at("Firstname").text() + " " + name.at("Lastname").text())
	p.Name = strings.Clone(cmp.Or(strings.TrimSpace(name.at("Nickname").text()), p.fullName))
	p.Rebuys, p.AddOns = len(buyIns)-1, len(addOns)
	p.Spent, p.Winnings = new(0.0), new(0.0)
	for _, payment := range slices.Concat(buyIns, addOns) {
		*p.Spent += payment.at("Amount").number()
		p.Rake += payment.at("Rake").total()
	}
	return p
}

// tellNamesakesApart adds the full name where two players share a nickname.
func (f *field) tellNamesakesApart() {
	times := make(map[string]int)
	for _, p := range f.players {
		times[night.NameKey(p.Name)]++
	}
	for _, p := range f.players {
		if times[night.NameKey(p.Name)] > 1 && p.fullName != "" && p.fullName != p.Name {
			p.Name += " (" + p.fullName + ")"
		}
	}
}

// rank gives everybody a place, which a save does not store, and reports
// whether the night is finished. After a final chop nobody is left in.
func (f *field) rank() (finished bool) {
	var in, out []*player
	for _, p := range f.players {
		if p.out.IsZero() {
			in = append(in, p)
		} else {
			out = append(out, p)
		}
	}
	better := func(a, b *player) int { return cmp.Or(b.out.Compare(a.out), cmp.Compare(a.chopRank, b.chopRank)) }
	slices.SortFunc(out, better)
	for i, p := range out {
		p.Place = len(in) + i + 1
		if i > 0 && better(out[i-1], p) == 0 {
			p.Place = out[i-1].Place
		}
	}
	finished = len(in) <= 1 && len(out) > 0
	if finished && len(in) == 1 {
		in[0].Place = 1
	}
	return finished
}

// span returns the start and the last bust-out. Where the clock was started
// only after the last bust-out, or never, the first bust-out is the start.
func (f *field) span(clock time.Time) (start, end time.Time) {
	for _, p := range f.players {
		if p.out.After(end) {
			end = p.out
		}
		if !p.out.IsZero() && (start.IsZero() || p.out.Before(start)) {
			start = p.out
		}
	}
	if end.IsZero() || !clock.IsZero() && !clock.After(end) {
		start = clock
	}
	return start, end
}

// knockouts gives full credit to everybody who had a hand in a bust-out, and lists them.
func (f *field) knockouts() (list []night.Knockout) {
	for _, p := range f.players {
		for _, buyIn := range p.buyIns {
			hitmen := buyIn.at("BustOut", "HitmanUUID")
			for _, id := range slices.Concat(hitmen.items(), []value{hitmen}) { // a list, or one id alone
				if hitman := f.byID[id.text()]; hitman != nil {
					hitman.Knockouts++
					list = append(list, night.Knockout{Player: p.Name, By: hitman.Name})
				}
			}
		}
	}
	return list
}

func (f *field) results() []night.Result {
	results := make([]night.Result, len(f.players))
	for i, p := range f.players {
		results[i] = p.Result
	}
	return results
}
