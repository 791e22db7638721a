package book

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A Player is one person, under all their names.
type Player struct {
	// ID follows from the first name the player had, and survives a rename.
	ID   string
	Name string
	// FormerNames are the other names that match this player.
	FormerNames []string
	// Merged are the players merged into this one, the latest last.
	Merged []Merged
	Nights int // those that count
	// Doubled is in how many nights two of the merged players both played.
	Doubled int

	played []int // indexes into Book.Nights, whether or not they count
}

// A Merged player can be taken out again by id.
type Merged struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// people is the player database. Every name has an id of its own, whether or
// not anybody has played under it. Renames and merges link ids into trees, and
// the root of a tree is a player.
type people struct {
	parent  map[string]string
	merges  []string // the ids whose link is a merge, oldest first
	renames []Edit
	named   map[string]int    // the ids whose link is a rename, numbered from 1
	written map[string]string // each id's name, once the players are enrolled

	spellings map[string]*spelling
	players   map[string]*Player
}

// A spelling is a name exactly as some night has it.
type spelling struct {
	text       string
	id, player string
	person     string // the player, were no merge made
	hash       uint64 // of player
	uses, last int    // in the nights that count
	stands     bool   // in any night
}

func newPeople(edits []Edit) *people {
	p := &people{
		parent: make(map[string]string), named: make(map[string]int),
		spellings: make(map[string]*spelling), players: make(map[string]*Player),
	}
	for _, e := range edits {
		switch e.Op {
		case Rename:
			e.Player = p.root(e.Player)
			if id := nameID(e.Name); p.parent[id] == "" && id != e.Player {
				p.parent[id], p.named[id] = e.Player, len(p.renames)+1
			}
			p.renames = append(p.renames, e)
		case Merge:
			if from, into := p.root(e.Player), p.root(e.Into); from != into {
				p.parent[from], p.merges = into, append(p.merges, from)
			}
		case Unmerge:
			delete(p.parent, e.Player)
			delete(p.named, e.Player)
			p.merges = slices.DeleteFunc(p.merges, func(id string) bool { return id == e.Player })
		}
	}
	return p
}

func (p *people) root(id string) string {
	for p.parent[id] != "" {
		id = p.parent[id]
	}
	return id
}

// renamedTo returns the name that a player was last given, or "".
func (p *people) renamedTo(id string) string {
	for i := range slices.Backward(p.renames) {
		if e := &p.renames[i]; e.Player == id && p.root(nameID(e.Name)) == p.root(id) {
			return e.Name
		}
	}
	return ""
}

// lastMerged returns the id of whoever was last merged into a player, or "".
func (p *people) lastMerged(into string) string {
	for _, id := range slices.Backward(p.merges) {
		if p.root(id) == into {
			return id
		}
	}
	return ""
}

func (p *people) spelled(name string) *spelling {
	s := p.spellings[name]
	if s == nil {
		s = &spelling{text: name, id: nameID(name)}
		s.player, s.person = p.root(s.id), s.id
		for p.named[s.person] > 0 {
			s.person = p.parent[s.person]
		}
		sum := sha256.Sum256([]byte(s.player))
		s.hash = binary.BigEndian.Uint64(sum[:])
		p.spellings[name] = s
	}
	return s
}

// idOf returns the id of the player who has a name that some night has.
func (p *people) idOf(name string) string { return p.spelled(name).player }

// anyMerged reports whether results might hold one player twice.
func (p *people) anyMerged(results []night.Result) bool {
	return len(p.parent) > 0 && slices.ContainsFunc(results, func(r night.Result) bool {
		s := p.spelled(r.Name)
		return s.id != s.player
	})
}

// fingerprint hashes who played, and who finished where.
func (p *people) fingerprint(results []night.Result) (roster, order uint64) {
	var seen map[uint64]bool
	if p.anyMerged(results) {
		seen = make(map[uint64]bool, len(results))
	}
	for i := range results {
		hash := p.spelled(results[i].Name).hash
		order += hash * uint64(2*results[i].Place+1)
		if seen[hash] {
			continue
		}
		roster += hash
		if seen != nil {
			seen[hash] = true
		}
	}
	return roster, order
}

// enrol makes the players of nights, and puts their current names in the results.
func (p *people) enrol(nights []*Entry) []*Player {
	for i, e := range nights {
		for _, r := range e.Results {
			s := p.spelled(r.Name)
			s.stands = true
			if e.Counts {
				s.uses, s.last = s.uses+1, i
			}
			player := p.players[r.PlayerID]
			if player == nil {
				player = &Player{ID: r.PlayerID}
				p.players[r.PlayerID] = player
			}
			player.Nights += bit(e.Counts)
			player.played = append(player.played, i)
		}
		for _, id := range slices.Compact(slices.Sorted(slices.Values(e.doubled))) {
			p.players[id].Doubled++
		}
	}
	p.name()
	for _, e := range nights {
		for i := range e.Results {
			e.Results[i].Name = p.players[e.Results[i].PlayerID].Name
		}
	}
	keys := make(map[*Player]string, len(p.players))
	for _, player := range p.players {
		keys[player] = night.NameKey(player.Name)
	}
	return slices.SortedFunc(maps.Keys(keys), func(x, y *Player) int {
		return cmp.Or(cmp.Compare(keys[x], keys[y]), cmp.Compare(x.ID, y.ID))
	})
}

// name gives each player the name of the latest rename, or else the commonest
// spelling of their own, and lists their other names.
func (p *people) name() {
	written := p.commonestSpellings()
	for _, e := range p.renames {
		written[nameID(e.Name)] = e.Name
	}
	p.written = written
	shown := maps.Clone(written)
	for _, e := range p.renames {
		if p.root(nameID(e.Name)) == p.root(e.Player) { // unless an undone merge took the name away
			shown[e.Player] = e.Name
		}
	}
	for id, name := range written {
		if player := p.players[p.root(id)]; player != nil {
			player.FormerNames = append(player.FormerNames, name)
		}
	}
	for _, player := range p.players {
		slices.Sort(player.FormerNames)
		player.Name = cmp.Or(shown[player.ID], player.FormerNames[0])
		player.FormerNames = slices.DeleteFunc(player.FormerNames, func(name string) bool {
			return night.NameKey(name) == night.NameKey(player.Name)
		})
	}
	for _, id := range p.merges {
		if player := p.players[p.root(id)]; player != nil {
			player.Merged = append(player.Merged, Merged{id, shown[id]})
		}
	}
}

// commonestSpellings returns how each name is usually written, by its id.
func (p *people) commonestSpellings() map[string]string {
	rarestFirst := slices.SortedFunc(maps.Values(p.spellings), func(x, y *spelling) int {
		return cmp.Or(cmp.Compare(x.uses, y.uses), cmp.Compare(x.last, y.last), trueFirst(y.stands, x.stands), cmp.Compare(y.text, x.text))
	})
	written := make(map[string]string, len(rarestFirst))
	for _, s := range rarestFirst {
		written[s.id] = s.text
	}
	return written
}
