// Package store is the contract between pokeriq and its storage: large
// immutable [Objects], and small [Records] changed by compare-and-swap.
//
// Package awsstore keeps them in S3 and DynamoDB, and package localstore in
// files and bbolt. Package storetest holds the suite that both must pass.
// Every write is durable when it returns, and every read of a record sees it. An
// object may be reported missing for a while, so that is no ground to delete one.
package store

import (
	"context"
	"errors"
	"io"
	"iter"
	"time"
)

// Errors that callers act on. Any other error is a passing fault, after which
// the call may or may not have taken effect.
var (
	ErrNotFound = errors.New("store: not found")
	ErrConflict = errors.New("store: changed by someone else")
	ErrTooLarge = errors.New("store: too large")
)

// IgnoreConflict is for a write that does not matter if another came first.
func IgnoreConflict(err error) error {
	if errors.Is(err, ErrConflict) {
		return nil
	}
	return err
}

// A Store is everything that one installation keeps.
type Store struct {
	Objects Objects
	Records Records
}

// An Object describes one version of the bytes under a key.
type Object struct {
	Key      string
	Version  string
	Size     int64
	Modified time.Time

	// Removed is set in the mark that an ordinary deletion leaves in a store that
	// keeps versions. It can be listed and deleted, but not opened.
	Removed bool
}

// A Form lets a client store one object, by a multipart POST to URL of Fields
// followed by the content in a field named "file".
type Form struct {
	URL    string
	Fields map[string]string
}

// Objects holds files under slash-separated keys. A store may keep the
// versions that a Put replaced, or only the newest.
type Objects interface {
	// Put stores body under key. Nobody ever sees a part of it.
	Put(ctx context.Context, key string, body io.ReadSeeker) error

	// Open reads one version of key, or the newest if version is empty.
	// A missing key or version gives ErrNotFound.
	Open(ctx context.Context, key, version string) (io.ReadCloser, Object, error)

	// ReadRange reads exactly length bytes of the newest version, from offset.
	ReadRange(ctx context.Context, key string, offset, length int64) ([]byte, error)

	// List yields every version of every key that begins with prefix.
	// The caller may delete objects as they come.
	List(ctx context.Context, prefix string) iter.Seq2[Object, error]

	// Delete removes exactly the given versions, for good. One that is already
	// gone is no error, and a newer version of the same key is left alone.
	// An object without a version is an error.
	Delete(ctx context.Context, objects ...Object) error

	// PresignUpload returns a form that stores at most maxBytes under key.
	PresignUpload(ctx context.Context, key string, maxBytes int64, ttl time.Duration) (Form, error)

	// PresignDownload returns a URL that serves key as an attachment.
	PresignDownload(ctx context.Context, key, filename string, ttl time.Duration) (string, error)
}

// MaxValue is the size limit of a record's value. With its keys, a record then
// stays within DynamoDB's 400 KB.
const MaxValue = 390 << 10

// MaxRankedValue is the limit for a record that has a rank, since DynamoDB
// counts its copy in the index towards the same 400 KB.
const MaxRankedValue = 190 << 10

// A Key names a record. Records of one partition are listed in order of name.
type Key struct {
	Partition string
	Name      string
}

// A Record is a small value that changes.
type Record struct {
	Key
	Value []byte

	// Version is unique to the write that stored the record, and empty in a
	// record that is not stored yet.
	Version string

	// Rank, if set, also lists the record in a second order; see Query.ByRank.
	Rank string

	// Expires, if set, is when the store may drop the record. It can stay
	// readable for days afterwards.
	Expires time.Time
}

// A Query selects records of one partition.
type Query struct {
	Partition string
	Prefix    string // of the name; not used with ByRank
	ByRank    bool   // list only the records that have a rank, highest first; ties in any order
	Cursor    string // the Next of the page before
	Limit     int    // at least 1
}

// A Page is part of a query's result. It holds Limit records unless it is the
// last, and only the last has no Next. Cursors are safe in a URL.
type Page struct {
	Records []Record
	Next    string
}

// Usage is a pair of counters.
type Usage struct {
	Count int64
	Bytes int64
}

// Records holds records under two-part keys.
type Records interface {
	// Get returns a record, or ErrNotFound.
	Get(ctx context.Context, key Key) (Record, error)

	// Put stores r if the stored version is still r.Version, and returns the
	// new version. Otherwise it gives ErrConflict.
	Put(ctx context.Context, r Record) (version string, err error)

	// Delete removes a record if it has the given version, or whatever its
	// version if that is empty. Another version gives ErrConflict; a record
	// that is already gone is no error.
	Delete(ctx context.Context, key Key, version string) error

	// List returns one page of a query. A cursor that no page gave out gives
	// refusal.ErrBadCursor.
	List(ctx context.Context, q Query) (Page, error)

	// Add adds delta, which may be negative, to the counters under key, and
	// returns their new values. Counters start at zero, never conflict, and may
	// be dropped after expires. A retried call can count twice. Counters are
	// listed and deleted as a record without a value.
	Add(ctx context.Context, key Key, delta Usage, expires time.Time) (Usage, error)

	// Scrub destroys what is left of deleted and replaced values, outside backups.
	Scrub(ctx context.Context) error
}

// FullPage is a Query.Limit for going through many records.
const FullPage = 500

// All yields every record that q selects, page by page.
func All(ctx context.Context, records Records, q Query) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		for {
			page, err := records.List(ctx, q)
			if err != nil {
				yield(Record{}, err)
				return
			}
			for _, r := range page.Records {
				if !yield(r, nil) {
					return
				}
			}
			q.Cursor = page.Next
			if q.Cursor == "" {
				return
			}
		}
	}
}
