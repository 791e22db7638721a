package api

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/badge"
	"github.com/pokeriq/pokeriq/internal/club/rating"
)

func (s *server) clubRoutes() []*route {
	const accountTag, tag = "Club account", "ClubIQ"
	base := accountPath(account.Club)
	return slices.Concat([]*route{
		define(operation{
			id: "createClub", tag: accountTag, method: http.MethodPost, path: "/v1/clubs", access: newcomers,
			status: http.StatusCreated, summary: "Create a club", description: "It is private until it publishes.",
		}, s.createClub),
		define(operation{
			id: "getClub", tag: accountTag, method: http.MethodGet, path: base, access: everyToken, public: account.Summary,
			summary: "Get the club",
		}, func(_ context.Context, c *call, _ *none) (clubAccount, error) {
			return newClubAccount(c.head, c.anonymous), nil
		}),
		define(operation{
			id: "updateClub", tag: accountTag, method: http.MethodPatch, path: base,
			summary: "Change the club's name or time zone, or publish it",
		}, s.updateClub),
		define(operation{
			id: "getClubIQ", tag: tag, method: http.MethodGet, path: base + "/clubiq", access: readers, public: account.Summary,
			summary: "Get the strength of the field",
		}, func(_ context.Context, c *call, _ *none) (rating.ClubIQ, error) { return club.IQ(c.head) }),
		define(operation{
			id: "getBadge", tag: tag, method: http.MethodGet, path: base + "/badge.svg", access: readers, public: account.Summary,
			produces: []string{badge.MediaType}, summary: "Get ClubIQ as a picture of 360 by 128 pixels",
		}, getBadge),
	}, s.nightRoutes(), s.clubPlayerRoutes(), s.seasonRoutes(), s.standingsRoutes(), formulaRoutes())
}

type clubRequest struct {
	Name     string `json:"name" minLength:"1" maxLength:"100"`
	Timezone string `json:"timezone,omitempty" maxLength:"64" doc:"Where the club plays, such as Europe/Stockholm. It gives a night's start its date. The default is UTC."`
}

type clubChanges struct {
	Name     string             `json:"name,omitempty" minLength:"1" maxLength:"100"`
	Timezone string             `json:"timezone,omitempty" minLength:"1" maxLength:"64"`
	Public   account.Visibility `json:"public,omitempty" enum:"none,summary,full" doc:"What anyone may read: summary is ClubIQ with no player's name; full adds players and standings."`
}

type clubAccount struct {
	ID       string             `json:"id"`
	Name     string             `json:"name"`
	Public   account.Visibility `json:"public" enum:"none,summary,full" doc:"What anyone may read."`
	Timezone *string            `json:"timezone" doc:"Null for the public."`
	Created  *time.Time         `json:"created_at" doc:"Null for the public."`
}

func newClubAccount(head *account.Head, anonymous bool) clubAccount {
	a := clubAccount{ID: head.ID, Name: head.Name, Public: cmp.Or(head.Public, account.Private)}
	if !anonymous {
		a.Timezone, a.Created = new(cmp.Or(head.Timezone, "UTC")), &head.Created
	}
	return a
}

func (s *server) createClub(ctx context.Context, c *call, in *struct{ Body clubRequest }) (newAccount, error) {
	profile, err := club.NewProfile(in.Body.Name, in.Body.Timezone)
	if err != nil {
		return newAccount{}, err
	}
	return s.createAccount(ctx, c, account.Club, profile)
}

func (s *server) updateClub(ctx context.Context, c *call, in *struct{ Body clubChanges }) (clubAccount, error) {
	head, err := s.Clubs.Update(ctx, c.head.Ref, account.Profile(in.Body))
	if err != nil {
		return clubAccount{}, err
	}
	return newClubAccount(head, false), nil
}

type badgeQuery struct {
	Theme badge.Theme `query:"theme" default:"auto" enum:"auto,light,dark" doc:"Auto follows the viewer's setting."`
}

func getBadge(_ context.Context, c *call, in *badgeQuery) (file, error) {
	iq, err := club.IQ(c.head)
	if err != nil {
		return file{}, err
	}
	return file{contentType: badge.MediaType, data: badge.SVG(c.head.Name, iq, in.Theme)}, nil
}

func (p Paging) window() club.Window { return club.Window{Cursor: p.Cursor, Limit: p.Limit} }

// clubList returns the handler of one of a club's lists.
func clubList[T any](read func(context.Context, *account.Head, club.Window) (club.Page[T], error)) func(context.Context, *call, *Paging) (list[T], error) {
	return func(ctx context.Context, c *call, in *Paging) (list[T], error) {
		page, err := read(ctx, c.head, in.window())
		return newList(page.Items, page.Next), err
	}
}
