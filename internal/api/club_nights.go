package api

import (
	"context"
	"net/http"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/book"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

func (s *server) nightRoutes() []*route {
	const tag = "Nights"
	const publicNights = "The public sees only nights that count, with no title, file, copies, notes or hidden players. " +
		"Amounts need the section money, and knocked_out the section rivals."
	nights := accountPath(account.Club) + "/nights"
	one := nights + "/{night}"
	return []*route{
		define(operation{
			id: "postNight", tag: tag, method: http.MethodPost, path: nights, access: uploaders,
			status: http.StatusCreated, alsoStatus: http.StatusOK, bodySchema: liveNight{}, strictQuery: true,
			summary: "Post a live night",
			description: "The same id is the same night, however often it is posted, so software may post after every bust-out. " +
				"200 has the same body, and means that the id was known or that this is a preview. A live night cannot be removed. " +
				"An upload token gets back the night as it sent it, with nothing of the club's other nights.",
		}, s.postNight),
		define(operation{
			id: "listNights", tag: tag, method: http.MethodGet, path: nights, access: readers, public: account.Full, section: club.NightsSection,
			summary: "List the nights, whether or not they count", description: publicNights,
		}, s.listNights),
		define(operation{
			id: "getNight", tag: tag, method: http.MethodGet, path: one, access: readers, public: account.Full, section: club.NightsSection,
			summary: "Get a night", description: publicNights,
		}, func(ctx context.Context, c *call, _ *none) (club.SeasonNightRow, error) {
			return s.Clubs.Night(ctx, c.reader(), c.request.PathValue("night"))
		}),
		define(operation{
			id: "correctNight", tag: tag, method: http.MethodPatch, path: one, access: editors,
			summary:     "Correct a night's date, results or money",
			description: "Send only what changes. What you leave alone goes on following the night's best copy.",
			mostObjects: night.MaxPlayers + usualObjects,
		}, func(ctx context.Context, c *call, in *struct{ Body correction }) (club.SeasonNightRow, error) {
			return s.editNight(ctx, c, in.Body.edit())
		}),
		define(operation{
			id: "removeNight", tag: tag, method: http.MethodDelete, path: one, access: editors, summary: "Remove a history night",
			description: "It stays in the list and stops counting, even if its file comes again.",
		}, s.plainEdit(book.Remove)),
		define(operation{
			id: "restoreNight", tag: tag, method: http.MethodPost, path: one + "/restore", access: editors, summary: "Put a removed night back",
		}, s.plainEdit(book.Restore)),
		define(operation{
			id: "pickCopy", tag: tag, method: http.MethodPost, path: one + "/pick", access: editors,
			summary:     "Choose which of a night's copies stands",
			description: "This drops earlier corrections of all but the date.",
		}, func(ctx context.Context, c *call, in *struct{ Body pickRequest }) (club.SeasonNightRow, error) {
			return s.editNight(ctx, c, book.Edit{Op: book.Pick, Copy: in.Body.Copy, Request: book.Request{Revision: in.Body.Revision}})
		}),
		define(operation{
			id: "revertNight", tag: tag, method: http.MethodPost, path: one + "/revert", access: editors,
			summary: "Undo a night's corrections and its pick",
		}, func(ctx context.Context, c *call, in *revisionQuery) (club.SeasonNightRow, error) {
			return s.editNight(ctx, c, book.Edit{Op: book.Revert, Request: book.Request{Revision: in.Revision}})
		}),
		define(operation{
			id: "listEdits", tag: tag, method: http.MethodGet, path: accountPath(account.Club) + "/edits", access: editors,
			summary: "List the edits of nights, players and seasons, newest first",
		}, func(ctx context.Context, c *call, in *Paging) (list[club.EditRow], error) {
			window := in.window()
			window.Backwards = true
			return listOf(s.Clubs.Edits(ctx, c.head, window))
		}),
	}
}

// A liveNight describes what package nightfile reads.
type liveNight struct {
	ID        string        `json:"id" doc:"Your own id for the night. Up to 64 letters, digits, - and _ stay its id here."`
	Date      string        `json:"date,omitempty" format:"date" doc:"The local date. Give this, start or both."`
	Start     time.Time     `json:"start,omitzero" required:"false"`
	End       time.Time     `json:"end,omitzero" required:"false" doc:"The last bust-out so far. Of two finished versions, the later end stands."`
	Title     string        `json:"title,omitempty"`
	Season    string        `json:"season_label,omitempty" doc:"The name of its season, which is then offered to the organiser."`
	Finished  bool          `json:"finished,omitempty" doc:"By default, whether everybody has a place."`
	Practice  bool          `json:"practice,omitempty" doc:"It is not to count."`
	Continued bool          `json:"continued,omitempty" doc:"The event goes on to another day, so this one does not count."`
	BuyIn     float64       `json:"buyin,omitempty" doc:"The usual price of entry, without bounties."`
	Rake      float64       `json:"rake,omitempty" doc:"The part of that which the house keeps."`
	PrizePool float64       `json:"prize_pool,omitempty" doc:"By default, what the players put in."`
	Results   []givenResult `json:"results" nullable:"false"`

	KnockedOut []night.Knockout `json:"knocked_out,omitempty" doc:"Who knocked out whom, by their names in the results."`
}

type givenResult struct {
	_ struct{} `additionalProperties:"true"` // so that a result can be sent back as it was read

	Name      string   `json:"name"`
	Place     int      `json:"place,omitempty" doc:"From 1; equal places tie. Left out while the player is still in."`
	Rebuys    int      `json:"rebuys,omitempty"`
	AddOns    int      `json:"addons,omitempty"`
	Knockouts float64  `json:"knockouts,omitempty"`
	Spent     *float64 `json:"spent,omitempty" doc:"Buy-in, rebuys and add-ons, without bounties."`
	Rake      float64  `json:"rake,omitempty" doc:"The part of that which the house keeps."`
	Winnings  *float64 `json:"winnings,omitempty"`
}

type pickRequest struct {
	Copy     string `json:"copy" doc:"The id of one of the night's copies."`
	Revision string `json:"revision,omitempty" maxLength:"100" doc:"As for a correction."`
}

type revisionQuery struct {
	Revision string `query:"revision" maxLength:"100" doc:"As for a correction."`
}

type previewQuery struct {
	Preview bool `query:"preview" doc:"Store nothing, and show the night as it would be."`
}

func (s *server) postNight(ctx context.Context, c *call, in *previewQuery) (club.SeasonNightRow, error) {
	// A bare ?preview would read as false, and store a night that cannot be removed.
	preview := in.Preview || c.request.URL.Query().Has("preview") && c.request.URL.Query().Get("preview") == ""
	body, err := c.readBody(unpack.MaxInline, "The night is over the limit of 4 MiB.")
	if err != nil {
		return club.SeasonNightRow{}, err
	}
	c.status = http.StatusOK
	if preview {
		return s.Clubs.Preview(ctx, c.head, c.token.Scope, body)
	}
	n, isNew, err := s.Clubs.Post(ctx, c.head.Ref, c.token.Scope, body)
	if isNew {
		c.status = http.StatusCreated
		c.writer.Header().Set("Location", "/v1/"+c.head.String()+"/nights/"+n.ID)
	}
	return n, err
}

type nightsQuery struct {
	Order  string `query:"order" default:"oldest" enum:"oldest,newest" doc:"Which come first."`
	Review bool   `query:"review" doc:"Only the nights that do not count, whose copies disagree, that may be there twice, or that are dated in the future."`
	Season string `query:"season" maxLength:"100" doc:"Only the nights that count in this season, or with all in any or none."`
	Paging
}

func (s *server) listNights(ctx context.Context, c *call, in *nightsQuery) (list[club.SeasonNightRow], error) {
	window := in.window()
	window.Backwards = in.Order == "newest"
	switch {
	case !in.Review:
		return listOf(s.Clubs.Nights(ctx, c.reader(), in.Season, window))
	case c.anonymous:
		return list[club.SeasonNightRow]{}, refusal.New(refusal.Unauthenticated, "missing_token", "The nights to review need the club's token.")
	case in.Season != "":
		return list[club.SeasonNightRow]{}, refusal.New(refusal.Invalid, "invalid_request", "Give review or season, not both.")
	}
	return listOf(s.Clubs.NightsToReview(ctx, c.head, window))
}

func (s *server) editNight(ctx context.Context, c *call, e book.Edit) (club.SeasonNightRow, error) {
	e.Night = c.request.PathValue("night")
	return s.Clubs.EditNight(ctx, c.head.Ref, e)
}

// plainEdit returns the handler of an edit that needs only the night's id.
func (s *server) plainEdit(op book.Op) handler[none, club.SeasonNightRow] {
	return func(ctx context.Context, c *call, _ *none) (club.SeasonNightRow, error) {
		return s.editNight(ctx, c, book.Edit{Op: op})
	}
}
