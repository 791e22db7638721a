package sheet

import (
	"errors"
	"fmt"
	"io"

	"github.com/xuri/excelize/v2"

	"github.com/pokeriq/pokeriq/internal/club/league"
)

// Excel's built-in number formats.
const (
	twoDecimalsFormat = 2
	textFormat        = 49 // stays text even after it is edited
)

// XLSX writes a workbook: the table, each player's nights, the adjustments, and
// the season's rules with any notes.
func XLSX(w io.Writer, s league.Standings) error {
	book := excelize.NewFile()
	defer book.Close()
	err := errors.Join(
		book.SetSheetName("Sheet1", "Standings"),
		addSheet(book, "Standings", standingsRows(s), 7, 28, 12, 11, 8, 16, 7, 11, 12, 15, 8, 14, 12, 12, 12),
		addSheet(book, "Nights", resultRows(s), 12, 28, 7, 12, 10, 9, 28),
		addSheet(book, "Adjustments", adjustmentRows(s), 12, 28, 12, 60),
		addSheet(book, "Rules", ruleRows(s), 140),
	)
	if err == nil {
		err = book.Write(w)
	}
	if err != nil {
		return fmt.Errorf("write standings as xlsx: %w", err)
	}
	return nil
}

// addSheet writes a table whose first row is a heading, which stays in view.
func addSheet(book *excelize.File, name string, rows []row, widths ...float64) error {
	_, sheetErr := book.NewSheet(name)
	out, streamErr := book.NewStreamWriter(name)
	heading, headingErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	text, textErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	twoDecimals, decimalsErr := book.NewStyle(&excelize.Style{NumFmt: twoDecimalsFormat})
	if err := errors.Join(sheetErr, streamErr, headingErr, textErr, decimalsErr); err != nil {
		return err
	}
	err := out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	for i, width := range widths {
		err = errors.Join(err, out.SetColWidth(i+1, i+1, width))
	}
	for i, cells := range rows {
		for column, value := range cells {
			switch value := value.(type) {
			case points:
				cells[column] = excelize.Cell{StyleID: twoDecimals, Value: float64(value)}
			case string:
				style := text
				if i == 0 {
					style = heading
				}
				cells[column] = excelize.Cell{StyleID: style, Value: value}
			}
		}
		err = errors.Join(err, out.SetRow(fmt.Sprint("A", i+1), cells))
	}
	return errors.Join(err, out.Flush())
}
