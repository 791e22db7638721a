// Package shelf keeps named values and long lists in one stored object, so that
// a reader fetches only the stretch that it needs.
//
// The object is a format byte and then compressed blocks of JSON. Its [Contents]
// are kept elsewhere. A list is many blocks of items, and one that lists those.
package shelf

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/store"
)

const (
	format = 1
	// blockSize is the JSON at which a block of items closes.
	blockSize = 512 << 10
)

// Contents says where each value and list is.
type Contents struct {
	Format int             `json:"format"`
	Spans  map[string]Span `json:"spans"`
}

// A Span is the offset and length of a block.
type Span [2]int64

// A run is one block of a list.
type run struct {
	Span Span `json:"span"`
	End  int  `json:"end"` // the index after its last item
}

// A Writer builds a shelf. Its first error is kept for [Writer.Close].
type Writer struct {
	data  []byte
	spans map[string]Span
	err   error
}

// NewWriter starts an empty shelf.
func NewWriter() *Writer { return &Writer{data: []byte{format}, spans: make(map[string]Span)} }

// Value stores v under name.
func (w *Writer) Value(name string, v any) { w.spans[name] = w.block(w.marshal(v)) }

// List stores count items under name. It asks for each once, in order.
func (w *Writer) List(name string, count int, item func(i int) any) {
	var runs []run
	var block []byte
	for i := range count {
		block = wire.AppendBytes(block, w.marshal(item(i)))
		if len(block) >= blockSize || i == count-1 {
			runs, block = append(runs, run{w.block(block), i + 1}), block[:0]
		}
	}
	w.Value(name, runs)
}

// Close returns the object to store, and its contents.
func (w *Writer) Close() ([]byte, Contents, error) { return w.data, Contents{format, w.spans}, w.err }

func (w *Writer) marshal(v any) []byte {
	data, err := json.Marshal(v)
	if w.err == nil {
		w.err = err
	}
	return data
}

func (w *Writer) block(data []byte) Span {
	start := len(w.data)
	w.data = wire.Pack(w.data, data)
	return Span{int64(start), int64(len(w.data) - start)}
}

// A Shelf is a stored shelf. With no key, its lists are empty and its values zero.
type Shelf struct {
	Objects  store.Objects
	Key      string
	Contents Contents
}

// Value returns what is stored under name.
func Value[T any](ctx context.Context, s Shelf, name string) (v T, err error) {
	if s.Key == "" {
		return v, nil
	}
	span, ok := s.Contents.Spans[name]
	if !ok || s.Contents.Format != format {
		return v, fmt.Errorf("%s, of format %d, has no %s that this release reads", s.Key, s.Contents.Format, name)
	}
	data, err := s.block(ctx, span)
	if err == nil {
		err = json.Unmarshal(data, &v)
	}
	return v, err
}

func (s Shelf) block(ctx context.Context, span Span) ([]byte, error) {
	data, err := s.Objects.ReadRange(ctx, s.Key, span[0], span[1])
	if err == nil {
		data, err = wire.Unpack(data)
	}
	if err != nil {
		return nil, fmt.Errorf("reading %s at %d: %w", s.Key, span[0], err)
	}
	return data, nil
}
