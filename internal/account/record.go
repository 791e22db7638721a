package account

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/store"
)

// Format is the version of everything that this release stores in records.
const Format = 2

// CheckFormat refuses what a later release wrote. Every earlier format is read.
func CheckFormat(format int) error {
	if format < 1 || format > Format {
		return fmt.Errorf("stored in format %d, but this release reads formats up to %d", format, Format)
	}
	return nil
}

// A Stamp is embedded in each value that is kept in a record. It remembers the
// version that was read, so that saving is a compare-and-swap.
type Stamp struct {
	Format  int    `json:"format"`
	Version string `json:"-"` // empty until the value is stored
}

func (s *Stamp) stamp() *Stamp { return s }

// Stamped is a pointer to a struct that embeds a [Stamp].
type Stamped interface{ stamp() *Stamp }

// A Codec loads and saves one kind of record.
type Codec struct{ packed bool }

// The codecs.
var (
	JSON       = Codec{}
	PackedJSON = Codec{packed: true}
)

// Load reads a record into v, and leaves v alone if there is none.
func (c Codec) Load(ctx context.Context, records store.Records, key store.Key, v Stamped) error {
	record, err := records.Get(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return c.Decode(record, v)
}

// Decode is Load for a record that has been fetched.
func (c Codec) Decode(record store.Record, v Stamped) (err error) {
	data := record.Value
	if c.packed {
		data, err = wire.Unpack(data)
	}
	if err == nil {
		err = json.Unmarshal(data, v)
	}
	if err == nil {
		err = CheckFormat(v.stamp().Format)
	}
	if err != nil {
		return fmt.Errorf("%s of %s: %w", record.Name, record.Partition, err)
	}
	v.stamp().Version = record.Version
	return nil
}

// Save stores v as the value of record, or gives store.ErrConflict if that has
// changed since v was read.
func (c Codec) Save(ctx context.Context, records store.Records, record store.Record, v Stamped) (err error) {
	stamp := v.stamp()
	stamp.Format, record.Version = Format, stamp.Version
	record.Value, err = json.Marshal(v)
	if err != nil {
		return err
	}
	if c.packed {
		record.Value = wire.Pack(nil, record.Value)
	}
	version, err := records.Put(ctx, record)
	if err == nil {
		stamp.Version = version
	}
	return err
}

// LoadAll returns the [JSON] records of a partition whose names begin with prefix.
func LoadAll[T any, P interface {
	*T
	Stamped
}](ctx context.Context, records store.Records, partition, prefix string) ([]*T, error) {
	var all []*T
	for record, err := range store.All(ctx, records, store.Query{Partition: partition, Prefix: prefix, Limit: store.FullPage}) {
		if err != nil {
			return nil, err
		}
		v := new(T)
		if err := JSON.Decode(record, P(v)); err != nil {
			return nil, err
		}
		all = append(all, v)
	}
	return all, nil
}
