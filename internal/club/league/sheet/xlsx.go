package sheet

import (
	"fmt"
	"io"

	"github.com/pokeriq/pokeriq/internal/base/xlsx"
	"github.com/pokeriq/pokeriq/internal/club/league"
)

// XLSX writes a workbook: the table, each player's nights, the adjustments, and
// the season's rules with any notes.
func XLSX(w io.Writer, s league.Standings) error {
	err := xlsx.Write(w,
		xlsx.Sheet{Name: "Standings", Rows: standingsRows(s), Widths: []float64{7, 28, 12, 11, 8, 16, 7, 11, 12, 15}},
		xlsx.Sheet{Name: "Nights", Rows: resultRows(s), Widths: []float64{12, 28, 7, 12, 10, 9, 28}},
		xlsx.Sheet{Name: "Adjustments", Rows: adjustmentRows(s), Widths: []float64{12, 28, 12, 60}},
		xlsx.Sheet{Name: "Rules", Rows: ruleRows(s), Widths: []float64{140}},
	)
	if err != nil {
		return fmt.Errorf("write standings as xlsx: %w", err)
	}
	return nil
}
