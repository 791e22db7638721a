package nightfile

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/codepage"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/tdt"
)

// GarbledName warns that a table's code page could not be told.
const GarbledName problem.Code = "garbled_name"

func decode(data []byte) string {
	text, _ := io.ReadAll(unpack.Text(bytes.NewReader(data))) // only its source can fail
	return string(text)
}

// decodeSave reads a save that is not Unicode as Windows-1252 throughout, as
// version 3.4 wrote it. Guessing word by word could split one player in two.
func decodeSave(data []byte, text string) string {
	if utf8.Valid(data) || !tdt.Detect(string(data[:min(len(data), sniffLength)])) {
		return text
	}
	western, _ := charmap.Windows1252.NewDecoder().Bytes(data) // it maps every byte
	return string(western)
}

// readCSV reads a table in whichever code page it was saved. text is decode(data).
func readCSV(name string, data []byte, text string, order table.DateOrder) night.Batch {
	recoded, doubtful := codepage.Decode(data)
	if !bytes.Equal(recoded, data) {
		text = decode(recoded)
	}
	batch := table.ReadCSV(name, text, order)
	batch.Problems = append(batch.Problems, garbledName(batch.Nights, doubtful)...)
	return batch
}

// garbledName returns a warning for the first name that holds a doubtful word.
// Only names are quoted, as other cells may be private.
func garbledName(nights []night.Night, doubtful []string) []problem.Problem {
	if len(doubtful) == 0 {
		return nil
	}
	var pairs []string
	for _, word := range doubtful {
		pairs = append(pairs, word, "")
	}
	without := strings.NewReplacer(pairs...)
	for i := range nights {
		for _, r := range nights[i].Results {
			if without.Replace(r.Name) != r.Name {
				return []problem.Problem{problem.New(GarbledName,
					"The name %s looks garbled. The nights count, but such a name will not match its right spelling; "+
						"save the table as CSV UTF-8 or xlsx, and send that in its place.",
					problem.Excerpt(r.Name)).At(nights[i].File, nights[i].Line)}
			}
		}
	}
	return nil
}
