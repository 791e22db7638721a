// Package xlsx writes plain tables as an Excel workbook.
//
// A library would do, but excelize builds tables as it starts, and those made
// every cold start a third longer. The tests read the workbooks with it.
package xlsx

import (
	"archive/zip"
	"fmt"
	"io"
	"strings"
)

// A Sheet is a table whose first row is a heading, which stays in view.
type Sheet struct {
	Name   string    // one that Excel accepts
	Widths []float64 // of the columns, in characters
	Rows   [][]any   // of string, int, float64 or TwoDecimals, or nil for a blank
}

// TwoDecimals is a number that is shown with two decimals, and stored whole.
type TwoDecimals float64

const (
	declaration = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"

	packageSchema  = "http://schemas.openxmlformats.org/package/2006"
	relationSchema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	sheetSchema    = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
	sheetMediaType = "application/vnd.openxmlformats-officedocument.spreadsheetml"
)

// A part is one XML file of the workbook's zip.
type part struct{ name, xml string }

// Write writes a workbook of the sheets. Text is never stored as a formula.
func Write(w io.Writer, sheets ...Sheet) error {
	parts := outline(sheets)
	for i, s := range sheets {
		xml, err := s.xml()
		if err != nil {
			return fmt.Errorf("sheet %s: %w", s.Name, err)
		}
		parts = append(parts, part{"xl/" + sheetPath(i), xml})
	}
	archive := zip.NewWriter(w)
	for _, p := range parts {
		member, err := archive.Create(p.name)
		if err == nil {
			_, err = io.WriteString(member, declaration+p.xml)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func sheetPath(index int) string { return fmt.Sprintf("worksheets/sheet%d.xml", index+1) }

// outline returns every part but the sheets themselves.
func outline(sheets []Sheet) []part {
	var types, names, relations strings.Builder
	for i, s := range sheets {
		id := fmt.Sprint("rId", i+1)
		types.WriteString(contentType(sheetPath(i), "worksheet"))
		fmt.Fprintf(&names, `<sheet name="%s" sheetId="%d" r:id="%s"/>`, escape(s.Name), i+1, id)
		relations.WriteString(relation(id, "worksheet", sheetPath(i)))
	}
	return []part{
		{"[Content_Types].xml", `<Types xmlns="` + packageSchema + `/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Default Extension="xml" ContentType="application/xml"/>` +
			contentType("workbook.xml", "sheet.main") + contentType("styles.xml", "styles") + types.String() + `</Types>`},
		{"_rels/.rels", relationships(relation("rId1", "officeDocument", "xl/workbook.xml"))},
		{"xl/workbook.xml", `<workbook xmlns="` + sheetSchema + `" xmlns:r="` + relationSchema + `">` +
			`<bookViews><workbookView/></bookViews><sheets>` + names.String() + `</sheets></workbook>`},
		{"xl/_rels/workbook.xml.rels", relationships(relations.String() + relation("rId0", "styles", "styles.xml"))},
		{"xl/styles.xml", styles},
	}
}

func contentType(path, kind string) string {
	return fmt.Sprintf(`<Override PartName="/xl/%s" ContentType="%s.%s+xml"/>`, path, sheetMediaType, kind)
}

func relation(id, kind, target string) string {
	return fmt.Sprintf(`<Relationship Id="%s" Type="%s/%s" Target="%s"/>`, id, relationSchema, kind, target)
}

func relationships(list string) string {
	return `<Relationships xmlns="` + packageSchema + `/relationships">` + list + `</Relationships>`
}
