package handfile

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

const (
	// MaxHand is the size limit of one hand's text.
	MaxHand = 1 << 20

	// chunkSize is large enough to make handing a chunk over cheap, and small
	// enough to stay in a core's cache.
	chunkSize = 128 << 10
)

// A Chunk is a run of whole hands from one file, or a problem with the file.
type Chunk struct {
	file  string
	line  int // of the text's first line
	text  string
	isLog bool // the text is one PokerNow log
	kind  fileKind

	// The heads of the iPoker sessions that the text begins and ends inside.
	session, nextSession string

	opensFile, closesFile bool
	oversize              bool // the text is the start of something longer than MaxHand
	afterOversize         bool // the text starts with the rest of that
	problem               *problem.Problem
}

// Size is the length of the chunk's text.
func (c *Chunk) Size() int { return len(c.text) }

// Refused returns a chunk that reports p in place of what c holds.
func (c *Chunk) Refused(p *problem.Problem) Chunk {
	return Chunk{file: c.file, line: c.line, problem: p}
}

// Refusal returns a chunk that stands for a file that cannot be read.
func Refusal(file string, p *problem.Problem) Chunk { return Chunk{file: file, problem: p} }

// A Splitter cuts files into chunks. The zero value is ready, and keeps its
// buffer from one file to the next.
type Splitter struct {
	step int // how much to read at a time, if not chunkSize
	buf  []byte
}

// Split yields the chunks of one file, whose text is UTF-8 with "\n" line ends.
// The same text always gives the same chunks, however the reader hands it over.
// If reading fails with a *problem.Problem, that becomes the last chunk.
func (s *Splitter) Split(file string, src io.Reader) iter.Seq2[Chunk, error] {
	return func(yield func(Chunk, error) bool) {
		w := window{Splitter: s, src: src}
		next := Chunk{file: file, line: 1, opensFile: true}
		for w.fill(); !w.spoilt() && (w.text != "" || !w.ended || next.opensFile && w.atEOF()); {
			if !next.cutFrom(w.text, w.ended) {
				w.fill()
				continue
			}
			w.text = w.text[len(next.text):]
			next.closesFile = w.text == "" && w.atEOF()
			if !yield(next, nil) || next.problem != nil {
				return
			}
			next = next.following()
		}
		if fault, isFault := errors.AsType[*problem.Problem](w.err); isFault {
			yield(Refusal(file, fault), nil)
		} else if !w.atEOF() {
			yield(Chunk{}, w.err)
		}
	}
}

// cutFrom gives c the start of text, or reports that it must see more first.
// ended says that there is no more.
func (c *Chunk) cutFrom(text string, ended bool) bool {
	if c.opensFile {
		kind, sure := kindOfFile(text, ended)
		if !sure {
			return false
		}
		c.kind = kind
	}
	switch c.kind {
	case downloadFile:
		return c.cutDownload(text, ended)
	case phhFile:
		return c.cutPHH(text, ended)
	}
	return c.cutMixed(text, ended)
}

func (c *Chunk) cutMixed(text string, ended bool) bool {
	view, whole := text[:min(len(text), MaxHand)], ended && len(text) <= MaxHand
	cut, hasLog := findLog(view, whole)
	switch {
	case hasLog && cut == 0:
		cut, c.oversize = logLength(text, ended)
		c.isLog, c.nextSession = cut > 0, ""
	case hasLog:
		c.nextSession = sessionAfter(view[:cut], c.session)
	case whole:
		c.text = text
		return true
	default:
		full := len(text) > MaxHand
		cut, c.nextSession = lastOpening(view, c.session, full)
		if cut == 0 && full {
			if length, found := longSummary(text, ended); found {
				c.text, c.nextSession = text[:length], sessionAfter(text[:length], c.session)
				return length > 0
			}
			cut, c.oversize = strings.LastIndexByte(view, '\n')+1, true
			c.nextSession = sessionAfter(view[:cut], c.session)
		}
	}
	c.text = text[:cut]
	if cut == 0 && c.oversize {
		c.problem = problem.New(problem.TooLarge,
			"This line is longer than the limit of 1 MiB for a hand, so the rest of the file was not read.")
	}
	return cut > 0 || c.oversize
}

// following returns the next chunk of c's file, as yet without text.
func (c *Chunk) following() Chunk {
	return Chunk{
		file:          c.file,
		kind:          c.kind,
		line:          c.line + strings.Count(c.text, "\n"),
		session:       c.nextSession,
		afterOversize: c.oversize,
	}
}

// lastOpening returns where the last hand in text begins, or 0, and the iPoker
// session that is open there.
func lastOpening(text, session string, full bool) (cut int, sessionAtCut string) {
	previous, open := proseRecord, session
	for r := range records(text) {
		// A session stays with its first game, so that one without games is noticed.
		if previous != sessionRecord || r.kind != gameRecord {
			cut, sessionAtCut = r.start, open
		}
		previous, open = r.kind, r.sessionAfter(open)
	}
	// What looks like a header inside a record may be a table's name.
	if cut > 0 || previous != proseRecord && !full {
		return cut, sessionAtCut
	}
	cut = lastHeader(text)
	return cut, sessionAfter(text[:cut], session)
}

// A window is the part of a file that has been read and not yet cut off.
type window struct {
	*Splitter
	src   io.Reader
	text  string
	err   error
	ended bool // text is all that there will be
}

// fill reads on by an exact amount, unless the file ends first. The amount
// grows with the text, so that searching it again and again stays linear.
func (w *window) fill() {
	step := w.step
	if step == 0 {
		step = chunkSize
	}
	want := len(w.text) + max(step, len(w.text))
	w.buf = append(slices.Grow(w.buf[:0], want), w.text...)
	for len(w.buf) < want && w.err == nil {
		var n int
		n, w.err = w.src.Read(w.buf[len(w.buf):want])
		w.buf = w.buf[:len(w.buf)+n]
	}
	// Text pasted from an e-mail or a web page has no-break spaces.
	w.text, w.ended = strings.ReplaceAll(string(w.buf), "\u00a0", " "), len(w.buf) < want
}

// atEOF is false for a fault that merely wraps io.EOF.
func (w *window) atEOF() bool {
	return w.ended && errors.Is(w.err, io.EOF) && errors.Unwrap(w.err) == nil
}

// spoilt reports whether reading failed in a way that leaves the text of no
// use. Text before a cut is sound; text that failed its checksum may not be.
func (w *window) spoilt() bool {
	if !w.ended || w.atEOF() {
		return false
	}
	fault, isFault := errors.AsType[*problem.Problem](w.err)
	return !isFault || fault.Code == problem.Corrupt
}
