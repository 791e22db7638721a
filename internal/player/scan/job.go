package scan

import (
	"fmt"
	"iter"
	"log/slog"
	"runtime/debug"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
)

// A job is one chunk on its way through a worker.
type job[T any] struct {
	chunk  handfile.Chunk
	result T
	err    error
	done   chan struct{}
}

// run digests the chunk. A panic on a worker would end the process, and every
// other request with it, so it costs the chunk instead.
func (j *job[T]) run(reader *handfile.Reader, digest func(iter.Seq[handfile.Entry]) T) {
	j.try(reader, digest)
	if j.err == nil {
		return
	}
	*reader = handfile.Reader{Options: reader.Options}
	kib := j.chunk.Size()/1024 + 1
	j.chunk = j.chunk.Refused(problem.New(problem.Unreadable,
		"The hands in the next %d KiB could not be read, through a fault in pokeriq. Please report it, with this file.", kib))
	j.try(reader, digest)
}

func (j *job[T]) try(reader *handfile.Reader, digest func(iter.Seq[handfile.Entry]) T) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("reading hands panicked", "cause", cause, "stack", string(debug.Stack()))
			j.err = fmt.Errorf("reading hands: %v", cause)
		}
	}()
	j.result, j.err = digest(reader.Entries(&j.chunk)), nil
}
