package localstore

import (
	"bytes"
	"context"
	"errors"
	"os"

	bolt "go.etcd.io/bbolt"
)

// Scrub zeroes the database's free pages, which keep their old values until bbolt
// needs them again. Compacting would do too, but not while the file is in use.
func (s *records) Scrub(ctx context.Context) error {
	select {
	case s.writer.turn <- struct{}{}:
		defer func() { <-s.writer.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	// Only a read that began before the last commit can be looking at a free page.
	s.reading.Lock()
	s.reading.Unlock() //nolint:staticcheck // it waits for those to end

	file, err := os.OpenFile(s.db.Path(), os.O_RDWR, 0)
	if err != nil {
		return err
	}
	err = s.db.View(func(tx *bolt.Tx) error { return zeroFreePages(tx, file) })
	return errors.Join(err, file.Sync(), file.Close())
}

func zeroFreePages(tx *bolt.Tx, file *os.File) error {
	size := tx.DB().Info().PageSize
	zeros, content := make([]byte, size), make([]byte, size)
	for id := 0; ; id++ {
		page, err := tx.Page(id)
		if err != nil || page == nil {
			return err
		}
		if page.Type != "free" {
			continue
		}
		offset := int64(id) * int64(size)
		_, err = file.ReadAt(content, offset)
		if err == nil && !bytes.Equal(content, zeros) {
			_, err = file.WriteAt(zeros, offset)
		}
		if err != nil {
			return err
		}
	}
}
