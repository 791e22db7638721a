package poker

import (
	"strconv"
	"strings"
)

// Money is an exact amount of a currency or of chips.
type Money int64

const (
	// Unit is one dollar, euro or chip. Four decimals cover crypto stakes.
	Unit Money = 10_000

	// MaxMoney bounds any amount that is read, so that no sum overflows.
	MaxMoney = 1_000_000_000_000 * Unit
)

// Float is m in whole units, for display.
func (m Money) Float() float64 { return float64(m) / float64(Unit) }

// String gives whole amounts no decimals, and others at least two.
func (m Money) String() string {
	s := strconv.FormatFloat(m.Float(), 'f', -1, 64)
	if dot := strings.IndexByte(s, '.'); dot >= 0 && dot == len(s)-2 {
		s += "0"
	}
	return s
}
