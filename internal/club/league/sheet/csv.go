package sheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

// CSV writes the table, one row for each player. Where the locale has a decimal
// comma, cells are separated by semicolons, as spreadsheets there expect.
func CSV(w io.Writer, s league.Standings, locale string) error {
	separator, decimal := ',', "."
	if strings.Contains(message.NewPrinter(language.Make(locale)).Sprint(0.5), ",") {
		separator, decimal = ';', ","
	}
	// Without a byte-order mark, Excel garbles names that are not ASCII.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return fmt.Errorf("write standings as CSV: %w", err)
	}
	var records [][]string
	for _, r := range standingsRows(s) {
		record := make([]string, len(r))
		for i, cell := range r {
			record[i] = csvCell(cell, decimal)
		}
		records = append(records, record)
	}
	out := csv.NewWriter(w)
	out.Comma, out.UseCRLF = separator, true
	if err := out.WriteAll(records); err != nil {
		return fmt.Errorf("write standings as CSV: %w", err)
	}
	return nil
}

func csvCell(cell any, decimal string) string {
	switch v := cell.(type) {
	case string:
		return defuse(v)
	case int:
		return strconv.Itoa(v)
	case float64:
		return strings.Replace(strconv.FormatFloat(v, 'f', -1, 64), ".", decimal, 1)
	case points:
		return csvCell(float64(v), decimal)
	}
	return ""
}

// defuse puts an apostrophe before whatever could start a formula. A cell can
// also start after a semicolon or comma, where that is the spreadsheet's separator,
// and after a tab or a line break, which become spaces.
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
		atStart = r == ';' || r == ',' || atStart && skipped
	}
	return out.String()
}
