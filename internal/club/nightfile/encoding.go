package nightfile

import (
	"cmp"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/text"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

// GarbledName warns that a table's code page could not be told.
const GarbledName problem.Code = "garbled_name"

func decode(data []byte, encoding text.Encoding) string {
	return string(text.DecodeAll(data, encoding))
}

// decodeWestern takes a file that is not Unicode for Windows-1252 throughout, as
// The Tournament Director writes it. Guessing word by word could split one player in two.
func decodeWestern(data []byte, options Options) string {
	return decode(data, cmp.Or(options.Encoding, "windows-1252"))
}

// readCSV reads a table in whichever code page it was saved.
func readCSV(name string, data []byte, options Options) File {
	content, doubtful := text.DecodeTable(data, options.Encoding)
	if options.Encoding != "" {
		doubtful = []string{"\ufffd"} // a byte that the encoding lacks
	}
	file := fromTable(table.ReadCSV(name, content, options.Options))
	file.Problems = append(file.Problems, garbledName(file.Nights, doubtful)...)
	return file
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
						"send the table in its place as CSV UTF-8 or xlsx, or with the encoding option, such as windows-1250.",
					problem.Excerpt(r.Name)).At(nights[i].File, nights[i].Line)}
			}
		}
	}
	return nil
}
