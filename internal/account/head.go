package account

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/gz"
	"github.com/pokeriq/pokeriq/internal/base/wire"
)

// Visibility is how much of a club anyone may read without a token.
type Visibility string

// The visibilities, from least to most.
const (
	Private Visibility = "none"
	Summary Visibility = "summary"
	Full    Visibility = "full"
)

// Shows reports whether v makes public what needs at least the given level.
func (v Visibility) Shows(level Visibility) bool {
	return v == Full || v == Summary && level == Summary
}

// A Profile is what an owner says about an account.
type Profile struct {
	Name     string     `json:"name"`
	Timezone string     `json:"timezone,omitempty"`
	Public   Visibility `json:"public,omitempty"`
}

// A Head is the one record that says what an account holds. Replacing it is how
// any change is committed, so a reader sees all of a change or none of it.
type Head struct {
	Ref `json:"-"`
	Profile
	Created time.Time `json:"created"`

	// Deleted is set in the tombstone of a deleted account, which holds nothing else.
	Deleted time.Time `json:"closed,omitzero"`

	// Generation counts the commits.
	Generation int64 `json:"generation"`

	// Edition is the oldest that any of the results rests on.
	Edition Edition `json:"edition"`

	// Each section is compressed by itself, so that a read unpacks only its own.
	sections map[string][]byte
	version  string
}

// IsDeleted reports whether the account has been deleted.
func (h *Head) IsDeleted() bool { return !h.Deleted.IsZero() }

// Version tells this state of the account from every other, even after a restore.
func (h *Head) Version() string { return h.version }

// gzipSuffix marks the sections that SaveGzipped wrote.
const gzipSuffix = ".gz"

// Gzipped returns a section as [Head.SaveGzipped] stored it, or nil.
func (h *Head) Gzipped(name string) []byte { return h.sections[name+gzipSuffix] }

// Section returns the JSON stored under name, or nil.
func (h *Head) Section(name string) ([]byte, error) {
	if packed := h.Gzipped(name); packed != nil {
		return gz.Decompress(packed)
	}
	packed, ok := h.sections[name]
	if !ok {
		return nil, nil
	}
	return wire.Unpack(packed)
}

// Load decodes a section into v, and leaves v alone if there is none.
func (h *Head) Load(name string, v any) error {
	data, err := h.Section(name)
	if err != nil || data == nil {
		return err
	}
	return json.Unmarshal(data, v)
}

// Save makes v a section. Sections must be small: together they fill one record.
func (h *Head) Save(name string, v any) error {
	data, err := json.Marshal(v)
	if err == nil {
		h.Drop(name)
		h.put(name, wire.Pack(nil, data))
	}
	return err
}

// SaveGzipped is Save for a finished reply, which can then be sent as it is stored.
func (h *Head) SaveGzipped(name string, v any) error {
	data, err := json.Marshal(v)
	if err == nil {
		h.Drop(name)
		h.put(name+gzipSuffix, gz.Compress(data))
	}
	return err
}

func (h *Head) put(key string, packed []byte) {
	if h.sections == nil {
		h.sections = make(map[string][]byte)
	}
	h.sections[key] = packed
}

// Drop removes a section.
func (h *Head) Drop(name string) {
	delete(h.sections, name)
	delete(h.sections, name+gzipSuffix)
}

func (h *Head) next() *Head {
	next := *h
	next.sections = maps.Clone(h.sections)
	next.Generation++
	return &next
}

func (h *Head) encode() ([]byte, error) {
	fields, err := json.Marshal(h)
	b := wire.AppendBytes([]byte{Format}, fields)
	for _, name := range slices.Sorted(maps.Keys(h.sections)) {
		b = wire.AppendBytes(wire.AppendString(b, name), h.sections[name])
	}
	return b, err
}

func (h *Head) decode(data []byte) error {
	r := wire.NewReader(data)
	if err := CheckFormat(int(r.Byte())); err != nil {
		return err
	}
	h.Edition = FirstEdition // which format 1 does not name
	if err := json.Unmarshal(r.Bytes(), h); err != nil {
		return err
	}
	h.sections = make(map[string][]byte)
	for r.More() {
		name := r.Text()
		h.sections[name] = r.Bytes()
	}
	return r.Err()
}
