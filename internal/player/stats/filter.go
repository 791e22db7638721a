package stats

import (
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Filter picks hands. A hand must match one entry of every list that is not
// empty. The zero Filter picks all.
type Filter struct {
	Positions []poker.Position
	Stakes    []Stake // one with no currency matches any
	Sites     []poker.Site
	Players   []int // dealt in
	Depths    []Depth

	Tournament uint64 // its number; zero for any hand

	From time.Time // included; zero for no limit
	To   time.Time // left out; zero for no limit
}

// A Stake is the big blind of a cash game.
type Stake struct {
	BigBlind poker.Money
	Currency poker.Currency
}

// String gives names such as "usd-0.25", "100" for play chips and "none" for
// a tournament.
func (s Stake) String() string {
	switch {
	case s == Stake{}:
		return noStake
	case s.Currency == poker.Currency{}:
		return s.BigBlind.String()
	default:
		return strings.ToLower(s.Currency.String()) + "-" + s.BigBlind.String()
	}
}

const noStake = "none"

// Picks reports whether a hand passes.
func (f *Filter) Picks(hand *facts.Facts) bool {
	if f.Tournament != 0 && hand.Tournament != f.Tournament || !f.Overlaps(hand.Time, hand.Time) {
		return false
	}
	p := placeOf(hand)
	return f.passes(&p)
}

// Overlaps reports whether any time from first to last passes.
func (f *Filter) Overlaps(first, last int64) bool { return !f.tooEarly(last) && !f.tooLate(first) }

// Narrow leaves out what is before from, and all from to on.
func (f *Filter) Narrow(from, to time.Time) {
	if from.After(f.From) {
		f.From = from
	}
	if f.To.IsZero() || to.Before(f.To) {
		f.To = to
	}
}

func (f *Filter) tooEarly(at int64) bool { return !f.From.IsZero() && time.Unix(at, 0).Before(f.From) }
func (f *Filter) tooLate(at int64) bool  { return !f.To.IsZero() && !time.Unix(at, 0).Before(f.To) }

func (f *Filter) narrowsPlace() bool {
	return len(f.Positions)+len(f.Stakes)+len(f.Sites)+len(f.Players)+len(f.Depths) > 0
}

func (f *Filter) passes(p *place) bool {
	return Allows(f.Positions, p.position) && Allows(f.Sites, p.site) &&
		Allows(f.Players, int(p.players)) && Allows(f.Depths, p.depth) &&
		(Allows(f.Stakes, p.stake) || slices.Contains(f.Stakes, Stake{BigBlind: p.stake.BigBlind}))
}

// Allows reports whether a filter's list, which if empty picks all, picks a value.
func Allows[T comparable](list []T, value T) bool {
	return len(list) == 0 || slices.Contains(list, value)
}
