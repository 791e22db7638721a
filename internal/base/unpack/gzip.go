package unpack

import (
	"bufio"
	"io"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// openGzip yields what a gzip holds, under the gzip's own name.
func (u *unpacker) openGzip(s *stream, depth int) {
	z := gunzippers.Get().(*gunzipper)
	defer z.release()
	z.budget = &u.budget
	z.packed.Reset(s)
	if err := z.nextPart(); err != nil {
		u.reject(s.name, err)
		return
	}
	content := u.newStream(s.name, z)
	if head, err := content.peek(); err == nil && formatOf(head).packing == tarPacking {
		u.openTar(content, depth)
	} else {
		u.open(content, nil, depth+1)
	}
}

// A gunzipper unpacks gzip files that may be joined together or padded, within
// an upload's budget.
type gunzipper struct {
	budget *budget
	packed *bufio.Reader
	part   gzip.Reader
}

var gunzippers = sync.Pool{New: func() any {
	return &gunzipper{packed: bufio.NewReaderSize(nil, inflateBuffer)}
}}

func (z *gunzipper) Read(p []byte) (int, error) {
	n, err := z.part.Read(p)
	z.budget.addBytes(uint64(n))
	if p := z.budget.exceeded(); p != nil {
		return 0, p
	}
	if atEnd(err) {
		err = z.nextPart()
	}
	return n, err
}

// nextPart starts the next of the joined files, or returns io.EOF.
func (z *gunzipper) nextPart() error {
	const padding = "\x00\r\n"
	for {
		next, err := z.packed.Peek(1)
		if err != nil {
			return err
		}
		if strings.IndexByte(padding, next[0]) < 0 {
			break
		}
		_, _ = z.packed.Discard(1) // it is buffered
	}
	z.budget.entries++ // or empty parts would be free
	err := z.part.Reset(z.packed)
	z.part.Multistream(false)
	if atEnd(err) {
		return io.ErrUnexpectedEOF
	}
	return err
}

func (z *gunzipper) release() {
	z.budget = nil
	z.packed.Reset(nil)
	gunzippers.Put(z)
}
