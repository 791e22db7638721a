package score

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/review"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// Current reports whether sums were made under these rules. Others must be made
// again from the hands.
func Current(sums []byte) bool { return bytes.HasPrefix(sums, heading()) }

func heading() []byte { return append(wire.AppendUint(nil, RulesVersion), facts.SpotCount) }

// A sample is the sums that the components are computed from.
type sample struct {
	stats.Tally
	vpipReference, threeBetReference int64 // summed over the hands, in tenths
}

func (s *sample) note(f *facts.Facts) {
	s.Note(f)
	reference := stats.ReferenceFor(f.Track, int(f.Players))
	s.vpipReference += reference.VPIP
	s.threeBetReference += reference.ThreeBet
}

func (s *sample) add(other *sample) {
	s.Add(&other.Tally)
	s.vpipReference += other.vpipReference
	s.threeBetReference += other.threeBetReference
}

// sessionSums is the sums of one session, or of the part of it that is in a run.
type sessionSums struct {
	start, end int64
	sample
	readings  stats.Readings
	decisions review.Tally
}

// AppendSums appends the takings of a sorted run of one track's hands, and the sums
// of each session. The first and the last may go on in the neighbouring runs.
func AppendSums(b []byte, hands []facts.Facts) []byte {
	if len(hands) == 0 {
		return b
	}
	b = append(append(b, heading()...), byte(hands[0].Track))
	b = stats.TakingsOf(hands).Append(b)
	meter := stats.NewMeter()
	s := sessionSums{start: hands[0].Time, end: hands[0].Time}
	for i := range hands {
		f := &hands[i]
		if f.Time-s.end > sessionGap {
			b = s.append(b)
			s = sessionSums{start: f.Time}
		}
		s.end = f.Time
		s.note(f)
		meter.Note(&s.readings, f)
		s.decisions.Note(f)
	}
	return s.append(b)
}

func (s *sessionSums) append(b []byte) []byte {
	for _, n := range [...]int64{s.start, s.end - s.start, s.vpipReference, s.threeBetReference} {
		b = wire.AppendInt(b, n)
	}
	return s.decisions.Append(s.readings.Append(s.Append(b)))
}

func (s *sessionSums) read(r *wire.Reader) {
	s.start = r.Int()
	s.end = s.start + r.Int()
	s.vpipReference, s.threeBetReference = r.Int(), r.Int()
	s.Read(r)
	s.readings.Read(r)
	s.decisions.Read(r)
}

// eachSession calls visit with each whole session, which is valid during the call.
// It adds the runs' money to takings.
func eachSession(track facts.Track, runs [][]byte, takings *stats.Takings, visit func(*sessionSums)) error {
	current, next := new(sessionSums), new(sessionSums)
	for i, run := range runs {
		r, err := openRun(track, run, takings)
		for err == nil && r.More() {
			next.read(r)
			switch {
			case r.Err() != nil:
				err = r.Err()
			case current.Hands == 0:
				current, next = next, current
			case next.start < current.end:
				err = errors.New("it starts before the previous one ends")
			case next.start-current.end > sessionGap:
				visit(current)
				current, next = next, current
			default:
				current.end = next.end
				current.add(&next.sample)
				current.readings.Add(&next.readings)
				current.decisions.Add(&next.decisions)
			}
		}
		if err != nil {
			return fmt.Errorf("run %d of %d: %w", i+1, len(runs), err)
		}
	}
	if current.Hands > 0 {
		visit(current)
	}
	return nil
}

// openRun checks a run's heading, adds its money to takings, and returns a reader of its sessions.
func openRun(track facts.Track, run []byte, takings *stats.Takings) (*wire.Reader, error) {
	if len(run) == 0 {
		return wire.NewReader(run), nil
	}
	if !Current(run) {
		return nil, fmt.Errorf("it is not of these rules: %w", wire.ErrCorrupt)
	}
	r := wire.NewReader(run[len(heading()):])
	owner := facts.Track(r.Byte())
	takings.Read(r)
	switch {
	case !r.More():
		return nil, wire.ErrCorrupt
	case owner != track:
		return nil, errors.New("it belongs to another track")
	}
	return r, nil
}
