package book

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A Knockout is a [night.Knockout] by the players' indexes in an entry's results.
type Knockout struct{ Player, By int }

// knockoutsOf takes them from the best copy that has any, so that a save adds
// them to a night that was posted live. They follow merges and corrections.
func (ix *Index) knockoutsOf(e *Entry) (knockouts []Knockout) {
	i := slices.IndexFunc(e.Copies, func(c *Copy) bool { return len(c.Night.KnockedOut) > 0 })
	if i < 0 {
		return nil
	}
	source := e.Copies[i].Night
	seats := ix.seatsNow(source.Results, e.Results)
	for _, k := range source.KnockedOut {
		player, played := seats[ix.people.idOf(k.Player)]
		by, playedToo := seats[ix.people.idOf(k.By)]
		if played && playedToo && player != by {
			knockouts = append(knockouts, Knockout{player, by})
		}
	}
	return knockouts
}

// seatsNow gives each player of a copy their index in the corrected results. A
// new name stands for one that has gone: the only one, or else one in its place.
func (ix *Index) seatsNow(before []night.Result, now []Result) map[string]int {
	seats := make(map[string]int, len(now))
	for i := range now {
		seats[now[i].PlayerID] = i
	}
	stayed, goneFrom := make([]bool, len(now)), make(map[int][]string)
	var gone []string
	for i := range before {
		player := ix.people.idOf(before[i].Name)
		if seat, ok := seats[player]; ok {
			stayed[seat] = true
		} else {
			gone = append(gone, player)
			goneFrom[before[i].Place] = append(goneFrom[before[i].Place], player)
		}
	}
	var newcomers []int
	for i := range now {
		if !stayed[i] {
			newcomers = append(newcomers, i)
		}
	}
	for _, i := range newcomers {
		switch left := goneFrom[now[i].Place]; {
		case len(gone) == 1 && len(newcomers) == 1:
			seats[gone[0]] = i
		case len(left) > 0:
			seats[left[0]], goneFrom[now[i].Place] = i, left[1:]
		}
	}
	return seats
}
