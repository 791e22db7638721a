package book

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// ErrUnchanged is the error of a correction that asks for what holds already.
var ErrUnchanged = errors.New("the edit changes nothing")

// Prepare checks an edit against the club and returns it as it belongs in the
// log. What is wrong with it is a refusal. If the log has grown by the
// time the edit is appended, prepare it again.
func (ix *Index) Prepare(asked Edit) (Edit, error) {
	var p *problem.Problem
	e := asked
	if e.Op != Correct { // which takes its night to check
		p = e.Normalize()
	}
	switch {
	case p != nil:
	case len(ix.edits) >= MaxEdits:
		p = problem.New(problem.TooLarge, "the club has reached the limit of %d edits", MaxEdits)
	case e.Op == Rename || e.Op == Merge || e.Op == Unmerge:
		e, p = ix.preparePlayerEdit(e)
	default:
		e, p = ix.prepareNightEdit(e)
	}
	switch {
	case p != nil:
		return Edit{}, refuse(night.InFull(p))
	case e.isIdle():
		return Edit{}, ErrUnchanged
	}
	e.Signature = asked.Signature
	// The id covers the log so far, so that doing something again is a new edit.
	var previous string
	if len(ix.edits) > 0 {
		previous = ix.edits[len(ix.edits)-1].ID
	}
	content, err := json.Marshal([]any{len(ix.edits), previous, e})
	if err != nil {
		return Edit{}, fmt.Errorf("encode edit: %w", err)
	}
	e.ID = hashID("e_", content)
	return e, nil
}

// isIdle reports whether a prepared edit changes nothing. A correction that
// changes more than the date has become an [Amend] by then.
func (e *Edit) isIdle() bool { return e.Op == Correct && e.Date == "" }

func refuse(p *problem.Problem) error {
	kind := refusal.Invalid
	switch p.Code {
	case NotFound:
		kind = refusal.NotFound
	case LiveNight, NameTaken, SamePlayer, NotMerged, StaleRevision:
		kind = refusal.Conflict
	}
	return refusal.New(kind, string(p.Code), "%s", p.Message)
}

func (ix *Index) prepareNightEdit(e Edit) (Edit, *problem.Problem) {
	entry := ix.entry(e.Night)
	if entry == nil {
		return e, problem.New(NotFound, "the club has no such night; its upload may have been deleted")
	}
	logged := Edit{Op: e.Op, Night: entry.ID, Aliases: entry.Aliases}
	var p *problem.Problem
	switch e.Op {
	case Remove:
		if entry.Live {
			p = problem.New(LiveNight, "a live night cannot be removed; mark a night as practice before it starts, or correct its results")
		}
	case Pick:
		logged.Copy, p = e.Copy, checkPick(entry, e.Copy)
	case Revert:
		logged.Whole = true
	case Correct:
		p = ix.prepareCorrection(entry, e, &logged)
	case Amend:
		p = problem.New(InvalidEdit, "ask for a correction instead")
	}
	// A retry finds its own change there, and that is no conflict.
	if e.Revision != "" && e.Revision != entry.Revision() && (p != nil || !logged.isIdle()) {
		p = problem.New(StaleRevision, "the night has been changed since you read it; read it again, and make your change to that")
	}
	return logged, p
}

func checkPick(entry *Entry, id string) *problem.Problem {
	i := slices.IndexFunc(entry.Copies, func(c *Copy) bool { return c.ID == id })
	if i < 0 {
		return problem.New(CopyNotFound, "the night has no such copy; its upload may have been deleted")
	}
	if verdict := entry.Copies[i].Night.Verdict(); verdict != nil && entry.Live && entry.Counts {
		return problem.New(LiveNight, "a live night that counts cannot be replaced by a copy that does not (%s)", verdict.Code)
	}
	return nil
}

func (ix *Index) preparePlayerEdit(e Edit) (Edit, *problem.Problem) {
	player := ix.player(e.Player)
	if player == nil {
		return e, problem.New(NotFound, "the club has no such player; their nights may have been deleted or corrected")
	}
	switch e.Op {
	case Rename:
		if other := ix.player(nameID(e.Name)); other != nil && other.ID != player.ID {
			return e, problem.New(NameTaken, "%s is or was the name of %s; merge the two if they are one person",
				problem.Excerpt(e.Name), problem.Excerpt(other.Name))
		}
		return Edit{Op: Rename, Player: player.ID, Name: e.Name}, nil
	case Merge:
		into := ix.player(e.Into)
		if into == nil {
			return e, problem.New(NotFound, "the club has no such player to merge into; their nights may have been deleted or corrected")
		}
		if into.ID == player.ID {
			return e, problem.New(SamePlayer, "the two are one player already, %s", problem.Excerpt(player.Name))
		}
		return Edit{Op: Merge, Player: player.ID, Into: into.ID}, nil
	}
	return ix.prepareUnmerge(e, player)
}

func (ix *Index) prepareUnmerge(e Edit, player *Player) (Edit, *problem.Problem) {
	id := e.Player
	switch {
	case e.Name != "":
		id = nameID(e.Name)
		if ix.people.root(id) != player.ID || id == player.ID {
			return e, problem.New(NotMerged, "%s is not a name that %s got by a rename or a merge",
				problem.Excerpt(e.Name), problem.Excerpt(player.Name))
		}
	case id == player.ID:
		id = ix.people.lastMerged(id)
		if id == "" {
			return e, problem.New(NotMerged, "nobody is merged into %s", problem.Excerpt(player.Name))
		}
	}
	return Edit{Op: Unmerge, Player: id}, nil
}
