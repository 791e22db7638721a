package rating_test

import (
	"math"
	"testing"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/rating"
)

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
