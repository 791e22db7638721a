package stats

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Query is a Filter as it is written in a URL. Lists are separated by commas.
type Query struct {
	Position   string `query:"position" doc:"Any of utg, utg1, utg2, lj, hj, co, btn, sb, bb, separated by commas."`
	Stake      string `query:"stake" doc:"Big blinds of cash games, such as usd-0.25, or 0.25 for any currency."`
	Site       string `query:"site" doc:"Sites, such as ggpoker,pokerstars."`
	Players    string `query:"players" doc:"Players dealt in, such as 6 or 2,7-9."`
	Depth      string `query:"depth" doc:"Effective stacks in big blinds: any of under_15, 15_to_30, 30_to_60, over_60."`
	Tournament string `query:"tournament" doc:"A tournament's id. It needs mode=tournament."`
	From       string `query:"from" doc:"The first day (2026-01-31, in UTC), month or year, or an RFC 3339 time."`
	To         string `query:"to" doc:"The last day, month, year or RFC 3339 time, which is included."`
}

// BadQuery refuses a parameter's value, and says what to use instead.
func BadQuery(parameter, value, want string) error {
	refused := refusal.New(refusal.Invalid, "invalid_request", "%s cannot be %s. Use %s.", parameter, problem.Excerpt(value), want)
	refused.Parameter = parameter
	return refused
}

// Filter parses q. Any error is a refusal.
func (q Query) Filter() (Filter, error) {
	var f Filter
	err := cmp.Or(
		ParseNames(&f.Positions, "position", q.Position, func(p poker.Position) bool { return p < poker.Positions }),
		ParseNames(&f.Sites, "site", q.Site, poker.Site.Valid),
		ParseNames(&f.Depths, "depth", q.Depth, func(d Depth) bool { return d < Depths }),
		f.parseStakes(q.Stake),
		f.parsePlayers(q.Players),
		f.parseTournament(q.Tournament),
		f.parseDates(q.From, q.To),
	)
	if err != nil {
		return Filter{}, err
	}
	return f, nil
}

// Items splits a parameter's list, in lower case.
func Items(list string) []string {
	return strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ' ' })
}

// An enum's values are numbered from zero, and have names.
type enum interface {
	~uint8
	fmt.Stringer
}

func parseName[T enum](parameter, name string, valid func(T) bool) (T, error) {
	var names []string
	for value := T(0); valid(value); value++ {
		if value.String() == name {
			return value, nil
		}
		if value.String() != "" {
			names = append(names, value.String())
		}
	}
	return 0, BadQuery(parameter, name, "one of "+strings.Join(names, ", "))
}

// ParseNames adds to into the values that a parameter's list names.
func ParseNames[T enum](into *[]T, parameter, list string, valid func(T) bool) error {
	for _, name := range Items(list) {
		value, err := parseName(parameter, name, valid)
		if err != nil {
			return err
		}
		*into = append(*into, value)
	}
	return nil
}

func (f *Filter) parseStakes(list string) error {
	for _, item := range Items(list) {
		stake, ok := parseStake(item)
		if !ok {
			return BadQuery("stake", item, "a big blind such as 0.25, or a currency and a big blind such as usd-0.25")
		}
		f.Stakes = append(f.Stakes, stake)
	}
	return nil
}

func parseStake(text string) (Stake, bool) {
	if text == noStake {
		return Stake{}, true
	}
	code, number, hasCode := strings.Cut(text, "-")
	if !hasCode {
		code, number = "", text
	}
	units, err := strconv.ParseFloat(number, 64)
	amount := math.Round(units * float64(poker.Unit))
	isAmount := err == nil && amount >= 1 && amount <= float64(poker.MaxMoney)
	isCode := code != "" && len(code) <= len(poker.Currency{}) && strings.Trim(code, "abcdefghijklmnopqrstuvwxyz") == ""
	return Stake{BigBlind: poker.Money(amount), Currency: poker.NewCurrency(strings.ToUpper(code))}, isAmount && (isCode || !hasCode)
}

func (f *Filter) parsePlayers(list string) error {
	for _, item := range Items(list) {
		first, last, isRange := strings.Cut(item, "-")
		if !isRange {
			last = first
		}
		fewest, errFewest := strconv.Atoi(first)
		most, errMost := strconv.Atoi(last)
		if errFewest != nil || errMost != nil || fewest < 2 || most < fewest || most > poker.MaxSeats {
			return BadQuery("players", item, fmt.Sprintf("a number from 2 to %d, or a range such as 7-9", poker.MaxSeats))
		}
		for n := fewest; n <= most; n++ {
			f.Players = append(f.Players, n)
		}
	}
	return nil
}

func (f *Filter) parseTournament(id string) error {
	number, err := strconv.ParseUint(id, 10, 64)
	if id != "" && (err != nil || number == 0) {
		return BadQuery("tournament", id, "the site's number for it, such as 3285675572")
	}
	f.Tournament = number
	return nil
}

func (f *Filter) parseDates(from, to string) (err error) {
	f.From, _, err = parsePeriod("from", from)
	if err != nil {
		return err
	}
	_, f.To, err = parsePeriod("to", to)
	if err != nil {
		return err
	}
	if to != "" && !f.From.Before(f.To) {
		return BadQuery("to", to, "a date that is not before from")
	}
	return nil
}

// parsePeriod returns when a second, day, month or year starts and when the next does.
func parsePeriod(parameter, text string) (start, end time.Time, err error) {
	if text == "" {
		return start, end, nil
	}
	// A plus sign that was not escaped arrives as a space.
	written := strings.ReplaceAll(text, " ", "+")
	for _, form := range [...]struct {
		layout        string
		years, months int
		length        time.Duration
	}{{time.RFC3339, 0, 0, time.Second}, {time.DateOnly, 0, 0, 24 * time.Hour}, {"2006-01", 0, 1, 0}, {"2006", 1, 0, 0}} {
		if t, err := time.Parse(form.layout, written); err == nil {
			return t.UTC(), t.UTC().Truncate(time.Second).AddDate(form.years, form.months, 0).Add(form.length), nil
		}
	}
	return start, end, BadQuery(parameter, text, "a date such as 2026-01-31, or a time such as 2026-01-31T20:00:00Z")
}

// ParseGroupBy reads a grouping's name. Any error is a refusal.
func ParseGroupBy(name string) (GroupBy, error) {
	if name == "" {
		return Ungrouped, nil
	}
	return parseName("group_by", strings.ToLower(name), func(by GroupBy) bool { return by <= ByYear })
}
