// Package stars reads PokerStars tournament summaries, which is how a Home Game
// gives its results.
package stars

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Lambda and Windows have no zone database

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
)

const maxLine = 500 // bytes; no line of a summary is longer

var (
	heading = regexp.MustCompile(`(?m)^[^\pL\n]{0,8}(?:PokerStars(?:\.\w+)?|Full Tilt) (?:Home Game )?Tournament #(\d+),(.*)`)
	size    = regexp.MustCompile(`^(\d{1,9}) players$`)
	moment  = regexp.MustCompile(`(\d{4})/(\d\d)/(\d\d)[ -]+(\d\d?:\d\d:\d\d) \(?(\w+)`)
	// The last comma after a bracket ends the name, which may hold anything.
	finish = regexp.MustCompile(`^(\d{1,9}): (.+?)(?: \[\d+\])? \((?:[^()]|\([^()]*\))*\),(.*)$`)
)

// Detect reports whether text has a summary near its start. An e-mail has a
// few lines before it.
func Detect(text string) bool {
	const near = 8 << 10
	return heading.MatchString(text[:min(len(text), near)])
}

// Read returns the night of each summary in text.
func Read(file, text string) night.Batch {
	var batch night.Batch
	var s *summary
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line[:min(len(line), maxLine)])
		if parts := heading.FindStringSubmatch(line); parts != nil {
			s.addTo(&batch)
			s = &summary{Night: night.Night{
				Format: night.PokerStars, ID: strings.Clone(parts[1]), Title: strings.Clone(parts[2]), File: file, Line: number,
			}, index: make(map[string]int)}
		} else if s != nil {
			s.take(line)
		}
		if len(batch.Nights)+batch.Skipped > night.MaxNights {
			return night.Refuse(night.TooManyNights().At(file, 0))
		}
	}
	s.addTo(&batch)
	return batch
}

// A summary is one tournament being read.
type summary struct {
	night.Night
	index       map[string]int // into Results, by name as it is printed
	players     int
	entries     int
	buyIn, pool string
}

func (s *summary) take(line string) {
	if s.players > night.MaxPlayers {
		return
	}
	if parts := finish.FindStringSubmatch(line); parts != nil {
		s.addFinish(parts[1], parts[2], strings.TrimSpace(parts[3]))
	} else if parts := size.FindStringSubmatch(line); parts != nil {
		s.players, _ = strconv.Atoi(parts[1]) // at most nine digits
	} else if rest, found := strings.CutPrefix(line, "Buy-In: "); found {
		s.buyIn = rest
	} else if rest, found := strings.CutPrefix(line, "Total Prize Pool: "); found {
		s.pool = rest
	} else if strings.HasPrefix(line, "Tournament started") {
		s.Date, s.Start = readTime(line)
	} else if strings.HasPrefix(line, "Tournament finished") {
		_, s.End = readTime(line)
	}
}

// readTime returns the first date on a line, which is the player's own, and the
// instant, which only Eastern Time gives beyond doubt.
func readTime(line string) (date string, instant time.Time) {
	for _, parts := range moment.FindAllStringSubmatch(line, 2) {
		day := strings.Join(parts[1:4], "-")
		date = cmp.Or(date, day)
		if parts[5] == "ET" {
			instant, _ = time.ParseInLocation(time.DateTime, day+" "+parts[4], eastern) // zero if there is no such time
		}
	}
	return date, instant
}

var eastern, _ = time.LoadLocation("America/New_York") // tzdata has it

// addFinish takes the lines from the winner down, so a name that comes again is
// an earlier entry of the same player.
func (s *summary) addFinish(place, name, outcome string) {
	s.entries++
	if i, again := s.index[name]; again {
		s.Results[i].Rebuys++
		return
	}
	r := night.Result{Name: strings.Clone(name)}
	if outcome != "still playing" {
		r.Place, _ = strconv.Atoi(place) // at most nine digits
		prize, _, _ := strings.Cut(outcome, " (")
		r.Winnings = cmp.Or(cash(prize), new(0.0))
	}
	s.index[name], s.Results = len(s.Results), append(s.Results, r)
}

// cash returns nil for play money, points and tickets.
func cash(text string) *float64 {
	if figure, code, found := strings.Cut(text, " "); found && len(code) == len("USD") && notation.IsPrice(figure) {
		text = figure
	}
	amounts := notation.Amounts{Separator: ','}
	amount, p := amounts.Read(text, false)
	if p != nil || !notation.IsPrice(text) {
		return nil
	}
	return &amount
}

func (s *summary) addTo(batch *night.Batch) {
	if s == nil {
		return
	}
	if p := s.check(); p != nil {
		batch.Skip(p.At(s.File, s.Line))
		return
	}
	night.Renumber(s.Results) // closes the gaps that earlier entries leave
	// Those still in come first, and have no place.
	stillIn := slices.IndexFunc(s.Results, func(r night.Result) bool { return r.Place > 0 })
	s.Finished = stillIn == 0 || stillIn == 1
	if stillIn == 1 { // the runner-up's copy, written a moment early
		s.Results[0].Place = 1
	}
	s.settleMoney()
	batch.Add(s.Night)
}

func (s *summary) check() *problem.Problem {
	switch {
	case s.players > night.MaxPlayers:
		return problem.New(problem.TooLarge, "the night has %d players, over the limit of %d", s.players, night.MaxPlayers)
	case s.Date == "" || s.players == 0:
		return problem.New(problem.Malformed, "the summary lacks its start or its number of players, or is not in English")
	case s.entries == 0:
		return problem.New(night.Invalid, "the summary does not list the players; ask PokerStars for the tournament's history, which does")
	case len(s.Results) < s.players:
		return problem.New(problem.Truncated, "the summary lists only %d of its %d players", len(s.Results), s.players)
	}
	return nil
}

// settleMoney reads a buy-in such as $9.10/$0.90, where a third amount in the
// middle is a bounty.
func (s *summary) settleMoney() {
	parts := strings.Split(s.buyIn, "/")
	stake, fee := cash(parts[0]), new(0.0)
	if len(parts) > 1 {
		fee = cash(parts[len(parts)-1])
	}
	s.PrizePool = cash(s.pool)
	if s.buyIn == "" { // a freeroll
		stake = new(0.0)
	}
	if stake == nil || fee == nil {
		s.Note = "The buy-in is in play money or points, which is not recorded."
		if s.PrizePool == nil {
			for i := range s.Results {
				s.Results[i].Winnings = nil
			}
		}
		return
	}
	// A progressive bounty is printed as part of the stake, but is not in the pool.
	if s.PrizePool != nil {
		*stake = min(*stake, night.Cents(*s.PrizePool/float64(s.entries)))
	}
	s.BuyIn, s.Rake = new(*stake+*fee), *fee
	// A larger pool may hold rebuys, and the summary does not say whose.
	allKnown := s.PrizePool == nil || night.Cents(*s.PrizePool) <= night.Cents(*stake*float64(s.entries))
	for i := range s.Results {
		if r := &s.Results[i]; allKnown || r.Rebuys > 0 {
			r.Spent, r.Rake = new(*s.BuyIn*float64(1+r.Rebuys)), s.Rake*float64(1+r.Rebuys)
		}
	}
}
