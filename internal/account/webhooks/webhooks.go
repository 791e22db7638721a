// Package webhooks tells an account's own servers what has happened to it, in
// messages signed as Standard Webhooks lays down.
//
// Whoever causes an event only stores a message in the outbox (events.go) and
// marks the account as due (schedule.go). Sending comes later and apart from all
// other work (deliver.go), so a slow receiver holds up no upload. A message leaves
// the outbox only once it has been accepted, so it may arrive twice.
package webhooks

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"log/slog"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Webhooks holds every account's webhooks and outbox. Both are among the
// account's own records, and are erased with them.
type Webhooks struct {
	Accounts *account.Accounts
	Queue    jobs.Queue
	Uploads  *uploads.Uploads
	Clubs    Clubs
	Guard    Guard
	Log      *slog.Logger
}

// Clubs is what webhooks need to know of a club.
type Clubs interface {
	// Fingerprint returns a text that changes when the club's results do.
	Fingerprint(ctx context.Context, head *account.Head) (string, error)

	// Strength returns its ClubIQ, to be sent as JSON.
	Strength(head *account.Head) (any, error)

	// Outcomes makes its uploads fit to show.
	Outcomes(ctx context.Context, head *account.Head, scope account.Scope, shown []uploads.Upload) error
}

// A Webhook is an address that is told of some events.
type Webhook struct {
	ID      string    `json:"id"`
	URL     string    `json:"url"`
	Events  []Event   `json:"events" nullable:"false"`
	Created time.Time `json:"created_at"`
	Latest  *Attempt  `json:"latest_attempt" doc:"Null until a message has been sent."`
}

// An Attempt is one sending of a message.
type Attempt struct {
	_ struct{} `nullable:"true"`

	At        time.Time `json:"at"`
	Event     Event     `json:"event"`
	Delivered bool      `json:"delivered"`
	Detail    string    `json:"detail" doc:"What happened, in words."`
}

// A hook is a webhook as it is stored.
type hook struct {
	account.Stamp
	Webhook
	Secret string `json:"secret"` // whole, since signing needs it

	// Told is the fingerprint of the club's results that it last had a message for,
	// and Checked the latest generation that was compared with that.
	Told    string `json:"told,omitempty"`
	Checked int64  `json:"checked,omitempty"`
}

func (h *hook) wants(e Event) bool { return slices.Contains(h.Events, e) }

const (
	hookPrefix = "webhook/"
	maxHooks   = 5
)

// Create adds a webhook for some events, or for all if none is named. It returns
// the secret that signs its messages.
func (s *Webhooks) Create(ctx context.Context, head *account.Head, url string, events []Event) (_ Webhook, secret string, err error) {
	if err := s.Guard.CheckURL(url); err != nil {
		return Webhook{}, "", err
	}
	events, err = chosenEvents(head.Kind, events)
	if err != nil {
		return Webhook{}, "", err
	}
	existing, err := s.hooks(ctx, head.Ref)
	switch {
	case err != nil:
		return Webhook{}, "", err
	case len(existing) >= maxHooks:
		return Webhook{}, "", refusal.New(refusal.Conflict, "too_many_webhooks",
			"An account can have %d webhooks. Delete one first.", maxHooks)
	case slices.ContainsFunc(existing, func(h *hook) bool { return h.URL == url }):
		return Webhook{}, "", refusal.New(refusal.Conflict, "webhook_exists",
			"There is a webhook for this address already. Delete it to get a new secret.")
	}

	h := &hook{Webhook: Webhook{ID: account.NewID(), URL: url, Events: events, Created: s.Accounts.Now()}, Secret: newSecret()}
	if h.wants(ClubResults) {
		h.Checked = head.Generation
		h.Told, err = s.Clubs.Fingerprint(ctx, head)
		if err != nil {
			return Webhook{}, "", err
		}
	}
	return h.Webhook, h.Secret, s.saveHook(ctx, head.Ref, h)
}

func newSecret() string {
	key := make([]byte, 32)
	rand.Read(key)
	return "whsec_" + base64.StdEncoding.EncodeToString(key)
}

// List returns an account's webhooks, oldest first.
func (s *Webhooks) List(ctx context.Context, ref account.Ref) ([]Webhook, error) {
	hooks, err := s.hooks(ctx, ref)
	listed := make([]Webhook, len(hooks))
	for i, h := range hooks {
		listed[i] = h.Webhook
	}
	slices.SortStableFunc(listed, func(a, b Webhook) int { return a.Created.Compare(b.Created) })
	return listed, err
}

// Delete ends a webhook. Its messages are dropped when they come up.
func (s *Webhooks) Delete(ctx context.Context, ref account.Ref, id string) error {
	if _, err := s.hook(ctx, ref, id); err != nil {
		return err
	}
	return s.Accounts.Records.Delete(ctx, ref.Key(hookPrefix+id), "")
}

func (s *Webhooks) hook(ctx context.Context, ref account.Ref, id string) (*hook, error) {
	if !account.ValidID(id) {
		return nil, refusal.Missing("webhook")
	}
	h := new(hook)
	err := account.JSON.Load(ctx, s.Accounts.Records, ref.Key(hookPrefix+id), h)
	if err == nil && h.Version == "" {
		return nil, refusal.Missing("webhook")
	}
	return h, err
}

func (s *Webhooks) hooks(ctx context.Context, ref account.Ref) ([]*hook, error) {
	return account.LoadAll[hook](ctx, s.Accounts.Records, ref.String(), hookPrefix)
}

func (s *Webhooks) saveHook(ctx context.Context, ref account.Ref, h *hook) error {
	return account.JSON.Save(ctx, s.Accounts.Records, store.Record{Key: ref.Key(hookPrefix + h.ID)}, h)
}
