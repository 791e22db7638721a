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
)

// ScoreFiles gives what a new account would hold after uploading the files, and
// stores nothing. There is a rating for each track that has hands.
func ScoreFiles(files iter.Seq2[unpack.File, error], opts scan.Options) (uploads.Import, []*score.Results, error) {
	type digest struct {
		hands   []facts.Facts
		stubs   []ledger.Stub
		skipped uploads.Progress
	}
	digestChunk := func(entries iter.Seq[handfile.Entry]) *digest {
		const usualHands = 128 // in a chunk
		d := &digest{hands: make([]facts.Facts, 0, usualHands)}
		sortEntries(entries,
			func(h *poker.Hand) { d.hands = append(d.hands, facts.Of(h)) },
			func(s ledger.Stub) { d.stubs = append(d.stubs, s) },
			&d.skipped)
		return d
	}
	var set ledger.Set
	var tally ledger.Tally
	var read uploads.Progress
	for d, err := range scan.Hands(files, opts, digestChunk) {
		if err != nil {
			return uploads.Import{}, nil, err
		}
		read.SkipAll(d.skipped)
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
			return uploads.Import{}, nil, err
		}
		ratings = append(ratings, rating)
	}
	return importOf("", tally).After(read), ratings, nil
}
