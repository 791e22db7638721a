package unpack

import (
	"bytes"
	"io"
	"slices"
	"unicode/utf8"
)

const (
	utf8Mark = "\xef\xbb\xbf"
	ctrlZ    = 0x1a // ends a file written by a DOS program

	lookahead = 128           // bytes that the decoder may look at to decide on one character
	minChunk  = 8 * lookahead // the smallest buffer worth decoding in
)

// Text decodes r to UTF-8 with "\n" line ends.
//
// It reads UTF-8, UTF-16, UTF-32 with a mark, and Windows-1252 or Cyrillic words
// in Windows-1251 wherever bytes are not UTF-8. The encoding may change on the
// way, as it does in files joined together; for the same reason marks, NULs and
// Ctrl-Z are dropped wherever they are. The result does not depend on how r
// splits its bytes. An error of r is returned as it is, after the text before it.
func Text(r io.Reader) io.Reader { return &textReader{src: r} }

// A textReader works in the caller's buffer, so that UTF-8 is never copied.
type textReader struct {
	src io.Reader
	err error // how src ended

	decoder
	started bool
	held    [lookahead]byte // bytes whose meaning depends on those to come
	nHeld   int
	nCRs    int // decoded CRs that an LF may yet follow

	ready   []byte // text not yet returned
	decoded []byte // room for text that was not UTF-8
	spare   []byte // stands in for a caller's buffer that is too small
}

func (t *textReader) Read(p []byte) (int, error) {
	for len(t.ready) == 0 && len(p) > 0 {
		if t.err != nil {
			return 0, t.err
		}
		chunk := slices.Clip(p)
		if len(chunk) < minChunk {
			if t.spare == nil {
				t.spare = make([]byte, minChunk)
			}
			chunk = t.spare
		}
		t.ready = t.tidy(t.toUTF8(t.fill(chunk)))
	}
	n := copy(p, t.ready) // free when the text is already there
	t.ready = t.ready[n:]
	return n, nil
}

// fill puts the held bytes and then new ones in chunk: more than the
// lookahead, unless they are the last.
func (t *textReader) fill(chunk []byte) []byte {
	n := copy(chunk, t.held[:t.nHeld])
	for n <= lookahead && t.err == nil {
		var more int
		more, t.err = t.src.Read(chunk[n:])
		n += more
	}
	return chunk[:n]
}

// toUTF8 decodes as much of raw as can be decided, and holds the rest.
func (t *textReader) toUTF8(raw []byte) []byte {
	last := t.err != nil
	if !t.started {
		t.started, t.encoding = true, firstEncoding(raw)
	}
	if t.encoding == narrow {
		if n, ok := plainPrefix(raw, last); ok {
			t.nHeld = copy(t.held[:], raw[n:])
			return raw[:n]
		}
	}
	var rest []byte
	t.decoded, rest = t.decode(slices.Grow(t.decoded[:0], len(raw)+len(raw)/8), raw, last)
	t.nHeld = copy(t.held[:], rest)
	return t.decoded
}

// plainPrefix reports whether raw is UTF-8 that the decoder would leave as it
// is, and up to where. Unless raw is the last chunk, its last whole character
// has to wait: it may prove to be the start of something else.
func plainPrefix(raw []byte, last bool) (int, bool) {
	whole, decided := len(raw), len(raw)
	if !last {
		whole = lastRuneStart(raw)
		decided = lastRuneStart(raw[:whole])
	}
	return decided, bytes.IndexByte(raw, 0) < 0 && utf8.Valid(raw[:whole])
}

func lastRuneStart(b []byte) int {
	i := len(b) - 1
	for i > len(b)-utf8.UTFMax && !utf8.RuneStart(b[i]) {
		i--
	}
	return i
}

// tidy drops marks and Ctrl-Z from text and rewrites its line ends, in place.
func (t *textReader) tidy(text []byte) []byte {
	text = remove(remove(text, utf8Mark), string(rune(ctrlZ)))
	text = slices.Insert(text, 0, []byte("\r\r")[:t.nCRs]...)
	t.nCRs = 0
	for t.err == nil && t.nCRs < 2 && len(text) > 0 && text[len(text)-1] == '\r' {
		text = text[:len(text)-1]
		t.nCRs++
	}
	return unixLines(text)
}

// remove deletes every unwanted string from text, in place.
func remove(text []byte, unwanted string) []byte {
	kept, rest, found := bytes.Cut(text, []byte(unwanted))
	for found {
		var before []byte
		before, rest, found = bytes.Cut(rest, []byte(unwanted))
		kept = append(kept, before...)
	}
	return kept
}

// unixLines turns CR LF, CR CR LF and any other CR into LF, in place.
func unixLines(text []byte) []byte {
	n := bytes.IndexByte(text, '\r')
	if n < 0 {
		return text
	}
	for rest := text[n:]; len(rest) > 0; {
		// rest starts with a CR.
		if !bytes.HasPrefix(rest, []byte("\r\n")) && !bytes.HasPrefix(rest, []byte("\r\r\n")) {
			text[n] = '\n'
			n++
		}
		rest = rest[1:]
		end := bytes.IndexByte(rest, '\r')
		if end < 0 {
			end = len(rest)
		}
		n += copy(text[n:], rest[:end])
		rest = rest[end:]
	}
	return text[:n]
}
