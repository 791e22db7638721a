package view_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

// Each edit is undone as an organiser would, by typing back what was there, and
// not by a revert.
func TestAnyEditsThenTheirUndoingRestoreEveryNumber(t *testing.T) {
	for seed := range uint64(200) {
		c := &editor{t: t, seed: seed, random: rand.New(rand.NewPCG(seed, 1))}
		for day := range 2 {
			c.in.Nights = append(c.in.Nights, c.paidNight(day))
		}
		c.book = book.Resolve(c.in)
		var undoings []book.Edit
		var states []any
		for range 8 {
			before := c.numbers()
			if edit, undoing := c.anyEdit(); c.make(edit) == nil {
				undoings, states = append(undoings, undoing), append(states, before)
			}
		}
		for i, undoing := range slices.Backward(undoings) {
			if err := c.make(undoing); err != nil {
				t.Fatalf("seed %d: undoing edit %d: %v", seed, i, err)
			}
			if got := c.numbers(); !reflect.DeepEqual(got, states[i]) {
				t.Fatalf("seed %d, after undoing edit %d (-want +got):\n%s", seed, i, cmp.Diff(states[i], got))
			}
		}
	}
}

type editor struct {
	t      *testing.T
	seed   uint64
	random *rand.Rand
	in     book.Input
	book   *book.Book
}

func (c *editor) anyAmount() *float64 {
	if c.random.IntN(4) == 0 {
		return nil
	}
	return new(float64(5 * c.random.IntN(20)))
}

func (c *editor) paidNight(day int) night.Night {
	n := night.Night{Format: night.Table, Date: fmt.Sprint("2025-03-0", day+1), Finished: true, BuyIn: c.anyAmount()}
	for i, player := range c.random.Perm(8)[:6] {
		place := max(1, i+1-c.random.IntN(5)/4)
		n.Results = append(n.Results, night.Result{Name: fmt.Sprint("P", player), Place: place, Spent: c.anyAmount(), Winnings: c.anyAmount(), Rake: 1})
	}
	if p := n.Normalize(); p != nil {
		c.t.Fatal(p)
	}
	return n
}

// make logs an edit by way of JSON, as an export would.
func (c *editor) make(e book.Edit) error {
	index := book.NewIndex(c.in)
	logged, err := index.Prepare(e)
	if errors.Is(err, book.ErrUnchanged) {
		return nil
	} else if _, refused := errors.AsType[*refusal.Error](err); refused {
		return err
	}
	data, err := json.Marshal(logged)
	var stored book.Edit
	if err := errors.Join(err, json.Unmarshal(data, &stored)); err != nil || stored.Normalize() != nil {
		c.t.Fatalf("seed %d: %s cannot be read back: %v", c.seed, data, err)
	}
	c.in.Edits, c.book = append(c.in.Edits, stored), index.With(stored).Resolve()
	return nil
}

func (c *editor) numbers() any {
	v := view.New(c.book)
	standings, err := v.Standings(league.Season{})
	if err != nil {
		c.t.Fatal(err)
	}
	nights := v.Nights(league.Season{})
	for i := range nights {
		nights[i].Corrected, nights[i].Notes = false, nil
	}
	return []any{v.ClubIQ(), v.Players(), standings.Rows, nights}
}

func (c *editor) anyEdit() (edit, undoing book.Edit) {
	e, players := c.book.Nights[c.random.IntN(len(c.book.Nights))], c.book.Players
	picked := c.random.Perm(len(players))
	player, other := players[picked[0]], players[picked[len(picked)-1]]
	edit, undoing = book.Edit{Op: book.Correct, Night: e.ID}, book.Edit{Op: book.Correct, Night: e.ID}
	switch c.random.IntN(12) {
	case 0, 1:
		return book.Edit{Op: book.Merge, Player: player.ID, Into: other.ID}, book.Edit{Op: book.Unmerge, Player: player.ID}
	case 2:
		return book.Edit{Op: book.Rename, Player: player.ID, Name: fmt.Sprint("Q", len(c.in.Edits))}, book.Edit{Op: book.Rename, Player: player.ID, Name: player.Name}
	case 3:
		edit.Op, undoing.Op = book.Remove, book.Restore
		if e.Reason == book.Removed {
			return undoing, edit
		}
	case 4:
		edit.Date, undoing.Date = fmt.Sprint("2025-04-1", c.random.IntN(9)), e.Date
	case 5:
		edit.BuyIn, undoing.BuyIn = c.anyAmount(), e.BuyIn
		edit.NoBuyIn, undoing.NoBuyIn = edit.BuyIn == nil, e.BuyIn == nil
	case 6:
		edit.PrizePool, undoing.PrizePool, undoing.NoPrizePool = new(1000.5+float64(len(c.in.Edits))), e.PrizePool, e.PrizePool == nil
	default:
		edit.Changes, undoing.Changes = c.anyChanges(e, other)
	}
	return edit, undoing
}

func (c *editor) anyChanges(e *book.Entry, other *book.Player) (changes, undoing []book.Change) {
	r := e.Results[c.random.IntN(len(e.Results))]
	given := func(amount *float64) book.Amount { return book.Amount{Given: true, Value: amount} }
	var places []book.Change
	for _, each := range e.Results {
		places = append(places, book.Change{Player: each.PlayerID, Place: each.Place})
	}
	switch c.random.IntN(7) {
	case 0:
		return []book.Change{{Player: r.PlayerID, Details: book.Details{Spent: given(c.anyAmount()), Rebuys: new(2)}}},
			[]book.Change{{Player: r.PlayerID, Details: book.Details{Spent: given(r.Spent), Rebuys: &r.Rebuys}}}
	case 1:
		return []book.Change{{Player: r.PlayerID, Winnings: given(c.anyAmount())}}, []book.Change{{Player: r.PlayerID, Winnings: given(r.Winnings)}}
	case 2:
		if other.ID == r.PlayerID {
			return nil, nil
		}
		return []book.Change{{Player: r.PlayerID, Details: book.Details{Name: other.Name}}}, []book.Change{{Player: other.ID, Details: book.Details{Name: r.Name}}}
	case 3:
		return []book.Change{{Place: r.Place, Details: book.Details{Name: other.Name}}}, append(places, book.Change{Player: other.ID, Remove: true})
	case 4:
		back := book.Change{Place: r.Place, Details: book.Details{Name: r.Name, Spent: given(r.Spent), Rake: &r.Rake, Rebuys: &r.Rebuys}}
		return []book.Change{{Player: r.PlayerID, Remove: true}}, append(slices.DeleteFunc(places, func(c book.Change) bool { return c.Player == r.PlayerID }), back)
	}
	for _, each := range e.Results {
		changes = append(changes, book.Change{Player: each.PlayerID, Place: 1 + c.random.IntN(8)})
	}
	changes[c.random.IntN(len(changes))].Place = 1
	return changes, places
}
