package stats

// A HealthyRange is where a sound player's statistic lies, over the same hands.
type HealthyRange struct {
	_ struct{} `nullable:"true"`

	Low  float64 `json:"low" doc:"On the statistic's own scale."`
	High float64 `json:"high" doc:"On the statistic's own scale."`
}

// healthy returns a statistic's range over all its chances, or nil if the gauges
// judged under half of them. The others count as they were played, so the value is
// outside the range only if the judged part is.
func (r *Readings) healthy(d *Definition, all Count) *HealthyRange {
	var sum Reading
	for g := range r {
		if gauges[g].stat == d.Name {
			sum.Add(&r[g], 1)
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
func (r *Readings) inSomeSeats() *Readings {
	var kept Readings
	for g := range r {
		if gauges[g].ranges.eachSeat {
			kept[g] = r[g]
		}
	}
	return &kept
}

// A measured is the sums of some hands, and the readings of their gauges.
type measured struct {
	Tally
	readings Readings
}

func (m *measured) add(other *measured) {
	m.Add(&other.Tally)
	m.readings.Add(&other.readings)
}

func (m *measured) summary(someSeats bool) Summary {
	if someSeats {
		return m.Summary(m.readings.inSomeSeats())
	}
	return m.Summary(&m.readings)
}
