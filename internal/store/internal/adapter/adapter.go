// Package adapter holds the rules that both stores apply in the same way:
// what a record may hold, and how pages and their cursors are made.
package adapter

import (
	"errors"
	"fmt"
	"mime"
	"time"
	"unicode/utf8"

	"github.com/pokeriq/pokeriq/internal/store"
)

// The limits of DynamoDB and S3 on keys, in bytes.
const (
	maxPartition = 2048
	maxName      = 1024 // also of a rank
	maxObjectKey = 1024
)

// CheckKey says why no record can be stored under key, if that is so.
func CheckKey(key store.Key) error {
	return errors.Join(checkText("partition", key.Partition, maxPartition), checkText("name", key.Name, maxName))
}

// ValidKey reports whether a record can be stored under key.
func ValidKey(key store.Key) bool { return CheckKey(key) == nil }

// CheckRecord says why r cannot be stored, if that is so.
func CheckRecord(r store.Record) error {
	limit := store.MaxValue
	if r.Rank != "" {
		if err := checkText("rank", r.Rank, maxName); err != nil {
			return err
		}
		limit = store.MaxRankedValue
	}
	if len(r.Value) > limit {
		return fmt.Errorf("%w: a value of %d bytes, where %d fit", store.ErrTooLarge, len(r.Value), limit)
	}
	return CheckKey(r.Key)
}

func checkText(what, text string, limit int) error {
	switch {
	case text == "":
		return fmt.Errorf("store: a record's %s is empty", what)
	case len(text) > limit:
		return fmt.Errorf("%w: a %s of %d bytes, where %d fit", store.ErrTooLarge, what, len(text), limit)
	case !utf8.ValidString(text):
		return fmt.Errorf("store: a record's %s is not UTF-8: %q", what, text)
	}
	return nil
}

// CheckObjectKey says why no object can be stored under key, if that is so.
func CheckObjectKey(key string) error {
	switch {
	case key == "":
		return errors.New("store: an object's key is empty")
	case len(key) > maxObjectKey:
		return fmt.Errorf("%w: a key of %d bytes, where %d fit", store.ErrTooLarge, len(key), maxObjectKey)
	}
	return nil
}

// NotFound is the error for a missing object.
func NotFound(key string) error { return fmt.Errorf("%w: %q", store.ErrNotFound, key) }

// CheckVersions refuses to delete an object without a version, since that
// could remove an upload which the caller has never seen.
func CheckVersions(objects []store.Object) error {
	for _, o := range objects {
		if o.Version == "" {
			return fmt.Errorf("store: deleting %q needs a version, as List and Open give", o.Key)
		}
	}
	return nil
}

// CheckRange refuses a range that no object has.
func CheckRange(offset, length int64) error {
	if offset < 0 || length < 0 || offset+length < 0 {
		return fmt.Errorf("store: cannot read %d bytes from offset %d", length, offset)
	}
	return nil
}

// Seconds is the stored form of an expiry: Unix time, or 0 for never.
func Seconds(expires time.Time) int64 {
	if expires.IsZero() {
		return 0
	}
	return expires.Unix()
}

// Expiry is the inverse of [Seconds].
func Expiry(seconds int64) time.Time {
	if seconds == 0 {
		return time.Time{}
	}
	return time.Unix(seconds, 0).UTC()
}

// Attachment is the Content-Disposition of a download saved as filename.
func Attachment(filename string) string {
	return mime.FormatMediaType("attachment", map[string]string{"filename": filename})
}
