package cli

import (
	"cmp"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

// A finder lists the files to upload. They are about to leave the machine, so it
// passes over a folder's hidden files, and names none by the folders above a PATH.
type finder struct {
	stdin  io.Reader
	files  []*client.File
	copies []string // temporary files
}

func (f *finder) add(argument string) {
	if argument == "-" {
		f.addStream("-", f.stdin)
		return
	}
	base := argument
	if absolute, err := filepath.Abs(argument); err == nil {
		base = filepath.Base(absolute)
	}
	for found := range unpack.Walk(argument, func(name string) bool { return strings.HasPrefix(name, ".") }) {
		below, _ := filepath.Rel(argument, found.Path) // the walk began at argument
		switch name := path.Join(base, filepath.ToSlash(below)); {
		case found.Problem != nil:
			f.refuse(found.Path, found.Problem)
		case found.Info.Mode().IsRegular():
			f.files = append(f.files, &client.File{Path: found.Path, Name: name, Size: found.Info.Size()})
		default:
			f.addPipe(found.Path, name)
		}
	}
}

func (f *finder) addPipe(location, name string) {
	pipe, err := os.Open(location)
	if err != nil {
		f.refuse(location, unpack.Unreadable(err))
		return
	}
	defer pipe.Close()
	f.addStream(name, pipe)
}

// addStream copies a stream to disk, since a file is read for its sum and then
// for each attempt. A byte over the limit is enough to have it refused.
func (f *finder) addStream(name string, stream io.Reader) {
	file, err := os.CreateTemp("", "pokeriq-*")
	if err != nil {
		f.refuse(name, unpack.Unreadable(err))
		return
	}
	f.copies = append(f.copies, file.Name())
	size, err := io.Copy(file, io.LimitReader(stream, unpack.MaxObject+1))
	if err := cmp.Or(err, file.Close()); err != nil {
		f.refuse(name, unpack.Unreadable(err))
		return
	}
	f.files = append(f.files, &client.File{Path: file.Name(), Name: name, Size: size})
}

func (f *finder) refuse(name string, why *problem.Problem) {
	f.files = append(f.files, &client.File{Name: name, Problem: why})
}

func (f *finder) removeCopies() {
	for _, name := range f.copies {
		_ = os.Remove(name)
	}
}
