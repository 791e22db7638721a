package api

import (
	"context"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/view"
)

func (s *server) clubPlayerRoutes() []*route {
	const tag = "Club players"
	base := accountPath(account.Club)
	one := base + "/players/{player}"
	return []*route{
		define(operation{
			id: "listClubPlayers", tag: tag, method: http.MethodGet, path: base + "/players", access: readers, public: account.Full,
			summary: "List the players, the highest FeltIQ first", description: "These are all who have a night that counts.",
		}, publicList(s.Clubs.Players)),
		define(operation{
			id: "getClubPlayer", tag: tag, method: http.MethodGet, path: one, access: readers, public: account.Full, section: club.ProfilesSection,
			summary: "Get a player's nights, the FeltIQ after each, and former names", description: "The public sees no former names.",
		}, func(ctx context.Context, c *call, _ *none) (view.Profile, error) {
			return s.Clubs.Player(ctx, c.reader(), c.request.PathValue("player"))
		}),
		define(operation{
			id: "renameClubPlayer", tag: tag, method: http.MethodPatch, path: one, access: editors,
			summary: "Rename a player", description: "The old name still matches, in later files too.",
		}, func(ctx context.Context, c *call, in *struct{ Body renameRequest }) (club.EditedPlayer, error) {
			return s.editPlayer(ctx, c, book.Edit{Op: book.Rename, Name: in.Body.Name})
		}),
		define(operation{
			id: "mergeClubPlayer", tag: tag, method: http.MethodPost, path: one + "/merge", access: editors,
			summary: "Merge a player into another", description: "The reply is the player that they now are, with a warning if the two ever met.",
		}, func(ctx context.Context, c *call, in *struct{ Body mergeRequest }) (club.EditedPlayer, error) {
			return s.editPlayer(ctx, c, book.Edit{Op: book.Merge, Into: in.Body.Into})
		}),
		define(operation{
			id: "unmergeClubPlayer", tag: tag, method: http.MethodPost, path: one + "/unmerge", access: editors, summary: "Undo a merge",
			description: "With the id of a player who was merged into another, that player is taken out again. " +
				"With the other's id, it is whoever was merged in last.",
		}, func(ctx context.Context, c *call, in *struct{ Body *unmergeRequest }) (club.EditedPlayer, error) {
			e := book.Edit{Op: book.Unmerge}
			if in.Body != nil {
				e.Name = in.Body.Name
			}
			return s.editPlayer(ctx, c, e)
		}),
		define(operation{
			id: "listDuplicates", tag: tag, method: http.MethodGet, path: base + "/duplicates", access: readers,
			summary: "List the players who may be one person, the likeliest first",
		}, clubList(s.Clubs.Duplicates)),
	}
}

type renameRequest struct {
	Name string `json:"name"`
}

type mergeRequest struct {
	Into string `json:"into" doc:"The id of the player who stays, with their name."`
}

type unmergeRequest struct {
	Name string `json:"name,omitempty" doc:"A former name to let go of instead, so that it is another player's."`
}

func (s *server) editPlayer(ctx context.Context, c *call, e book.Edit) (club.EditedPlayer, error) {
	e.Player = c.request.PathValue("player")
	return s.Clubs.EditPlayer(ctx, c.head.Ref, e)
}
