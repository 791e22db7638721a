// Package text turns the bytes of a user's file into UTF-8. The decoders are
// x/text's, and chardet finds UTF-16 that has no mark. What is written here is
// what neither does: files joined together, and code pages told from a few names.
package text

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
)

// BlockSize is how much Decode looks at in one step. Given a bufio.Reader of
// this size, it allocates no buffer of its own.
const BlockSize = 32 << 10

const utf8Mark = "\ufeff"

// Decode returns the text of r in UTF-8, with "\n" line ends.
//
// UTF-8, UTF-16 and marked UTF-32 show themselves, and may follow one another
// as in files joined together; for the same reason marks, NULs and Ctrl-Z are
// dropped wherever they are. Any other text is in the named encoding, or without
// one in Windows-1252 with Cyrillic words in Windows-1251. The result does not
// depend on how r splits its bytes. An error of r comes after the text before it.
func Decode(r io.Reader, named Encoding) io.Reader {
	return &reader{src: bufio.NewReaderSize(r, BlockSize), named: named.lookup()}
}

// DecodeAll is [Decode] for a file that is in memory.
func DecodeAll(data []byte, named Encoding) []byte {
	text, _ := io.ReadAll(Decode(bytes.NewReader(data), named)) // only its source can fail
	return text
}

type reader struct {
	src   *bufio.Reader
	err   error // how src ended
	named encoding.Encoding

	started bool
	wide    *wideForm // of the text being read, or nil
	crs     int       // CRs held back, as an LF may follow
	ready   []byte    // text not yet returned, perhaps in src's buffer
}

func (r *reader) Read(p []byte) (int, error) {
	for len(r.ready) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		var block []byte
		block, r.err = r.src.Peek(BlockSize)
		text, used := r.decode(slices.Clip(block))
		_, _ = r.src.Discard(used) // they are buffered
		r.ready = r.tidy(text)
	}
	n := copy(p, r.ready)
	r.ready = r.ready[n:]
	return n, nil
}

// decode returns the text of block, up to a point where the next can take over.
func (r *reader) decode(block []byte) (text []byte, used int) {
	if !r.started {
		r.started, r.wide = true, firstForm(block, r.named)
		if bytes.HasPrefix(block, []byte(utf8Mark)) || formOf(r.named) != nil {
			r.named = nil
		}
	}
	end := len(block)
	if r.err == nil {
		end = safeEnd(block[:end-lookahead])
	}
	if r.wide == nil && bytes.IndexByte(block, 0) < 0 {
		return r.narrow(block[:end:end]), end
	}
	for used < end {
		rest, form := block[used:], r.wide
		var n int
		if form == nil {
			n, r.wide = narrowRun(rest, end-used)
			text = append(text, r.narrow(rest[:n])...)
		} else {
			n, r.wide = form.run(rest, end-used)
			text = append(text, convert(form, rest[:n])...)
		}
		used += n
	}
	return slices.DeleteFunc(text, func(c byte) bool { return c == 0 }), used
}

// safeEnd returns where to cut b, if possible not within a name.
func safeEnd(b []byte) int {
	if whole := bytes.TrimRight(b[:max(0, bytes.LastIndexAny(b, "\n\r,"))], "\r"); len(whole) > len(b)/2 {
		return len(whole)
	}
	end := len(b) - 1
	for end > len(b)-utf8.UTFMax && !utf8.RuneStart(b[end]) {
		end--
	}
	return end
}

// narrow decodes text that is not UTF-16 or UTF-32.
func (r *reader) narrow(b []byte) []byte {
	switch {
	case utf8.Valid(b):
		return b
	case r.named != nil:
		return convert(r.named, b)
	}
	return westernOrCyrillic(b)
}

func convert(e encoding.Encoding, b []byte) []byte {
	text, _ := e.NewDecoder().Bytes(b) // a bad byte becomes U+FFFD
	return text
}

// tidy drops marks and Ctrl-Z, and rewrites line ends.
func (r *reader) tidy(text []byte) []byte {
	const mostCRs = "\r\r" // before one LF
	text = remove(remove(text, utf8Mark), "\x1a")
	text = slices.Insert(text, 0, []byte(mostCRs)[:r.crs]...)
	r.crs = 0
	for r.err == nil && r.crs < len(mostCRs) && bytes.HasSuffix(text, []byte("\r")) {
		text = text[:len(text)-1]
		r.crs++
	}
	return unixLines(text)
}

// unixLines turns CR LF, CR CR LF and any other CR into LF, in place.
func unixLines(text []byte) []byte {
	kept := text[:0]
	for i := bytes.IndexByte(text, '\r'); i >= 0; i = bytes.IndexByte(text, '\r') {
		kept, text = append(kept, text[:i]...), text[i+1:]
		if !bytes.HasPrefix(text, []byte("\n")) && !bytes.HasPrefix(text, []byte("\r\n")) {
			kept = append(kept, '\n')
		}
	}
	return append(kept, text...)
}

func remove(text []byte, unwanted string) []byte {
	if !bytes.Contains(text, []byte(unwanted)) {
		return text
	}
	return bytes.ReplaceAll(text, []byte(unwanted), nil)
}
