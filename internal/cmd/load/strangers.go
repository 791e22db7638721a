package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app/hostile"
)

const (
	siege      = 2 * time.Second // of one request
	scorePause = time.Millisecond
)

// strangers has 64 of them repeat each public route's slowest legal request, and
// then its slowest illegal one, while a player reads their score.
func (l *load) strangers(ctx context.Context) error {
	server, clients, err := l.prepare(ctx, "strangers", func(url string) ([]*client.Client, error) {
		player, err := establishedPlayer(ctx, url)
		if err != nil {
			return nil, err
		}
		club, err := clubOf(ctx, url, 20_000, 30, 300)
		if err == nil {
			err = club.Call(ctx, http.MethodPatch, "", map[string]any{"public": "full", "sections": []string{"nights", "profiles", "rivals", "records", "money"}}, nil)
		}
		return []*client.Client{player, club}, err
	})
	if err != nil {
		return err
	}
	defer server.Kill()
	player, club := clients[0], clients[1]
	routes, err := routesAgainst(ctx, club)
	if err != nil {
		return err
	}
	idle, err := readScoresFor(ctx, player, 5*siege)
	if err != nil {
		return err
	}

	var besieged []time.Duration
	for _, route := range routes {
		if !route.Public {
			continue
		}
		requests, err := slowestOf(ctx, route, server.URL)
		if err != nil {
			return err
		}
		for kind, request := range requests {
			stop := besiege(ctx, request, server.URL)
			waits, err := readScoresFor(ctx, player, siege)
			if err := errors.Join(err, stop()); err != nil {
				return fmt.Errorf("%s with %s: %w", route.Name, request.About, err)
			}
			fmt.Printf("    %-52s %-8s %5.2f ms\n", route.Name, kind, percentile(waits, 99))
			besieged = append(besieged, waits...)
		}
	}
	note("a score read's 99th percentile, idle", "%.2f ms", percentile(idle, 99))
	note("and among the strangers", "%.2f ms", percentile(besieged, 99))
	l.atMost("their ratio", "%.1f", percentile(besieged, 99)/percentile(idle, 99), 5)
	return l.checkMemory(server, 1024)
}

func routesAgainst(ctx context.Context, club *client.Client) ([]hostile.Route, error) {
	var document json.RawMessage
	request, err := client.NewRequest(ctx, http.MethodGet, club.URL+"/openapi.json", "", nil)
	if err == nil {
		err = client.Do(request, &document)
	}
	player, playerErr := firstID(ctx, club, "/players")
	night, nightErr := firstID(ctx, club, "/nights")
	if err := errors.Join(err, playerErr, nightErr); err != nil {
		return nil, err
	}
	return hostile.Routes(document, map[string]string{"clubs": club.Account.ID, "players": player, "nights": night})
}

func readScoresFor(ctx context.Context, c *client.Client, d time.Duration) ([]time.Duration, error) {
	var over atomic.Bool
	time.AfterFunc(d, func() { over.Store(true) })
	return readScores(ctx, c, scorePause, &over)
}

// slowestOf tries each of a route's requests, and returns the slowest that is "legal" and that is "illegal".
func slowestOf(ctx context.Context, route hostile.Route, url string) (map[string]hostile.Request, error) {
	slowest, took := make(map[string]hostile.Request), make(map[string]time.Duration)
	for _, request := range route.Requests {
		began, kind := time.Now(), "legal"
		status, err := sendOnce(ctx, request, url)
		if err != nil {
			return nil, fmt.Errorf("%s with %s: %w", route.Name, request.About, err)
		}
		if status == 0 || status >= http.StatusBadRequest {
			kind = "illegal"
		}
		if time.Since(began) > took[kind] {
			slowest[kind], took[kind] = request, time.Since(began)
		}
	}
	return slowest, nil
}

// besiege starts the strangers. Stopping them returns any fault of the server's.
func besiege(ctx context.Context, request hostile.Request, url string) (stop func() error) {
	ctx, cancel := context.WithCancel(ctx)
	var crowd sync.WaitGroup
	faults := make([]error, clients)
	for i := range faults {
		crowd.Go(func() {
			for ctx.Err() == nil && faults[i] == nil {
				_, faults[i] = sendOnce(ctx, request, url)
			}
		})
	}
	return func() error {
		cancel()
		crowd.Wait()
		return errors.Join(faults...)
	}
}

// The strangers share the server's cores, so they do not unpack what they get.
var strangersClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients, DisableCompression: true}}

// sendOnce returns the status, or 0 if the server hung up, as it may on too large a body.
func sendOnce(ctx context.Context, request hostile.Request, url string) (int, error) {
	r, err := request.To(ctx, url)
	if err != nil {
		return 0, err
	}
	r.Header.Set("Accept-Encoding", "gzip")
	reply, err := strangersClient.Do(r)
	if err != nil {
		return 0, nil // were the server down, the player would find it
	}
	defer reply.Body.Close()
	_, _ = io.Copy(io.Discard, reply.Body)
	if reply.StatusCode == http.StatusInternalServerError {
		return 0, errors.New(reply.Status)
	}
	return reply.StatusCode, nil
}
