package text

import (
	"bytes"
	"cmp"
	"unicode/utf8"

	"github.com/wlynxg/chardet/consts"
	"github.com/wlynxg/chardet/probe"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// lookahead is how many bytes tell where one file ends and another begins.
const lookahead = 64

// The shares of UTF-16's units that must have a zero high byte: at a file's start,
// and further in, where it takes more to believe that another file begins.
const someUnits, allUnits = 0.24, 0.99

// A wideForm is UTF-16 or UTF-32 in one byte order.
type wideForm struct {
	encoding.Encoding
	mark string // as long as a unit
	low  int    // the byte of a unit that holds ASCII
}

var (
	utf16LE = &wideForm{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "\xff\xfe", 0}
	utf16BE = &wideForm{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "\xfe\xff", 1}
	utf32LE = &wideForm{utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), "\xff\xfe\x00\x00", 0}
	utf32BE = &wideForm{utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), "\x00\x00\xfe\xff", 3}
)

func formOf(e encoding.Encoding) *wideForm {
	form, _ := e.(*wideForm)
	return form
}

// marked returns the form whose mark b starts with, or nil.
func marked(b []byte) *wideForm {
	for _, form := range [...]*wideForm{utf32LE, utf32BE, utf16LE, utf16BE} {
		if bytes.HasPrefix(b, []byte(form.mark)) {
			return form
		}
	}
	return nil
}

// unmarked returns the form of UTF-16 in which over a share of b's units have a
// zero high byte, or nil.
func unmarked(b []byte, share float64) *wideForm {
	p := probe.NewUTF1632Probe()
	p.ExpectedRatio, p.MinCharsForDetection = share, 2
	p.Feed(b)
	return map[string]*wideForm{consts.UTF16Le: utf16LE, consts.UTF16Be: utf16BE}[p.CharSetName()]
}

// firstForm returns the form that a file starts in, or nil.
func firstForm(b []byte, named encoding.Encoding) *wideForm {
	if form := cmp.Or(marked(b), formOf(named)); form != nil {
		return form
	}
	const plainStart = 8 // bytes of ASCII, which no wide text begins with
	if bytes.HasPrefix(b, []byte(utf8Mark)) || printable(b[:min(len(b), plainStart)]) == plainStart {
		return nil
	}
	head := bytes.Clone(b[:min(len(b), lookahead)])
	for i, c := range head {
		if c < '\t' {
			head[i] = 0 // so that chardet counts Greek and Cyrillic as it does Latin
		}
	}
	return unmarked(head, someUnits)
}

// joined returns the form of a wide file that starts at b, or nil.
func joined(b []byte) *wideForm {
	const enough = 12
	if form := marked(b); form != nil || len(b) < enough || (b[0] == 0) == (b[1] == 0) {
		return form
	}
	return unmarked(b[:enough], allUnits)
}

// narrowRun returns how much of b, up to limit, comes before a wide file, and its form.
func narrowRun(b []byte, limit int) (int, *wideForm) {
	for i := 0; i < limit; i++ {
		if padding := limit - i - len(bytes.TrimLeft(b[i:limit], "\x00")); padding > 4 {
			i += padding - 4
		}
		// Wide text starts with ASCII, or with a mark that is no mere "ÿþ".
		ahead := b[i:min(len(b), i+lookahead)]
		zero := bytes.IndexByte(ahead, 0)
		if zero < 0 || b[i] == '\n' || b[i] < 0xfe && (zero > 1 || b[i] >= utf8.RuneSelf) {
			continue
		}
		if form := joined(ahead); form != nil && (form != utf32BE || bytes.HasPrefix(ahead[4:], []byte{0, 0})) {
			return i, form
		}
	}
	return limit, nil
}

// run returns how much of b, up to about limit, is in this form, and the form that follows.
func (f *wideForm) run(b []byte, limit int) (int, *wideForm) {
	for i, size := 0, len(f.mark); ; i += size {
		if i+size > len(b) {
			return i, nil
		}
		low, high := b[i+f.low], b[i+(f.low^1)]
		endsPair := high&0xfc == 0xdc // the second half of a surrogate pair stays with the first
		if i >= limit+size || i >= limit && !endsPair {
			return i, f
		}
		if high == 0 && low < utf8.RuneSelf {
			continue
		}
		ahead := b[i:min(len(b), i+lookahead)]
		if next := joined(ahead); next != nil && next != f {
			return i, next
		}
		if marked(ahead) == nil && turnsNarrow(ahead) {
			return i, nil
		}
	}
}

// turnsNarrow reports whether b, which follows wide text, is narrow. Chinese
// or Japanese in UTF-16 can pass for a few narrow letters, but not for a line.
func turnsNarrow(b []byte) bool {
	// A line end or Ctrl-Z added by the tool that joined the files.
	if after := bytes.TrimLeft(b, "\r\n\x1a"); len(after) < len(b) && (len(after) == 0 || marked(after) != nil) {
		return true
	}
	if bytes.IndexByte(b, 0) >= 0 {
		return false
	}
	const shortestLine = 16
	isLine := len(b) >= shortestLine && printable(b) >= len(b)*7/8 && bytes.ContainsAny(b, " ,;\n")
	return isLine || bytes.HasPrefix(b, []byte(utf8Mark))
}

// printable counts the bytes of b that are ASCII text.
func printable(b []byte) int {
	n := 0
	for _, c := range b {
		if ' ' <= c && c <= '~' || '\t' <= c && c <= '\r' {
			n++
		}
	}
	return n
}
