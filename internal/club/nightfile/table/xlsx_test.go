package table_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/table"
)

// sheetXML has inline and shared text, runs, a formula and cells without references.
const sheetXML = `<worksheet><sheetData>
<row><c t="s"><v>0</v></c><c t="inlineStr"><is><t>player</t></is></c><c r="E1" t="str"><v>place</v></c></row>
<row r="5"><c><v>45730</v></c><c t="s"><v>1</v></c><c r="E5"><f>RANK(F5,F:F)</f><v>1</v></c></row>
</sheetData></worksheet>`

const (
	relationships = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	sst           = `<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">`
)

func readXLSX(t *testing.T, data []byte) night.Batch {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return table.ReadXLSX("club.xlsx", archive, table.Options{}).Batch
}

// pack returns an open zip of a small workbook, with some parts replaced.
func pack(t *testing.T, into io.Writer, replaced map[string]string) *zip.Writer {
	t.Helper()
	parts := map[string]string{
		"xl/workbook.xml": `<workbook xmlns="` + excelize.NameSpaceSpreadSheet.Value + `" xmlns:r="` + excelize.SourceRelationship.Value + `">` +
			`<sheets><sheet name="Results of 2024/25, spring and autumn" r:id="a"/></sheets></workbook>`,
		"_rels/.rels":   relationships + `<Relationship Type="` + excelize.SourceRelationshipOfficeDocument + `" Target="xl/workbook.xml"/></Relationships>`,
		"xl/styles.xml": "<not read",
		"xl/_rels/workbook.xml.rels": relationships + `<Relationship Id="a" Type="x/worksheet" Target="sheet.xml"/>` +
			`<Relationship Id="b" Type="x/sharedStrings" Target="/xl/strings.xml"/></Relationships>`,
		"xl/strings.xml": sst + `<si><t>date</t></si><si><r><t>山</t></r><r><t>田</t></r><rPh><t>ヤマダ</t></rPh></si></sst>`,
		"xl/sheet.xml":   sheetXML,
	}
	maps.Copy(parts, replaced)
	archive := zip.NewWriter(into)
	for name, content := range parts {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(w, content); err != nil {
			t.Fatal(err)
		}
	}
	return archive
}

func readParts(t *testing.T, replaced map[string]string) night.Batch {
	t.Helper()
	var data bytes.Buffer
	if err := pack(t, &data, replaced).Close(); err != nil {
		t.Fatal(err)
	}
	return readXLSX(t, data.Bytes())
}

func TestAWorkbookFromAnotherWriter(t *testing.T) {
	for _, since1904 := range []bool{false, true} {
		f := excelize.NewFile()
		err := f.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &since1904})
		fill := func(sheet string, rows ...[]any) {
			_, failed := f.NewSheet(sheet)
			for i, row := range rows {
				corner, _ := excelize.CoordinatesToCellName(2, i+2)
				failed = errors.Join(failed, f.SetSheetRow(sheet, corner, &row))
			}
			err = errors.Join(err, failed)
		}
		header := []any{"Date", "Name", "Rank", "Winnings", "Practice"}
		march := time.Date(2025, time.March, 4, 19, 30, 0, 0, time.UTC)
		fill("Notes", []any{"Bring chips"})
		fill("Spring", []any{"Spring season"}, nil, header, []any{march, "Ann", 1, 1.251, true}, []any{nil, "Bo", "2nd"})
		fill("Autumn", header, []any{"2 October 2025", 7, 1})
		fill("Old", header, []any{march, "Cy", 1})
		err = errors.Join(err, f.MergeCell("Spring", "B5", "B6"), f.SetSheetVisible("Old", false))
		data, failed := f.WriteToBuffer()
		if err = errors.Join(err, failed); err != nil {
			t.Fatal(err)
		}

		batch := readXLSX(t, data.Bytes())
		want := []string{"2025-03-04: 1 Ann, 2 Bo", "2025-10-02: 1 7", "line 0: hidden_sheet"}
		if diff := cmp.Diff(want, summary(batch)); diff != "" {
			t.Fatalf("1904 is %t: %s", since1904, diff)
		}
		if n := batch.Nights[0]; *n.Results[0].Winnings != 1.25 || !n.Practice || n.Line != 5 {
			t.Errorf("got %+v", n)
		}
	}
}

func TestCellsOfEveryKind(t *testing.T) {
	if diff := cmp.Diff([]string{"2025-03-14: 1 山田"}, summary(readParts(t, nil))); diff != "" {
		t.Error(diff)
	}
}

func TestAFarCellAndAHugeDimensionAreHarmless(t *testing.T) {
	sheet := strings.NewReplacer("<sheetData>", `<dimension ref="A1:XFD1048576"/><sheetData>`,
		"</sheetData>", `<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>`).Replace(sheetXML)
	if diff := cmp.Diff([]string{"2025-03-14: 1 山田"}, summary(readParts(t, map[string]string{"xl/sheet.xml": sheet}))); diff != "" {
		t.Error(diff)
	}
}

