package localstore

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/internal/adapter"
)

// records implements [store.Records].
type records struct {
	db      *bolt.DB
	writer  *writer
	reading sync.RWMutex // shared by every read
}

func (s *records) view(ctx context.Context, read func(table) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	s.reading.RLock()
	defer s.reading.RUnlock()
	return s.db.View(func(tx *bolt.Tx) error { return read(tableOf(tx)) })
}

// modify replaces the row under key with what edit makes of it.
func (s *records) modify(ctx context.Context, key store.Key, edit func(row) (row, error)) error {
	return s.writer.update(ctx, func(t table) error {
		old, err := t.get(key)
		if err != nil {
			return err
		}
		next, err := edit(old)
		if err != nil {
			return err
		}
		return t.replace(old, next)
	})
}

func (s *records) Get(ctx context.Context, key store.Key) (r store.Record, err error) {
	err = s.view(ctx, func(t table) error {
		found, err := t.get(key)
		if err == nil && !found.exists() {
			return store.ErrNotFound
		}
		r = found.detach()
		return err
	})
	return r, err
}

func (s *records) Put(ctx context.Context, r store.Record) (string, error) {
	if err := adapter.CheckRecord(r); err != nil {
		return "", err
	}
	next := row{Record: r}
	next.Version = rand.Text()
	err := s.modify(ctx, r.Key, func(old row) (row, error) {
		if old.Version != r.Version {
			return row{}, store.ErrConflict
		}
		return next, nil
	})
	if err != nil {
		return "", err
	}
	return next.Version, nil
}

func (s *records) Delete(ctx context.Context, key store.Key, version string) error {
	return s.modify(ctx, key, func(old row) (row, error) {
		if old.exists() && version != "" && old.Version != version {
			return row{}, store.ErrConflict
		}
		return row{}, nil
	})
}

func (s *records) List(ctx context.Context, q store.Query) (store.Page, error) {
	after, err := adapter.Start(q)
	if err != nil || !adapter.CanMatch(q) {
		return store.Page{}, err
	}
	var found []store.Record
	err = s.view(ctx, func(t table) error {
		for name := range t.names(q, after) {
			r, err := t.get(store.Key{Partition: q.Partition, Name: name})
			if err != nil {
				return err
			}
			found = append(found, r.detach())
			if len(found) > q.Limit {
				break
			}
		}
		return nil
	})
	if err != nil {
		return store.Page{}, err
	}
	return adapter.NewPage(q, found), nil
}

func (s *records) Add(ctx context.Context, key store.Key, delta store.Usage, expires time.Time) (store.Usage, error) {
	if err := adapter.CheckKey(key); err != nil {
		return store.Usage{}, err
	}
	var total store.Usage
	err := s.modify(ctx, key, func(r row) (row, error) {
		total = store.Usage{Count: r.usage.Count + delta.Count, Bytes: r.usage.Bytes + delta.Bytes}
		r.Key, r.Version, r.Expires, r.usage = key, rand.Text(), expires, total
		return r, nil
	})
	if err != nil {
		return store.Usage{}, err
	}
	return total, nil
}

// DropExpired removes the records and counters that expired before now. It
// reads every record, but holds up writers only while it removes some.
func (l *Local) DropExpired(now time.Time) error {
	const perTransaction = 1000
	ctx := context.Background()
	// Expiries are kept in whole seconds, so one has surely passed only when its second has.
	isExpired := func(r row) bool { return !r.Expires.IsZero() && r.Expires.Unix() < now.Unix() }
	var keys []store.Key
	err := l.records.view(ctx, func(t table) error {
		return t.records.ForEach(func(key, data []byte) error {
			r, err := decodeRow(parseKey(key), data)
			if isExpired(r) {
				keys = append(keys, r.Key)
			}
			return err
		})
	})
	for batch := range slices.Chunk(keys, perTransaction) {
		// A record may have been renewed since, so each is looked at again.
		err = errors.Join(err, l.records.writer.update(ctx, func(t table) error { return t.dropIf(batch, isExpired) }))
	}
	if err != nil {
		return fmt.Errorf("drop expired records: %w", err)
	}
	return nil
}
