package stats

import (
	"fmt"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

// A Run is some consecutive hands of one track, loaded only when needed.
// Queries take a track's runs oldest first.
type Run struct {
	First, Last int64                         // the times of its first and last hand
	Sums        func() ([]byte, error)        // what AppendSums made of it
	Hands       func() ([]facts.Facts, error) // sorted
}

// A share is how much of a run passes a filter.
type share uint8

const (
	none share = iota
	some
	all
)

// within returns how much of the run may pass the parts of a filter that its cells cannot answer.
func (r *Run) within(f *Filter) share {
	switch {
	case !f.Overlaps(r.First, r.Last):
		return none
	case f.tooEarly(r.First) || f.tooLate(r.Last) || f.Tournament != 0:
		return some
	default:
		return all
	}
}

// passing returns how much of the run passes the whole filter, and the run's
// sums if that is all of it.
func (r *Run) passing(f *Filter) (share, sections, error) {
	if dated := r.within(f); dated != all {
		return dated, sections{}, nil
	}
	sums, err := r.sections()
	if err != nil || !f.narrowsPlace() {
		return all, sums, err
	}
	var in, out bool
	err = readCells(sums.cells, func(c *cell) {
		passes := f.passes(&c.place)
		in, out = in || passes, out || !passes
	})
	switch {
	case !in:
		return none, sections{}, err
	case out:
		return some, sections{}, err
	default:
		return all, sums, err
	}
}

func (r *Run) sections() (sections, error) {
	data, err := r.Sums()
	if err != nil {
		return sections{}, fmt.Errorf("load sums: %w", err)
	}
	return splitSums(data)
}

// eachHand calls visit with each hand that passes the filter.
func (r *Run) eachHand(f *Filter, visit func(*facts.Facts)) error {
	hands, err := r.Hands()
	if err != nil {
		return fmt.Errorf("load hands: %w", err)
	}
	for i := range hands {
		if f.Picks(&hands[i]) {
			visit(&hands[i])
		}
	}
	return nil
}

// eachCell calls visit with the run's hands that pass the filter, cell by cell.
func (r *Run) eachCell(f *Filter, visit func(*cell)) error {
	switch r.within(f) {
	case none:
		return nil
	case some:
		var cut sorter
		err := r.eachHand(f, cut.note)
		for _, c := range cut.cells {
			visit(c)
		}
		return err
	default:
		sums, err := r.sections()
		if err != nil {
			return err
		}
		return readCells(sums.cells, func(c *cell) {
			if f.passes(&c.place) {
				visit(c)
			}
		})
	}
}

// Tournaments returns the tournaments that some runs have hands from. It loads only their sums.
func Tournaments(runs ...Run) (tournament.Played, error) {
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