func TestAFigureTypedAsTextIsNotTakenForANumber(t *testing.T) {
	sheet := strings.NewReplacer("<v>place</v></c>", `<v>place</v></c><c t="str"><v>winnings</v></c>`,
		"<v>1</v></c></row>", `<v>1</v></c><c t="inlineStr"><is><t>1.251</t></is></c></row>`).Replace(sheetXML)
	nighttest.Refused(t, readParts(t, map[string]string{"xl/sheet.xml": sheet}), notation.AmbiguousNumber, "1.251")
}

func TestTooManySharedTexts(t *testing.T) {
	batch := readParts(t, map[string]string{"xl/strings.xml": sst + strings.Repeat("<si/>", 1_000_001) + "</sst>"})
	nighttest.Refused(t, batch, problem.TooLarge, "different texts")
}

func TestBadWorkbooks(t *testing.T) {
	tests := []struct {
		name, sheet string
		code        problem.Code
		says        string
	}{
		{"cut off", sheetXML[:200], problem.Corrupt, "damaged"},
		{"cut between tags", strings.TrimSuffix(sheetXML, "</worksheet>"), problem.Corrupt, "damaged"},
		{"a missing text", strings.Replace(sheetXML, "<v>1</v>", "<v>9</v>", 1), problem.Corrupt, "damaged"},
		{"entities", `<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>`, problem.Corrupt, "damaged"},
		{"deep", strings.Repeat("<a>", 201), problem.TooLarge, "200 levels"},
		{"one huge text", "<a>" + strings.Repeat("x", 2<<20), problem.TooLarge, "1 MiB"},
		{"many far cells", strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 4000), problem.TooLarge, "empty ones"},
		{"a row past the last", strings.Replace(sheetXML, `r="5"`, `r="2000000000"`, 1), problem.Corrupt, "damaged"},
		{"a bad cell", strings.Replace(sheetXML, "45730", "7", 1), night.Invalid, `On sheet "Results of 2024/25, spring and autumn", the date "7"`},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			nighttest.Refused(t, readParts(t, map[string]string{"xl/sheet.xml": tt.sheet}), tt.code, tt.says)
		})
	}
}

func TestOneLongTextUsedEverywhere(t *testing.T) {
	batch := readParts(t, map[string]string{
		"xl/strings.xml": "<si><t>" + strings.Repeat("x", 1024) + "</t></si>",
		"xl/sheet.xml":   strings.Repeat("<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 1000)+"</row>", 33),
	})
	nighttest.Refused(t, batch, problem.TooLarge, "bytes of text")
}

func TestABombIsRefusedUnopened(t *testing.T) {
	var data bytes.Buffer
	archive := pack(t, &data, nil)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/bomb.xml", Method: zip.Deflate, UncompressedSize64: 1 << 30})
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	nighttest.Refused(t, readXLSX(t, data.Bytes()), problem.TooLarge, "128 MiB")
}

// stored types a row's cells as a spreadsheet does.
func stored(line string) (cells []any) {
	for text := range strings.SplitSeq(line, ",") {
		if day, err := time.Parse(time.DateOnly, text); err == nil {
			cells = append(cells, day)
		} else if number, err := strconv.ParseFloat(text, 64); err == nil {
			cells = append(cells, number)
		} else {
			cells = append(cells, text)
		}
	}
	return cells
}

func workbook(t *testing.T, namesAndCSV ...string) table.Result {
	t.Helper()
	book := excelize.NewFile()
	for pair := range slices.Chunk(namesAndCSV, 2) {
		_, err := book.NewSheet(pair[0])
		for i, line := range strings.Split(pair[1], "\n") {
			if err == nil {
				err = book.SetSheetRow(pair[0], fmt.Sprint("A", i+1), new(stored(line)))
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil {
		t.Fatal(err)
	}
	return table.ReadXLSX("league 2025-06-30.xlsx", archive, table.Options{})
}

func TestWorkbooksOfOtherLayouts(t *testing.T) {
	const season = "Rank,Player\n1,Ann\n2,Nick\n3,Bo\n4,Ed"
	r := workbook(t, "Season", season, "14.03.25", "Place,Name\n1,Ann\n2,Bo\n3,Nick\n4,Di", "21.03.25", "Place,Name\n1,Nick\n2,Ann\n3,Ed\n4,Bo")
	wantNights(t, r, twoNights...)
	if !strings.Contains(noted(r, table.UnreadSheet), `"Season"`) {
		t.Errorf("got the notes %v", r.Notes)
	}
	wantNights(t, workbook(t, "Season", season, "Finishes", nightsAcross), twoNights...)
	wantNights(t, workbook(t, "Grid", nightsAcross, "Results", plain), plainNights...)
	wantNights(t, workbook(t, "Chips", "Player,Chips,2025-03-14,2025-03-21\nAnn,30000,1,2\nBo,41000,2,4\nNick,35000,3,1\nDi,39000,4,\nEd,40000,,3"), twoNights...)
	wantNights(t, workbook(t, "Pots", "Game,Pot,Ann,Bo,Nick,Di,Ed\n2025-03-14,30000,1,2,3,4,\n2025-03-21,40000,2,4,1,,3"), twoNights...)
	wantNights(t, workbook(t, "Log", "Time,Event,Players\n0.8,BuyIn,Ann\n0.8,BuyIn,Bo\n0.9,Eliminated,Ann"), "2025-06-30: 1 Bo, 2 Ann")
}
