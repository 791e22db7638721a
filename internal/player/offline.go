package player

import (
	"iter"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/scan"
	"github.com/pokeriq/pokeriq/internal/player/score"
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
	type digest struct {
		hands     []facts.Facts
		stubs     []ledger.Stub
		summaries []*tournament.Summary
		skipped   uploads.Progress
	}
	digestChunk := func(entries iter.Seq[handfile.Entry]) *digest {
		const usualHands = 128 // in a chunk
		d := &digest{hands: make([]facts.Facts, 0, usualHands)}
		sortEntries(entries,
			func(h *poker.Hand) { d.hands = append(d.hands, facts.Of(h)) },
			func(s ledger.Stub) { d.stubs = append(d.stubs, s) },
			func(s *tournament.Summary) { d.summaries = append(d.summaries, s) },
			&d.skipped)
		return d
	}
	var set ledger.Set
	var book tournament.Book
	tally := ledger.Tally{Tournaments: tournament.Outcomes{}}
	var read uploads.Progress
	for d, err := range scan.Hands(files, opts, digestChunk) {
		if err != nil {
			return Scored{}, err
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
	var ratings []*score.Results
	for _, track := range set.Tracks() {
		rating, err := set.Rate(track)
		if err != nil {
			return Scored{}, err
		}
		ratings = append(ratings, rating)
	}
	return Scored{Import: importOf("", tally).After(read), Ratings: ratings, Tournaments: book.Results(set.Played())}, nil
}
