package scan

import (
	"bufio"
	"io"
	"iter"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/text"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
)

// chunks decodes and cuts each file in turn. One that cannot be read gives one chunk, which says why.
func chunks(files iter.Seq2[unpack.File, error], encoding text.Encoding) iter.Seq2[handfile.Chunk, error] {
	return func(yield func(handfile.Chunk, error) bool) {
		var splitter handfile.Splitter
		body := bufio.NewReaderSize(nil, text.BlockSize)
		for file, err := range files {
			if err != nil {
				yield(handfile.Chunk{}, err)
				return
			}
			refusal := file.Problem
			if refusal == nil {
				body.Reset(&stickyReader{r: file.Body})
				refusal = refuseBinary(body)
			}
			if refusal != nil {
				if !yield(handfile.Refusal(file.Name, refusal), nil) {
					return
				}
				continue
			}
			for chunk, err := range splitter.Split(file.Name, text.Decode(body, encoding)) {
				if !yield(chunk, err) || err != nil {
					return
				}
			}
		}
	}
}

func refuseBinary(body *bufio.Reader) *problem.Problem {
	const headSize = 4096
	head, _ := body.Peek(headSize) // an error comes again with the next read
	if what, binary := unpack.Identify(head); binary {
		return problem.New(problem.UnknownFormat,
			"This is %s, not a hand history. Upload the text files that your poker site exports.", what)
	}
	return nil
}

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
