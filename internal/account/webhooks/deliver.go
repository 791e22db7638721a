package webhooks

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// turnLength is how long one call of Deliver goes on starting messages.
const turnLength = 30 * time.Second

// pauses are those between a message's attempts. They add up to about three days.
var pauses = [...]time.Duration{
	5 * time.Second, time.Minute, 5 * time.Minute, 30 * time.Minute,
	2 * time.Hour, 5 * time.Hour, 16 * time.Hour, 24 * time.Hour, 24 * time.Hour,
}

// DeliverAll is Deliver for every account that is due, for as long as there is
// time. One account's fault does not stop it.
func (s *Webhooks) DeliverAll(ctx context.Context) error {
	due, err := s.Due(ctx)
	if err != nil {
		return err
	}
	faults, err := parallel.Map(ctx, jobs.ParallelCalls, due, func(ctx context.Context, ref account.Ref) (fault, _ error) {
		if !jobs.ShortOfTime(ctx) {
			fault = s.Deliver(ctx, ref)
		}
		return fault, nil
	})
	return errors.Join(append(faults, err)...)
}

// Deliver sends an account's messages that are due, unless another process is
// doing so. What a receiver does wrong is no error.
func (s *Webhooks) Deliver(ctx context.Context, ref account.Ref) error {
	// Whoever finds the schedule held has marked it already, so the holder looks again.
	for end := s.Accounts.Now().Add(turnLength); s.Accounts.Now().Before(end); {
		held, err := s.claim(ctx, ref)
		if err != nil || held.IsZero() {
			return err
		}
		next, err := s.sendOutbox(ctx, ref, end)
		if err != nil {
			return err
		}
		if err := s.release(ctx, ref, held, next); err != nil {
			return err
		}
	}
	return nil
}

// sendOutbox returns when the next message is due, or zero if none is left.
func (s *Webhooks) sendOutbox(ctx context.Context, ref account.Ref, end time.Time) (next time.Time, err error) {
	head, err := s.Accounts.Get(ctx, ref)
	if refusal.Is(err, refusal.NotFound) {
		return next, nil
	} else if err != nil {
		return next, err
	}
	hooks, err := s.hooks(ctx, ref)
	if err != nil {
		return next, err
	}
	if err := s.postNewResults(ctx, head, hooks); err != nil {
		return next, err
	}
	messages, err := account.LoadAll[message](ctx, s.Accounts.Records, ref.String(), messagePrefix)
	if err != nil {
		return next, err
	}
	slices.SortFunc(messages, func(a, b *message) int { return a.Due.Compare(b.Due) })
	byHook := make(map[string][]*message)
	for _, m := range messages {
		byHook[m.Hook] = append(byHook[m.Hook], m)
	}
	// Each webhook has a queue of its own, so that a slow one does not delay another.
	queues := slices.Collect(maps.Values(byHook))
	dues, err := parallel.Map(ctx, maxHooks, queues, func(ctx context.Context, queue []*message) (time.Time, error) {
		return s.sendQueue(ctx, ref, queue, end)
	})
	for _, due := range dues {
		next = soonest(next, due)
	}
	return next, err
}

// sendQueue is sendOutbox for the messages of one webhook, in the order that they are due.
func (s *Webhooks) sendQueue(ctx context.Context, ref account.Ref, queue []*message, end time.Time) (next time.Time, err error) {
	for _, m := range queue {
		if now := s.Accounts.Now(); m.Due.After(now) || now.After(end) {
			return soonest(next, m.Due), nil
		}
		settled, err := s.attempt(ctx, ref, m)
		if err != nil {
			return next, err
		}
		if settled || m.Tries == len(pauses) {
			err = s.Accounts.Records.Delete(ctx, ref.Key(messagePrefix+m.ID), "")
		} else {
			m.Due = s.Accounts.Now().Add(pauses[m.Tries])
			m.Tries++
			next = soonest(next, m.Due)
			err = store.IgnoreConflict(s.saveMessage(ctx, ref, m))
		}
		if err != nil {
			return next, err
		}
	}
	return next, nil
}

// attempt sends a message once, and reports whether it is done with. So is one
// whose webhook, upload or account has been deleted.
func (s *Webhooks) attempt(ctx context.Context, ref account.Ref, m *message) (settled bool, err error) {
	var body []byte
	h, err := s.hook(ctx, ref, m.Hook)
	if err == nil {
		body, err = s.bodyOf(ctx, ref, m)
	}
	if refusal.Is(err, refusal.NotFound) {
		return true, nil
	} else if err != nil {
		return false, err
	}
	h.Latest, err = s.send(ctx, h, m, body)
	if err != nil {
		return false, err
	}
	// The address stays out of the log: it may be a secret.
	s.Log.InfoContext(ctx, "webhook sent", "account", ref.String(), "webhook", h.ID, "event", m.Event, "delivered", h.Latest.Delivered)
	return h.Latest.Delivered, store.IgnoreConflict(s.saveHook(ctx, ref, h))
}
