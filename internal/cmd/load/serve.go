package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app/server/servertest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// serve starts "pokeriq serve" on the data folder of a given name.
func (l *load) serve(ctx context.Context, name string) (*servertest.Process, error) {
	program, err := l.program()
	if err != nil {
		return nil, err
	}
	log, err := os.Create(filepath.Join(l.dir, name+".log"))
	if err != nil {
		return nil, err
	}
	defer log.Close() // the server has its own descriptor
	return servertest.Start(ctx, program, filepath.Join(l.dir, name), log)
}

// prepare fills a data folder, and returns a new server on it, whose peak memory
// then owes nothing to the filling. The clients are moved to it.
func (l *load) prepare(ctx context.Context, name string, fill func(url string) ([]*client.Client, error)) (*servertest.Process, []*client.Client, error) {
	server, err := l.serve(ctx, name)
	if err != nil {
		return nil, nil, err
	}
	clients, err := fill(server.URL)
	peak, _ := server.PeakMemory()
	server.Kill()
	if err != nil {
		return nil, nil, err
	}
	note("peak memory while loading", "%d MiB", peak/mebibyte)
	server, err = l.serve(ctx, name)
	if err != nil {
		return nil, nil, err
	}
	for _, c := range clients {
		c.URL = server.URL
	}
	return server, clients, nil
}

func (l *load) checkMemory(server *servertest.Process, mostMiB float64) error {
	peak, err := server.PeakMemory()
	l.atMost("peak memory", "%.0f MiB", float64(peak)/mebibyte, mostMiB)
	return err
}

func signUp(ctx context.Context, url string, kind account.Kind) (*client.Client, error) {
	var created struct{ ID, Token string }
	request, err := client.NewRequest(ctx, http.MethodPost, url+"/v1/"+string(kind), "", map[string]string{"name": "Load"})
	if err == nil {
		err = client.Do(request, &created)
	}
	return &client.Client{URL: url, Account: account.Ref{Kind: kind, ID: created.ID}, Token: created.Token}, err
}

// upload sends a small file, and returns its id once it is done.
func upload(ctx context.Context, c *client.Client, content []byte) (string, error) {
	u, err := c.Send(ctx, "file", uploads.Options{}, content)
	if err != nil {
		return "", err
	}
	return u.ID, awaitDone(ctx, c, u.ID)
}

func awaitDone(ctx context.Context, c *client.Client, id string) error {
	u, err := c.Await(ctx, id)
	if err == nil && (u.Status != uploads.Done || *u.Skipped > 0) {
		return fmt.Errorf("an upload is %s: %v", u.Status, u.Problems)
	}
	return err
}

func establishedPlayer(ctx context.Context, url string) (*client.Client, error) {
	const perRequest = 2500
	c, err := signUp(ctx, url, account.Player)
	for first := 0; first < smallAccount && err == nil; first += perRequest {
		_, err = upload(ctx, c, sample.Text(sample.Options{First: first, Count: perRequest}))
	}
	return c, err
}

func (l *load) sendArchive(ctx context.Context, c *client.Client, first, end int) (upload string, err error) {
	archive, err := l.openArchive(first, end)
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
