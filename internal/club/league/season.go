package league

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// A Season is a league's rules. The zero value covers every night, by the
// default formula.
type Season struct {
	Name string  `json:"name" required:"false" doc:"What the club calls the season."`
	From *string `json:"from" required:"false" doc:"The first date that counts, as 2026-01-31; null for no limit."`
	To   *string `json:"to" required:"false" doc:"The last date that counts; null for no limit."`
	Scoring
	BestNights       int          `json:"best_nights" required:"false" doc:"Only each player's best so many nights count; 0 for all."`
	DropWorst        int          `json:"drop_worst" required:"false" doc:"Each player's worst so many nights are dropped, a missed night being a zero. Not with best_nights."`
	MinNights        int          `json:"min_nights" required:"false" doc:"A player with fewer nights is listed last, without a rank."`
	AttendancePoints float64      `json:"attendance_points" required:"false" doc:"Added for each night played."`
	KnockoutPoints   float64      `json:"knockout_points" required:"false" doc:"Added for each knockout."`
	FreeBuyIn        *float64     `json:"free_buyin" required:"false" doc:"Score nights with free entry or no money recorded as if everyone had paid this."`
	DoubleNights     []string     `json:"double_nights" required:"false" nullable:"false" doc:"Ids of nights whose formula points are doubled. Bonuses are not."`
	ExcludedNights   []string     `json:"excluded_nights" required:"false" nullable:"false" doc:"Ids of nights within the dates that are no part of the season."`
	Adjustments      []Adjustment `json:"adjustments" required:"false" nullable:"false" doc:"Points given or taken by hand. They are never dropped."`
	Ties             TieRule      `json:"ties" required:"false" enum:"best,average" doc:"Players who tie on a night earn the best of their places (the default), or the average of those places' points."`
	TieBreaks        []TieBreak   `json:"tie_breaks" required:"false" nullable:"false" enum:"wins,best_finishes,best_night,total_before_drops,most_nights,fewest_nights,knockouts,latest_night,none" doc:"What separates players level on points, in order. The default is wins, then best_finishes."`
}

// An Adjustment is points given or taken by hand.
type Adjustment struct {
	PlayerID string  `json:"player_id" doc:"The player's id."`
	Points   float64 `json:"points" doc:"Negative for a penalty."`
	Reason   string  `json:"reason" doc:"Why. It is shown with the standings."`
	Date     *string `json:"date" required:"false" doc:"If on or after the latest night, the adjustment is part of the movement since that night."`
}

// A TieRule says what players earn who tie on a night.
type TieRule string

// The rules for ties on a night.
const (
	TiesBest    TieRule = "best"
	TiesAverage TieRule = "average"
)

// Check validates a season and returns it as it should be saved and shown,
// with its defaults filled in. It also tries an expression on ordinary nights.
// Whether the ids of players and nights exist is for the caller to check.
func (s Season) Check() (Season, error) {
	s, r, err := s.prepare()
	if err == nil {
		err = r.try()
	}
	if err != nil {
		return Season{}, err
	}
	return s, nil
}

// MapPlayers returns the season with each player id passed through resolve.
// Save the ids that were given and map them through merges on each use, so
// that undoing a merge hands an adjustment back.
func (s Season) MapPlayers(resolve func(id string) string) Season {
	s.Adjustments = jsonval.List(s.Adjustments)
	for i := range s.Adjustments {
		s.Adjustments[i].PlayerID = resolve(s.Adjustments[i].PlayerID)
	}
	return s
}

// MapNights returns the season with each night id passed through resolve, for
// when another copy of a night has taken its place.
func (s Season) MapNights(resolve func(id string) string) Season {
	s.DoubleNights, s.ExcludedNights = jsonval.List(s.DoubleNights), jsonval.List(s.ExcludedNights)
	for _, ids := range [][]string{s.DoubleNights, s.ExcludedNights} {
		for i, id := range ids {
			ids[i] = resolve(id)
		}
	}
	return s
}

// Covers reports whether the night is part of the season.
func (s Season) Covers(n Tournament) bool {
	return s.spans(n.Date) && !slices.Contains(s.ExcludedNights, n.ID)
}

func (s Season) spans(date string) bool {
	return (s.From == nil || *s.From <= date) && (s.To == nil || date <= *s.To)
}

// prepare fills in the defaults, validates, and compiles the scoring.
func (s Season) prepare() (Season, *rule, *refusal.Error) {
	s.Name = strings.TrimSpace(s.Name)
	s.Ties = cmp.Or(s.Ties, TiesBest)
	s.DoubleNights, s.ExcludedNights = jsonval.List(s.DoubleNights), jsonval.List(s.ExcludedNights)
	s.Adjustments, s.TieBreaks = jsonval.List(s.Adjustments), jsonval.List(s.TieBreaks)
	if len(s.TieBreaks) == 0 {
		s.TieBreaks = []TieBreak{ByWins, ByBestFinishes}
	}
	r, err := s.compile()
	err = cmp.Or(
		err,
		checkLength(InvalidSeason, "name", s.Name, maxName),
		s.checkDates(), s.checkCounting(), s.checkPoints(), s.checkTies(), s.checkAdjustments(),
		checkNightIDs("double_nights", s.DoubleNights),
		checkNightIDs("excluded_nights", s.ExcludedNights),
	)
	if err != nil {
		return Season{}, nil, err
	}
	s.Scoring = r.Scoring
	return s, r, nil
}

