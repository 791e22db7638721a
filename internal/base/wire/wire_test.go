package wire_test

import (
	"errors"
	"math"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/wire"
)

func sample() []byte {
	b := wire.AppendInt(nil, math.MinInt64)
	b = wire.AppendUint(b, math.MaxUint64)
	b = wire.AppendFlags(b, false, true)
	return wire.AppendString(b, "Åsa")
}

func TestValuesReadBack(t *testing.T) {
	r := wire.NewReader(sample())
	signed, unsigned := r.Int(), r.Uint()
	var first, second bool
	r.Flags(&first, &second)
	text := r.Text()
	if signed != math.MinInt64 || unsigned != math.MaxUint64 || first || !second || text != "Åsa" {
		t.Errorf("read %d %d %t %t %q", signed, unsigned, first, second, text)
	}
	if r.Err() != nil || r.More() {
		t.Errorf("at the end: error %v, more %t", r.Err(), r.More())
	}
}

func TestCutOffDataIsCorrupt(t *testing.T) {
	data := sample()
	for size := range data {
		r := wire.NewReader(data[:size])
		r.Int()
		r.Uint()
		r.Flags()
		r.Text()
		if !errors.Is(r.Err(), wire.ErrCorrupt) {
			t.Errorf("%d of %d bytes: got %v", size, len(data), r.Err())
		}
	}
}
