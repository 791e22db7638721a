package uploads

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

const recordPrefix = "upload/"

// Load returns an upload's record, which is blank if there is none.
func (s *Uploads) Load(ctx context.Context, ref account.Ref, id string) (*Record, error) {
	u := &Record{ID: id, ref: ref}
	err := account.PackedJSON.Load(ctx, s.Accounts.Records, ref.Key(recordPrefix+id), u)
	u.migrate()
	return u, err
}

func decode(ref account.Ref, record store.Record) (*Record, error) {
	u := &Record{ref: ref}
	err := account.PackedJSON.Decode(record, u)
	u.migrate()
	return u, err
}

// migrate gives a record of format 1 the state that its fields imply.
func (u *Record) migrate() {
	if u.Format != 1 {
		return
	}
	u.ReadBy = account.FirstEdition.Reader
	switch {
	case u.Created.IsZero():
		u.State = deleted
	case u.Refusal != nil:
		u.State = refused
	case u.Read.Complete:
		u.State = u.stateOnceRead()
	case len(u.Sources) > 0:
		u.State = reading
	default:
		u.State = awaited
	}
	// What format 1 rejected must not gain full rights by being read again.
	if u.is(empty, refused) && u.ref.Kind == account.Club {
		u.Limit = unknownScope
	}
}

// tombstoneTerm outlasts Lambda's six hours of retrying an event.
const tombstoneTerm = 24 * time.Hour

// save stores u, or gives store.ErrConflict if it changed since it was read.
func (s *Uploads) save(ctx context.Context, u *Record) error {
	record := store.Record{Key: u.ref.Key(recordPrefix + u.ID)}
	if u.is(deleted) {
		record.Expires = s.Accounts.Now().Add(tombstoneTerm)
	} else {
		record.Rank = u.Rank()
	}
	return account.PackedJSON.Save(ctx, s.Accounts.Records, record, u)
}

// saveWithObject stores a record that names a new object. If another record has
// taken its place, the object goes at once, as it may be of a deleted upload.
func (s *Uploads) saveWithObject(ctx context.Context, u *Record, key string) error {
	if err := s.save(ctx, u); !errors.Is(err, store.ErrConflict) || key == "" {
		return err
	}
	// This is the only copy once the inbox's is gone, so it is worth a look first.
	other, err := s.Load(ctx, u.ref, u.ID)
	if err == nil && !slices.Contains(other.Objects(), key) {
		err = store.DeleteNewest(ctx, s.Accounts.Objects, key)
	}
	return cmp.Or(err, store.ErrConflict)
}

// update applies change to a fresh copy of a record until that is stored.
// change reports whether there is anything to store.
func (s *Uploads) update(ctx context.Context, ref account.Ref, id string, change func(*Record) (bool, error)) (*Record, error) {
	for {
		u, err := s.Load(ctx, ref, id)
		if err != nil {
			return nil, err
		}
		if changed, err := change(u); err != nil || !changed {
			return u, err
		}
		if err := s.save(ctx, u); !errors.Is(err, store.ErrConflict) {
			return u, err
		}
	}
}

// All returns an account's uploads, oldest first.
func (s *Uploads) All(ctx context.Context, ref account.Ref) ([]*Record, error) {
	return s.allUnder(ctx, ref, "")
}

// allUnder is All for the ids that begin with idPrefix.
func (s *Uploads) allUnder(ctx context.Context, ref account.Ref, idPrefix string) ([]*Record, error) {
	var all []*Record
	query := store.Query{Partition: ref.String(), Prefix: recordPrefix + idPrefix, Limit: store.FullPage}
	for record, err := range store.All(ctx, s.Accounts.Records, query) {
		if err != nil {
			return nil, err
		}
		u, err := decode(ref, record)
		if err != nil {
			return nil, err
		}
		if u.exists() {
			all = append(all, u)
		}
	}
	slices.SortFunc(all, func(a, b *Record) int { return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.ID, b.ID)) })
	return all, nil
}
