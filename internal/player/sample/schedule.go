package sample

import "time"

const (
	maxHands = 1_000_000_000 // an id holds nine digits of the hand's number

	// Each run of three evenings holds the same number of hands, so a hand's
	// evening follows from its number alone.
	eveningsPerRun  = 3
	handsPerEvening = 400 // on average
	eveningSpread   = 100
	secondsPerHand  = 20

	handsPerTournament = 150
	handsPerLevel      = 10
)

// dice is SplitMix64. It is spelled out so that a history never changes with
// the standard library, and costs nothing to seed.
type dice uint64

func newDice(keys ...uint64) (d dice) {
	for _, key := range keys {
		d = dice(d.next() ^ key)
	}
	return d
}

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (d *dice) below(n int) int { return int(d.next() >> 32 * uint64(n) >> 32) }

// chance is true so many times in a hundred.
func (d *dice) chance(percent int) bool { return d.below(100) < percent }

// evening returns the day on which hand i is played, and its place in that evening.
func (o *Options) evening(i int) (day, place int) {
	run, at := i/(eveningsPerRun*handsPerEvening), i%(eveningsPerRun*handsPerEvening)
	d := newDice(o.Seed, uint64(run))
	day, place = run*eveningsPerRun, at
	for n := 1; n < eveningsPerRun; n++ {
		if first := n*handsPerEvening - eveningSpread + d.below(2*eveningSpread); at >= first {
			day, place = run*eveningsPerRun+n, at-first
		}
	}
	return day, place
}

func (t *table) timeOf(day, place int) time.Time {
	const secondsPerDay, latestStart = 24 * 3600, 90 * 60
	seconds := place*secondsPerHand + t.dice.below(secondsPerHand)
	if day > 0 {
		d := newDice(t.Seed, uint64(day), 0)
		seconds += day*secondsPerDay + d.below(latestStart)
	}
	return time.Unix(t.Start.Unix()+int64(seconds), 0).UTC()
}

var levels = [handsPerTournament / handsPerLevel]struct {
	bigBlind int
	numeral  string
}{
	{100, "I"}, {150, "II"}, {200, "III"}, {300, "IV"}, {400, "V"}, {500, "VI"}, {700, "VII"}, {1000, "VIII"},
	{1400, "IX"}, {2000, "X"}, {2500, "XI"}, {3000, "XII"}, {4000, "XIII"}, {5000, "XIV"}, {7000, "XV"},
}
