package stats

import (
	"bytes"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

const sumsVersion = 2 // of what AppendSums writes

// Current reports whether sums are of this release. Others must be made again
// from the hands.
func Current(sums []byte) bool { return bytes.HasPrefix(sums, heading) }

var heading = []byte{sumsVersion, facts.SpotCount}

// AppendSums appends the sums of a sorted run of one track's hands: the cells
// of the table, the starting hands by position, the results by hour, and the tournaments.
func AppendSums(b []byte, hands []facts.Facts) []byte {
	var (
		cells  sorter
		starts = new(startsBySeat)
		hours  timeline
		played = tournament.Played{}
	)
	for i := range hands {
		f := &hands[i]
		cells.note(f)
		starts.note(f)
		hours.add(stepOf(f))
		played.Note(f)
	}
	b = append(b, heading...)
	b = wire.AppendBytes(b, cells.append(nil))
	b = wire.AppendBytes(b, starts.append(nil))
	b = wire.AppendBytes(b, hours.append(nil))
	return wire.AppendBytes(b, played.Append(nil))
}

// sections is stored sums, split so that a query decodes only what it needs.
type sections struct{ cells, starts, hours, tournaments []byte }

func splitSums(data []byte) (sections, error) {
	if !Current(data) {
		return sections{}, fmt.Errorf("sums not of this version: %w", wire.ErrCorrupt)
	}
	r := wire.NewReader(data[len(heading):])
	s := sections{cells: r.Bytes(), starts: r.Bytes(), hours: r.Bytes(), tournaments: r.Bytes()}
	if r.More() {
		r.Fail()
	}
	return s, r.Err()
}
