package unpack

import (
	"bytes"
	"encoding/binary"
)

// An encoding is the width and byte order of text.
type encoding uint8

const (
	narrow encoding = iota // UTF-8 or a Windows code page, decided word by word
	utf16LE
	utf16BE
	utf32LE
	utf32BE
)

// width is the size of a wide encoding's unit.
func (e encoding) width() int {
	if e >= utf32LE {
		return 4
	}
	return 2
}

// unit returns the first unit of b in a wide encoding.
func (e encoding) unit(b []byte) rune {
	switch e {
	case utf16LE:
		return rune(binary.LittleEndian.Uint16(b))
	case utf16BE:
		return rune(binary.BigEndian.Uint16(b))
	case utf32LE:
		return rune(binary.LittleEndian.Uint32(b))
	default:
		return rune(binary.BigEndian.Uint32(b))
	}
}

// firstEncoding returns the encoding that a file starts in. Without a mark,
// UTF-16 shows in the high bytes of alphabets, which no narrow text holds.
func firstEncoding(head []byte) encoding {
	if e := markedEncoding(head); e != narrow {
		return e
	}
	head = head[:min(len(head), lookahead/2)]
	// Text that only turns wide further on starts with narrow characters.
	if bytes.HasPrefix(head, []byte(utf8Mark)) || len(head) >= 8 && printable(head[:8]) == 8 {
		return narrow
	}
	little, big := 0, 0
	for i := 0; i+1 < len(head); i += 2 {
		switch first, second := head[i] < '\t', head[i+1] < '\t'; {
		case second && !first:
			little++
		case first && !second:
			big++
		}
	}
	switch enough := max(2, len(head)/8); {
	case little >= enough && little > 4*big:
		return utf16LE
	case big >= enough && big > 4*little:
		return utf16BE
	}
	return narrow
}

// markedEncoding returns the encoding whose mark b starts with, or narrow.
func markedEncoding(b []byte) encoding {
	switch {
	case bytes.HasPrefix(b, []byte("\xff\xfe\x00\x00")):
		return utf32LE
	case bytes.HasPrefix(b, []byte("\x00\x00\xfe\xff")) && len(b) >= 6 && b[4]|b[5] == 0:
		return utf32BE
	case bytes.HasPrefix(b, []byte("\xff\xfe")):
		return utf16LE
	case bytes.HasPrefix(b, []byte("\xfe\xff")):
		return utf16BE
	}
	return narrow
}

// next returns the encoding of ahead, which follows text in e. It differs
// from e where one file ends and another begins.
func (e encoding) next(ahead []byte) encoding {
	switch marked := markedEncoding(ahead); {
	case marked != narrow && (e != narrow || bytes.IndexByte(ahead, 0) >= 0): // not just "ÿþ"
		return marked
	case len(ahead) < e.width():
		return narrow
	case e == narrow && ahead[0] == '\n': // ends the file before, whatever follows
		return narrow
	case e.width() == 2 && startsASCII(ahead, 0):
		return utf16LE
	case e.width() == 2 && startsASCII(ahead, 1):
		return utf16BE
	case e != narrow && turnsNarrow(ahead):
		return narrow
	}
	return e
}

// startsASCII reports whether b starts with several ASCII characters in UTF-16,
// each in the byte of its unit numbered low.
func startsASCII(b []byte, low int) bool {
	const size = 12
	if len(b) < size {
		return false
	}
	for i := 0; i < size; i += 2 {
		if !isASCII(b[i+low]) || b[i+1-low] != 0 {
			return false
		}
	}
	return true
}

// turnsNarrow reports whether b, which follows wide text, is narrow. Chinese
// or Japanese in UTF-16 can pass for a few narrow letters, but not for a line.
func turnsNarrow(b []byte) bool {
	// A line end or Ctrl-Z added by the tool that joined the files.
	if after := bytes.TrimLeft(b, "\r\n\x1a"); len(after) < len(b) && (len(after) == 0 || markedEncoding(after) != narrow) {
		return true
	}
	b = b[:min(len(b), lookahead/2)]
	if bytes.IndexByte(b, 0) >= 0 {
		return false
	}
	return bytes.HasPrefix(b, []byte(utf8Mark)) ||
		len(b) >= 16 && printable(b) >= len(b)*7/8 && bytes.ContainsAny(b, " ,;\n")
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
