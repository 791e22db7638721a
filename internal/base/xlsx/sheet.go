package xlsx

import (
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A style is an index into the cellXfs of styles.
type style int

const (
	plainStyle style = iota
	headingStyle
	textStyle // a cell stays text even after it is edited
	twoDecimalsStyle
)

// Excel wants both fills, though none is used. Its built-in number format 49 is
// text, and 2 is "0.00".
const styles = `<styleSheet xmlns="` + sheetSchema + `">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="2" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`

const frozenHeading = `<sheetViews><sheetView workbookViewId="0">` +
	`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>`

func (s Sheet) xml() (string, error) {
	var b strings.Builder
	b.WriteString(`<worksheet xmlns="` + sheetSchema + `">` + frozenHeading)
	if len(s.Widths) > 0 {
		b.WriteString("<cols>")
		for i, width := range s.Widths {
			fmt.Fprintf(&b, `<col min="%[1]d" max="%[1]d" width="%g" customWidth="1"/>`, i+1, width)
		}
		b.WriteString("</cols>")
	}
	b.WriteString("<sheetData>")
	for i, row := range s.Rows {
		fmt.Fprintf(&b, `<row r="%d">`, i+1)
		for column, value := range row {
			if err := writeCell(&b, fmt.Sprint(columnName(column), i+1), value, i == 0); err != nil {
				return "", err
			}
		}
		b.WriteString("</row>")
	}
	b.WriteString("</sheetData></worksheet>")
	return b.String(), nil
}

// columnName gives A for 0, Z for 25 and AA for 26.
func columnName(index int) string {
	letter := string(rune('A' + index%26))
	if index < 26 {
		return letter
	}
	return columnName(index/26-1) + letter
}

func writeCell(b *strings.Builder, at string, value any, heading bool) error {
	switch v := value.(type) {
	case nil:
		return nil
	case int:
		return writeNumber(b, at, float64(v), plainStyle)
	case float64:
		return writeNumber(b, at, v, plainStyle)
	case TwoDecimals:
		return writeNumber(b, at, float64(v), twoDecimalsStyle)
	case string:
		s := textStyle
		if heading {
			s = headingStyle
		}
		fmt.Fprintf(b, `<c r="%s" s="%d" t="inlineStr"><is><t xml:space="preserve">%s</t></is></c>`, at, s, escape(v))
		return nil
	}
	return fmt.Errorf("cell %s: cannot write a %T", at, value)
}

func writeNumber(b *strings.Builder, at string, n float64, s style) error {
	if math.IsNaN(n) || math.IsInf(n, 0) {
		return fmt.Errorf("cell %s: cannot write %g", at, n)
	}
	fmt.Fprintf(b, `<c r="%s" s="%d"><v>%s</v></c>`, at, s, strconv.FormatFloat(n, 'f', -1, 64))
	return nil
}

// escape makes text safe in XML, and from Excel's reading of "_x0041_" as "A".
func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder cannot fail
	pieces := strings.Split(b.String(), "_x")
	for i, rest := range pieces[1:] {
		const codeLength = 4
		if len(rest)-len(strings.TrimLeft(rest, "0123456789abcdefABCDEF")) == codeLength {
			pieces[i] += "_x005F" // the code of the underscore that follows
		}
	}
	return strings.Join(pieces, "_x")
}
