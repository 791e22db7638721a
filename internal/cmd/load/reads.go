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
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api/client"
)

const clients = 64

// reads has each client ask for the score again as soon as it has a reply, from
// when the million hands have arrived until they are done.
func (l *load) reads(ctx context.Context) error {
	server, err := l.serve(ctx, "reads")
	if err != nil {
		return err
	}
	defer server.Kill()
	c, err := establishedPlayer(ctx, server.URL)
	if err != nil {
		return err
	}
	upload, err := l.sendArchive(ctx, c, 0, million)
	if err != nil {
		return err
	}

	var ingested atomic.Bool
	began, waits := time.Now(), make([][]time.Duration, clients)
	group, running := errgroup.WithContext(ctx)
	for i := range waits {
		group.Go(func() (err error) {
			waits[i], err = readScores(running, c, 0, &ingested)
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
	l.exactly("hands read meanwhile", *u.Added+*u.Duplicate, million)
	note("which took", "%.1f s", took.Seconds())
	note("reads a second", "%.0f", float64(len(all))/took.Seconds())
	note("median", "%.1f ms", percentile(all, 50))
	l.atMost("99th percentile", "%.1f ms", percentile(all, 99), 25)
	return nil
}

// readScores is one client, on a connection of its own. It shares the cores with
// the server, so it does without an http.Transport and its goroutines.
func readScores(ctx context.Context, c *client.Client, pause time.Duration, stop *atomic.Bool) (waits []time.Duration, err error) {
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
		time.Sleep(pause)
	}
	return waits, nil
}

// percentile is in milliseconds.
func percentile(waits []time.Duration, p int) float64 {
	return slices.Sorted(slices.Values(waits))[(len(waits)-1)*p/100].Seconds() * 1000
}
