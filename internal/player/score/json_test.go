package score_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// replies is every type that the API sends about a track.
type replies struct {
	Rating score.Results     `json:"rating"`
	Table  stats.TableResult `json:"table"`
	Grid   stats.GridResult  `json:"grid"`
	Curve  stats.CurveResult `json:"curve"`
}

func repliesFor(t *testing.T, track facts.Track, hands []facts.Facts) replies {
	t.Helper()
	var runs []stats.Run
	if len(hands) > 0 {
		runs = []stats.Run{{
			First: hands[0].Time, Last: hands[len(hands)-1].Time,
			Sums:  func() ([]byte, error) { return stats.AppendSums(nil, hands), nil },
			Hands: func() ([]facts.Facts, error) { return hands, nil },
		}}
	}
	r := replies{Rating: *rate(t, track, hands)}
	var errs [3]error
	r.Table, errs[0] = stats.Table(runs, stats.Filter{}, stats.ByPosition)
	r.Grid, errs[1] = stats.Grid(runs, stats.Filter{})
	if r.Curve, errs[2] = stats.Curve(runs, stats.Filter{}, 50); errs != [3]error{} {
		t.Fatal(errs)
	}
	return r
}

// JSON has no NaN or infinity, so Marshal fails on either.
func TestAnyHandsGiveJSONThatFitsItsSchema(t *testing.T) {
	registry := huma.NewMapRegistry("#/components/schemas/", huma.DefaultSchemaNamer)
	schema := registry.Schema(reflect.TypeFor[replies](), true, "")
	for seed, n := range []int{0, 1, 1, 1, 2, 2, 2, 3, 5, 8, 29, 30, 100, 3000, 3000, 3000} {
		track := facts.Track(seed % facts.Tracks)
		hands := factstest.Scattered(factstest.Seeded(seed), track, n)
		huge := factstest.Scattered(factstest.Seeded(seed), track, n)
		for i := range huge {
			huge[i].BigBlind, huge[i].Net, huge[i].AllInNet, huge[i].CashOut = 1, poker.MaxMoney*poker.Money(i%3-1), poker.MaxMoney, -poker.MaxMoney
		}
		for name, hands := range map[string][]facts.Facts{"varied": hands, "huge": huge, "walks": walks(track, n)} {
			r := repliesFor(t, track, hands)
			text, err := json.Marshal(r)
			var document any
			if err != nil || json.Unmarshal(text, &document) != nil {
				t.Fatalf("%d %s hands: %v", n, name, err)
			}
			var result huma.ValidateResult
			if huma.Validate(registry, schema, huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, document, &result); len(result.Errors) > 0 {
				t.Fatalf("%d %s hands: %v", n, name, result.Errors[0])
			}
			if s := r.Rating.Track.Steady; s != nil && (s.Low < 0 || s.Low > s.Value || s.Value > s.High || s.High > score.Max) {
				t.Errorf("%d %s hands: steady is %d, from %d to %d", n, name, s.Value, s.Low, s.High)
			}
		}
	}
}
