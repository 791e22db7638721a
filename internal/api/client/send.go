package client

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

// send sends a file as long as it was when it was found, so that one that is
// still being written has the same bytes in its sum and in every attempt.
func (b *Batch) send(ctx context.Context, f *File, m *meter) error {
	if f.Size > unpack.MaxObject {
		f.Problem = problem.New(problem.TooLarge,
			"The file is larger than the limit of %d MiB for an upload. Zip it, or send it in parts.", unpack.MaxObject>>20)
		return nil
	}
	file, err := os.Open(f.Path)
	if err != nil {
		f.Problem = unpack.Unreadable(err)
		return nil
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.CopyN(hash, file, f.Size); err != nil {
		f.Problem = unpack.Unreadable(err)
		return nil
	}
	sum := hex.EncodeToString(hash.Sum(nil))

	if first, isCopy := b.firstWith.LoadOrStore(sum, f.Name); isCopy {
		f.CopyOf = first.(string)
		return nil
	}
	// A small file may be listed before its bytes arrive, but the server knows it
	// if it comes again.
	inline := f.Size <= unpack.MaxInline
	if u, ok := b.stored[reading{sum, b.Options}]; ok && (u.Status == uploads.Done || !inline) {
		f.Upload = u
		return nil
	}
	if inline {
		return b.sendInline(ctx, f, file)
	}
	return b.sendByForm(ctx, f, file, m)
}

func (b *Batch) sendInline(ctx context.Context, f *File, file io.ReaderAt) error {
	content := make([]byte, f.Size)
	if _, err := file.ReadAt(content, 0); err != nil {
		return err
	}
	return b.Retry.Do(ctx, callPatience, func(ctx context.Context) error {
		u, err := b.Client.Send(ctx, f.Name, b.Options, content)
		if err != nil {
			return err
		}
		if u.ID == "" { // a redirect turns the POST into a GET of the list
			return errors.New("the reply is not an upload; if the address redirects, use the one that it leads to")
		}
		f.Upload = u
		return nil
	})
}

func (b *Batch) sendByForm(ctx context.Context, f *File, file io.ReaderAt, m *meter) error {
	var ticket uploads.Ticket
	return b.Retry.Do(ctx, formPatience, func(ctx context.Context) (err error) {
		// A ticket is used again while it lasts: each new one is an upload of its own.
		if time.Until(ticket.Expires) < time.Minute {
			ticket, err = b.Client.Presign(ctx, f.Name, b.Options)
			if err != nil {
				return err
			}
		}
		m.moveTo(0)
		if err := PostForm(ctx, ticket, io.TeeReader(io.NewSectionReader(file, 0, f.Size), m), f.Size); err != nil {
			return err
		}
		f.Upload = uploads.Upload{ID: ticket.ID, Filename: f.Name, Status: uploads.Pending}
		return nil
	})
}

// A meter reports how much of one file has been sent.
type meter struct {
	progress func(bytes int64)
	at       atomic.Int64 // the transport may still be reading for a failed attempt
}

func (m *meter) Write(p []byte) (int, error) {
	m.at.Add(int64(len(p)))
	m.progress(int64(len(p)))
	return len(p), nil
}

func (m *meter) moveTo(position int64) { m.progress(position - m.at.Swap(position)) }
