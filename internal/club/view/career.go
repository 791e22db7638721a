package view

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/league"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

// A Career sums up all of a player's nights that count.
type Career struct {
	Wins      int     `json:"wins" doc:"First places, shared ones too."`
	Podiums   int     `json:"podiums" doc:"Finishes in the first three."`
	Knockouts float64 `json:"knockouts" doc:"Bust-outs that the player had a hand in."`
	league.Totals
	WinStreak        int `json:"win_streak" doc:"The most wins in a row, among the nights played."`
	CashStreak       int `json:"cash_streak" doc:"The most prizes in a row, among the nights played that record prizes."`
	AttendanceStreak int `json:"attendance_streak" doc:"The most of the club's nights in a row."`
}

// A feat is a figure, and the first and last of the nights that gave it.
type feat struct {
	value       float64
	first, last *book.Entry
}

// beat keeps the earlier of two equal feats.
func (f *feat) beat(other feat) {
	if other.value > f.value {
		*f = other
	}
}

// A streak is a run of nights, and the longest so far.
type streak struct{ now, best feat }

func (s *streak) extend(e *book.Entry, goesOn bool) {
	if !goesOn {
		s.now = feat{}
		return
	}
	if s.now.first == nil {
		s.now.first = e
	}
	s.now.value, s.now.last = s.now.value+1, e
	s.best.beat(s.now)
}

// A career is what a [Career] and the records are made of.
type career struct {
	Career
	player                            *book.Player
	winning, cashing, attending       streak
	fieldWon, prize, knockoutsInNight feat
}

// careersOf returns the career of everybody with a night that counts, by id.
func careersOf(b *book.Book) map[string]*career {
	careers, sums := make(map[string]*career), league.Sums{}
	var previous *book.Entry
	for _, e := range b.Counted() {
		sums.Add(new(leagueNight(e)))
		prizes := slices.ContainsFunc(e.Results, func(r book.Result) bool { return r.Winnings != nil })
		for i := range e.Results {
			r := &e.Results[i]
			c := careers[r.PlayerID]
			if c == nil {
				c = &career{player: b.Player(r.PlayerID)}
				careers[r.PlayerID] = c
			}
			if c.attending.now.last != previous {
				c.attending.now = feat{}
			}
			c.attending.extend(e, true)
			c.add(e, r, prizes)
		}
		previous = e
	}
	for id, c := range careers {
		c.Totals = sums.Of(id)
		c.WinStreak = int(c.winning.best.value)
		c.CashStreak = int(c.cashing.best.value)
		c.AttendanceStreak = int(c.attending.best.value)
	}
	return careers
}

func (c *career) add(e *book.Entry, r *book.Result, prizes bool) {
	const podium = 3
	if r.Place == 1 {
		c.Wins++
		c.fieldWon.beat(feat{float64(e.Size()), e, e})
	}
	if r.Place <= podium {
		c.Podiums++
	}
	c.winning.extend(e, r.Place == 1)
	if prizes {
		c.cashing.extend(e, r.Winnings != nil && *r.Winnings > 0)
	}
	if r.Winnings != nil {
		c.prize.beat(feat{*r.Winnings, e, e})
	}
	c.Knockouts = night.Cents(c.Knockouts + r.Knockouts)
	c.knockoutsInNight.beat(feat{r.Knockouts, e, e})
}
