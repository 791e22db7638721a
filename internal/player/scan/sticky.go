package scan

import "io"

// A stickyReader repeats its first error, which bufio.Reader.Peek would
// otherwise use up: a failed read must never look like the end of the file.
type stickyReader struct {
	r   io.Reader
	err error
}

func (s *stickyReader) Read(p []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.r.Read(p)
	}
	return n, s.err
}
