package sheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

// CSV writes the table, one row for each player.
func CSV(w io.Writer, s league.Standings) error {
	// Without a byte-order mark, Excel garbles names that are not ASCII.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return fmt.Errorf("write standings as CSV: %w", err)
	}
	var records [][]string
	for _, r := range standingsRows(s) {
		record := make([]string, len(r))
		for i, cell := range r {
			record[i] = csvCell(cell)
		}
		records = append(records, record)
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	if err := out.WriteAll(records); err != nil {
		return fmt.Errorf("write standings as CSV: %w", err)
	}
	return nil
}

func csvCell(cell any) string {
	switch v := cell.(type) {
	case string:
		return defuse(v)
	case int:
		return strconv.Itoa(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case points:
		return csvCell(float64(v))
	}
	return ""
}

// defuse puts an apostrophe before whatever could start a formula. A cell can
// also start after a semicolon, where that is the spreadsheet's separator, and
// after a tab or a line break, which become spaces.
func defuse(text string) string {
	var out strings.Builder
	atStart := true
	for _, r := range text {
		if unicode.IsControl(r) {
			r = ' '
		}
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			out.WriteByte('\'')
		}
		out.WriteRune(r)
		skipped := unicode.IsSpace(r) || r == '"' || unicode.Is(unicode.Cf, r)
		atStart = r == ';' || atStart && skipped
	}
	return out.String()
}
