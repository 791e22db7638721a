package api

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/jsonval"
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
			return newClubAccount(c.head, c.anonymous)
		}),
		define(operation{
			id: "updateClub", tag: accountTag, method: http.MethodPatch, path: base,
			summary: "Change the club's name, time zone or locale, or what it publishes",
		}, s.updateClub),
		define(operation{
			id: "getClubIQ", tag: tag, method: http.MethodGet, path: base + "/clubiq", access: readers, public: account.Summary,
			summary: "Get the strength of the field",
		}, func(_ context.Context, c *call, _ *none) (rating.ClubIQ, error) { return club.IQ(c.head) }),
		define(operation{
			id: "getBadge", tag: tag, method: http.MethodGet, path: base + "/badge.svg", access: readers, public: account.Summary,
			produces: []string{badge.MediaType}, summary: "Get ClubIQ as a picture of 360 by 128 pixels",
		}, getBadge),
	}, s.nightRoutes(), s.previewRoutes(), s.clubPlayerRoutes(), s.seasonRoutes(), s.standingsRoutes(), s.siteRoutes(), formulaRoutes())
}

type clubRequest struct {
	Name     string `json:"name" minLength:"1" maxLength:"100"`
	Timezone string `json:"timezone,omitempty" maxLength:"64" doc:"Where the club plays, such as Europe/Stockholm. It gives a night's start its date. The default is UTC."`
}

type clubChanges struct {
	Name     string             `json:"name,omitempty" minLength:"1" maxLength:"100"`
	Timezone string             `json:"timezone,omitempty" minLength:"1" maxLength:"64"`
	Public   account.Visibility `json:"public,omitempty" enum:"none,summary,full" doc:"What anyone may read: summary is ClubIQ with no player's name; full adds players and standings."`

	Sections *[]club.Section `json:"sections,omitempty" nullable:"false" maxItems:"5" uniqueItems:"true" enum:"nights,profiles,rivals,records,money" doc:"What full also makes public. Any list without money keeps money private, also from formulas such as cash."`
	Season   *string         `json:"public_season,omitempty" maxLength:"100" doc:"The season that standings show unasked: an id, all for every night, or empty for the latest of public_seasons."`
	Seasons  *[]string       `json:"public_seasons,omitempty" nullable:"false" maxItems:"201" uniqueItems:"true" doc:"The seasons that the public may choose among: ids, and all for every night. [\"*\"], the default, is all of these, new seasons too."`
	Locale   *string         `json:"locale,omitempty" maxLength:"35" doc:"How numbers and dates are written on the pages and in CSV, such as sv-SE. Empty for none."`
	Currency *string         `json:"currency,omitempty" maxLength:"20" doc:"What the pages call the club's money, such as SEK. Nothing is converted. Empty for none."`
}

type clubAccount struct {
	ID       string             `json:"id"`
	Name     string             `json:"name"`
	Public   account.Visibility `json:"public" enum:"none,summary,full" doc:"What anyone may read."`
	Timezone *string            `json:"timezone" doc:"Null for the public."`
	Created  *time.Time         `json:"created_at" doc:"Null for the public."`

	Sections     []club.Section `json:"sections" nullable:"false" enum:"nights,profiles,rivals,records,money" doc:"What full also makes public."`
	MoneyPrivate bool           `json:"money_private" doc:"Sections have been chosen, and money is not among them. Until then the public may ask for formulas such as cash."`
	Season       *string        `json:"public_season" doc:"The season that is shown unasked. Null for the latest, and for the public."`
	Seasons      []string       `json:"public_seasons" doc:"The seasons that the public may choose among, or * for all. Null for the public."`
	Locale       *string        `json:"locale"`
	Currency     *string        `json:"currency"`
}

func newClubAccount(head *account.Head, anonymous bool) (clubAccount, error) {
	site, err := club.SiteOf(head)
	a := clubAccount{
		ID: head.ID, Name: head.Name, Public: cmp.Or(head.Public, account.Private),
		Sections: jsonval.List(site.Sections), MoneyPrivate: site.MoneyPrivate(),
		Locale: jsonval.OrNull(site.Locale), Currency: jsonval.OrNull(site.Currency),
	}
	if anonymous {
		return a, err
	}
	a.Timezone, a.Created = new(cmp.Or(head.Timezone, "UTC")), &head.Created
	a.Season, a.Seasons = jsonval.OrNull(site.Season), site.Seasons
	if a.Seasons == nil {
		a.Seasons = []string{club.EverySeason}
	}
	return a, err
}

func (s *server) createClub(ctx context.Context, c *call, in *struct{ Body clubRequest }) (newAccount, error) {
	profile, err := club.NewProfile(in.Body.Name, in.Body.Timezone)
	if err != nil {
		return newAccount{}, err
	}
	return s.createAccount(ctx, c, account.Club, profile)
}

func (s *server) updateClub(ctx context.Context, c *call, in *struct{ Body clubChanges }) (clubAccount, error) {
	b := &in.Body
	head, err := s.Clubs.Update(ctx, c.head.Ref, club.Changes{
		Profile:  account.Profile{Name: b.Name, Timezone: b.Timezone, Public: b.Public},
		Sections: b.Sections, Season: b.Season, Seasons: b.Seasons, Locale: b.Locale, Currency: b.Currency,
	})
	if err != nil {
		return clubAccount{}, err
	}
	return newClubAccount(head, false)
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
