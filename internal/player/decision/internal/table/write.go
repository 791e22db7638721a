package table

import (
	"encoding/binary"
	"math"

	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Figures is a row before it is encoded.
type Figures struct {
	Line
	Width            model.Fraction
	Posted, Bet, Pot int
	Columns          [][poker.Starts]int
}

// Encode returns the row.
func (f *Figures) Encode() Row {
	b := binary.LittleEndian.AppendUint16([]byte{byte(len(f.Columns))}, uint16(f.Width))
	for _, amount := range []int{f.Posted, f.Bet, f.Pot} {
		b = binary.LittleEndian.AppendUint32(b, uint32(amount))
	}
	largest := make([]int, len(f.Columns))
	for c := range f.Columns {
		for _, figure := range f.Columns[c] {
			largest[c] = max(largest[c], figure, -figure, 1)
		}
		b = binary.LittleEndian.AppendUint32(b, uint32(largest[c]))
	}
	for start := range poker.Starts {
		for c := range f.Columns {
			figure := float64(f.Columns[c][start])
			step := math.Round(math.Sqrt(math.Abs(figure) * steps * steps / float64(largest[c])))
			b = append(b, byte(int8(math.Copysign(step, figure))))
		}
	}
	return Row(b)
}

// A Writer builds a File.
type Writer struct{ data []byte }

// NewWriter starts a file with each starting hand's ladder.
func NewWriter(ladders *[poker.Starts]model.Ladder) *Writer {
	data := make([]byte, 0, rowsAt)
	for _, ladder := range ladders {
		for _, equity := range ladder {
			data = binary.LittleEndian.AppendUint16(data, uint16(equity))
		}
	}
	return &Writer{data[:rowsAt]}
}

// Add adds a row.
func (w *Writer) Add(k Key, r Row) {
	binary.LittleEndian.PutUint32(w.data[k.offsetAt():], uint32(len(w.data)))
	w.data = append(w.data, r...)
}

// File returns what has been written.
func (w *Writer) File() File { return File(w.data) }
