package player

import (
	"iter"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/scan"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/search"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// Scored is what some files come to.
type Scored struct {
	Import      uploads.Import
	Ratings     []*score.Results // one for each track that has hands
	Tournaments tournament.Results
}

// ScoreFiles gives what a new account would hold after uploading the files, and
// stores nothing.
func ScoreFiles(files iter.Seq2[unpack.File, error], opts scan.Options) (Scored, error) {
	read, err := readFiles(files, opts)
	if err != nil {
		return Scored{}, err
	}
	scored := Scored{Import: read.result, Tournaments: read.book.Results(read.set.Played())}
	for _, track := range read.set.Tracks() {
		rating, err := read.set.Rate(track)
		if err != nil {
			return Scored{}, err
		}
		scored.Ratings = append(scored.Ratings, rating)
	}
	return scored, nil
}

// Searched is what a search of some files comes to.
type Searched struct {
	Import uploads.Import
	Page   search.HandPage
}

// SearchFiles is [Players.Search] for files, and stores nothing.
func SearchFiles(files iter.Seq2[unpack.File, error], opts scan.Options, q *HandSearch) (Searched, error) {
	if _, err := q.Search(q.Track, q.Limit, q.Cursor); refusal.Is(err, refusal.Invalid) && q.Session == "" {
		return Searched{}, err // before the files are read
	}
	read, err := readFiles(files, opts)
	if err != nil {
		return Searched{}, err
	}
	s, track, err := q.parse(read.set.Rate)
	if err != nil {
		return Searched{}, err
	}
	return Searched{Import: read.result, Page: read.set.Search(s, track)}, nil
}

// A reading is all that some files hold, in memory.
type reading struct {
	set    *ledger.Set
	book   *tournament.Book
	result uploads.Import
}

// A digest is one chunk of a file. Unlike a [ledger.Batch], it keeps no copy of its hands.
type digest struct {
	hands     []facts.Facts
	stubs     []ledger.Stub
	summaries []*tournament.Summary
	skipped   uploads.Progress
}

func (d *digest) Add(h *poker.Hand)                { d.hands = append(d.hands, facts.Of(h)) }
func (d *digest) AddStub(s ledger.Stub)            { d.stubs = append(d.stubs, s) }
func (d *digest) AddSummary(s *tournament.Summary) { d.summaries = append(d.summaries, s) }

func digestChunk(entries iter.Seq[handfile.Entry]) *digest {
	const usualHands = 128 // in a chunk
	d := &digest{hands: make([]facts.Facts, 0, usualHands)}
	d.skipped = collect(entries, d)
	return d
}

func readFiles(files iter.Seq2[unpack.File, error], opts scan.Options) (reading, error) {
	var set ledger.Set
	var book tournament.Book
	tally := ledger.Tally{Tournaments: tournament.Outcomes{}}
	var read uploads.Progress
	for d, err := range scan.Hands(files, opts, digestChunk) {
		if err != nil {
			return reading{}, err
		}
		read.SkipAll(d.skipped)
		for _, s := range d.summaries {
			tally.Tournaments.Note(s.Key, book.Add(s))
		}
		for _, stub := range d.stubs {
			set.AddStub(stub)
		}
		for i := range d.hands {
			if hand := &d.hands[i]; set.Add(hand) {
				tally.Added[hand.Track]++
			} else {
				tally.Duplicate++
			}
		}
	}
	return reading{set: &set, book: &book, result: importOf("", tally).After(read)}, nil
}
