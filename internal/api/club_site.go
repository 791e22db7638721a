package api

import (
	"context"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

func (s *server) siteRoutes() []*route {
	const tag = "Club site"
	base := accountPath(account.Club)
	hide := func(hide bool) func(context.Context, *call, *none) (none, error) {
		return func(ctx context.Context, c *call, _ *none) (none, error) {
			return none{}, s.Clubs.Hide(ctx, c.head.Ref, c.request.PathValue("player"), hide)
		}
	}
	return []*route{
		define(operation{
			id: "getRecords", tag: tag, method: http.MethodGet, path: base + "/records", access: readers,
			public: account.Full, section: club.RecordsSection, summary: "Get the records, streaks and past champions",
		}, func(ctx context.Context, c *call, _ *none) (club.Honours, error) {
			return s.Clubs.Records(ctx, c.reader())
		}),
		define(operation{
			id: "listRivals", tag: tag, method: http.MethodGet, path: base + "/players/{player}/rivals", access: readers,
			public: account.Full, section: club.RivalsSection, summary: "List a player's head to head and knockouts, the most often met first",
			description: "In a club of over 500 players, only the most regular are listed as rivals.",
		}, func(ctx context.Context, c *call, in *Paging) (list[view.Rival], error) {
			return listOf(s.Clubs.Rivals(ctx, c.reader(), c.request.PathValue("player"), in.window()))
		}),
		define(operation{
			id: "listPublicSeasons", tag: tag, method: http.MethodGet, path: base + "/public-seasons", access: readers, public: account.Full,
			summary:     "List the seasons that the public may choose among, the latest first",
			description: "Until the club has chosen its sections or seasons, the public is told only of the current one.",
		}, publicList(s.Clubs.PublicSeasons)),
		define(operation{
			id: "listHiddenPlayers", tag: tag, method: http.MethodGet, path: base + "/hidden", access: readers, summary: "List the hidden players",
		}, clubList(s.Clubs.HiddenPlayers)),
		define(operation{
			id: "hidePlayer", tag: tag, method: http.MethodPut, path: base + "/hidden/{player}", status: http.StatusNoContent,
			summary:     "Hide a player from the public",
			description: "Their lines are left out everywhere, also after a rename or a merge. Others keep their places, points and ratings.",
		}, hide(true)),
		define(operation{
			id: "showPlayer", tag: tag, method: http.MethodDelete, path: base + "/hidden/{player}", status: http.StatusNoContent,
			summary: "Show a hidden player again",
		}, hide(false)),
	}
}
