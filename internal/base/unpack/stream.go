package unpack

import (
	"bytes"
	"errors"
	"io"

	"github.com/pokeriq/pokeriq/internal/base/scratch"
)

var errExpired = errors.New("unpack: a Body was read after the next file began")

// atEnd tells the end of a file from a network fault, which may wrap io.EOF.
func atEnd(err error) bool { return err == io.EOF } //nolint:errorlint // see above

// A stream is a file being read. Its errors are io.EOF, a *problem.Problem or
// the upload's fault.
type stream struct {
	u    *unpacker
	name string
	r    io.Reader

	head []byte // read from r, and yet to be returned
	err  error  // how r ended
}

func (u *unpacker) newStream(name string, r io.Reader) *stream {
	return &stream{u: u, name: name, r: r}
}

// peek returns the first bytes without consuming them.
func (s *stream) peek() ([]byte, error) {
	if s.head == nil {
		head, n := make([]byte, sniffSize), 0
		for n < len(head) && s.err == nil {
			n += s.fill(head[n:])
		}
		s.head = head[:n]
	}
	if atEnd(s.err) {
		return s.head, nil
	}
	return s.head, s.err
}

func (s *stream) Read(p []byte) (int, error) {
	n := copy(p, s.head)
	s.head = s.head[n:]
	if len(s.head) > 0 {
		return n, nil
	}
	if n < len(p) && s.err == nil {
		n += s.fill(p[n:])
	}
	return n, s.err
}

func (s *stream) fill(p []byte) int {
	n, err := s.r.Read(p)
	switch {
	case s.u.fault != nil:
		s.err = s.u.fault
	case err == nil, atEnd(err):
		s.err = err
	default:
		s.err = asProblem(s.name, err)
	}
	return n
}

// expire keeps a late reader from the next file's bytes.
func (s *stream) expire() { s.head, s.err = nil, errExpired }

// A source reads the upload itself, up to a limit.
type source struct {
	u           *unpacker
	r           io.Reader
	limit, read int64
}

func (s *source) Read(p []byte) (int, error) {
	n, err := s.r.Read(p)
	if err != nil && !atEnd(err) {
		return n, s.u.fail(err)
	}
	s.read += int64(n)
	if s.read > s.limit {
		return 0, tooBig(s.limit)
	}
	return n, err
}

// A sourceAt reads the upload or a temporary file, always within its size.
type sourceAt struct {
	u *unpacker
	r io.ReaderAt
}

func (s sourceAt) ReadAt(p []byte, off int64) (int, error) {
	n, err := s.r.ReadAt(p, off)
	if atEnd(err) && n < len(p) {
		err = io.ErrUnexpectedEOF // it has shrunk
	}
	if err != nil && !atEnd(err) {
		err = s.u.fail(err)
	}
	return n, err
}

// randomAccess returns the rest of src, or nil if it can only be streamed.
func (u *unpacker) randomAccess(src io.Reader) *io.SectionReader {
	file, ok := src.(interface {
		io.ReaderAt
		io.Seeker
	})
	if !ok {
		return nil
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil // a pipe
	}
	end, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil
	}
	if _, err := file.Seek(start, io.SeekStart); err != nil {
		_ = u.fail(err)
		return nil
	}
	if end <= start {
		return nil // a device has no size
	}
	return io.NewSectionReader(sourceAt{u, file}, start, end-start)
}

// spool copies s to memory, or if it is large to a temporary file, and calls
// use with the copy.
func (u *unpacker) spool(s *stream, use func(*io.SectionReader)) error {
	start, err := io.ReadAll(io.LimitReader(s, MaxInline+1))
	if err != nil {
		return err
	}
	if len(start) <= MaxInline {
		use(io.NewSectionReader(bytes.NewReader(start), 0, int64(len(start))))
		return nil
	}

	file, err := scratch.New()
	if err != nil {
		return u.fail(err)
	}
	defer file.Discard()

	size, err := io.Copy(file, io.LimitReader(io.MultiReader(bytes.NewReader(start), s), MaxObject+1))
	switch {
	case err != nil && errors.Is(err, s.err):
		return s.err
	case err != nil:
		return u.fail(err)
	case size > MaxObject:
		return tooBig(MaxObject)
	}
	use(io.NewSectionReader(sourceAt{u, file}, 0, size))
	return nil
}
