package stats

import (
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Span is a healthy range: in percent in the table, and in tenths of a percent
// once it is worked out. The zero Span means that the statistic is not judged.
type Span struct{ Low, High int64 }

const wholeInTenths = 1000

// Judged reports whether there is a range.
func (s Span) Judged() bool { return s != Span{} }

func (s Span) tenths() Span { return Span{s.Low * 10, s.High * 10} }

// shifted moves s by as much as lies between from and to.
func (s Span) shifted(from, to Span) Span {
	return Span{s.Low + to.Low - from.Low, s.High + to.High - from.High}
}

func (s Span) plus(n int64) Span { return Span{s.Low + n, s.High + n} }

func (s Span) clamped() Span { return Span{max(s.Low, 0), min(max(s.High, 1), wholeInTenths)} }

func (s Span) including(other Span) Span {
	return Span{min(s.Low, other.Low), max(s.High, other.High)}
}

// ranges holds a gauge's range at the tables from which the others are worked out.
type ranges struct {
	headsUp, six, nine Span // cash hold'em
	omaha              Span // cash, at a table of six

	tournament   [Depths]Span // hold'em at a table of eight or more, shortest stacks first
	shortHeadsUp Span         // tournaments under 30 big blinds

	// nearButton marks a spot that is tied to the seats near the button. It plays
	// much the same at any table but heads-up.
	nearButton bool
	// anySize keeps the tournament ranges as they are at smaller tables.
	anySize bool
	// anyLimit marks ranges that hold in fixed-limit games too. The others do
	// not, as it is right there to call and bet far more often.
	anyLimit bool
	// eachSeat marks a range that holds in one seat alone, and not just over all.
	eachSeat bool
	// seatShift moves the ends of the range in some seats, in percent.
	seatShift byPosition
	// byPrice moves the range by what a call costs.
	byPrice func(*facts.Facts, Span) Span
	// reference picks the score's own reference value, if it has one.
	reference func(Reference) int64
}

// A setting is all that a range depends on.
type setting struct {
	track    facts.Track
	players  int // 2 to FullTable
	depth    Depth
	position poker.Position
	limit    limit
}

// A limit is a betting structure, as far as ranges tell them apart.
type limit uint8

const (
	bigBet limit = iota // no limit or pot limit
	fixedLimit
	limits = iota // how many there are
)

func settingOf(f *facts.Facts) setting {
	s := setting{track: f.Track, players: min(max(int(f.Players), 2), FullTable), depth: From60, position: f.Position}
	if f.Track.Tournament() {
		s.depth = DepthOf(f)
	}
	if f.FixedLimit {
		s.limit = fixedLimit
	}
	return s
}

func (s setting) short() bool { return s.depth < From30 }

// span returns the gauge's range in a setting, in tenths of a percent.
func (g *gauge) span(in setting) Span {
	r := &g.ranges
	s := r.holdem(in)
	if !s.Judged() || !g.seats.allow(in.position) || in.limit == fixedLimit && !r.anyLimit {
		return Span{}
	}
	if in.track.Omaha() {
		s = s.shifted(r.six.tenths(), r.omaha.tenths())
	}
	s = s.shifted(Span{}, r.seatShift[in.position].tenths())
	if r.reference != nil {
		value := r.reference(ReferenceFor(in.track, in.players))
		s = s.including(Span{value, value})
	}
	return s.clamped()
}

// holdem works out the range at any table size from those at two, six and a
// full table.
func (r *ranges) holdem(in setting) Span {
	headsUp, six, full, fullSize := r.headsUp, r.six, r.nine, FullTable
	if in.track.Tournament() {
		full, fullSize = r.tournament[in.depth], 8
		if !full.Judged() {
			return Span{}
		}
		six = full.shifted(r.nine, r.six)
		if r.anySize {
			headsUp, six = full, full
		}
		if in.short() {
			headsUp = r.shortHeadsUp
		}
	}
	switch {
	case in.players >= fullSize:
		return full.tenths()
	case in.players >= 6:
		return interpolate(in.players, 6, fullSize, six, full)
	case in.players == 2:
		return headsUp.tenths()
	case !headsUp.Judged():
		return six.tenths()
	case r.nearButton:
		return interpolate(in.players, 2, 6, headsUp, six).including(six.tenths())
	default:
		return interpolate(in.players, 2, 6, headsUp, six)
	}
}

// interpolate goes from one table size's range to another's in step with the
// VPIP reference, and returns tenths.
func interpolate(players, small, large int, atSmall, atLarge Span) Span {
	vpip := func(players int) int64 { return ReferenceFor(0, players).VPIP }
	toSmall, toLarge := vpip(small)-vpip(players), vpip(players)-vpip(large)
	whole := toSmall + toLarge
	between := func(a, b int64) int64 { return (10*(a*toLarge+b*toSmall) + whole/2) / whole }
	return Span{between(atSmall.Low, atLarge.Low), between(atSmall.High, atLarge.High)}
}
