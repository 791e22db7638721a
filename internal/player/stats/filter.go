package stats

import (
	"slices"
	"strings"
	"time"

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

func (f *Filter) tooEarly(at int64) bool { return !f.From.IsZero() && time.Unix(at, 0).Before(f.From) }
func (f *Filter) tooLate(at int64) bool  { return !f.To.IsZero() && !time.Unix(at, 0).Before(f.To) }

func (f *Filter) narrowsPlace() bool {
	return len(f.Positions)+len(f.Stakes)+len(f.Sites)+len(f.Players)+len(f.Depths) > 0
}

func (f *Filter) passes(p *place) bool {
	return allows(f.Positions, p.position) && allows(f.Sites, p.site) &&
		allows(f.Players, int(p.players)) && allows(f.Depths, p.depth) &&
		(allows(f.Stakes, p.stake) || slices.Contains(f.Stakes, Stake{BigBlind: p.stake.BigBlind}))
}

func allows[T comparable](list []T, value T) bool {
	return len(list) == 0 || slices.Contains(list, value)
}
