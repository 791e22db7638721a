package league_test

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

func TestCheckNamesTheFieldAtFault(t *testing.T) {
	const season, formula = league.InvalidSeason, league.InvalidFormula
	for _, c := range []struct {
		json         string
		code         string
		field, words string
	}{
		{`{"formula":"best"}`, league.UnknownFormula, "formula", "marvelous"},
		{`{"formula":"neau","table":[1]}`, formula, "formula", "only one"},
		{`{"formula":"neau","expression":"n"}`, formula, "formula", "only one"},
		{`{"table":[]}`, formula, "table", "1 to 1000"},
		{`{"table":[3,1e300]}`, formula, "table[1]", "within"},
		{`{"top_percent":101}`, formula, "top_percent", "1 to 100"},
		{`{"expression":"log(n)"}`, formula, "expression", "column 1: log is base 10"},
		{`{"expression":"1 / (place - 1)"}`, formula, "expression", "place 1 of 9: column 3: division by zero"},
		{`{"name":"` + strings.Repeat("x", 101) + `"}`, season, "name", "100"},
		{`{"from":"2026-02-30"}`, season, "from", "not a date"},
		{`{"from":"2026-02-01","to":"2026-01-31"}`, season, "to", "before"},
		{`{"best_nights":-1}`, season, "best_nights", "negative"},
		{`{"drop_worst":-1}`, season, "drop_worst", "negative"},
		{`{"min_nights":-1}`, season, "min_nights", "negative"},
		{`{"best_nights":3,"drop_worst":1}`, season, "drop_worst", "not both"},
		{`{"attendance_points":-1}`, season, "attendance_points", "from 0"},
		{`{"knockout_points":1e300}`, season, "knockout_points", "from 0"},
		{`{"free_buyin":0}`, season, "free_buyin", "0.01"},
		{`{"ties":"worst"}`, season, "ties", "best or average"},
		{`{"tie_breaks":["age"]}`, season, "tie_breaks[0]", "latest_night"},
		{`{"tie_breaks":["wins","wins"]}`, season, "tie_breaks[1]", "twice"},
		{`{"tie_breaks":["wins","none"]}`, season, "tie_breaks[1]", "with others"},
		{`{"double_nights":[""]}`, season, "double_nights[0]", "night's id"},
		{`{"adjustments":[{"points":1,"reason":"x"}]}`, season, "adjustments[0].player_id", "whose"},
		{`{"adjustments":[{"player_id":"a","reason":"x"}]}`, season, "adjustments[0].points", "not 0"},
		{`{"adjustments":[{"player_id":"a","points":1,"reason":" "}]}`, season, "adjustments[0].reason", "why"},
		{`{"to":"2026-01-01","adjustments":[{"player_id":"a","points":1,"reason":"x","date":"2026-01-02"}]}`, season, "adjustments[0].date", "outside"},
	} {
		t.Run(c.field+" "+c.words, func(t *testing.T) {
			var s league.Season
			if err := json.Unmarshal([]byte(c.json), &s); err != nil {
				t.Fatal(err)
			}
			_, err := s.Check()
			equal(t, c.field, wantError(t, err, c.code, c.field+": ", c.words).Field)
		})
	}
	_, err := league.Season{KnockoutPoints: math.NaN()}.Check()
	wantError(t, err, season, "knockout_points")
}

func TestCheckFillsInDefaults(t *testing.T) {
	s, err := league.Season{}.Check()
	if err != nil {
		t.Fatal(err)
	}
	got, _ := json.Marshal(s)
	equal(t, `{"name":"","from":null,"to":null,"formula":"marvelous","best_nights":0,"drop_worst":0,"min_nights":0,`+
		`"attendance_points":0,"knockout_points":0,"free_buyin":null,"double_nights":[],"excluded_nights":[],`+
		`"adjustments":[],"ties":"best","tie_breaks":["wins","best_finishes"]}`, string(got))
}

func TestCheckAllowsAnExpressionForLargeFieldsOnly(t *testing.T) {
	if _, err := custom("ln(players - 30) / place").Check(); err != nil {
		t.Error(err)
	}
}

// The types are served as they are, so what they hold must fit their own schemas.
func TestRepliesFitTheirSchemas(t *testing.T) {
	s := league.Season{MinNights: 2, Adjustments: []league.Adjustment{{PlayerID: "a", Points: 1, Reason: "dealt"}}}
	played := nights("A B C D", "B A C E")
	comparison, _ := s.Compare(played, nil)
	unplayed, _ := s.Compare(nil, nil)
	curves, _ := league.Preview(nil, nil)
	points, _ := s.Score(played[0])
	registry := huma.NewMapRegistry("#/", huma.DefaultSchemaNamer)
	for _, reply := range []any{standings(t, s, played), standings(t, s, nil), comparison, unplayed, curves, points, league.Formulas()} {
		text, _ := json.Marshal(reply)
		fitsSchema(t, registry, reply, string(text))
	}
	fitsSchema(t, registry, league.Season{}, `{}`)
	fitsSchema(t, registry, league.MadeUpGame{}, `{"players":9}`)
}

func fitsSchema(t *testing.T, registry huma.Registry, of any, text string) {
	t.Helper()
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	var result huma.ValidateResult
	huma.Validate(registry, registry.Schema(reflect.TypeOf(of), true, ""), huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, value, &result)
	if len(result.Errors) > 0 {
		t.Errorf("%T: %v", of, result.Errors)
	}
}
