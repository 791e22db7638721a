package api

import (
	"context"
	"net/http"
	"regexp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/search"
)

func (s *server) handRoutes() []*route {
	const tag = "Hands"
	hands := accountPath(account.Player) + "/hands"
	return []*route{
		define(operation{
			id: "searchHands", tag: tag, method: http.MethodGet, path: hands, access: readers, strictQuery: true,
			summary: "Search a track's hands", description: "A hand must match every filter. The newest come first, unless sort says otherwise.",
		}, s.searchHands),
		define(operation{
			id: "getHand", tag: tag, method: http.MethodGet, path: hands + "/{hand}", access: readers,
			summary: "Get one of the player's hands, action by action",
		}, func(ctx context.Context, c *call, in *handQuery) (player.Hand, error) {
			return s.Players.Hand(ctx, c.head, c.request.PathValue("hand"), in.Site)
		}),
	}
}

type handQuery struct {
	Site string `query:"site" doc:"Needed only if two sites have dealt a hand with this id."`
}

type searchQuery struct {
	TrackQuery
	search.Query
	Paging
}

// The plus of TT+ arrives as a space unless it was escaped.
var lostPlus = regexp.MustCompile(` (,|$)`)

func (s *server) searchHands(ctx context.Context, c *call, in *searchQuery) (search.HandPage, error) {
	in.Cards = lostPlus.ReplaceAllString(in.Cards, "+$1")
	return s.Players.Search(ctx, c.head, &player.HandSearch{Query: in.Query, Track: in.track(), Limit: in.Limit, Cursor: in.Cursor})
}
