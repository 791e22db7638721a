package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// deletion takes a small upload out of an account that is full.
func (l *load) deletion(ctx context.Context) error {
	const small, kept = 100, ledger.MaxHands - 100
	var doomed string
	server, clients, err := l.prepare(ctx, "deletion", func(url string) ([]*client.Client, error) {
		c, err := signUp(ctx, url, account.Player)
		for first := 0; first < kept && err == nil; first += million {
			var id string
			id, err = l.sendArchive(ctx, c, first, min(first+million, kept))
			if err == nil {
				err = awaitDone(ctx, c, id)
			}
		}
		if err == nil {
			doomed, err = upload(ctx, c, sample.Text(sample.Options{First: kept, Count: small}))
		}
		return []*client.Client{c}, err
	})
	if err != nil {
		return err
	}
	defer server.Kill()

	began, track := time.Now(), struct{ Hands int }{kept + small}
	err = clients[0].Call(ctx, http.MethodDelete, "/uploads/"+doomed, nil, nil)
	for err == nil && track.Hands == kept+small {
		time.Sleep(100 * time.Millisecond)
		err = clients[0].Call(ctx, http.MethodGet, "/score", nil, &track)
	}
	if err != nil {
		return err
	}
	l.exactly("hands left", track.Hands, kept)
	note("which took", "%.1f s", time.Since(began).Seconds())
	return l.checkMemory(server, 512)
}

func (l *load) rename(ctx context.Context) error {
	server, clients, err := l.prepare(ctx, "rename", func(url string) ([]*client.Client, error) {
		c, err := clubOf(ctx, url, 12, 10_000, 10_000)
		return []*client.Client{c}, err
	})
	if err != nil {
		return err
	}
	defer server.Kill()
	player, err := firstID(ctx, clients[0], "/players")
	if err != nil {
		return err
	}
	began := time.Now()
	if err := clients[0].Call(ctx, http.MethodPatch, "/players/"+player, map[string]string{"name": "Someone Else"}, nil); err != nil {
		return err
	}
	l.atMost("a rename", "%.1f s", time.Since(began).Seconds(), 5)
	return l.checkMemory(server, 1024)
}

// clubOf returns a club that has played a night a day, each with some of its members.
func clubOf(ctx context.Context, url string, nights, field, members int) (*client.Client, error) {
	const header, mostBytes = "date,player,place,buyin\n", 3 * mebibyte
	c, err := signUp(ctx, url, account.Club)
	table, dice := bytes.NewBufferString(header), rand.New(rand.NewPCG(1, 1))
	for n := 0; n < nights && err == nil; n++ {
		date := time.Date(2026, 1, n-nights, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		for i, member := range dice.Perm(members)[:field] {
			fmt.Fprintf(table, "%s,Member %d,%d,20\n", date, member, i+1)
		}
		if table.Len() > mostBytes || n == nights-1 {
			_, err = upload(ctx, c, table.Bytes())
			table = bytes.NewBufferString(header)
		}
	}
	return c, err
}

func firstID(ctx context.Context, c *client.Client, list string) (string, error) {
	var page struct{ Items []struct{ ID string } }
	if err := c.Call(ctx, http.MethodGet, list+"?limit=1", nil, &page); err != nil {
		return "", err
	}
	return page.Items[0].ID, nil
}
