package stats

import (
	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// Tournaments returns the tournaments that some runs have hands from. It loads only their sums.
func Tournaments(runs []Run) (tournament.Played, error) {
	played := tournament.Played{}
	for i := range runs {
		sums, err := runs[i].sections()
		if err != nil {
			return nil, err
		}
		r := wire.NewReader(sums.tournaments)
		played.Read(r)
		if r.Err() != nil {
			return nil, r.Err()
		}
	}
	return played, nil
}

// TournamentHands returns the hands that pass a filter which names a tournament.
// It loads the hands of only those runs that have some.
func TournamentHands(runs []Run, filter Filter) (hands []facts.Facts, err error) {
	for i := range runs {
		played, err := Tournaments(runs[i : i+1])
		if err != nil {
			return nil, err
		}
		if !played.Has(filter.Tournament) {
			continue
		}
		err = runs[i].eachHand(&filter, func(f *facts.Facts) { hands = append(hands, *f) })
		if err != nil {
			return nil, err
		}
	}
	return hands, nil
}
