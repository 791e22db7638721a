package club

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/view"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
)

// Honours are a club's records and champions.
type Honours struct {
	Records   []view.ClubRecord `json:"records" nullable:"false" doc:"Those that anybody holds, streaks included."`
	Champions []Champion        `json:"champions" nullable:"false" doc:"The winners of the public seasons that have ended, the latest first."`
}

// A Champion was ranked first in a season. Several may share one.
type Champion struct {
	SeasonID string   `json:"season_id"`
	Season   string   `json:"season" doc:"The season's name."`
	To       string   `json:"to" doc:"Its last date."`
	PlayerID string   `json:"player_id"`
	Name     string   `json:"name"`
	Points   *float64 `json:"points" doc:"Null if they would show money that is private."`
	Nights   int      `json:"nights" doc:"Nights played."`
	Wins     int      `json:"wins"`
}

// leaders returns those who are champions once their seasons have ended. A table
// with a night that could not be scored names none.
func leaders(tables []wholeTable) (leaders []Champion) {
	const mostShared = 20
	for _, t := range tables {
		if t.SeasonID == nil || t.Season.To == nil || t.Failure != nil || len(t.Nights) == 0 {
			continue
		}
		for _, row := range t.Rows[:min(len(t.Rows), mostShared)] {
			if row.Rank != nil && *row.Rank == 1 {
				leaders = append(leaders, Champion{
					SeasonID: *t.SeasonID, Season: t.Season.Name, To: *t.Season.To,
					PlayerID: row.PlayerID, Name: row.Name, Points: &row.Points, Nights: row.Nights, Wins: row.Wins,
				})
			}
		}
	}
	slices.SortStableFunc(leaders, func(a, b Champion) int { return strings.Compare(b.To, a.To) })
	return leaders
}

// Records returns the records and champions.
func (c *Clubs) Records(ctx context.Context, r Reader) (Honours, error) {
	// The day after its last, a season may still be at play in the west.
	yesterday := c.Accounts.Now().AddDate(0, 0, -1).Format(time.DateOnly)
	return show(ctx, c, r, func(s shelf.Shelf, v *veil) (Honours, error) {
		stored, err := shelf.Value[Honours](ctx, upgradedOrEmpty(s), recordsValue)
		shown := Honours{[]view.ClubRecord{}, []Champion{}}
		for _, record := range stored.Records {
			record.Holders = slices.DeleteFunc(record.Holders, func(h view.RecordHolder) bool { return v.hides(h.PlayerID) })
			if len(record.Holders) > 0 && (!record.Money || !v.hidesAmounts()) {
				shown.Records = append(shown.Records, record)
			}
		}
		for _, champion := range stored.Champions {
			if v.hidesPoints(champion.SeasonID) {
				champion.Points = nil
			}
			if champion.To < yesterday && !v.hides(champion.PlayerID) {
				shown.Champions = append(shown.Champions, champion)
			}
		}
		return shown, err
	})
}

// Rivals returns a page of those whom a player has met, the most often met first.
func (c *Clubs) Rivals(ctx context.Context, r Reader, id string, w Window) (Page[view.Rival], error) {
	return show(ctx, c, r, func(s shelf.Shelf, v *veil) (page Page[view.Rival], err error) {
		ids, err := shelf.Value[map[string]int](ctx, s, idsOf(profileList))
		if err != nil {
			return page, err
		}
		i, found := ids[id]
		var stored rivals
		if found && isUpgraded(s) {
			stored, err = itemAt[rivals](ctx, s, rivalList, i)
		}
		switch {
		case err != nil:
			return page, err
		case !found || v != nil && !stored.isPublic(id, v):
			return page, refusal.Missing("player")
		}
		return pageWhere(ctx, inMemory[view.Rival](stored.Rivals), w, func(r *view.Rival) bool { return !v.hides(r.PlayerID) })
	})
}

// rivals are one player's, at the index of their profile.
type rivals struct {
	ID     string       `json:"id"`
	Nights int          `json:"nights"`
	Rivals []view.Rival `json:"rivals"`
}

func (r rivals) isPublic(id string, v *veil) bool { return r.ID == id && r.Nights > 0 && !v.hides(id) }
