// Package scan reads every hand in a set of files, on every core, with results
// in the order of the files and a bounded amount of text in memory.
package scan

import (
	"cmp"
	"iter"
	"runtime"
	"sync"

	"github.com/pokeriq/pokeriq/internal/base/text"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
)

// Options adjust a scan.
type Options struct {
	handfile.Options

	// Encoding is that of the files that are not Unicode.
	Encoding text.Encoding

	// Skip is how many chunks an earlier scan of the same files has dealt with.
	Skip int

	// Workers is how many chunks are read at once, or 0 for one on each core.
	Workers int
}

// Hands cuts the files into chunks and yields what digest makes of each chunk's
// entries. digest runs on several goroutines at once, and should only build its
// result: if reading a chunk panics, it runs again on a problem for that chunk.
func Hands[T any](files iter.Seq2[unpack.File, error], opts Options, digest func(iter.Seq[handfile.Entry]) T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		workers := cmp.Or(opts.Workers, runtime.GOMAXPROCS(0))
		jobs := make(chan *job[T], queuedPerWorker*workers)
		var running sync.WaitGroup
		defer running.Wait()
		defer close(jobs)
		for range workers {
			running.Go(func() {
				reader := handfile.Reader{Options: opts.Options}
				for j := range jobs {
					j.run(&reader, digest)
					close(j.done)
					runtime.Gosched() // so that the queue is topped up before it runs dry
				}
			})
		}

		var queue []*job[T]
		// drain yields the oldest results until at most keep are outstanding.
		drain := func(keep int) bool {
			for ; len(queue) > keep; queue = queue[1:] {
				<-queue[0].done
				if j := queue[0]; !yield(j.result, j.err) || j.err != nil {
					return false
				}
			}
			return true
		}
		skip := opts.Skip
		for chunk, err := range chunks(files, opts.Encoding) {
			if err != nil {
				yield(*new(T), err)
				return
			}
			if skip > 0 {
				skip--
				continue
			}
			j := &job[T]{chunk: chunk, done: make(chan struct{})}
			jobs <- j
			queue = append(queue, j)
			if !drain(cap(jobs) - 1) {
				return
			}
		}
		drain(0)
	}
}

// queuedPerWorker keeps workers busy while one slow chunk holds up the results.
const queuedPerWorker = 4
