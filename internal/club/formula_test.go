package club_test

import (
	"encoding/json"
	"math"
	"net/url"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

func TestFormulasNeedNoToken(t *testing.T) {
	anyone := newClub(t).with("")
	base := anyone.URL + "/v1/formulas"
	text := func(method, path string, body any) string {
		t.Helper()
		status, _, text := anyone.fetch(method, base+path, body)
		same(t, path, status, 200)
		return text
	}
	curves := func(method, path string, body any) (c league.Curves) {
		t.Helper()
		check(t, json.Unmarshal([]byte(text(method, path, body)), &c))
		return c
	}

	contains(t, text(get, "", nil), `"name":"marvelous"`, `"last_place_fixed"`)
	contains(t, text(get, "/check?formula=10,7,5", nil), `"table":[10,7,5]`)
	anyone.refuses(get, base+"/check?formula="+url.QueryEscape("2 * plce"), nil, 422, "invalid_formula", "column 5")
	anyone.refuses(get, base+"/check?formula="+url.QueryEscape("1 / (place - 1)"), nil, 422, "invalid_formula", "ordinary nights")

	examples := curves(get, "/preview", nil)
	same(t, "games and formulas", []int{len(examples.Games), len(examples.Formulas)}, []int{4, 14})
	third := curves(get, "/preview?formula=pokerstars&players=150&buyin=20", nil).Formulas[0].Curves[0].Points[2]
	same(t, "PokerStars' published value", math.Round(third*100), 16309)
	same(t, "a pool of 0", *curves(get, "/preview?players=9&buyin=5&prize_pool=0", nil).Games[0].Pool, 0)

	games := object{"games": []object{{"players": 3, "label": "<Trio>"}}, "formulas": []object{{"formula": "linear"}}}
	same(t, "posted", curves(post, "/preview", games).Formulas[0].Curves[0].Points, []float64{3, 2, 1})
	contains(t, text(post, "/preview.svg", games), "<svg", "&lt;Trio&gt;")
	contains(t, text(get, "/preview.svg?formula=neau", nil), "<svg", "neau")

	for _, query := range []string{"players=2001", "players=1", "buyin=20", "players=9&buyin=-1", "players=9&buyin=NaN", "players=9&spent=Inf"} {
		if status, _, text := anyone.fetch(get, base+"/preview?"+query, nil); status != 422 {
			t.Errorf("%s: got %d %.200s", query, status, text)
		}
	}
}
