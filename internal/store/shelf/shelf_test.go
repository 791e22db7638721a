package shelf_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/store/shelf"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

const count = 3000

func item(i int) string { return fmt.Sprint(i, strings.Repeat("x", i%997)) }

// stock stores a list of several blocks, an empty one and a value.
func stock(t *testing.T, damage func([]byte)) shelf.Shelf {
	t.Helper()
	w := shelf.NewWriter()
	w.List("long", count, func(i int) any { return item(i) })
	w.List("empty", 0, nil)
	w.Value("answer", 42)
	data, contents, err := w.Close()
	damage(data)
	s := shelf.Shelf{Objects: storetest.New(t).Objects, Key: "shelf", Contents: contents}
	if err := errors.Join(err, s.Objects.Put(t.Context(), s.Key, bytes.NewReader(data))); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEverythingComesBack(t *testing.T) {
	s := stock(t, func([]byte) {})
	if answer, err := shelf.Value[int](t.Context(), s, "answer"); answer != 42 || err != nil {
		t.Errorf("the value is %d, %v", answer, err)
	}
	if empty, err := shelf.Open[string](t.Context(), s, "empty"); err != nil || empty.Len() != 0 {
		t.Errorf("the empty list has %d items, %v", empty.Len(), err)
	}
	long, err := shelf.Open[string](t.Context(), s, "long")
	if err != nil || long.Len() != count {
		t.Fatalf("the long list has %d items, %v", long.Len(), err)
	}
	for step := range 2 * count {
		i := min(step, 2*count-1-step) // there and back
		if got, size, err := long.At(t.Context(), i); got != item(i) || size != len(got)+2 || err != nil {
			t.Fatalf("item %d is %.10q of size %d, %v", i, got, size, err)
		}
	}
}

func TestFaultsAreErrors(t *testing.T) {
	s := stock(t, func(data []byte) { data[len(data)-5]++ })
	if _, err := shelf.Value[int](t.Context(), s, "answer"); !errors.Is(err, wire.ErrCorrupt) {
		t.Errorf("a damaged value gives %v", err)
	}
	if _, err := shelf.Value[int](t.Context(), s, "question"); err == nil {
		t.Error("a value that was never stored gives no error")
	}
	s.Contents.Format++
	if _, err := shelf.Open[string](t.Context(), s, "long"); err == nil {
		t.Error("a later format gives no error")
	}
	w := shelf.NewWriter()
	w.Value("bad", math.NaN())
	w.Value("good", 1)
	if _, _, err := w.Close(); err == nil {
		t.Error("NaN was stored")
	}
}
