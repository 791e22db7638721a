package tournament

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Results are all that is known of a player's tournaments.
type Results struct {
	Totals         []Totals     `json:"totals"`          // the most played first
	Tournaments    []Tournament `json:"tournaments"`     // oldest first
	WithoutSummary int          `json:"without_summary"` // those known only from their hands
}

// A Tournament is the player's result in one tournament, over all their entries.
type Tournament struct {
	Site    string     `json:"site"`
	ID      string     `json:"id" doc:"The site's number for it."`
	Name    *string    `json:"name" doc:"Its title or, on PokerStars, its game."`
	Start   *time.Time `json:"started_at" doc:"Where the summary does not say, the time of the first hand."`
	Players *int       `json:"players"`
	Place   *int       `json:"place" doc:"The best of the player's entries; null if it was not settled yet."`
	Hands   int64      `json:"hands" doc:"How many of its hands the account holds."`

	Currency *string `json:"currency" doc:"Such as USD, or FPP for points. Null for play money, and for a freeroll that names none."`
	Play     bool    `json:"play" doc:"True for play money."`
	BuyIn    float64 `json:"buy_in" doc:"Of one entry, with its bounty and fee."`
	Entries  int     `json:"entries"`
	Rebuys   int     `json:"rebuys"`
	AddOns   int     `json:"addons"`
	Amounts

	Cashed          bool    `json:"cashed" doc:"It paid a prize or a ticket. Bounties alone do not count, where the site tells them apart."`
	OtherPrize      *string `json:"other_prize" doc:"A prize that has no value in this currency, and is not in won."`
	BountiesUnknown bool    `json:"bounties_unknown" doc:"It had bounties, and the summary leaves out those won."`
}

// Amounts are the money of one or more tournaments in one currency.
type Amounts struct {
	Cost     float64 `json:"cost" doc:"Entries, rebuys and add-ons, with their fees."`
	Won      float64 `json:"won" doc:"Prizes, bounties, and tickets at face value."`
	Bounties float64 `json:"bounties" doc:"The part of won that is known to be bounties."`
	Tickets  float64 `json:"tickets" doc:"The part of won that is tickets."`
	Profit   float64 `json:"profit"`
}

func (a *Amounts) add(other Amounts) {
	a.Cost, a.Won = round(a.Cost+other.Cost), round(a.Won+other.Won)
	a.Bounties, a.Tickets = round(a.Bounties+other.Bounties), round(a.Tickets+other.Tickets)
	a.Profit = round(a.Won - a.Cost)
}

// round keeps the four decimals of [poker.Money], so that sums of cents stay exact.
func round(x float64) float64 { return math.Round(x*1e4)/1e4 + 0 } // adding 0 drops a negative zero

// Results joins the book's summaries with the hands played.
func (b *Book) Results(played Played) Results {
	r := Results{Tournaments: []Tournament{}, WithoutSummary: len(played)}
	for summaries := range b.tournaments() {
		t := combine(summaries)
		if span, known := played[summaries[0].Key]; known {
			r.WithoutSummary--
			t.Hands, t.Start = span.Hands, cmp.Or(t.Start, new(time.Unix(span.First, 0).UTC()))
		}
		r.Tournaments = append(r.Tournaments, t)
	}
	slices.SortStableFunc(r.Tournaments, func(a, b Tournament) int { return orZero(a.Start).Compare(orZero(b.Start)) })
	r.Totals = totalsOf(r.Tournaments)
	return r
}

// combine makes one tournament of its summaries.
func combine(summaries []*Summary) Tournament {
	best := slices.MinFunc(summaries, compare)
	t := Tournament{
		Site: best.Site.String(), ID: strconv.FormatUint(best.Number, 10), Name: jsonval.OrNull(best.Name),
		Currency: jsonval.OrNull(best.Currency.String()), Play: best.Play, BuyIn: best.BuyIn.Float(),
	}
	if !best.Start.IsZero() {
		t.Start = new(best.Start)
	}
	knockedOut, bountiesKnown := 0, false
	for _, s := range summaries {
		if s.Entry != "" {
			knockedOut++
		}
		t.Entries = max(t.Entries, s.Entries)
		t.Players = jsonval.OrNull(max(orZero(t.Players), s.Players))
		t.BountiesUnknown = t.BountiesUnknown || s.BountiesUnknown
		bountiesKnown = bountiesKnown || s.Bounties > 0
		sameCurrency := s.Currency == best.Currency || s.Currency == poker.Currency{}
		if s == best || s.OneEntry && sameCurrency {
			t.count(s)
		}
	}
	t.Entries = max(t.Entries, knockedOut)
	t.BountiesUnknown = t.BountiesUnknown && !bountiesKnown
	t.add(Amounts{Cost: float64(t.Entries) * t.BuyIn})
	return t
}

// count adds all of a summary but its buy-ins.
func (t *Tournament) count(s *Summary) {
	t.Rebuys, t.AddOns = t.Rebuys+s.Rebuys, t.AddOns+s.AddOns
	t.add(Amounts{Cost: s.Extra.Float(), Won: s.won().Float(), Bounties: s.Bounties.Float(), Tickets: s.Tickets.Float()})
	t.Cashed = t.Cashed || s.Prize+s.Tickets > 0 || s.OtherPrize != ""
	t.OtherPrize = cmp.Or(t.OtherPrize, jsonval.OrNull(s.OtherPrize))
	if t.Place == nil || s.Place > 0 && s.Place < *t.Place {
		t.Place = jsonval.OrNull(s.Place)
	}
}

func orZero[T any](pointer *T) (value T) {
	if pointer == nil {
		return value
	}
	return *pointer
}