func (s Season) checkDates() *refusal.Error {
	if err := cmp.Or(checkDate("from", s.From), checkDate("to", s.To)); err != nil {
		return err
	}
	if s.From != nil && s.To != nil && *s.To < *s.From {
		return FieldError(InvalidSeason, "to", "%s is before the season's start, %s", *s.To, *s.From)
	}
	return nil
}

func (s Season) checkCounting() *refusal.Error {
	switch {
	case s.BestNights < 0:
		return FieldError(InvalidSeason, "best_nights", "it cannot be negative")
	case s.DropWorst < 0:
		return FieldError(InvalidSeason, "drop_worst", "it cannot be negative")
	case s.MinNights < 0:
		return FieldError(InvalidSeason, "min_nights", "it cannot be negative")
	case s.BestNights > 0 && s.DropWorst > 0:
		return FieldError(InvalidSeason, "drop_worst", "give best_nights or drop_worst, not both")
	}
	return nil
}

func (s Season) checkPoints() *refusal.Error {
	switch {
	case !within(s.AttendancePoints, 0, maxSetting):
		return FieldError(InvalidSeason, "attendance_points", "it must be from 0 to %.0f", maxSetting)
	case !within(s.KnockoutPoints, 0, maxSetting):
		return FieldError(InvalidSeason, "knockout_points", "it must be from 0 to %.0f", maxSetting)
	case s.FreeBuyIn != nil && !within(*s.FreeBuyIn, 0.01, maxSetting):
		return FieldError(InvalidSeason, "free_buyin", "it must be from 0.01 to %.0f, or null", maxSetting)
	}
	return nil
}

func (s Season) checkTies() *refusal.Error {
	if s.Ties != TiesBest && s.Ties != TiesAverage {
		return FieldError(InvalidSeason, "ties", "%s is not %s or %s", problem.Excerpt(string(s.Ties)), TiesBest, TiesAverage)
	}
	for i, t := range s.TieBreaks {
		field := fmt.Sprintf("tie_breaks[%d]", i)
		switch {
		case t.breaker() == nil:
			return FieldError(InvalidSeason, field, "%s is not one of %s", problem.Excerpt(string(t)), tieBreakNames())
		case slices.Contains(s.TieBreaks[:i], t):
			return FieldError(InvalidSeason, field, "%s is listed twice", t)
		case t == NoTieBreak && len(s.TieBreaks) > 1:
			return FieldError(InvalidSeason, field, "%s cannot be listed with others", t)
		}
	}
	return nil
}

func (s Season) checkAdjustments() *refusal.Error {
	if len(s.Adjustments) > maxAdjustments {
		return FieldError(InvalidSeason, "adjustments", "a season holds at most %d", maxAdjustments)
	}
	for i, a := range s.Adjustments {
		if err := s.checkAdjustment(a); err != nil {
			return inItem("adjustments", i, err)
		}
	}
	return nil
}

func (s Season) checkAdjustment(a Adjustment) *refusal.Error {
	switch {
	case a.PlayerID == "":
		return FieldError(InvalidSeason, "player_id", "say whose points to adjust")
	case a.Points == 0 || !within(a.Points, -maxSetting, maxSetting):
		return FieldError(InvalidSeason, "points", "it must be a number within ±%.0f, and not 0", maxSetting)
	case strings.TrimSpace(a.Reason) == "":
		return FieldError(InvalidSeason, "reason", "say why the points are adjusted")
	case a.Date != nil && isDate(*a.Date) && !s.spans(*a.Date):
		return FieldError(InvalidSeason, "date", "%s is outside the season", *a.Date)
	}
	return cmp.Or(
		checkLength(InvalidSeason, "player_id", a.PlayerID, maxID),
		checkLength(InvalidSeason, "reason", a.Reason, maxReason),
		checkDate("date", a.Date),
	)
}

func checkNightIDs(field string, ids []string) *refusal.Error {
	if len(ids) > MaxListed {
		return FieldError(InvalidSeason, field, "list at most %d nights", MaxListed)
	}
	for i, id := range ids {
		if id == "" || utf8.RuneCountInString(id) > maxID {
			return FieldError(InvalidSeason, fmt.Sprintf("%s[%d]", field, i), "%s is not a night's id", problem.Excerpt(id))
		}
	}
	return nil
}

func checkLength(code, field, text string, most int) *refusal.Error {
	if utf8.RuneCountInString(text) > most {
		return FieldError(code, field, "it is longer than %d characters", most)
	}
	return nil
}

func checkDate(field string, date *string) *refusal.Error {
	if date != nil && !isDate(*date) {
		return FieldError(InvalidSeason, field, "%s is not a date written as 2026-01-31", problem.Excerpt(*date))
	}
	return nil
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}
