package handfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// This file finds the uploader among the players, or asks who they are.

func (d *draft) markHero(seat int) { d.Hero, d.heroMarked = seat, true }

// chooseHero goes by name where several players' cards are given, since any of
// them could be the uploader.
func (d *draft) chooseHero(name string) *problem.Problem {
	if d.heroMarked || d.dealt.count() < 2 {
		return nil
	}
	return d.heroByName(name, "This hand shows several players' cards.")
}

const noHeroMarked = "The file does not say which player you are."

// heroByName is for a hand that marks no hero. why says so, in a sentence.
func (d *draft) heroByName(name, why string) *problem.Problem {
	d.Hero = d.seatCalled(name)
	if d.Hero == poker.NoSeat {
		d.Hero = d.seatNamed("Hero")
	}
	if d.Hero != poker.NoSeat {
		return nil
	}
	var table nameList
	for i := range d.Seats {
		table.add(d.Seats[i].Name)
	}
	return table.askForHero(name, why)
}

// A nameList is the names at a table, each once, as many as fit in a problem.
type nameList struct {
	names []string
	size  int
	more  bool
}

func (l *nameList) add(name string) {
	const room = 300 // bytes: an upload keeps a hundred problems
	switch {
	case slices.Contains(l.names, name):
	case l.size+len(name) > room:
		l.more = true
	default:
		l.names, l.size = append(l.names, strings.Clone(name)), l.size+len(name)+len(`"",`)
	}
}

// askForHero offers the names to choose from. given is any that the uploader
// gave, which was not found.
func (l *nameList) askForHero(given, why string) *problem.Problem {
	if given != "" {
		why += " No player is called " + problem.Excerpt(given) + "."
	}
	quoted := make([]string, len(l.names))
	for i, name := range l.names {
		quoted[i] = strconv.Quote(name)
	}
	if l.more {
		quoted = append(quoted, "or another")
	}
	p := problem.New(poker.NoHero, "%s Give your name at the table as the hero option: %s.", why, strings.Join(quoted, ", "))
	p.Names = l.names
	return p
}

// seatCalled returns the seat with a name that the uploader typed, or poker.NoSeat.
func (d *draft) seatCalled(name string) int {
	if seat := d.seatNamed(name); seat != poker.NoSeat {
		return seat
	}
	return slices.IndexFunc(d.Seats, func(s poker.Seat) bool { return strings.EqualFold(s.Name, name) })
}
