package leak

import (
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A span is a healthy range: in percent in the table, and in tenths of a percent
// once it is worked out. The zero span means that the statistic is not judged.
type span [2]int64

func (s span) judged() bool { return s != span{} }

func (s span) tenths() span { return span{s[0] * 10, s[1] * 10} }

// shifted moves s by as much as lies between from and to.
func (s span) shifted(from, to span) span {
	return span{s[0] + to[0] - from[0], s[1] + to[1] - from[1]}
}

func (s span) including(other span) span { return span{min(s[0], other[0]), max(s[1], other[1])} }

// ranges holds a gauge's range at the tables where convention gives one.
type ranges struct {
	headsUp, six, nine span // cash hold'em
	omaha              span // cash, at a table of six

	tournament   [stats.Depths]span // hold'em at a table of eight or more, shortest stacks first
	shortHeadsUp span               // tournaments under 30 big blinds

	// bySeat marks a spot that is tied to the seats near the button. It plays
	// much the same at any table but heads-up.
	bySeat bool
	// anySize keeps the tournament ranges as they are at smaller tables.
	anySize bool
	// anyLimit marks ranges that hold in fixed-limit games too. The others do
	// not, as it is right there to call and bet far more often.
	anyLimit bool
	// reference picks the score's own reference value, if it has one.
	reference func(stats.Reference) int64
}

// earlyShift moves the lojack's opening range to the seats around it, in percent.
var earlyShift = [poker.Positions]int64{poker.UTG: -5, poker.UTG1: -4, poker.UTG2: -2, poker.HJ: 4}

// A setting is all that a range depends on.
type setting struct {
	track    facts.Track
	players  int // 2 to stats.FullTable
	depth    stats.Depth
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
	s := setting{track: f.Track, players: min(max(int(f.Players), 2), stats.FullTable), depth: stats.From60, position: f.Position}
	if f.Track.Tournament() {
		s.depth = stats.DepthOf(f)
	}
	if f.FixedLimit {
		s.limit = fixedLimit
	}
	return s
}

func (s setting) short() bool { return s.depth < stats.From30 }

// span returns the gauge's range in a setting, in tenths of a percent.
func (g *gauge) span(in setting) span {
	r := &g.ranges
	s := r.holdem(in)
	if !s.judged() || !g.seats.allow(in.position) || in.limit == fixedLimit && !r.anyLimit {
		return span{}
	}
	if in.track.Omaha() {
		s = s.shifted(r.six.tenths(), r.omaha.tenths())
	}
	if g.seats == earlySeats {
		shift := earlyShift[in.position]
		s = s.shifted(span{}, span{shift, shift}.tenths())
	}
	if r.reference != nil {
		value := r.reference(stats.ReferenceFor(in.track, in.players))
		s = s.including(span{value, value})
	}
	return span{max(s[0], 0), min(s[1], 1000)}
}

// holdem works out the range at any table size from those at two, six and a
// full table.
func (r *ranges) holdem(in setting) span {
	headsUp, six, full, fullSize := r.headsUp, r.six, r.nine, stats.FullTable
	if in.track.Tournament() {
		if full, fullSize = r.tournament[in.depth], 8; !full.judged() {
			return span{}
		}
		if six = full.shifted(r.nine, r.six); r.anySize {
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
	case !headsUp.judged():
		return six.tenths()
	case r.bySeat:
		return interpolate(in.players, 2, 6, headsUp, six).including(six.tenths())
	default:
		return interpolate(in.players, 2, 6, headsUp, six)
	}
}

// interpolate goes from one table size's range to another's in step with the
// VPIP reference, and returns tenths.
func interpolate(players, small, large int, atSmall, atLarge span) (s span) {
	vpip := func(players int) int64 { return stats.ReferenceFor(0, players).VPIP }
	toSmall, toLarge := vpip(small)-vpip(players), vpip(players)-vpip(large)
	whole := toSmall + toLarge
	for i := range s {
		s[i] = (10*(atSmall[i]*toLarge+atLarge[i]*toSmall) + whole/2) / whole
	}
	return s
}
