package stats

import "github.com/pokeriq/pokeriq/internal/base/wire"

// Readings is what the gauges keep of some hands. The ranges are part of it, so
// stored Readings are out of date once a range changes.
type Readings [Gauges]Reading

// A Reading is one gauge's sums over the chances that it judges.
type Reading struct {
	Count
	Bounds Span  // the range of each chance, summed
	Short  int64 // the chances on a short tournament stack
}

// Add adds times copies of other: 1 to put it in, or -1 to take it out again.
func (r *Reading) Add(other *Reading, times int64) {
	r.Done += times * other.Done
	r.Chances += times * other.Chances
	r.Bounds.Low += times * other.Bounds.Low
	r.Bounds.High += times * other.Bounds.High
	r.Short += times * other.Short
}

// Healthy returns the mean range, in percent.
func (r *Reading) Healthy() (low, high float64) {
	tenths := float64(10 * r.Chances)
	return float64(r.Bounds.Low) / tenths, float64(r.Bounds.High) / tenths
}

// Misplayed is how many times too often or too seldom the action was taken, in
// thousandths. It is zero within the range.
func (r *Reading) Misplayed() int64 {
	done := wholeInTenths * r.Done
	return max(done-r.Bounds.High, r.Bounds.Low-done, 0)
}

// Add adds the hands of other.
func (s *Readings) Add(other *Readings) {
	for i := range s {
		s[i].Add(&other[i], 1)
	}
}

// Append appends the stored form of s.
func (s *Readings) Append(b []byte) []byte {
	for i := range s {
		r := &s[i]
		b = r.Append(b)
		if r.Chances > 0 {
			b = wire.AppendUint(b, uint64(r.Bounds.Low))
			b = wire.AppendUint(b, uint64(r.Bounds.High-r.Bounds.Low))
			b = wire.AppendUint(b, uint64(r.Short))
		}
	}
	return b
}

// Read is the reverse of Append.
func (s *Readings) Read(from *wire.Reader) {
	*s = Readings{}
	for i := range s {
		r := &s[i]
		r.Read(from)
		if r.Chances > 0 {
			r.Bounds.Low = int64(from.Uint())
			r.Bounds.High = r.Bounds.Low + int64(from.Uint())
			r.Short = int64(from.Uint())
		}
	}
}

// A HealthyRange is where a sound player's statistic lies, over the same hands.
type HealthyRange struct {
	_ struct{} `nullable:"true"`

	Low  float64 `json:"low" doc:"On the statistic's own scale."`
	High float64 `json:"high" doc:"On the statistic's own scale."`
}

// healthy returns a statistic's range over all its chances, or nil if the gauges
// judged under half of them. The others count as they were played, so the value is
// outside the range only if the judged part is.
func (s *Readings) healthy(d *Definition, all Count) *HealthyRange {
	var sum Reading
	for g := range s {
		if gauges[g].stat == d.Name {
			sum.Add(&s[g], 1)
		}
	}
	if sum.Chances == 0 || 2*sum.Chances < all.Chances {
		return nil
	}
	whole := Reading{Count: all, Bounds: sum.Bounds.plus(wholeInTenths * (all.Done - sum.Done))}
	low, high := whole.Healthy()
	return &HealthyRange{Low: d.Unit.Show(low), High: d.Unit.Show(high)}
}

// inSomeSeats leaves out the ranges that hold only over all seats together.
func (s *Readings) inSomeSeats() *Readings {
	var kept Readings
	for g := range s {
		if gauges[g].ranges.eachSeat {
			kept[g] = s[g]
		}
	}
	return &kept
}
