package server

import (
	"cmp"
	"context"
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
	// workers is enough that one account's large upload holds up nobody else's.
	workers = 4

	// A copied file stays in the inbox this long, in case its writer adds to it.
	copiedFileStays = 10 * time.Minute
)

// An event is a version of an inbox object that is to be ingested.
type event struct {
	object  store.Object
	inPlace bool
	pauses  *backoff.ExponentialBackOff // nil until it has failed
}

func (s *Server) startWorkers(ctx context.Context) {
	log, events := s.App.Log, newQueue[event]()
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
		for range workers {
			s.background.Go(func() {
				for e := range events.all(ctx) {
					s.ingest(ctx, e, events)
				}
			})
		}
		s.background.Go(func() { s.repeat(ctx, time.Minute, "upgrade", s.App.Worker.Upgrade) })
		s.repeat(ctx, time.Minute, "sweep", s.App.Worker.SweepWork)
	})
	s.background.Go(func() {
		s.repeat(ctx, time.Hour, "expiry", func(context.Context) error { return s.local.DropExpired(time.Now()) })
	})
}

// resume takes up what a process that was killed left. It holds the folder's
// lock, so no lease can belong to a living worker.
func (s *Server) resume(ctx context.Context, events *queue[event]) {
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

func (s *Server) ingest(ctx context.Context, e event, events *queue[event]) {
	take := s.App.Worker.Ingest
	if e.inPlace {
		take = s.App.Worker.IngestInPlace
	}
	switch ok := s.run(ctx, "ingest", func(ctx context.Context) error { return take(ctx, e.object.Key, e.object.Version) }); {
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
