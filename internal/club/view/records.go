package view

import (
	"cmp"
	"slices"
)

const (
	recordPlaces = 5  // that a record lists
	mostHolders  = 20 // in those places, where players tie
)

// A ClubRecord is a list of the best in one respect, over all the club's nights.
type ClubRecord struct {
	ID      string         `json:"id" doc:"A stable name, such as most_wins or win_streak."`
	Title   string         `json:"title"`
	Kind    string         `json:"kind" enum:"total,night,streak" doc:"Whether it is over a career, one night, or nights in a row."`
	Money   bool           `json:"money" doc:"Its values are amounts of money."`
	Holders []RecordHolder `json:"holders" nullable:"false" doc:"The first five places, each player once."`
}

// A RecordHolder is one line of a record.
type RecordHolder struct {
	Rank     int     `json:"rank" doc:"From 1; equal values share it."`
	PlayerID string  `json:"player_id"`
	Name     string  `json:"name"`
	Value    float64 `json:"value"`
	From     *string `json:"from" doc:"The date of the night, or of a streak's first. Null for a total."`
	To       *string `json:"to" doc:"The date of the last."`
	NightID  *string `json:"night_id" doc:"That last night."`
}

var recordKinds = [...]struct {
	id, title, kind string
	money           bool
	of              func(*career) feat
}{
	{"most_wins", "Most wins", "total", false, func(c *career) feat { return total(&c.Wins) }},
	{"most_podiums", "Most top-three finishes", "total", false, func(c *career) feat { return total(&c.Podiums) }},
	{"most_cashes", "Most cashes", "total", false, func(c *career) feat { return total(c.Cashes) }},
	{"most_nights", "Most nights played", "total", false, func(c *career) feat { return total(&c.player.Nights) }},
	{"most_knockouts", "Most knockouts", "total", false, func(c *career) feat { return total(&c.Knockouts) }},
	{"most_profit", "Most profit", "total", true, func(c *career) feat { return total(c.Profit) }},
	{"largest_field_won", "Largest field won", "night", false, func(c *career) feat { return c.fieldWon }},
	{"knockouts_in_a_night", "Most knockouts in a night", "night", false, func(c *career) feat { return c.knockoutsInNight }},
	{"largest_prize", "Largest prize", "night", true, func(c *career) feat { return c.prize }},
	{"win_streak", "Wins in a row", "streak", false, func(c *career) feat { return c.winning.run() }},
	{"cash_streak", "Cashes in a row", "streak", false, func(c *career) feat { return c.cashing.run() }},
	{"attendance_streak", "Nights in a row", "streak", false, func(c *career) feat { return c.attending.run() }},
}

func total[N int | float64](n *N) feat {
	if n == nil {
		return feat{}
	}
	return feat{value: float64(*n)}
}

// run returns the longest run. One night is not yet a streak.
func (s *streak) run() feat {
	if s.best.value <= 1 {
		return feat{}
	}
	return s.best
}

// Records returns those that anybody holds.
func (v *View) Records() []ClubRecord {
	records := []ClubRecord{}
	for _, r := range recordKinds {
		if holders := v.holders(r.of); len(holders) > 0 {
			records = append(records, ClubRecord{ID: r.id, Title: r.title, Kind: r.kind, Money: r.money, Holders: holders})
		}
	}
	return records
}

func (v *View) holders(of func(*career) feat) (holders []RecordHolder) {
	var best []*career
	careers := v.careers()
	for _, p := range v.book.Players {
		if c := careers[p.ID]; c != nil && of(c).value > 0 {
			best = append(best, c)
		}
	}
	slices.SortStableFunc(best, func(a, b *career) int { return cmp.Compare(of(b).value, of(a).value) })
	for i, c := range best[:min(len(best), mostHolders)] {
		f := of(c)
		h := RecordHolder{Rank: i + 1, PlayerID: c.player.ID, Name: c.player.Name, Value: f.value}
		if i > 0 && holders[i-1].Value == f.value {
			h.Rank = holders[i-1].Rank
		}
		if h.Rank > recordPlaces {
			break
		}
		if f.last != nil {
			h.From, h.To, h.NightID = &f.first.Date, &f.last.Date, &f.last.ID
		}
		holders = append(holders, h)
	}
	return holders
}
