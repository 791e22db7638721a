package nightfile

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A jsonNight is a night.Night as other programs write it. Its own fields hide
// those of the same name. Unknown fields are dropped, private data with them.
type jsonNight struct {
	night.Night
	ID       label        `json:"id"`
	Label    label        `json:"night"`
	Start    string       `json:"start"`
	End      string       `json:"end"`
	Finished *bool        `json:"finished"`
	Results  []jsonResult `json:"results"`

	BuyIn     *amount `json:"buyin"`
	PrizePool *amount `json:"prize_pool"`

	// Dropping these other spellings would change a result unnoticed.
	BuyInApart     *amount `json:"buy_in"`
	PoolJoined     *amount `json:"prizepool"`
	Practise       bool    `json:"practise"`
	IsPractice     bool    `json:"is_practice"`
	PracticeJoined bool    `json:"ispractice"`
	Preview        bool    `json:"preview"`
	// Players is the size of the field, or in some programs a list.
	Players any `json:"players"`

	// A night that pokeriq itself listed carries its verdict in place of flags.
	Counts *bool        `json:"counts"`
	Reason problem.Code `json:"reason"`
}

type jsonResult struct {
	Name      label   `json:"name"`
	Player    label   `json:"player"` // what a table calls it
	Place     whole   `json:"place"`
	Rebuys    whole   `json:"rebuys"`
	AddOns    whole   `json:"addons"`
	Knockouts amount  `json:"knockouts"`
	Spent     *amount `json:"spent"`
	Rake      amount  `json:"rake"`
	Winnings  *amount `json:"winnings"`

	AddOnsApart whole   `json:"add_ons"`
	Prize       *amount `json:"prize"`
}

func (r *jsonResult) result() night.Result {
	return night.Result{
		Name: string(cmp.Or(r.Name, r.Player)), Place: int(r.Place),
		Rebuys: int(r.Rebuys), AddOns: int(cmp.Or(r.AddOns, r.AddOnsApart)), Knockouts: float64(r.Knockouts),
		Spent: (*float64)(r.Spent), Rake: float64(r.Rake), Winnings: (*float64)(cmp.Or(r.Winnings, r.Prize)),
	}
}

// An amount may be written 20.5 or, as decimal types are, "20.50".
type amount float64

func (a *amount) UnmarshalJSON(raw []byte) error {
	var number json.Number
	if json.Unmarshal(raw, &number) == nil && number != "" {
		raw = []byte(number)
	}
	return json.Unmarshal(raw, (*float64)(a))
}

// A label is text that some programs write as a number.
type label string

func (l *label) UnmarshalJSON(raw []byte) error {
	if raw[0] == '-' || '0' <= raw[0] && raw[0] <= '9' {
		*l = label(raw)
		return nil
	}
	return json.Unmarshal(raw, (*string)(l))
}

// A whole number may be written 3, 3.0 or "3".
type whole int

func (w *whole) UnmarshalJSON(raw []byte) error {
	var number json.Number
	if json.Unmarshal(raw, &number) == nil {
		if f, err := number.Float64(); err == nil && f == float64(int32(f)) {
			*w = whole(f)
			return nil
		}
	}
	return json.Unmarshal(raw, (*int)(w))
}

// parseNight leaves it to the caller to set the format and normalize.
func parseNight(raw []byte) (night.Night, *problem.Problem) {
	var j jsonNight
	if err := json.Unmarshal(raw, &j); err != nil {
		return night.Night{}, explain(err)
	}
	if j.Results == nil && (j.Finished == nil || *j.Finished) {
		return night.Night{}, problem.New(night.Invalid,
			`the night has no "results": a list of players, each with a "name" and a "place"`)
	}
	if j.Preview {
		return night.Night{}, problem.New(night.Invalid,
			`the night is marked "preview", so it is not stored; to see it, post it with ?preview=true instead`)
	}
	n := j.Night
	n.ID, n.Label, n.Results = string(j.ID), string(j.Label), make([]night.Result, len(j.Results))
	n.BuyIn, n.PrizePool = (*float64)(cmp.Or(j.BuyIn, j.BuyInApart)), (*float64)(cmp.Or(j.PrizePool, j.PoolJoined))
	n.Practice = n.Practice || j.Practise || j.IsPractice || j.PracticeJoined
	if size, isNumber := j.Players.(float64); isNumber && n.Field == 0 {
		n.Field = int(min(size, night.MaxPlayers+1))
	}
	for i := range j.Results {
		n.Results[i] = j.Results[i].result()
	}
	n.Finished = len(n.Results) > 0 && !slices.ContainsFunc(n.Results, func(r night.Result) bool { return r.Place == 0 })
	if j.Finished != nil {
		n.Finished = *j.Finished
	}
	var badStart, badEnd *problem.Problem
	n.Start, badStart = parseTime("start", j.Start)
	n.End, badEnd = parseTime("end", j.End)
	p := cmp.Or(badStart, badEnd, j.carryVerdict(&n))
	return n, p
}

func (j *jsonNight) carryVerdict(n *night.Night) *problem.Problem {
	switch {
	case j.Counts == nil || *j.Counts || j.Reason == night.TooFewPlayers:
	case j.Reason == night.Practice:
		n.Practice = true
	case j.Reason == night.Continued:
		n.Continued = true
	case j.Reason == night.Unfinished:
		n.Finished = false
	default:
		return problem.New(night.Invalid, `the night is marked "counts": false, with the reason %s`, problem.Excerpt(string(j.Reason)))
	}
	return nil
}

func parseTime(field, text string) (time.Time, *problem.Problem) {
	if text == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00"} {
		if t, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil {
			return t, nil
		}
	}
	return time.Time{}, problem.New(night.Invalid,
		"the %s %s is not a time with its zone, such as 2025-03-14T19:30:00+01:00", field, problem.Excerpt(text))
}

// wanted describes a field's type to somebody who writes JSON.
func wanted(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.String:
		return "a string"
	case reflect.Slice:
		return "a list"
	default:
		return "an object"
	}
}
