package main

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// flood times one player's small uploads, alone and while another's large zips are read.
func (l *load) flood(ctx context.Context) error {
	const zips, perZip, small, whileIdle = 8, million / 8, 100, 20
	server, err := l.serve(ctx, "flood")
	if err != nil {
		return err
	}
	defer server.Kill()
	modest, err := establishedPlayer(ctx, server.URL)
	if err != nil {
		return err
	}
	next := smallAccount
	timeUploads := func(enough func(sent int) bool) (waits []time.Duration, err error) {
		for ; err == nil && !enough(len(waits)); time.Sleep(100 * time.Millisecond) {
			content, began := sample.Text(sample.Options{First: next, Count: small}), time.Now()
			_, err = upload(ctx, modest, content)
			waits, next = append(waits, time.Since(began)), next+small
		}
		return waits, err
	}
	for first := 0; first < zips*perZip; first += perZip {
		archive, err := l.openArchive(first, first+perZip)
		if err != nil {
			return err
		}
		archive.Close()
	}
	idle, err := timeUploads(func(sent int) bool { return sent == whileIdle })
	if err != nil {
		return err
	}
	greedy, err := signUp(ctx, server.URL, account.Player)
	if err != nil {
		return err
	}

	var senders errgroup.Group
	var left atomic.Int64
	left.Store(zips)
	for first := 0; first < zips*perZip; first += perZip {
		senders.Go(func() error {
			defer left.Add(-1)
			id, err := l.sendArchive(ctx, greedy, first, first+perZip)
			if err != nil {
				return err
			}
			return awaitDone(ctx, greedy, id)
		})
	}
	beside, err := timeUploads(func(sent int) bool { return sent > 0 && left.Load() == 0 })
	if err := errors.Join(err, senders.Wait()); err != nil {
		return err
	}
	note("a small upload alone, median", "%.0f ms", percentile(idle, 50))
	note("and slowest", "%.0f ms", percentile(idle, 100))
	note("beside the flood, median", "%.0f ms", percentile(beside, 50))
	note("and slowest", "%.0f ms", percentile(beside, 100))
	l.atMost("the ratio of the medians", "%.1f", percentile(beside, 50)/percentile(idle, 50), 5)
	return l.checkMemory(server, 1024)
}
