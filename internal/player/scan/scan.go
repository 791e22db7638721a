// Package scan reads every hand in a set of files, on every core, with results
// in the order of the files and a bounded amount of text in memory.
package scan

import (
	"bufio"
	"cmp"
	"iter"
	"runtime"
	"sync"

	"github.com/pokeriq/pokeriq/internal/base/problem"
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
			skip--
			if skip >= 0 {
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

const headSize = 4096

func refuseBinary(body *bufio.Reader) *problem.Problem {
	head, _ := body.Peek(headSize) // an error comes again with the next read
	if what, binary := unpack.Identify(head); binary {
		return problem.New(problem.UnknownFormat,
			"This is %s, not a hand history. Upload the text files that your poker site exports.", what)
	}
	return nil
}
