package server

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/localstore"
)

const (
	// A large object has workers of its own, and an account only one of them, as
	// reading it takes every core. Several small ones at once share a merge.
	largeObject                   = 1 << 20
	largeWorkers, largePerAccount = 3, 1
	smallWorkers, smallPerAccount = 8, 3

	// A copied file stays in the inbox this long, in case its writer adds to it.
	copiedFileStays = 10 * time.Minute
)

// An event is a version of an inbox object that is to be ingested.
type event struct {
	object  store.Object
	inPlace bool
	pauses  *backoff.ExponentialBackOff // nil until it has failed
}

func (e event) account() account.Ref {
	ref, _, _ := account.CutRef(e.object.Key, account.Inbox)
	return ref
}

type queues struct{ small, large *queue }

func (q queues) push(e event) {
	if e.object.Size > largeObject {
		q.large.push(e)
	} else {
		q.small.push(e)
	}
}

func (q queues) pushAfter(pause time.Duration, e event) { time.AfterFunc(pause, func() { q.push(e) }) }

func (s *Server) startWorkers(ctx context.Context) {
	log := s.App.Log
	events := queues{small: newQueue(smallWorkers, smallPerAccount), large: newQueue(largeWorkers, largePerAccount)}
	s.local.OnPut(func(o store.Object) {
		if strings.HasPrefix(o.Key, account.Inbox) {
			events.push(event{object: o})
		}
	})
	s.background.Go(func() {
		opts := localstore.WatchOptions{OnError: func(err error) { log.Warn("cannot read the inbox", "error", err) }}
		s.local.Watch(ctx, account.Inbox, opts, func(o store.Object) { events.push(event{object: o, inPlace: true}) })
	})
	s.background.Go(func() {
		s.resume(ctx, events)
		for _, q := range []*queue{events.small, events.large} {
			for range q.workers {
				s.background.Go(func() { q.work(ctx, func(e event) { s.ingest(ctx, e, events) }) })
			}
		}
		s.background.Go(func() { s.repeat(ctx, time.Minute, "upgrade", s.App.Worker.Upgrade) })
		s.repeat(ctx, time.Minute, "sweep", s.App.Worker.SweepWork)
	})
	s.background.Go(func() {
		s.repeat(ctx, time.Hour, "expiry", func(ctx context.Context) error {
			return errors.Join(s.local.DropExpired(time.Now()), s.local.Store().Records.Scrub(ctx))
		})
	})
}

// resume takes up what a process that was killed left. It holds the folder's
// lock, so no lease can belong to a living worker.
func (s *Server) resume(ctx context.Context, events queues) {
	s.run(ctx, "resume", func(ctx context.Context) error {
		for o, err := range s.local.Store().Objects.List(ctx, account.Inbox) {
			if err != nil {
				return err
			}
			if uploads.CameThroughAPI(o.Key) || jobs.IsWakeUp(o.Key) { // the watcher reports the others
				events.push(event{object: o})
			}
		}
		return s.App.Queue.BreakLeases(ctx)
	})
}

func (s *Server) ingest(ctx context.Context, e event, events queues) {
	take := s.App.Worker.Ingest
	if e.inPlace {
		take = s.App.Worker.IngestInPlace
	}
	ok := s.run(ctx, "ingest", func(ctx context.Context) error { return take(ctx, e.object.Key, e.object.Version) })
	switch {
	case !ok:
		e.pauses = cmp.Or(e.pauses, &backoff.ExponentialBackOff{InitialInterval: time.Second, MaxInterval: 5 * time.Minute, Multiplier: 2})
		events.pushAfter(e.pauses.NextBackOff(), e)
	case e.inPlace:
		events.pushAfter(copiedFileStays, event{object: e.object})
	}
}

// repeat runs a task now, and then at intervals until ctx ends.
func (s *Server) repeat(ctx context.Context, interval time.Duration, name string, task func(context.Context) error) {
	for ticks := time.Tick(interval); ; {
		s.run(ctx, name, task)
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

// run gives a task the time that Lambda would, and logs its fault.
func (s *Server) run(ctx context.Context, name string, task func(context.Context) error) (ok bool) {
	limited, cancel := context.WithTimeout(trace.WithID(ctx, account.NewID()), jobs.WorkerLifetime)
	defer cancel()
	err := task(limited)
	if err != nil && ctx.Err() == nil {
		s.App.Log.ErrorContext(limited, name+" failed", "error", err)
	}
	return err == nil
}
