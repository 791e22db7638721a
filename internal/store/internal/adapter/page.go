package adapter

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// separator is a byte that UTF-8 never holds, so no name or rank does.
const separator = "\xff"

// A Position is the last record of the page before, or zero at the start.
// It names no partition, so that even a forged cursor stays within its query.
type Position struct {
	Name string
	Rank string // only in a query by rank
}

// Start checks q and returns the position after which its page begins.
func Start(q store.Query) (Position, error) {
	if q.Limit < 1 {
		return Position{}, fmt.Errorf("store: a query's limit is %d, not at least 1", q.Limit)
	}
	if q.Cursor == "" {
		return Position{}, nil
	}
	raw, err := base64.RawURLEncoding.DecodeString(q.Cursor)
	if err != nil || len(raw) < crc32.Size {
		return Position{}, refusal.ErrBadCursor
	}
	var p Position
	p.Name, p.Rank, _ = strings.Cut(string(raw[crc32.Size:]), separator)
	if !p.within(q) || p.cursor(q) != q.Cursor {
		return Position{}, refusal.ErrBadCursor
	}
	return p, nil
}

// CanMatch reports whether any record could be selected by q.
func CanMatch(q store.Query) bool {
	if q.ByRank || q.Prefix == "" {
		return checkText("partition", q.Partition, maxPartition) == nil
	}
	return ValidKey(store.Key{Partition: q.Partition, Name: q.Prefix})
}

// NewPage makes a page of found, which holds a record beyond q.Limit unless
// the page is the last.
func NewPage(q store.Query, found []store.Record) store.Page {
	if len(found) <= q.Limit {
		return store.Page{Records: found}
	}
	last := found[q.Limit-1]
	p := Position{Name: last.Name}
	if q.ByRank {
		p.Rank = last.Rank
	}
	return store.Page{Records: found[:q.Limit], Next: p.cursor(q)}
}

func (p Position) within(q store.Query) bool {
	if checkText("name", p.Name, maxName) != nil {
		return false
	}
	if q.ByRank {
		return checkText("rank", p.Rank, maxName) == nil
	}
	return p.Rank == "" && strings.HasPrefix(p.Name, q.Prefix)
}

// cursor encodes p behind a checksum, which tells a cursor that is damaged or
// belongs to another partition from a good one.
func (p Position) cursor(q store.Query) string {
	text := p.Name + separator + p.Rank
	sum := crc32.ChecksumIEEE([]byte(q.Partition + separator + text))
	return base64.RawURLEncoding.EncodeToString(append(binary.BigEndian.AppendUint32(nil, sum), text...))
}
