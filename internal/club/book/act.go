package book

import (
	"cmp"
	"fmt"
)

// An Act is an edit in words.
type Act struct {
	Edit   *Edit
	Text   string
	Night  *Entry  // nil unless it is of a night that the club still has
	Player *Player // likewise
}

// Acts returns the whole log in words, oldest first.
func (b *Book) Acts() []Act {
	renamed := make(map[string]string)
	name := func(id string) string { return cmp.Or(renamed[id], b.people.written[id], "a player with no nights") }
	acts := make([]Act, len(b.edits))
	for i := range b.edits {
		e := &b.edits[i]
		act := Act{Edit: e, Night: b.entries[e.Night], Player: b.Player(e.Player)}
		for _, alias := range e.Aliases {
			act.Night = cmp.Or(act.Night, b.entries[alias])
		}
		which := "a night that has since been deleted"
		if act.Night != nil {
			which = called(act.Night.Date)
		}
		switch e.Op {
		case Remove:
			act.Text = "Removed " + which
		case Restore:
			act.Text = "Put back " + which
		case Pick:
			act.Text = "Picked a copy of " + which
		case Revert:
			act.Text = "Undid the corrections of " + which
		case Correct, Amend:
			act.Text = "Corrected " + which
		case Rename:
			act.Text = fmt.Sprintf("Renamed %s to %s", name(e.Player), e.Name)
			renamed[e.Player] = e.Name
		case Merge:
			act.Text = fmt.Sprintf("Merged %s into %s", name(e.Player), name(e.Into))
		case Unmerge:
			act.Text = fmt.Sprintf("Made %s a separate player again", name(e.Player))
		}
		if e.Summary != "" {
			act.Text += " (" + e.Summary + ")"
		}
		act.Text += "."
		acts[i] = act
	}
	return acts
}
