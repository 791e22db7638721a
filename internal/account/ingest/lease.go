package ingest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

const leaseName = "lease"

// A lease lets one worker merge for an account while the others only queue.
// It saves work and nothing more: were two to hold it, the head's
// compare-and-swap would still let only one commit.
//
// Its record outlives the lease, to tell the sweep that there is tidying to do.
type lease struct {
	Format int       `json:"format"`
	Until  time.Time `json:"until,omitzero"`
	TidyAt time.Time `json:"tidy_at"`

	// Unfinished counts the holders in a row who have not ended well, this one included.
	Unfinished int `json:"unfinished,omitempty"`

	ref     account.Ref
	version string
	trying  string // the job whose try this holder has counted
}

func (e *Engine) loadLease(ctx context.Context, ref account.Ref) (*lease, error) {
	record, err := e.Store.Records.Get(ctx, workKey(ref, leaseName))
	if errors.Is(err, store.ErrNotFound) {
		return &lease{ref: ref}, nil
	} else if err != nil {
		return nil, err
	}
	return decodeLease(ref, record)
}

func decodeLease(ref account.Ref, record store.Record) (*lease, error) {
	l := &lease{ref: ref, version: record.Version}
	err := json.Unmarshal(record.Value, l)
	if err == nil {
		err = account.CheckFormat(l.Format)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", record.Name, err)
	}
	return l, nil
}

// useLease stores l as held until the given time, which may be zero. Tidying is
// put off until every worker who is now alive has ended.
func (e *Engine) useLease(ctx context.Context, l *lease, until time.Time) error {
	l.Until, l.TidyAt = until, e.now().Add(leaseTerm+abandonedAfter)
	return e.saveLease(ctx, l)
}

func (e *Engine) saveLease(ctx context.Context, l *lease) error {
	l.Format = account.Format
	value, err := json.Marshal(l)
	if err != nil {
		return err
	}
	version, err := e.Store.Records.Put(ctx, store.Record{Key: workKey(l.ref, leaseName), Value: value, Version: l.version})
	if err == nil {
		l.version = version
	}
	return err
}

// acquire returns the account's lease, or nil if another worker holds it.
func (e *Engine) acquire(ctx context.Context, ref account.Ref) (*lease, error) {
	for {
		l, err := e.loadLease(ctx, ref)
		if err != nil || l.Until.After(e.now()) {
			return nil, err
		}
		l.Unfinished++
		if err := e.useLease(ctx, l, e.now().Add(leaseTerm)); !errors.Is(err, store.ErrConflict) {
			return l, err
		}
	}
}

// renew extends a lease that is half spent. It gives store.ErrConflict if
// another worker has taken over.
func (e *Engine) renew(ctx context.Context, l *lease) error {
	if l.Until.Sub(e.now()) > leaseTerm/2 {
		return nil
	}
	return e.useLease(ctx, l, e.now().Add(leaseTerm))
}

// release lets go even after ctx has ended, so that a retry need not wait.
func (e *Engine) release(ctx context.Context, l *lease) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	return ignoreConflict(e.useLease(ctx, l, time.Time{}))
}

// markUntidy makes sure that a sweep will look at the account after the caller
// has ended. A lease that is held promises that already, so it is not disturbed.
func (e *Engine) markUntidy(ctx context.Context, ref account.Ref) error {
	for {
		l, err := e.loadLease(ctx, ref)
		if err != nil || l.TidyAt.After(e.now().Add(abandonedAfter)) {
			return err
		}
		if err := e.useLease(ctx, l, l.Until); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

func ignoreConflict(err error) error {
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}
