package unpack

import (
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// zeros is for finding padding quickly.
var zeros [tarBlock]byte

// A decoder turns text of changing encodings into UTF-8. Each decision looks
// only at the next lookahead bytes, so chunks of any size give the same text.
type decoder struct {
	encoding encoding
}

// decode appends the text of src to dst. Unless src is the last of it, decode
// returns the bytes that it cannot yet decide on, fewer than lookahead.
func (d *decoder) decode(dst, src []byte, last bool) (text, rest []byte) {
	for {
		dst, src = d.copyASCII(dst, src)
		if len(src) == 0 || !last && len(src) < lookahead {
			return dst, src
		}
		ahead := src[:min(len(src), lookahead)]
		if string(ahead) == string(zeros[:lookahead]) {
			src = src[lookahead-4:] // whole units, and the last zero may be part of a character
			continue
		}
		d.encoding = d.encoding.next(ahead)
		var n int
		if d.encoding == narrow {
			dst, n = appendNarrow(dst, ahead)
		} else {
			dst, n = appendWide(dst, ahead, d.encoding)
		}
		src = src[n:]
	}
}

// copyASCII moves the characters that need no decision from src to dst.
func (d *decoder) copyASCII(dst, src []byte) (text, rest []byte) {
	n := 0
	switch d.encoding {
	case narrow:
		const ones, highs = 0x0101010101010101, 0x8080808080808080
		for ; n+8 <= len(src); n += 8 {
			if w := binary.LittleEndian.Uint64(src[n:]); (w|(w-ones))&highs != 0 {
				break
			}
		}
		for n < len(src) && isASCII(src[n]) {
			n++
		}
		if n > 0 && (n == len(src) || src[n] == 0) {
			n-- // it may be half of a UTF-16 character
		}
		dst = append(dst, src[:n]...)
	case utf16LE:
		for ; n+1 < len(src) && isASCII(src[n]) && src[n+1] == 0; n += 2 {
			dst = append(dst, src[n])
		}
	case utf16BE:
		for ; n+1 < len(src) && src[n] == 0 && isASCII(src[n+1]); n += 2 {
			dst = append(dst, src[n+1])
		}
	}
	return dst, src[n:]
}

// isASCII leaves out NUL, which is never text.
func isASCII(c byte) bool { return c != 0 && c < utf8.RuneSelf }

// appendWide decodes one character of UTF-16 or UTF-32 and returns its size.
func appendWide(dst, src []byte, e encoding) ([]byte, int) {
	r, n := e.unit(src), e.width()
	if n == 2 && utf16.IsSurrogate(r) && len(src) >= 4 {
		if pair := utf16.DecodeRune(r, e.unit(src[2:])); pair != utf8.RuneError {
			r, n = pair, 4
		}
	}
	if r == 0 || r == '\ufeff' {
		return dst, n
	}
	return utf8.AppendRune(dst, r), n
}

// appendNarrow decodes one character, or a Cyrillic phrase, and returns its size.
func appendNarrow(dst, src []byte) ([]byte, int) {
	if src[0] == 0 {
		return dst, 1
	}
	valid := validPrefix(src)
	// "Пётр" in Windows-1251 starts with two bytes that are UTF-8 by chance.
	if valid == 0 || valid == 2 && validPrefix(src[2:]) == 0 {
		if n := cyrillicPhrase(src); n > 0 {
			for _, c := range src[:n] {
				dst = utf8.AppendRune(dst, charmap.Windows1251.DecodeByte(c))
			}
			return dst, n
		}
	}
	if valid == 0 {
		return utf8.AppendRune(dst, charmap.Windows1252.DecodeByte(src[0])), 1
	}
	return append(dst, src[:valid]...), valid
}

// validPrefix is the size of the UTF-8 character that b starts with, or 0.
func validPrefix(b []byte) int {
	if r, n := utf8.DecodeRune(b); r != utf8.RuneError || n > 1 {
		return n
	}
	return 0
}

// cyrillicPhrase returns the size of the Windows-1251 words that b starts
// with, or 0. One of them has to have four letters and a Russian vowel: no
// Western word has four accented letters in a row. As only the words themselves
// decide, a player's name reads the same on every line.
func cyrillicPhrase(b []byte) int {
	end, letters, vowel, sure := 0, 0, false, false
	for i, c := range b {
		if letters > 0 && (c == ' ' || c == '-') {
			letters, vowel = 0, false
			continue
		}
		if !isCyrillic(c) {
			break
		}
		// A word in UTF-8 is no part of the phrase.
		if n := validPrefix(b[i:]); letters == 0 && n > 0 && (n > 2 || validPrefix(b[i+n:]) > 0) {
			break
		}
		end, letters = i+1, letters+1
		switch c | 0x20 {
		case 0xe0, 0xe5, 0xe8, 0xee, 0xf3: // а е и о у
			vowel = true
		}
		vowel = vowel || c == 0xb8 // ё
		sure = sure || vowel && letters >= 4
	}
	if !sure {
		return 0
	}
	return end
}

// isCyrillic reports whether c is a Russian or Ukrainian letter in Windows-1251.
func isCyrillic(c byte) bool {
	switch c {
	case 0xa8, 0xb8, 0xaa, 0xba, 0xaf, 0xbf, 0xb2, 0xb3: // Ё ё Є є Ї ї І і
		return true
	}
	return c >= 0xc0
}
