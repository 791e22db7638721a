package api

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/leak"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

func (s *server) playerRoutes() []*route {
	const tag = "Poker IQ"
	base := accountPath(account.Player)
	return append([]*route{
		define(operation{
			id: "createPlayer", tag: "Player account", method: http.MethodPost, path: "/v1/players", access: newcomers,
			status: http.StatusCreated, summary: "Create a player",
		}, func(ctx context.Context, c *call, in *struct{ Body playerRequest }) (newAccount, error) {
			return s.createAccount(ctx, c, account.Player, account.Profile{Name: strings.TrimSpace(in.Body.Name)})
		}),
		define(operation{
			id: "getPlayer", tag: "Player account", method: http.MethodGet, path: base, access: everyToken,
			summary: "Get the player",
		}, func(_ context.Context, c *call, _ *none) (playerAccount, error) {
			return newPlayerAccount(c.head), nil
		}),
		define(operation{
			id: "updatePlayer", tag: "Player account", method: http.MethodPatch, path: base,
			summary: "Rename the player",
		}, s.renamePlayer),
		define(operation{
			id: "getScore", tag: tag, method: http.MethodGet, path: base + "/score", access: readers, namesIgnored: true,
			summary: "Get a track's score, label, leaks and statistics", description: "Before any hand, the score is 500.",
		}, getScore),
		define(operation{
			id: "listTracks", tag: tag, method: http.MethodGet, path: base + "/tracks", access: readers,
			summary: "List the tracks that have hands",
		}, listTracks),
		define(operation{
			id: "listLeaks", tag: tag, method: http.MethodGet, path: base + "/leaks", access: readers, namesIgnored: true,
			summary: "List the open leaks", description: "The first is the one to work on.",
		}, listLeaks),
		define(operation{
			id: "listLeakHistory", tag: tag, method: http.MethodGet, path: base + "/leak-history", access: readers, namesIgnored: true,
			summary: "List when each leak opened and closed, oldest first",
		}, historyList(s, func(r *score.Results) []leak.Episode { return r.History })),
		define(operation{
			id: "listSessions", tag: tag, method: http.MethodGet, path: base + "/sessions", access: readers, namesIgnored: true,
			summary: "List the sessions",
		}, s.listSessions),
		define(operation{
			id: "getSession", tag: tag, method: http.MethodGet, path: base + "/sessions/{session}", access: readers,
			summary: "Get a session",
		}, func(ctx context.Context, c *call, _ *none) (score.Session, error) {
			session, _, err := s.Players.Session(ctx, c.head, c.request.PathValue("session"))
			return session, err
		}),
	}, slices.Concat(s.handRoutes(), s.statisticsRoutes(), s.tournamentRoutes())...)
}

type playerRequest struct {
	Name string `json:"name" minLength:"1" maxLength:"100" pattern:"\\S" patternDescription:"a name"`
}

type playerAccount struct {
	ID      string    `json:"id"`
	Name    string    `json:"name" doc:"Empty for a player who signs in through an issuer."`
	Created time.Time `json:"created_at"`
}

func newPlayerAccount(head *account.Head) playerAccount {
	return playerAccount{ID: head.ID, Name: head.Name, Created: head.Created}
}

func (s *server) renamePlayer(ctx context.Context, c *call, in *struct{ Body playerRequest }) (playerAccount, error) {
	head, err := s.Accounts.Edit(ctx, c.head.Ref, func(g *account.Generation) error {
		g.Head.Name = strings.TrimSpace(in.Body.Name)
		return nil
	})
	if err != nil {
		return playerAccount{}, err
	}
	return newPlayerAccount(head), nil
}

// TrackQuery chooses a track. Like [Paging], it is exported for huma.
type TrackQuery struct {
	Mode string `query:"mode" default:"cash" enum:"cash,tournament"`
	Game string `query:"game" default:"holdem" enum:"holdem,omaha"`
	Play bool   `query:"play" default:"false" doc:"True for play money."`
}

func (q *TrackQuery) track() facts.Track {
	return facts.NewTrack(q.Mode == "tournament", q.Game == "omaha", q.Play)
}

type trackPage struct {
	TrackQuery
	Paging
}

func getScore(_ context.Context, c *call, in *TrackQuery) (storedReply[score.Track], error) {
	if packed := player.GzippedTrack(c.head, in.track()); packed != nil {
		return storedReply[score.Track]{data: packed, gzipped: true}, nil
	}
	track, err := player.Track(c.head, in.track())
	return storedReply[score.Track]{data: track}, err
}

func listTracks(_ context.Context, c *call, in *Paging) (list[stored[score.Track]], error) {
	tracks, err := player.Tracks(c.head)
	if err != nil {
		return list[stored[score.Track]]{}, err
	}
	return pageOf(storedAs[score.Track](tracks), *in)
}

func listLeaks(_ context.Context, c *call, in *trackPage) (list[stored[leak.Leak]], error) {
	var track struct{ Leaks []json.RawMessage }
	data, err := player.Track(c.head, in.track())
	if err == nil {
		err = json.Unmarshal(data, &track)
	}
	if err != nil {
		return list[stored[leak.Leak]]{}, err
	}
	return pageOf(storedAs[leak.Leak](track.Leaks), in.Paging)
}

type sessionPage struct {
	TrackQuery
	Paging
	Sort string `query:"sort" default:"time" enum:"time,-time" doc:"Oldest first, or with a minus newest first."`
}

func (s *server) listSessions(ctx context.Context, c *call, in *sessionPage) (list[score.Session], error) {
	history, err := s.Players.History(ctx, c.head, in.track())
	if err != nil {
		return list[score.Session]{}, err
	}
	if in.Sort == "-time" {
		slices.Reverse(history.Sessions)
	}
	return pageOf(history.Sessions, in.Paging)
}

func storedAs[T any](documents []json.RawMessage) []stored[T] {
	items := make([]stored[T], len(documents))
	for i, document := range documents {
		items[i] = stored[T](document)
	}
	return items
}

// historyList returns the handler of one of a rating's lists.
func historyList[T any](s *server, items func(*score.Results) []T) handler[trackPage, list[T]] {
	return func(ctx context.Context, c *call, in *trackPage) (list[T], error) {
		rating, err := s.Players.History(ctx, c.head, in.track())
		if err != nil {
			return list[T]{}, err
		}
		return pageOf(items(rating), in.Paging)
	}
}
