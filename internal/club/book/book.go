// Package book turns what a club has sent into its record: the history of its
// nights, in order, and its players.
//
// [Resolve] is a pure function of a set of nights, a log of edits and a time
// zone. The order in which nights arrive, and how often, changes nothing.
// To change a book, pass an edit to [Index.Prepare], and append the result to
// the log.
//
// A [Copy] is one version of a night. The copies with one format and id are a
// source, and the sources that are paired across formats are an [Entry]. Of its
// copies one stands, and the organiser's [Correction] applies to that one.
package book

import (
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// What a book reports, beside the codes of package night.
const (
	Removed           problem.Code = "removed"
	CopiesDisagree    problem.Code = "copies_disagree"
	PossibleDuplicate problem.Code = "possible_duplicate"
	PlacesMissing     problem.Code = "places_missing"
	FutureDate        problem.Code = "future_date"
	Namesake          problem.Code = "namesake"
)

// Why an edit or a live night is refused, beside the codes of package night.
const (
	NotFound      problem.Code = "not_found" // a night or a player
	CopyNotFound  problem.Code = "copy_not_found"
	LiveNight     problem.Code = "live_night"
	NameTaken     problem.Code = "name_taken"
	SamePlayer    problem.Code = "same_player"
	NotMerged     problem.Code = "not_merged"
	InvalidEdit   problem.Code = "invalid_edit"
	NotInNight    problem.Code = "not_in_night"
	StaleRevision problem.Code = "stale_revision"
)

// MaxEdits is the length of the longest log.
const MaxEdits = 10_000

const (
	// A start this soon after midnight belongs to the evening before.
	lateStart = 6 * time.Hour
	// A start this near midnight may be dated on the other side of it, by a
	// source in another time zone. The finishing orders must then agree.
	zoneSlack = 12 * time.Hour
	// Two nights that share this much of their players may be one.
	twinOverlap = 0.75
	// nearby bounds how many nights of one date each night is compared with.
	nearby = 32

	maxSuggestions = 200
	maxCandidates  = 20_000 // the latest players, among whom duplicates are sought
	maxLookalikes  = 40     // a likeness that more names share says nothing
	minTypoLength  = 5      // in shorter names, one letter makes another name
)

// Input is everything a book follows from.
type Input struct {
	// Nights are all the copies from files and live posts, in any order, as the
	// readers return them. Resolve does not change them.
	Nights []night.Night
	// Edits is the club's own log, oldest first, as [Index.Prepare] returned them.
	Edits []Edit
	// Imported holds the log of each uploaded export, in any order. These apply
	// before Edits, and an edit that is in several logs applies once.
	Imported [][]Edit
	// Zone is where the club plays. Nil means UTC.
	Zone *time.Location
	// Now, if set, brings a warning for a night dated later. It changes no number.
	Now time.Time
}

// A Book is a club's record. It is not changed after Resolve, and but for the
// methods of its index it is safe for concurrent use.
type Book struct {
	// Nights lists each night once, oldest first, whether or not it counts.
	Nights []*Entry
	// Players lists everybody in those nights, by name.
	Players []*Player

	*Index
	entries map[string]*Entry // by id and by alias
}

// Resolve works out a club's record.
func Resolve(in Input) *Book { return NewIndex(in).Resolve() }

// Resolve works out the record. An index can do that once.
func (ix *Index) Resolve() *Book {
	b := &Book{Index: ix, entries: make(map[string]*Entry, len(ix.copies))}
	for _, sources := range ix.groups {
		e := b.newEntry(sources)
		b.Nights = append(b.Nights, e)
		for _, s := range sources {
			b.entries[s.id] = e
		}
	}
	slices.SortFunc(b.Nights, func(x, y *Entry) int { return x.position.compare(y.position) })
	b.Players = b.people.enrol(b.Nights)
	findTwins(b.Nights)
	return b
}

// Night returns the night that has or once had this id, or nil. A live night
// also answers to the id it was posted with.
func (b *Book) Night(id string) *Entry {
	if e := b.entries[id]; e != nil {
		return e
	}
	return b.Find(&night.Night{Format: night.Live, ID: id})
}

// Find returns the night that n is a copy of, or nil if the book has no copy
// from n's source.
func (b *Book) Find(n *night.Night) *Entry { return b.entries[sourceID(n)] }

// Player returns the player that has this id, or has it through a merge, or nil.
func (b *Book) Player(id string) *Player { return b.people.players[b.people.root(id)] }

// PlayerNamed returns the player who has or ever had this name, or nil.
func (b *Book) PlayerNamed(name string) *Player { return b.Player(nameID(name)) }

// Counted returns the nights that count, oldest first.
func (b *Book) Counted() []*Entry {
	return slices.DeleteFunc(slices.Clone(b.Nights), func(e *Entry) bool { return !e.Counts })
}

// Edits returns the whole log, imported edits included, for an export.
func (b *Book) Edits() []Edit { return slices.Clone(b.edits) }
