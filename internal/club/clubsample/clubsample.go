// Package clubsample makes up a poker club for demos, tests and benchmarks.
//
// The club meets on Thursdays and breaks for July. Its regulars differ in
// strength and in how often they come, some leave and some join, and one of
// them is now and then entered under a misspelt name.
//
// A seed defines an endless history in which a night depends only on its
// number, so overlapping ranges agree.
package clubsample

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"strconv"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/night"
)

// The club, and its one likely duplicate: Misspelt is Regular.
const (
	Name     = "The Thursday Rounders"
	Regular  = "Katarina Voss"
	Misspelt = "Katerina Voss"
)

// Season is the number of nights in a year.
const Season = 48

// Options choose a history, and a range of its nights.
type Options struct {
	Seed  uint64
	First int
	Count int       // zero means two seasons
	Start time.Time // the day of night 0; zero means 4 January 2024
}

// Nights returns nights number First to First+Count-1, oldest first, as a
// results table gives them. All of them count.
func Nights(o Options) []night.Night {
	nights := history(o)
	for i := range nights {
		nights[i].KnockedOut = nil
	}
	return nights
}

// JSON returns the same nights ready to upload, with who knocked out whom.
func JSON(o Options) []byte {
	nights := history(o)
	for i := range nights {
		nights[i].Format = night.JSON
	}
	data, _ := json.Marshal(nights) // every number is finite
	return data
}

func history(o Options) []night.Night {
	day := cmp.Or(o.Start, time.Date(2024, time.January, 4, 0, 0, 0, 0, time.UTC))
	var nights []night.Night
	for number, end := 0, o.First+cmp.Or(o.Count, 2*Season); number < end; day = day.AddDate(0, 0, 7) {
		if day.Month() == time.July && number > 0 {
			continue
		}
		if number >= o.First {
			nights = append(nights, play(o.Seed, number, day))
		}
		number++
	}
	return nights
}

// CSV returns the same nights as a results table, ready to upload.
func CSV(o Options) []byte {
	rows := [][]string{{"date", "player", "place", "buyin", "rebuys", "spent", "winnings", "knockouts"}}
	figure := func(amount *float64) string { return strconv.FormatFloat(*amount, 'f', -1, 64) }
	for _, n := range Nights(o) {
		for _, r := range n.Results {
			rows = append(rows, []string{
				n.Date, r.Name, strconv.Itoa(r.Place), figure(n.BuyIn), strconv.Itoa(r.Rebuys),
				figure(r.Spent), figure(r.Winnings), figure(&r.Knockouts),
			})
		}
	}
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows) // a buffer takes every write
	return text.Bytes()
}
