package book

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// Prepare checks an edit against the book and returns it as it belongs in the
// log. What is wrong with it is a refusal. If the log has grown by the
// time the edit is appended, resolve and prepare again.
func (b *Book) Prepare(e Edit) (Edit, error) {
	p := e.Normalize()
	switch {
	case p != nil:
	case len(b.edits) >= MaxEdits:
		p = problem.New(problem.TooLarge, "the club has reached the limit of %d edits", MaxEdits)
	case e.Op == Rename || e.Op == Merge || e.Op == Unmerge:
		e, p = b.preparePlayerEdit(e)
	default:
		e, p = b.prepareNightEdit(e)
	}
	if p != nil {
		return Edit{}, refuse(night.InFull(p))
	}
	// The id covers the log so far, so that doing something again is a new edit.
	var previous string
	if len(b.edits) > 0 {
		previous = b.edits[len(b.edits)-1].ID
	}
	content, err := json.Marshal([]any{len(b.edits), previous, e})
	if err != nil {
		return Edit{}, fmt.Errorf("encode edit: %w", err)
	}
	e.ID = hashID("e_", content)
	return e, nil
}

func refuse(p *problem.Problem) error {
	kind := refusal.Invalid
	switch p.Code {
	case NotFound:
		kind = refusal.NotFound
	case LiveNight, NameTaken, SamePlayer, NotMerged:
		kind = refusal.Conflict
	}
	return refusal.New(kind, string(p.Code), "%s", p.Message)
}

func (b *Book) prepareNightEdit(e Edit) (Edit, *problem.Problem) {
	entry := b.Night(e.Night)
	if entry == nil {
		return e, problem.New(NotFound, "the club has no night with the id %s", problem.Excerpt(e.Night))
	}
	logged := Edit{Op: e.Op, Night: entry.ID, Aliases: entry.Aliases}
	switch e.Op {
	case Remove:
		if entry.Live {
			return e, problem.New(LiveNight, "a live night cannot be removed; mark a night as practice before it starts, or correct its results")
		}
	case Pick:
		logged.Copy = e.Copy
		return logged, checkPick(entry, e.Copy)
	case Correct:
		if e.Results != nil && cmp.Or(e.Date, entry.Date) == "" {
			return e, problem.New(InvalidEdit, "the night never started, so its correction needs a date too")
		}
		logged.Date, logged.BuyIn, logged.PrizePool = e.Date, e.BuyIn, e.PrizePool
		logged.Results = b.keepDetails(entry, e.Results)
		return logged, b.checkDistinct(e.Results)
	}
	return logged, nil
}

func checkPick(entry *Entry, id string) *problem.Problem {
	i := slices.IndexFunc(entry.Copies, func(c *Copy) bool { return c.ID == id })
	if i < 0 {
		return problem.New(CopyNotFound, "the night has no copy with the id %s", problem.Excerpt(id))
	}
	if verdict := entry.Copies[i].Night.Verdict(); verdict != nil && entry.Live && entry.Counts {
		return problem.New(LiveNight, "a live night that counts cannot be replaced by a copy that does not (%s)", verdict.Code)
	}
	return nil
}

func (b *Book) checkDistinct(results []night.Result) *problem.Problem {
	names := make(map[string]string, len(results))
	for _, r := range results {
		player := b.people.root(nameID(r.Name))
		if other, twice := names[player]; twice {
			return problem.New(night.DuplicatePlayer, "%s and %s are the same player", problem.Excerpt(other), problem.Excerpt(r.Name))
		}
		names[player] = r.Name
	}
	return nil
}

func (b *Book) preparePlayerEdit(e Edit) (Edit, *problem.Problem) {
	player := b.Player(e.Player)
	if player == nil {
		return e, noPlayer(e.Player)
	}
	switch e.Op {
	case Rename:
		if other := b.PlayerNamed(e.Name); other != nil && other != player {
			return e, problem.New(NameTaken, "%s is or was the name of %s; merge the two if they are one person",
				problem.Excerpt(e.Name), problem.Excerpt(other.Name))
		}
		return Edit{Op: Rename, Player: player.ID, Name: e.Name}, nil
	case Merge:
		into := b.Player(e.Into)
		if into == nil {
			return e, noPlayer(e.Into)
		}
		if into == player {
			return e, problem.New(SamePlayer, "both ids are %s already", problem.Excerpt(player.Name))
		}
		return Edit{Op: Merge, Player: player.ID, Into: into.ID}, nil
	}
	return b.prepareUnmerge(e, player)
}

func (b *Book) prepareUnmerge(e Edit, player *Player) (Edit, *problem.Problem) {
	id := e.Player
	switch {
	case e.Name != "":
		id = nameID(e.Name)
		if b.Player(id) != player || id == player.ID {
			return e, problem.New(NotMerged, "%s is not a name that %s got by a rename or a merge",
				problem.Excerpt(e.Name), problem.Excerpt(player.Name))
		}
	case id != player.ID:
	case len(player.Merged) == 0:
		return e, problem.New(NotMerged, "nobody is merged into %s", problem.Excerpt(player.Name))
	default:
		id = player.Merged[len(player.Merged)-1].ID
	}
	return Edit{Op: Unmerge, Player: id}, nil
}

func noPlayer(id string) *problem.Problem {
	return problem.New(NotFound, "the club has no player with the id %s", problem.Excerpt(id))
}
