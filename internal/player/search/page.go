package search

import (
	"time"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// A HandPage is one page of the hands that were found.
type HandPage struct {
	Items []HandRow  `json:"items" nullable:"false"`
	Next  *string    `json:"next" doc:"The cursor of the next page; null on the last."`
	Total *HandTotal `json:"total" doc:"Of all the pages; null unless it was asked for."`
}

// A HandTotal sums up every hand that matches.
type HandTotal struct {
	_ struct{} `nullable:"true"`

	Hands int64   `json:"hands"`
	NetBB float64 `json:"net_bb" doc:"Big blinds won."`
	Loss  float64 `json:"loss" doc:"What their mistakes cost, in big blinds."`
}

// A HandRow is a hand in a list.
type HandRow struct {
	Site     string    `json:"site"`
	HandID   string    `json:"hand_id" doc:"As the site prints it."`
	PlayedAt time.Time `json:"played_at"`
	Hand     *string   `json:"hand" doc:"Such as AQo, or in Omaha the cards; null if they were not seen."`
	Cards    []string  `json:"cards" doc:"The player's own, such as Ah; null if they were not seen."`
	Board    []string  `json:"board" doc:"All that was dealt, on the first run."`
	Position string    `json:"position"`
	BigBlind float64   `json:"big_blind"`
	Currency *string   `json:"currency" doc:"Such as USD; null for chips."`
	Net      float64   `json:"net" doc:"In the hand's currency or chips."`
	NetBB    float64   `json:"net_bb" doc:"The same in big blinds."`
	Verdict  *string   `json:"verdict" enum:"fine,mistake,not_judged" doc:"A hand is a mistake if any of its decisions is."`
	Loss     *float64  `json:"loss" doc:"What its mistakes cost, in big blinds; null if it is not judged."`
}

// Page returns what was found.
func (s *Search) Page(found Found) HandPage {
	page := HandPage{Items: make([]HandRow, min(len(found.best), s.limit))}
	for i := range page.Items {
		page.Items[i] = rowOf(&found.best[i].hand)
	}
	if len(found.best) > s.limit {
		page.Next = new(found.best[s.limit-1].cursor())
	}
	if s.total {
		page.Total = &HandTotal{Hands: found.hands, NetBB: stats.Blinds(found.net), Loss: decision.Blinds(found.loss)}
	}
	return page
}

func rowOf(f *facts.Facts) HandRow {
	row := HandRow{
		Site: f.Site.String(), HandID: f.ID, PlayedAt: f.PlayedAt(), Hand: f.HandName(), Position: f.Position.String(),
		BigBlind: f.BigBlind.Float(), Net: f.Net.Float(), NetBB: stats.NetBlinds(f),
	}
	if f.Cards.Len() > 0 {
		row.Cards = f.Cards.Strings()
	}
	if f.Currency != (poker.Currency{}) {
		row.Currency = new(f.Currency.String())
	}
	if f.Pot == facts.PotUnknown {
		return row // it was read by the first release
	}
	row.Board, row.Verdict = f.Board.Strings(), new(f.Verdict().String())
	if f.Judged() {
		row.Loss = new(decision.Blinds(f.Loss()))
	}
	return row
}
