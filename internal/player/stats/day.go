package stats

import (
	"fmt"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/facts"
)

// MaxDays keeps a table by day well within the size of a reply.
const MaxDays = 366

// tableByDay goes through the hands themselves, as sums are kept by month.
func tableByDay(runs []Run, f Filter) (TableResult, error) {
	const secondsPerDay = 24 * 60 * 60
	type day struct {
		start time.Time
		measured
	}
	var days []*day
	meter, someSeats := NewMeter(), len(f.Positions) > 0
	for i := range runs {
		if runs[i].within(&f) == none {
			continue
		}
		err := runs[i].eachHand(&f, func(hand *facts.Facts) {
			if len(days) == 0 || hand.Time >= days[len(days)-1].start.Unix()+secondsPerDay {
				days = append(days, &day{start: time.Unix(hand.Time, 0).UTC().Truncate(secondsPerDay * time.Second)})
			}
			today := days[len(days)-1]
			today.Note(hand)
			meter.Note(&today.readings, hand)
		})
		if err != nil {
			return TableResult{}, err
		}
		if len(days) > MaxDays {
			want := fmt.Sprintf("month, or from and to that hold at most %d days of play", MaxDays)
			return TableResult{}, BadQuery("group_by", ByDay.String(), want)
		}
	}

	var total measured
	groups := make([]TableGroup, len(days))
	for i, d := range days {
		total.add(&d.measured)
		groups[i] = TableGroup{Key: d.start.Format(time.DateOnly), Hands: d.Hands, Stats: d.summary(someSeats)}
	}
	return TableResult{Hands: total.Hands, Stats: total.summary(someSeats), Groups: groups}, nil
}
