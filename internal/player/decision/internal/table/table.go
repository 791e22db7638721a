// Package table is the format of the solver's results. It is read in place, so
// a program that embeds it decodes nothing at its start.
//
// A file holds each starting hand's ladder, then the offset of the row for
// each key (0 for none), then the rows. Numbers are little-endian.
package table

import (
	"encoding/binary"

	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Line is the betting between two players, up to a decision.
type Line struct {
	// First entered the pot and Second answered. With no limp and no raise, the
	// line is First's own decision to enter, and Second is the big blind.
	First, Second poker.Position
	Limped        bool
	Raises        int
	AllIn         bool // the last raise is
}

// A Key names a row.
type Key struct {
	Depth   int // an index into model.Depths
	Ante    bool
	HeadsUp bool
	Line
}

const (
	seatPairs = poker.Positions*(poker.Positions-1)/2 + 1 // the last is heads-up
	keys      = len(model.Depths) * 2 * seatPairs * 2 * (model.MostRaises + 1) * 2

	ladderSize = 2 * len(model.Widths)
	indexAt    = poker.Starts * ladderSize
	rowsAt     = indexAt + 4*keys
)

// offsetAt is where the offset of k's row stands.
func (k Key) offsetAt() int {
	pair := int(k.Second)*(int(k.Second)-1)/2 + int(k.First)
	if k.HeadsUp {
		pair = seatPairs - 1
	}
	slot := (2*k.Depth+bit(k.Ante))*seatPairs + pair
	slot = (2*slot+bit(k.Limped))*(model.MostRaises+1) + k.Raises
	return indexAt + 4*(2*slot+bit(k.AllIn))
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// A Column is one figure that a row gives for each starting hand.
type Column int

// The columns. A row has the first few, as far as its actions go. A value is
// what the action wins over folding. Its gross is the part of the winnings
// that comes from pots that are played out, and so is uncertain and raked.
const (
	Edge Column = iota // equity against the opponent's range, less a half
	AllInValue
	AllInGross
	RaiseValue
	RaiseGross
	LimpValue
	LimpGross
)

// A File is a whole table.
type File string

// Ladder returns a hand's equities against the best hands.
func (f File) Ladder(start poker.Start) (l model.Ladder) {
	data := string(f[int(start)*ladderSize:][:ladderSize])
	for i := range l {
		l[i] = model.Fraction(uint16At(data, 2*i))
	}
	return l
}

// Row returns the row for k, if the game has that line.
func (f File) Row(k Key) (Row, bool) {
	offset := uint32At(string(f), k.offsetAt())
	return Row(f[offset:]), offset != 0
}

// A Row is what the solver found for one decision. After a header and the
// largest size in each column, it has a byte for each hand and column.
type Row string

const (
	columnsAt = 0
	widthAt   = 1
	postedAt  = 3
	betAt     = 7
	potAt     = 11
	largestAt = 15

	// A byte counts steps that grow with the square, so figures near zero,
	// which decide verdicts, are the most exact.
	steps = 127
)

// Has reports whether the row has a column.
func (r Row) Has(c Column) bool { return int(c) < int(r[columnsAt]) }

// Width is the part of all hands that the opponent plays this way.
func (r Row) Width() model.Fraction { return model.Fraction(uint16At(string(r), widthAt)) }

// Posted is the deciding player's bet so far.
func (r Row) Posted() int { return uint32At(string(r), postedAt) }

// Bet is the bet to match.
func (r Row) Bet() int { return uint32At(string(r), betAt) }

// Pot is the pot before the decision.
func (r Row) Pot() int { return uint32At(string(r), potAt) }

// At returns one figure.
func (r Row) At(start poker.Start, c Column) int {
	columns := int(r[columnsAt])
	step := int(int8(r[largestAt+4*columns+int(start)*columns+int(c)]))
	return step * max(step, -step) * uint32At(string(r), largestAt+4*int(c)) / (steps * steps)
}

// Equity is a hand's all-in share against the opponent's range.
func (r Row) Equity(start poker.Start) model.Fraction {
	return model.Whole/2 + model.Fraction(r.At(start, Edge))
}

func uint16At(s string, i int) int { return int(binary.LittleEndian.Uint16([]byte(s[i : i+2]))) }

func uint32At(s string, i int) int { return int(binary.LittleEndian.Uint32([]byte(s[i : i+4]))) }
