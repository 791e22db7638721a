package night

import (
	"cmp"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// GapNote is the note on a night that may lack some of its players.
const GapNote = "The places had gaps, so they are numbered again among the players listed."

// Normalize checks the night and brings it into the one form that the other
// packages rely on: clean text, times in UTC, amounts in whole cents, and
// results in order. Every reader ends with it.
func (n *Night) Normalize() *problem.Problem {
	n.ID, n.Label = cleanText(n.ID), cleanText(n.Label)
	n.Title, n.Note = shorten(cleanText(n.Title), maxText), shorten(cleanText(n.Note), maxText)
	n.File, n.Season = shorten(n.File, maxFile), shorten(cleanText(n.Season), maxName)
	n.Start, n.End = n.Start.UTC().Truncate(time.Millisecond), n.End.UTC().Truncate(time.Millisecond)
	if p := cmp.Or(n.checkIdentity(), n.checkTimes(),
		roundAmount("the buy-in", n.BuyIn), roundAmount("the rake", &n.Rake), roundAmount("the prize pool", n.PrizePool),
	); p != nil {
		return p
	}
	if p := checkCount("the number of players", n.Field, MaxPlayers); p != nil {
		return p
	}
	if n.Field <= len(n.Results) {
		n.Field = 0
	}
	if p := cmp.Or(normalizeResults(n.Results), n.normalizeKnockouts()); p != nil || !n.Finished {
		return p
	}
	switch {
	case len(n.Results) == 0:
		return problem.New(Invalid, "the night is finished but has no results")
	case n.Results[0].Place == 0:
		return problem.New(Invalid, "%s has no place; in a finished night everybody has one, and equal places tie",
			problem.Excerpt(n.Results[0].Name))
	case n.Results[0].Place != 1:
		return problem.New(Invalid, "nobody has first place; the best is %d", n.Results[0].Place)
	}
	if n.Field > 0 {
		return n.placeInField()
	}
	if gaps := Renumber(n.Results); gaps {
		n.Note = GapNote
	}
	return nil
}

// placeInField is Renumber for a night whose gaps are the players not named.
func (n *Night) placeInField() *problem.Problem {
	var given, place int // of the tie in hand: as written, and as it should be
	taken := 0           // the places so far
	for i := range n.Results {
		r := &n.Results[i]
		if r.Place != given {
			given, place = r.Place, max(r.Place, taken+1)
			taken = place - 1
		}
		r.Place = place
		taken++
	}
	if taken > n.Field {
		return problem.New(Invalid, "the places run to %d, but the night is said to have %d players", taken, n.Field)
	}
	return nil
}

func (n *Night) checkIdentity() *problem.Problem {
	switch {
	case !slices.Contains(Formats[:], n.Format):
		return problem.New(Invalid, "the format %s is not one that pokeriq reads", problem.Excerpt(string(n.Format)))
	case n.Format == Live && n.ID == "":
		return problem.New(Invalid, "a live night needs an id of your choice, so that posting it twice counts it once")
	case utf8.RuneCountInString(n.ID) > maxText || utf8.RuneCountInString(n.Label) > maxText:
		return problem.New(Invalid, "the night's id or label is longer than %d characters", maxText)
	}
	return nil
}

func (n *Night) checkTimes() *problem.Problem {
	for _, t := range []time.Time{n.Start, n.End} {
		if !t.IsZero() && !InRange(t) {
			return problem.New(Invalid, "the time %s is not between %d and %d", t.Format(time.RFC3339), firstYear, lastYear)
		}
	}
	switch {
	case !n.End.IsZero() && n.End.Before(n.Start):
		return problem.New(Invalid, "the night ends before it starts")
	case n.Date != "":
		return CheckDate(n.Date)
	case n.Start.IsZero() && (n.Finished || n.Format != TDT): // only a .tdt is saved before it has a date
		return problem.New(Invalid, "the night needs a date or a start")
	}
	return nil
}

// InRange reports whether a night can have been played at t. The bounds catch
// slips of the finger, which would otherwise become the club's latest night.
func InRange(t time.Time) bool { return firstYear <= t.Year() && t.Year() <= lastYear }

// CheckDate says what is wrong with a night's date, if anything.
func CheckDate(date string) *problem.Problem {
	if day, err := time.Parse(time.DateOnly, date); err != nil || !InRange(day) {
		return problem.New(Invalid, "the date %s is not a day between %d and %d written as YYYY-MM-DD",
			problem.Excerpt(date), firstYear, lastYear)
	}
	return nil
}

func normalizeResults(results []Result) *problem.Problem {
	if len(results) > MaxPlayers {
		return problem.New(problem.TooLarge, "the night has %d players, over the limit of %d", len(results), MaxPlayers)
	}
	seen := make(map[string]bool, len(results))
	for i := range results {
		r := &results[i]
		if p := r.normalize(); p != nil {
			return p
		}
		key := NameKey(r.Name)
		if seen[key] {
			return problem.New(DuplicatePlayer, "%s is listed twice; list each player once, under a name of their own",
				problem.Excerpt(r.Name))
		}
		seen[key] = true
	}
	slices.SortFunc(results, func(a, b Result) int {
		if a.Place != b.Place {
			return cmp.Compare(a.Place, b.Place)
		}
		return cmp.Compare(NameKey(a.Name), NameKey(b.Name))
	})
	return nil
}

func (r *Result) normalize() *problem.Problem {
	var p *problem.Problem
	r.Name, p = CleanName(r.Name)
	if p != nil {
		return p
	}
	if p := cmp.Or(
		checkCount("the place", r.Place, MaxPlayers), checkCount("the number of rebuys", r.Rebuys, maxCount),
		checkCount("the number of add-ons", r.AddOns, maxCount), roundAmount("the number of knockouts", &r.Knockouts),
		roundAmount("the spend", r.Spent), roundAmount("the rake", &r.Rake), roundAmount("the prize", r.Winnings),
	); p != nil {
		return problem.New(p.Code, "for %s, %s", problem.Excerpt(r.Name), p.Message)
	}
	return nil
}

// Renumber gives results, sorted by place, the places 1, 2, 2, 4, however their
// ties were numbered. It reports whether a place was missing. Players still in
// stay without a place.
func Renumber(results []Result) (gaps bool) {
	for first := 0; first < len(results); {
		given, next := results[first].Place, first
		for next < len(results) && results[next].Place == given {
			next++
		}
		gaps = gaps || given > next
		for i := first; i < next && given != 0; i++ {
			results[i].Place = first + 1
		}
		first = next
	}
	return gaps
}

func checkCount(what string, count, most int) *problem.Problem {
	if count < 0 || count > most {
		return problem.New(Invalid, "%s is %d, which is negative or too large", what, count)
	}
	return nil
}

func roundAmount(what string, amount *float64) *problem.Problem {
	switch {
	case amount == nil:
	case *amount >= 0 && *amount <= maxAmount:
		*amount = max(0, Cents(*amount)) // max turns -0 into 0
	default:
		return problem.New(Invalid, "%s is %g, which is negative or too large", what, *amount)
	}
	return nil
}

func shorten(text string, longest int) string {
	if utf8.RuneCountInString(text) <= longest {
		return text
	}
	return cleanText(string([]rune(text)[:longest]))
}
