package club

import (
	"encoding/json"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// Every change replays the whole club in memory, within one request.
const (
	maxNights  = 20_000  // counting each different copy
	maxResults = 600_000 // in those
	maxSeasons = 200
	maxLogSize = 12 << 20 // edits and seasons as JSON, which one file of an export must hold
	maxCopies  = 10       // versions of one live night

	// A night with more knockouts than this for each player counts as a larger one.
	knockoutsPerResult = 4

	// maxRepetition is how many full clubs one upload may hold, with its repeats.
	maxRepetition = 20
)

// A size measures some nights.
type size struct{ nights, results int }

func sizeOf(nights []night.Night) size {
	s := size{nights: len(nights)}
	for i := range nights {
		s.results += max(len(nights[i].Results), len(nights[i].KnockedOut)/knockoutsPerResult)
	}
	return s
}

// size counts an export's edits and seasons as results, since they too take up memory.
func (c *content) size() size {
	s := sizeOf(c.Nights)
	for _, edits := range c.Edits {
		for i := range edits {
			s.results += 1 + len(edits[i].Results)
		}
	}
	for _, season := range c.Seasons {
		s.results += 1 + len(season.Adjustments) + len(season.Table) + len(nightsOf(season.Rules))
	}
	return s
}

func (s size) plus(t size) size { return size{s.nights + t.nights, s.results + t.results} }

// within reports whether s would fit in so many clubs.
func (s size) within(clubs int) bool {
	return s.nights <= clubs*maxNights && s.results <= clubs*maxResults
}

func (d *draft) size() size { return sizeOf(d.live).plus(d.files.size()) }

func tooManyNights() *problem.Problem {
	return problem.New(problem.TooLarge, "A club may hold at most %d,000 nights and %d,000 results, counting each different copy.",
		maxNights/1000, maxResults/1000)
}

func tooRepetitive() *problem.Problem {
	return problem.New(problem.TooLarge,
		"An upload may hold at most %d,000 nights and %d million results, repeats included. Send it in parts.",
		maxRepetition*maxNights/1000, maxRepetition*maxResults/1_000_000)
}

// overLimit names the limit that a resolved draft has passed, or returns nil.
func (d *draft) overLimit() *problem.Problem {
	edits := d.book.Edits()
	logged, _ := json.Marshal([]any{edits, d.seasons.saved()}) // were it to fail, so would saving
	switch {
	case !d.size().within(1):
		return tooManyNights()
	case len(d.seasons) > maxSeasons:
		return problem.New(problem.TooLarge, "A club may have at most %d seasons.", maxSeasons)
	case len(edits) > book.MaxEdits || len(logged) > maxLogSize:
		return problem.New(problem.TooLarge, "A club may have at most %d,000 edits, and %d MiB of edits and seasons.",
			book.MaxEdits/1000, maxLogSize>>20)
	}
	return nil
}
