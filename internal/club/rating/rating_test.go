package rating_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/rating"
)

func dateOf(day int) string {
	return time.Date(2025, time.January, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func on(day int, order string) rating.Order {
	n := rating.Order{ID: fmt.Sprint(day), Date: dateOf(day)}
	for _, r := range nighttest.Results(order) {
		n.Finishes = append(n.Finishes, rating.Finish{Player: r.Name, Place: r.Place})
	}
	return n
}

func daily(count int, order string) []rating.Order {
	nights := make([]rating.Order, count)
	for day := range nights {
		nights[day] = on(day, order)
	}
	return nights
}

func near(x, y float64) bool { return math.Abs(x-y) < 0.0005 }

func TestNewcomers(t *testing.T) {
	tests := []struct {
		order, player     string
		feltIQ, plusMinus float64
	}{
		{"A B C D", "A", 103.108, 14.815},
		{"A B C D", "B", 101.036, 14.815},
		{"A B C D", "C", 98.964, 14.815},
		{"A B C D", "D", 96.892, 14.815},
		{"A=B C D", "B", (103.108 + 101.036) / 2, 14.815},
		{"A B C D E F G H I J K L", "A", 104.340, 14.742},
	}
	for _, tt := range tests {
		feltIQ, plusMinus := rating.Rate(daily(1, tt.order)).Estimate(tt.player)
		if !near(feltIQ, tt.feltIQ) || !near(plusMinus, tt.plusMinus) {
			t.Errorf("%s of %s: got %.3f ± %.3f", tt.player, tt.order, feltIQ, plusMinus)
		}
	}
}

func TestWhatIsShownAfterSoManyNights(t *testing.T) {
	tests := []struct {
		nights, rated, trend int
		provisional          bool
	}{{0, 0, 0, true}, {2, 0, 0, true}, {3, 4, 3, true}, {6, 4, 6, true}, {7, 4, 7, false}, {20, 4, 12, false}}
	for _, tt := range tests {
		r := rating.Rate(daily(tt.nights, "A B C D"))
		a, shown := r.Player("A"), tt.rated > 0
		if a.Value != nil != shown || a.PlusMinus != nil != shown || a.Provisional != tt.provisional ||
			r.Club.RatedPlayers != tt.rated || len(r.Club.Trend) != tt.trend || r.Club.Value == nil != (tt.nights == 0) {
			t.Errorf("after %d: got %+v in %+v", tt.nights, a, r.Club)
		}
	}
}

func TestClubIQWeighsTheLast90Days(t *testing.T) {
	nights := []rating.Order{on(0, "B C D Gone"), on(1, "Edge A B C")}
	for day := 85; day <= 91; day++ {
		nights = append(nights, on(day, "A B C D"))
	}
	nights = append(nights, on(91, "A New B C"), on(91, "New A B C"))
	r := rating.Rate(nights)
	var sum, weights float64
	for player, weight := range map[string]float64{"A": 6, "B": 6, "C": 6, "D": 6, "New": 2, "Edge": 1} {
		feltIQ, _ := r.Estimate(player)
		sum, weights = sum+weight*feltIQ, weights+weight
	}
	if c := r.Club; !near(*c.Value, sum/weights) || c.ActivePlayers != 6 || r.Player("Gone").Active || !r.Player("Edge").Active {
		t.Errorf("got %g from %d, want %g", *c.Value, c.ActivePlayers, sum/weights)
	}
	for i, point := range r.Club.Trend {
		if then := rating.Rate(nights[:i+1]).Club; point.Value != *then.Value || point.Date != nights[i].Date {
			t.Errorf("the trend has %+v, where the ClubIQ was %g", point, *then.Value)
		}
	}
}

func TestLevels(t *testing.T) {
	for value, want := range map[float64]string{
		80: "Soft, 17.000 to Friendly", 97: "Friendly, 2.000 to Steady", 100.999: "Steady, 0.001 to Sharp",
		101: "Sharp, 2.000 to Tough", 103: "Tough, 3.000 to Shark tank", 106: "Shark tank",
	} {
		c := rating.ClubAt(value)
		got := []string{*c.Level}
		if c.NextLevel != nil {
			got = append(got, fmt.Sprintf("%.3f to %s", *c.ToNextLevel, *c.NextLevel))
		}
		if strings.Join(got, ", ") != want || *c.AboveBaseline != value-100 {
			t.Errorf("%g: got %q, want %q", value, got, want)
		}
	}
}

func TestBacktestForecastsFromEarlierNightsOnly(t *testing.T) {
	first := rating.RunBacktest(daily(1, "A B=C D"))
	even := rating.Forecast{LogLoss: math.Ln2, Accuracy: 50}
	if want := (rating.Backtest{Nights: 1, Pairs: 5, FeltIQ: even, Elo: even, Coin: even}); first != want {
		t.Errorf("got %+v", first)
	}
	// One win puts A 32 Elo points ahead of B.
	second := rating.RunBacktest(daily(2, "A B"))
	if want := (math.Ln2 + math.Log(1+math.Pow(10, -32.0/400))) / 2; !near(second.Elo.LogLoss, want) || second.FeltIQ.Accuracy != 75 {
		t.Errorf("got %+v, want Elo at %g", second, want)
	}
	pooled := rating.Pool(rating.Backtest{}, first, second)
	if pooled.Nights != 3 || pooled.Pairs != 7 || !near(pooled.FeltIQ.Accuracy, (5*50+2*75)/7.0) {
		t.Errorf("got %+v", pooled)
	}
}

func TestRealSkillIsFound(t *testing.T) {
	b := book.Resolve(book.Input{Nights: clubsample.Nights(clubsample.Options{Count: 400})})
	if got := rating.RunBacktest(rating.Orders(b)); got.FeltIQ.LogLoss >= got.Elo.LogLoss || got.Elo.LogLoss >= got.Coin.LogLoss {
		t.Errorf("got %+v", got)
	}
}

func TestUsualIsTheMeanOfTheValueAfterEachNight(t *testing.T) {
	nights := rating.Orders(book.Resolve(book.Input{Nights: clubsample.Nights(clubsample.Options{Seed: 3})}))
	want := 0.0
	for n := range nights {
		want += *rating.Rate(nights[:n+1]).Club.Value / float64(len(nights))
	}
	if got := *rating.Rate(nights).Club.Usual; math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}
