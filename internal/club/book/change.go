package book

import (
	"cmp"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A Change is what a correction asks for one player of a night. What is unset
// is left alone.
type Change struct {
	// Player is an id. Without it, the player with Name is added. With both, the
	// result was that player's instead.
	Player string
	Place  int
	Remove bool
	Details
	Winnings Amount
}

// normalizeChanges checks changes against a night's results, and cleans them.
func (ix *Index) normalizeChanges(entry *Entry, changes []Change) *problem.Problem {
	names := make(map[string]string, len(entry.Results))
	for _, r := range entry.Results {
		names[r.PlayerID] = r.Name
	}
	for i := range changes {
		c := &changes[i]
		c.Player = ix.people.root(c.Player)
		switch {
		case c.Player != "" && names[c.Player] == "":
			return ix.notInNight(c.Player)
		case c.Player == "" && (c.Name == "" || c.Place == 0 || c.Remove):
			return problem.New(InvalidEdit, "a change needs the id of a player, or else a name and a place to add")
		}
		named := c.Details
		named.Name = cmp.Or(c.Name, names[c.Player])
		if p := named.check(c.Winnings.Value); p != nil {
			return p
		}
		if c.Name != "" {
			c.Name, _ = night.CleanName(c.Name) // checked above
		}
	}
	return nil
}

func (ix *Index) notInNight(id string) *problem.Problem {
	who := "that player"
	if player := ix.player(id); player != nil {
		who = problem.Excerpt(player.Name)
	}
	return problem.New(NotInNight, "%s is not in that night's results, which may have been corrected since you read them", who)
}

// changesTo turns a whole list of results into changes. If it gives only names
// and places, what a player spent and did stays with the player.
func (ix *Index) changesTo(entry *Entry, results []night.Result) []Change {
	players := make(map[int]string, len(results))
	listed := make([]Result, len(results))
	for i, r := range results {
		listed[i] = Result{r, ix.people.root(nameID(r.Name))}
	}
	seats := ix.seatsNow(entry.plainResults(), listed)
	changes := []Change{}
	for _, r := range entry.Results {
		if i, stays := seats[r.PlayerID]; stays {
			players[i] = r.PlayerID
		} else {
			changes = append(changes, Change{Player: r.PlayerID, Remove: true})
		}
	}
	for i, r := range results {
		c := Change{Player: players[i], Place: r.Place, Details: Details{Name: r.Name}, Winnings: Amount{r.Winnings != nil, r.Winnings}}
		if r.Spent != nil {
			c.Spent, c.Rake = Amount{true, r.Spent}, &r.Rake
		}
		if r.Spent != nil || r.Rebuys+r.AddOns > 0 || r.Knockouts > 0 {
			c.Rebuys, c.AddOns, c.Knockouts = &r.Rebuys, &r.AddOns, &r.Knockouts
		}
		changes = append(changes, c)
	}
	return changes
}

// holder returns the id of whoever has the result once the change is made.
func (ix *Index) holder(c *Change) string {
	if c.Name == "" {
		return c.Player
	}
	return ix.people.root(nameID(c.Name))
}

// reorder returns a night's seats after some changes, or nil if they move nobody.
// The changes are to the results as shown, where merged names are one player.
func (ix *Index) reorder(entry *Entry, seats []Seat, changes []Change) ([]Seat, *problem.Problem) {
	var shown []Seat
	at := make(map[string]int)
	for _, s := range seats {
		player := ix.people.idOf(s.Name)
		if _, twice := at[player]; !twice {
			s.Place = entry.Results[len(shown)].Place
			at[player], shown = len(shown), append(shown, s)
		}
	}
	before, removed := slices.Clone(shown), false
	for i := range changes {
		c := &changes[i]
		if c.Player == "" {
			shown = append(shown, Seat{Name: c.Name, Place: c.Place, Added: true})
			continue
		}
		s := &shown[at[c.Player]]
		s.Place = cmp.Or(c.Place, s.Place)
		if c.Remove {
			s.Name, removed = "", true
		} else if ix.holder(c) != c.Player {
			s.Name, s.Was = c.Name, cmp.Or(s.Was, s.Name)
		}
	}
	shown = slices.DeleteFunc(shown, func(s Seat) bool { return s.Name == "" })
	if slices.Equal(shown, before) {
		return nil, nil
	}
	merged := len(before) < len(seats)
	if merged && entry.Field > 0 { // the places that the merge hides could not be told from the gaps
		return nil, problem.New(InvalidEdit, "two merged players both played that night, which names only part of its field; "+
			"undo the merge to correct its order")
	}
	if p := ix.checkDistinct(shown); p != nil {
		return nil, p
	}
	shown, p := number(shown, entry.Field, removed)
	if p != nil || !merged {
		return shown, p
	}
	return ix.withSecondEntries(shown, seats), nil
}

// checkDistinct leaves a name that is plainly repeated to [night.Night.Normalize].
func (ix *Index) checkDistinct(seats []Seat) *problem.Problem {
	names := make(map[string]string, len(seats))
	for _, s := range seats {
		player := ix.people.idOf(s.Name)
		if other, twice := names[player]; twice {
			shown := cmp.Or(ix.people.renamedTo(player), other)
			if night.NameKey(shown) != night.NameKey(s.Name) || night.NameKey(other) != night.NameKey(s.Name) {
				return problem.New(night.DuplicatePlayer,
					"%s is listed twice, as %s is or was a name of theirs; give a newcomer a name that nobody has had",
					problem.Excerpt(shown), problem.Excerpt(s.Name))
			}
		}
		names[player] = s.Name
	}
	return nil
}

// number sorts seats and gives them the places 1, 2, 2, 4. Only taking out the
// winner may leave first place to be filled.
func number(seats []Seat, field int, removed bool) ([]Seat, *problem.Problem) {
	n := night.Night{Format: night.JSON, Date: anyDate, Field: field, Results: resultsOf(seats)}
	if p := n.Normalize(); p != nil {
		return nil, p
	}
	if removed && n.Field == 0 {
		night.Renumber(n.Results)
	}
	n.Finished = true
	if p := n.Normalize(); p != nil {
		return nil, p
	}
	byName := make(map[string]Seat, len(seats))
	for _, s := range seats {
		byName[s.Name] = s
	}
	numbered := make([]Seat, len(seats))
	for i, r := range n.Results {
		s := byName[r.Name]
		s.Place = r.Place
		numbered[i] = s
	}
	return numbered, nil
}

// withSecondEntries puts back the seats that a merge hides, for when it is undone.
// Each has as many players ahead of it as it had, and stays behind its own.
func (ix *Index) withSecondEntries(shown, before []Seat) []Seat {
	seats, places := slices.Clone(shown), make(map[string]int)
	for i := range seats {
		seats[i].Place *= 2 // which leaves room between them
		places[seats[i].Name] = seats[i].Place
	}
	firstNames := make(map[string]string)
	for _, s := range before {
		player := ix.people.idOf(s.Name)
		if firstNames[player] == "" {
			firstNames[player] = s.Name
		} else if place, plays := places[firstNames[player]]; plays {
			s.Place = max(2*len(firstNames), place) + 1
			seats = append(seats, s)
		}
	}
	slices.SortFunc(seats, func(s, t Seat) int {
		return cmp.Or(cmp.Compare(s.Place, t.Place), cmp.Compare(night.NameKey(s.Name), night.NameKey(t.Name)))
	})
	results := resultsOf(seats)
	night.Renumber(results)
	for i := range seats {
		seats[i].Place = results[i].Place
	}
	return seats
}
