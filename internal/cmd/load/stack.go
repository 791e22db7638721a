package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/player"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/awstest"
)

// onAWS runs a part on stand-ins of its own.
func onAWS(part func(context.Context, *awstest.Servers) error) func(context.Context) error {
	return func(ctx context.Context) error {
		servers, err := awstest.Start(ctx)
		if err != nil {
			return err
		}
		defer servers.Close()
		return part(ctx, servers)
	}
}

// A stack is an installation with one player. What is done through it is not billed.
type stack struct {
	aws awstest.Stack
	app *app.App
	ref account.Ref
}

func newStack(ctx context.Context, servers *awstest.Servers) (*stack, error) {
	name := "load-" + account.NewID()
	aws, err := servers.Create(ctx, name, name)
	if err != nil {
		return nil, err
	}
	a := app.New(aws.Store(), app.Settings{}, slog.Default())
	head, _, err := a.Accounts.Create(ctx, account.Player, account.Profile{Name: "Load"})
	if err != nil {
		return nil, err
	}
	return &stack{aws: aws, app: a, ref: head.Ref}, nil
}

func (s *stack) put(ctx context.Context, name string, content io.ReadSeeker) error {
	return s.app.Accounts.Objects.Put(ctx, s.ref.Inbox()+name, content)
}

func (s *stack) putHands(ctx context.Context, first, count int) error {
	return s.put(ctx, fmt.Sprintf("hands from %07d.txt", first), bytes.NewReader(sample.Text(sample.Options{First: first, Count: count})))
}

func (s *stack) list(ctx context.Context, prefix string) (objects []store.Object, err error) {
	for object, err := range s.app.Accounts.Objects.List(ctx, prefix) {
		if err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
	return objects, nil
}

// ingest completes o with so many events for each object in the inbox, and carries it out.
func (s *stack) ingest(ctx context.Context, o order, deliveries int) (bill, error) {
	objects, err := s.list(ctx, account.Inbox)
	if err != nil {
		return bill{}, err
	}
	for range deliveries {
		o.Events = append(o.Events, objects...)
	}
	o.Stack = s.aws
	b, err := carryOut(ctx, o)
	b.Sent = len(objects)
	return b, err
}

// A census is what an account ended with.
type census struct{ done, added, scored int }

func (s *stack) census(ctx context.Context) (c census, err error) {
	for cursor, more := "", true; more; more = cursor != "" {
		var listed []uploads.Upload
		listed, cursor, err = s.app.Uploads.List(ctx, s.ref, cursor, 1000)
		if err != nil {
			return c, err
		}
		for _, u := range listed {
			if u.Status == uploads.Done {
				c.done, c.added = c.done+1, c.added+*u.Added
			}
		}
	}
	head, err := s.app.Accounts.Get(ctx, s.ref)
	if err != nil {
		return c, err
	}
	tracks, err := player.Tracks(head)
	for _, encoded := range tracks {
		var track struct{ Hands int }
		if err := json.Unmarshal(encoded, &track); err != nil {
			return c, err
		}
		c.scored += track.Hands
	}
	return c, err
}

func (l *load) checkCensus(ctx context.Context, s *stack, files, hands int) error {
	c, err := s.census(ctx)
	if err == nil {
		l.exactly("uploads done", c.done, files)
		l.exactly("hands reported as added", c.added, hands)
		l.exactly("hands scored", c.scored, hands)
	}
	return err
}
