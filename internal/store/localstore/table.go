package localstore

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"strings"

	bolt "go.etcd.io/bbolt"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/internal/adapter"
)

// A table is the records within one transaction.
type table struct {
	records *bolt.Bucket // partition and name to row
	ranks   *bolt.Bucket // partition, rank and name to name
}

func tableOf(tx *bolt.Tx) table {
	return table{records: tx.Bucket([]byte(recordsBucket)), ranks: tx.Bucket([]byte(ranksBucket))}
}

// A row is a record with its counters. Its Value is only good within the
// transaction. The zero row stands for a missing record.
type row struct {
	store.Record
	usage store.Usage
}

func (r row) exists() bool { return r.Version != "" }

// detach returns the record for use after the transaction.
func (r row) detach() store.Record {
	r.Value = append([]byte(nil), r.Value...)
	return r.Record
}

func (t table) get(key store.Key) (row, error) {
	data := t.records.Get(recordKey(key))
	if data == nil {
		return row{}, nil
	}
	return decodeRow(key, data)
}

// replace stores next in place of old, either of which may be missing.
func (t table) replace(old, next row) error {
	var err error
	if old.Rank != "" {
		err = t.ranks.Delete(rankKey(old.Key, old.Rank))
	}
	if next.Rank != "" {
		err = errors.Join(err, t.ranks.Put(rankKey(next.Key, next.Rank), []byte(next.Name)))
	}
	if next.exists() {
		return errors.Join(err, t.records.Put(recordKey(next.Key), next.encode()))
	}
	if old.exists() {
		return errors.Join(err, t.records.Delete(recordKey(old.Key)))
	}
	return err
}

func (t table) dropIf(keys []store.Key, drop func(row) bool) error {
	for _, key := range keys {
		r, err := t.get(key)
		if err == nil && drop(r) {
			err = t.replace(r, row{})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// names yields the names that q selects, in its order, after the given position.
func (t table) names(q store.Query, after adapter.Position) iter.Seq[string] {
	partition := appendPart(nil, q.Partition)
	last := store.Key{Partition: q.Partition, Name: after.Name}
	if q.ByRank {
		end := append(bytes.Clone(partition), 0xff) // above every rank
		if after.Name != "" {
			end = rankKey(last, after.Rank)
		}
		return func(yield func(string) bool) {
			c := t.ranks.Cursor()
			for k, name := seekBefore(c, end); bytes.HasPrefix(k, partition); k, name = c.Prev() {
				if !yield(string(name)) {
					return
				}
			}
		}
	}
	prefix := recordKey(store.Key{Partition: q.Partition, Name: q.Prefix})
	start := prefix
	if after.Name != "" {
		start = append(recordKey(last), 0)
	}
	return func(yield func(string) bool) {
		c := t.records.Cursor()
		for k, _ := c.Seek(start); bytes.HasPrefix(k, prefix); k, _ = c.Next() {
			if !yield(string(k[len(partition):])) {
				return
			}
		}
	}
}

func seekBefore(c *bolt.Cursor, end []byte) (key, value []byte) {
	if k, _ := c.Seek(end); k == nil {
		return c.Last()
	}
	return c.Prev()
}

func recordKey(key store.Key) []byte { return append(appendPart(nil, key.Partition), key.Name...) }

func rankKey(key store.Key, rank string) []byte {
	return append(appendPart(appendPart(nil, key.Partition), rank), key.Name...)
}

// appendPart appends text so that keys sort by it before what follows: a zero
// byte within it becomes 00 02, and 00 01 ends it.
func appendPart(key []byte, text string) []byte {
	return append(append(key, strings.ReplaceAll(text, "\x00", "\x00\x02")...), 0, 1)
}

// parseKey is the inverse of recordKey.
func parseKey(key []byte) store.Key {
	partition, name, _ := strings.Cut(string(key), "\x00\x01")
	return store.Key{Partition: strings.ReplaceAll(partition, "\x00\x02", "\x00"), Name: name}
}

// A header starts a stored row. The version, the rank and the value follow it.
type header struct {
	Expires, Count, Bytes int64
	VersionLen, RankLen   uint16
}

func (r row) encode() []byte {
	h := header{adapter.Seconds(r.Expires), r.usage.Count, r.usage.Bytes, uint16(len(r.Version)), uint16(len(r.Rank))}
	data, _ := binary.Append(nil, binary.BigEndian, h) // cannot fail: a header has a fixed size
	return append(append(append(data, r.Version...), r.Rank...), r.Value...)
}

func decodeRow(key store.Key, data []byte) (row, error) {
	var h header
	n, err := binary.Decode(data, binary.BigEndian, &h)
	rank := n + int(h.VersionLen)
	value := rank + int(h.RankLen)
	if err != nil || value > len(data) {
		return row{}, fmt.Errorf("record %q is damaged", key)
	}
	return row{
		Record: store.Record{
			Key:     key,
			Version: string(data[n:rank]),
			Rank:    string(data[rank:value]),
			Value:   data[value:],
			Expires: adapter.Expiry(h.Expires),
		},
		usage: store.Usage{Count: h.Count, Bytes: h.Bytes},
	}, nil
}
