package handfile

import "math/bits"

// A seatSet holds indexes into Hand.Seats.
type seatSet uint16

func (s *seatSet) add(seat int)    { *s |= 1 << seat }
func (s *seatSet) remove(seat int) { *s &^= 1 << seat }
func (s seatSet) count() int       { return bits.OnesCount16(uint16(s)) }

// first returns the lowest seat of a set that is not empty.
func (s seatSet) first() int { return bits.TrailingZeros16(uint16(s)) }

func (s seatSet) has(seat int) bool { return s&(1<<seat) != 0 }
