package unpack

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"strings"
)

// zeros is for finding padding quickly.
var zeros [tarBlock]byte

// openTar yields the members of a tar, or of several joined together. It reads
// s to the end, where the checksum of a tar.gz is.
func (u *unpacker) openTar(s *stream, depth int) {
	before := u.yielded
	var err error
	for err == nil && !u.done() {
		err = u.tarMembers(s, depth)
		if err == nil && !u.done() {
			err = skipPadding(s)
		}
	}
	if err != nil && !atEnd(err) {
		u.reject(s.name, err)
	}
	u.rejectIfBare(s.name, before)
}

func (u *unpacker) tarMembers(s *stream, depth int) error {
	src := &zeroCounter{r: s}
	archive := tar.NewReader(src)
	for !u.done() {
		h, err := archive.Next()
		if atEnd(err) {
			if src.zeros < tarBlock { // cut off between two members
				return io.ErrUnexpectedEOF
			}
			return nil
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) { // no member is ever written to disk
			return err
		}

		wanted := holdsData(h) && !isClutter(h.Name)
		u.entries++
		if wanted {
			u.members++
		}
		// Plain members are counted as the bytes of what holds the tar.
		if isSparse(h) || h.Size > MaxUnpacked {
			u.addBytes(uint64(h.Size))
		}
		if p := u.exceeded(); p != nil {
			return p
		}
		if wanted {
			u.open(u.newStream(memberName(s.name, h.Name), archive), nil, depth+1)
		}
	}
	return nil
}

func holdsData(h *tar.Header) bool {
	return h.Typeflag == tar.TypeReg || h.Typeflag == tar.TypeCont || h.Typeflag == tar.TypeGNUSparse
}

// isSparse reports whether a member has holes, which unpack to zeros.
func isSparse(h *tar.Header) bool {
	for key := range h.PAXRecords {
		if strings.HasPrefix(key, "GNU.sparse.") {
			return true
		}
	}
	return h.Typeflag == tar.TypeGNUSparse
}

// skipPadding reads blocks of zeros up to the next tar, or returns io.EOF.
func skipPadding(s *stream) error {
	block := make([]byte, tarBlock)
	for {
		n, err := io.ReadFull(s, block)
		switch {
		case atEnd(err), errors.Is(err, io.ErrUnexpectedEOF): // too little for a member
			return io.EOF
		case err != nil:
			return err
		case !bytes.Equal(block, zeros[:]):
			s.head = append(block[:n], s.head...)
			return nil
		}
	}
}

// A zeroCounter counts the zeros that end what has been read, of which a whole
// tar has at least a block. The tar package does not insist on them.
type zeroCounter struct {
	r     io.Reader
	zeros int
}

func (z *zeroCounter) Read(p []byte) (int, error) {
	n, err := z.r.Read(p)
	tail := p[max(0, n-tarBlock):n]
	if bytes.Equal(tail, zeros[:len(tail)]) {
		z.zeros += len(tail)
	} else {
		z.zeros = len(tail) - len(bytes.TrimRight(tail, "\x00"))
	}
	return n, err
}
