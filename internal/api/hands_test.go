package api_test

import (
	"fmt"
	"math"
	"net/http"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
	"github.com/pokeriq/pokeriq/internal/player/search"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

func TestEveryFigureLeadsToItsHands(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("hands.txt", sample.Text(sample.Options{Seed: 1, Count: 1500}))
	track := apptest.Get[score.Track](a, "/score")
	total := func(query string) search.HandTotal {
		return *apptest.Get[search.HandPage](a, "/hands?limit=1&total=true&"+query).Total
	}
	want := func(query string, hands int64) {
		t.Helper()
		if got := total(query).Hands; got != hands {
			t.Errorf("%s finds %d hands, want %d", query, got, hands)
		}
	}
	for name, s := range track.Stats {
		if name != "aggression" && name != "check_raise" { // which can come up twice in a hand
			want("did="+name, s.Count)
			want("did_not="+name, s.Chances-s.Count)
			want("could="+name, s.Chances)
		}
	}
	var pairs int64
	for i, cell := range apptest.Get[stats.GridResult](a, "/stats/grid?position=btn").Cells {
		if i%14 == 0 && cell.Row < 5 {
			pairs += cell.Hands
		}
		if i%20 == 0 {
			want("position=btn&cards="+cell.Hand, cell.Hands)
		}
	}
	want("position=btn&cards=TT+", pairs)
	for _, s := range apptest.List[score.Session](a, "/sessions") {
		want("session="+s.ID, s.Hands)
		want(url.Values{"from": {s.Start.Format(time.RFC3339)}, "to": {s.End.Format(time.RFC3339)}}.Encode(), s.Hands)
	}
	for _, spot := range apptest.Get[stats.MoneyResult](a, "/stats/money").Spots {
		want("choice="+spot.Spot, spot.Hands)
	}
	want("street=flop", track.Stats["went_to_showdown"].Chances)
	want("street=showdown", track.Stats["went_to_showdown"].Count)
	want("pot=unraised,single_raised,three_bet,four_bet", track.Hands)
	want("pot=unraised,single_raised&did=three_bet", 0)
	want("verdict=fine,mistake", track.Decisions.JudgedHands)
	if river, turn := total("street=river").Hands, total("street=turn").Hands; river == 0 || river >= turn {
		t.Errorf("%d hands reached the turn, and %d the river", turn, river)
	}
	spot := track.Decisions.Spots[0]
	if got := total(fmt.Sprintf("spot=%s&position=%s&action=%s&reason=%s", spot.Spot, *spot.Position, spot.Action, spot.Reason)); got.Hands < spot.Mistakes {
		t.Errorf("%s has %d mistakes, and leads to %d hands", spot.Title, spot.Mistakes, got.Hands)
	}
	if got := total("").NetBB / 15; math.Abs(got-*track.Stats["bb_per_100"].Value) > 0.001 {
		t.Errorf("all hands together won %v bb/100", got)
	}

	row := apptest.Get[search.HandPage](a, "/hands?sort=-loss&verdict=mistake").Items[0]
	hand := apptest.Get[player.Hand](a, "/hands/"+row.HandID)
	var loss float64
	for _, action := range hand.Actions {
		if d := action.Decision; d != nil && !action.Hero {
			t.Errorf("an opponent's %s is judged", action.Action)
		} else if d != nil && d.Loss != nil {
			loss += *d.Loss
		}
	}
	hero := hand.Seats[slices.IndexFunc(hand.Seats, func(s player.HandSeat) bool { return s.Hero })]
	if math.Abs(loss-*row.Loss) > 1e-9 || loss == 0 || hand.Net != row.Net || !slices.Equal(hero.Cards, row.Cards) {
		t.Errorf("the row %+v is the hand %+v", row, hand)
	}

	for _, query := range []string{"did=3bet", "cards=AX", "pot=big", "street=fifth", "verdict=bad", "spot=x", "choice=x", "sort=luck", "cursor=x", "card=AA"} {
		if got := a.Refused(http.MethodGet, "/hands?"+query, nil); got.Status != http.StatusUnprocessableEntity {
			t.Errorf("%s got %+v", query, got)
		}
	}
}

func TestAReplySaysWhatItDidNotApply(t *testing.T) {
	a := apptest.New(t).SignUp(account.Player)
	a.Upload("hands.txt", sample.Text(sample.Options{Tournament: true, Count: 20}))
	type reply struct{ Ignored []string }
	for _, path := range []string{"/score", "/leaks", "/leak-history", "/sessions"} {
		filtered, plain := apptest.Get[reply](a, path+"?mode=tournament&position=sb&from=2025"), apptest.Get[reply](a, path+"?mode=tournament")
		if !slices.Equal(filtered.Ignored, []string{"from", "position"}) || plain.Ignored != nil {
			t.Errorf("%s ignored %q, and without filters %q", path, filtered.Ignored, plain.Ignored)
		}
	}
	if got := apptest.Get[score.Track](a, "/score").OtherTracks; !slices.Equal(got, []score.OtherTrack{{Mode: "tournament", Game: "holdem", Hands: 20}}) {
		t.Errorf("the default track points to %+v", got)
	}
}
