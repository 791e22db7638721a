package view

import (
	"cmp"
	"slices"
)

// A record lists this many places, and so many players at most where they tie.
const recordPlaces, mostHolders = 5, 20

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
	ClubRecord
	of func(*career) feat
}{
	{ClubRecord{ID: "most_wins", Title: "Most wins", Kind: "total"}, func(c *career) feat { return total(&c.Wins) }},
	{ClubRecord{ID: "most_podiums", Title: "Most top-three finishes", Kind: "total"}, func(c *career) feat { return total(&c.Podiums) }},
	{ClubRecord{ID: "most_cashes", Title: "Most cashes", Kind: "total"}, func(c *career) feat { return total(c.Cashes) }},
	{ClubRecord{ID: "most_nights", Title: "Most nights played", Kind: "total"}, func(c *career) feat { return total(&c.player.Nights) }},
	{ClubRecord{ID: "most_knockouts", Title: "Most knockouts", Kind: "total"}, func(c *career) feat { return total(&c.Knockouts) }},
	{ClubRecord{ID: "most_profit", Title: "Most profit", Kind: "total", Money: true}, func(c *career) feat { return total(c.Profit) }},
	{ClubRecord{ID: "largest_field_won", Title: "Largest field won", Kind: "night"}, func(c *career) feat { return c.fieldWon }},
	{ClubRecord{ID: "knockouts_in_a_night", Title: "Most knockouts in a night", Kind: "night"}, func(c *career) feat { return c.knockoutsInNight }},
	{ClubRecord{ID: "largest_prize", Title: "Largest prize", Kind: "night", Money: true}, func(c *career) feat { return c.prize }},
	{ClubRecord{ID: "win_streak", Title: "Wins in a row", Kind: "streak"}, func(c *career) feat { return c.winning.run() }},
	{ClubRecord{ID: "cash_streak", Title: "Cashes in a row", Kind: "streak"}, func(c *career) feat { return c.cashing.run() }},
	{ClubRecord{ID: "attendance_streak", Title: "Nights in a row", Kind: "streak"}, func(c *career) feat { return c.attending.run() }},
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
	for _, kind := range recordKinds {
		kind.Holders = v.holders(kind.of)
		if len(kind.Holders) > 0 {
			records = append(records, kind.ClubRecord)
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
