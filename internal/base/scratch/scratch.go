// Package scratch makes temporary files that, where the system allows, have no
// name, so that not even kill -9 leaves users' data behind.
package scratch

import (
	"io"
	"os"
)

// A File is a temporary file.
type File struct{ *os.File }

// New returns an empty file.
func New() (*File, error) {
	file, err := os.CreateTemp("", "pokeriq-*")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // Windows refuses, and Discard tries again
	return &File{file}, nil
}

// Rewind goes back to the start.
func (f *File) Rewind() error {
	_, err := f.Seek(0, io.SeekStart)
	return err
}

// Discard closes and removes the file.
func (f *File) Discard() {
	_ = f.Close()
	_ = os.Remove(f.Name())
}
