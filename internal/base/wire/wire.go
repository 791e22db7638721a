// Package wire reads and writes the variable-length numbers and strings that
// pokeriq's compact stored forms are made of.
package wire

import (
	"encoding/binary"
	"errors"
)

// ErrCorrupt means that stored bytes are not what was written.
var ErrCorrupt = errors.New("wire: corrupt data")

// AppendUint appends an unsigned number.
func AppendUint(b []byte, n uint64) []byte { return binary.AppendUvarint(b, n) }

// AppendInt appends a signed number.
func AppendInt(b []byte, n int64) []byte { return binary.AppendVarint(b, n) }

// AppendLen appends the number of items that follow.
func AppendLen(b []byte, n int) []byte { return binary.AppendUvarint(b, uint64(n)) }

// AppendString appends s after its length.
func AppendString(b []byte, s string) []byte { return append(AppendLen(b, len(s)), s...) }

// AppendBytes appends data after its length.
func AppendBytes(b, data []byte) []byte { return append(AppendLen(b, len(data)), data...) }

// AppendFlags appends up to eight booleans as one byte.
func AppendFlags(b []byte, flags ...bool) []byte {
	var bits byte
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	return append(b, bits)
}

// A Reader takes values off the front of some bytes. After the first fault it
// returns zeros, so callers check Err once, at the end.
type Reader struct {
	rest   []byte
	failed bool
}

// NewReader reads from data.
func NewReader(data []byte) *Reader { return &Reader{rest: data} }

// Err is ErrCorrupt once any read has failed.
func (r *Reader) Err() error {
	if r.failed {
		return ErrCorrupt
	}
	return nil
}

// Fail marks the data as corrupt, for callers that find a value out of range.
func (r *Reader) Fail() { r.rest, r.failed = nil, true }

// More reports whether any bytes are left.
func (r *Reader) More() bool { return len(r.rest) > 0 }

// Byte reads one byte.
func (r *Reader) Byte() byte {
	if len(r.rest) == 0 {
		r.Fail()
		return 0
	}
	b := r.rest[0]
	r.rest = r.rest[1:]
	return b
}

// Uint reads what AppendUint wrote.
func (r *Reader) Uint() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.Fail()
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

// Int reads what AppendInt wrote.
func (r *Reader) Int() int64 {
	zigzag := r.Uint()
	return int64(zigzag>>1) ^ -int64(zigzag&1)
}

// Len reads what AppendLen wrote. Every item takes at least a byte, so the
// result is safe to allocate by.
func (r *Reader) Len() int {
	n := r.Uint()
	if n > uint64(len(r.rest)) {
		r.Fail()
		return 0
	}
	return int(n)
}

// Bytes reads what AppendBytes wrote. The result shares the reader's memory.
func (r *Reader) Bytes() []byte {
	n := r.Len()
	data := r.rest[:n:n]
	r.rest = r.rest[n:]
	return data
}

// Text reads what AppendString wrote.
func (r *Reader) Text() string { return string(r.Bytes()) }

// Flags reads what AppendFlags wrote.
func (r *Reader) Flags(flags ...*bool) {
	bits := r.Byte()
	for i, flag := range flags {
		*flag = bits&(1<<i) != 0
	}
}

// Rest reads all that is left. The result shares the reader's memory.
func (r *Reader) Rest() []byte {
	rest := r.rest
	r.rest = nil
	return rest
}
