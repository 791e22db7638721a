package xlsx_test

import (
	"bytes"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/pokeriq/pokeriq/internal/base/xlsx"
)

func open(t *testing.T, sheets ...xlsx.Sheet) *excelize.File {
	t.Helper()
	var out bytes.Buffer
	if err := xlsx.Write(&out, sheets...); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(&out)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { book.Close() })
	return book
}

func TestAnotherProgramReadsTheWorkbook(t *testing.T) {
	wide := make([]any, 28)
	wide[27] = "far"
	book := open(t,
		xlsx.Sheet{Name: "Q&A", Widths: []float64{7, 28}, Rows: [][]any{{"n", "x", "y"}, {1234567, nil, xlsx.TwoDecimals(2.0 / 3)}, {-0.5}}},
		xlsx.Sheet{Name: "Wide", Rows: [][]any{wide}})

	rows, err := book.GetRows("Q&A")
	if diff := cmp.Diff([][]string{{"n", "x", "y"}, {"1234567", "", "0.67"}, {"-0.5"}}, rows); err != nil || diff != "" {
		t.Errorf("the rows (-want +got):\n%s%v", diff, err)
	}
	if stored, _ := book.GetCellValue("Q&A", "C2", excelize.Options{RawCellValue: true}); stored != "0.6666666666666666" {
		t.Errorf("two thirds are stored as %s", stored)
	}
	if far, _ := book.GetCellValue("Wide", "AB1"); far != "far" {
		t.Errorf("the 28th column holds %q", far)
	}
	if width, _ := book.GetColWidth("Q&A", "B"); width != 28 {
		t.Errorf("the second column is %g wide", width)
	}
	if panes, _ := book.GetPanes("Q&A"); !panes.Freeze || panes.YSplit != 1 {
		t.Errorf("the heading is not frozen: %+v", panes)
	}
}

func TestTextStaysAsItIs(t *testing.T) {
	for _, text := range []string{"=1+1", "007", " a  b ", "</t>&amp;\"'", "two\nlines", "_x0041_", "_x0041_x0042_", "mr_x", "Zoë 🂡"} {
		book := open(t, xlsx.Sheet{Name: "Text", Rows: [][]any{{"heading"}, {text}}})
		if got, err := book.GetCellValue("Text", "A2"); err != nil || got != text {
			t.Errorf("%q comes back as %q, %v", text, got, err)
		}
	}
}

func TestAValueThatNoCellCanHoldIsRefused(t *testing.T) {
	for _, value := range []any{math.NaN(), xlsx.TwoDecimals(math.Inf(1)), true} {
		err := xlsx.Write(io.Discard, xlsx.Sheet{Name: "Odd", Rows: [][]any{{nil, value}}})
		if err == nil || !strings.Contains(err.Error(), "cell B1") {
			t.Errorf("%v: got %v, want an error that names the cell", value, err)
		}
	}
}
