package club

import (
	"context"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A SeasonOffer is a season that the club's files name, and that is not set up.
type SeasonOffer struct {
	Name           string   `json:"name" doc:"The league and the season, as the files have them."`
	From           string   `json:"from" doc:"The date of its first night."`
	To             *string  `json:"to" doc:"The date of its last night; null if no night since names another season."`
	ExcludedNights []string `json:"excluded_nights" nullable:"false" doc:"The nights within those dates that name another season."`
	Nights         int      `json:"nights" doc:"How many nights that count name it."`
}

// SeasonOffers returns a page of the offers, the earliest first.
func (c *Clubs) SeasonOffers(ctx context.Context, head *account.Head, w Window) (Page[SeasonOffer], error) {
	return askUpgradedPage[SeasonOffer](ctx, c, head, offerList, w)
}

// A labelledNight counts, and has a copy that names its season.
type labelledNight struct{ id, date, label, key string }

func labelledNights(b *book.Book) (nights []labelledNight) {
	for _, e := range b.Counted() {
		if i := slices.IndexFunc(e.Copies, func(c *book.Copy) bool { return c.Night.Season != "" }); i >= 0 {
			label := e.Copies[i].Night.Season
			nights = append(nights, labelledNight{e.ID, e.Date, label, night.NameKey(label)})
		}
	}
	return nights
}

func (d *draft) seasonOffers() (offers []SeasonOffer) {
	nights, seen := labelledNights(d.book), make(map[string]bool)
	for _, s := range d.seasons {
		seen[night.NameKey(s.Saved.Name)] = true
	}
	for _, n := range nights {
		if !seen[n.key] && len(offers) < maxSeasons {
			seen[n.key] = true
			offers = append(offers, offerFrom(n, nights))
		}
	}
	return slices.DeleteFunc(offers, func(o SeasonOffer) bool { return len(o.ExcludedNights) > league.MaxListed })
}

// offerFrom makes the offer of the season that starts with first. Dates alone
// would not do, since a summer's off season lies within the year's.
func offerFrom(first labelledNight, nights []labelledNight) SeasonOffer {
	offer := SeasonOffer{Name: first.label, From: first.date, ExcludedNights: []string{}}
	var last string
	for _, n := range nights {
		if n.key == first.key {
			offer.Nights, last = offer.Nights+1, n.date
		}
	}
	for _, n := range nights {
		if n.key != first.key && first.date <= n.date && n.date <= last {
			offer.ExcludedNights = append(offer.ExcludedNights, n.id)
		}
	}
	if last < nights[len(nights)-1].date {
		offer.To = &last
	}
	return offer
}
