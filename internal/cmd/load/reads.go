package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app/server/servertest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

const clients = 64

// reads has each client ask for the score again as soon as it has a reply, from
// when the million hands have arrived until they are done.
func (l *load) reads(ctx context.Context) error {
	program, err := servertest.Build(ctx, l.dir)
	if err != nil {
		return err
	}
	log, err := os.Create(filepath.Join(l.dir, "serve.log"))
	if err != nil {
		return err
	}
	defer log.Close()
	server, err := servertest.Start(ctx, program, filepath.Join(l.dir, "data"), log)
	if err != nil {
		return err
	}
	defer server.Kill()
	c, err := establishedPlayer(ctx, server.URL)
	if err != nil {
		return err
	}
	upload, err := l.sendArchive(ctx, c)
	if err != nil {
		return err
	}

	var ingested atomic.Bool
	began, waits := time.Now(), make([][]time.Duration, clients)
	group, running := errgroup.WithContext(ctx)
	for i := range waits {
		group.Go(func() (err error) {
			waits[i], err = readScores(running, c, &ingested)
			return err
		})
	}
	var u uploads.Upload
	for u.Status = uploads.Pending; u.Status == uploads.Pending && err == nil; time.Sleep(50 * time.Millisecond) {
		err = c.Call(running, http.MethodGet, "/uploads/"+upload, nil, &u)
	}
	ingested.Store(true)
	if err := errors.Join(err, group.Wait()); err != nil {
		return err
	}

	took, all := time.Since(began), slices.Concat(waits...)
	slices.Sort(all)
	percentile := func(p int) float64 { return all[(len(all)-1)*p/100].Seconds() * 1000 }
	l.exactly("hands read meanwhile", *u.Added+*u.Duplicate, million)
	note("which took", "%.1f s", took.Seconds())
	note("reads a second", "%.0f", float64(len(all))/took.Seconds())
	note("median", "%.1f ms", percentile(50))
	l.atMost("99th percentile", "%.1f ms", percentile(99), 25)
	return nil
}

func establishedPlayer(ctx context.Context, url string) (*client.Client, error) {
	var created struct{ ID, Token string }
	request, err := client.NewRequest(ctx, http.MethodPost, url+"/v1/players", "", account.Profile{Name: "Load"})
	if err == nil {
		err = client.Do(request, &created)
	}
	c := &client.Client{URL: url, Account: account.Ref{Kind: account.Player, ID: created.ID}, Token: created.Token}
	const perRequest = 2500
	for first := 0; first < smallAccount && err == nil; first += perRequest {
		var u uploads.Upload
		if u, err = c.Send(ctx, "earlier.txt", uploads.Options{}, sample.Text(sample.Options{First: first, Count: perRequest})); err == nil {
			_, err = c.Await(ctx, u.ID)
		}
	}
	return c, err
}

func (l *load) sendArchive(ctx context.Context, c *client.Client) (upload string, err error) {
	archive, err := l.openArchive()
	if err != nil {
		return "", err
	}
	defer archive.Close()
	info, err := archive.Stat()
	if err != nil {
		return "", err
	}
	ticket, err := c.Presign(ctx, info.Name(), uploads.Options{})
	if err != nil {
		return "", err
	}
	return ticket.ID, client.PostForm(ctx, ticket, archive, info.Size())
}

// readScores is one client, on a connection of its own. It shares the cores with
// the server, so it does without an http.Transport and its goroutines.
func readScores(ctx context.Context, c *client.Client, stop *atomic.Bool) (waits []time.Duration, err error) {
	request, err := client.NewRequest(ctx, http.MethodGet, c.AccountURL("/score"), c.Token, nil)
	if err != nil {
		return nil, err
	}
	message, err := httputil.DumpRequestOut(request, false)
	if err != nil {
		return nil, err
	}
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", request.URL.Host)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	replies := bufio.NewReaderSize(conn, 64<<10)
	for len(waits) == 0 || !stop.Load() {
		began := time.Now()
		if _, err := conn.Write(message); err != nil {
			return nil, err
		}
		response, err := http.ReadResponse(replies, request)
		if err != nil {
			return nil, err
		}
		_, err = io.Copy(io.Discard, response.Body)
		if err := errors.Join(err, response.Body.Close()); err != nil {
			return nil, err
		}
		if response.StatusCode != http.StatusOK {
			return nil, fmt.Errorf("a read of the score got %s", response.Status)
		}
		waits = append(waits, time.Since(began))
	}
	return waits, nil
}
