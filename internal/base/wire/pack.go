package wire

import (
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// The options are fixed and valid, so neither constructor can fail.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<20), zstd.WithZeroFrames(true))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(0))
		return d
	})
)

// Pack appends data to b, compressed and with a checksum.
func Pack(b, data []byte) []byte { return encoder().EncodeAll(data, b) }

// Unpack is the reverse of Pack.
func Unpack(packed []byte) ([]byte, error) {
	data, err := decoder().DecodeAll(packed, nil)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrCorrupt, err)
	}
	return data, nil
}
