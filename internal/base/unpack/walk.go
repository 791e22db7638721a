package unpack

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// A Found is a file on disk, or a path that cannot be read.
type Found struct {
	Path    string
	Info    fs.FileInfo // nil with a problem
	Problem *problem.Problem
}

// Walk yields root if it is a file or a pipe, and if it is a folder the files in
// it: recursively, in order of name, and following links. It passes over the
// clutter of macOS and Windows, and the names that skip picks if that is set.
func Walk(root string, skip func(name string) bool) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		w := walker{yield: yield, skip: skip}
		if w.visit(root, nil); !w.foundAny {
			w.refuse(root, problem.New(problem.Empty, "The folder holds no files. Check the path."))
		}
	}
}

type walker struct {
	yield func(Found) bool
	skip  func(name string) bool

	foundAny, stopped bool
}

// visit looks at path, which the walk reached through the folders in parents.
func (w *walker) visit(path string, parents []fs.FileInfo) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		w.refuse(path, Unreadable(err))
	case info.IsDir():
		// A link back to a parent would never end.
		if !slices.ContainsFunc(parents, func(p fs.FileInfo) bool { return os.SameFile(p, info) }) {
			w.folder(path, append(parents, info))
		}
	case !info.Mode().IsRegular() && len(parents) > 0: // a pipe that nobody named could block for ever
		w.refuse(path, problem.New(problem.Unreadable, "This is a pipe, socket or device, not a file. Move it out of the folder."))
	default:
		w.send(Found{Path: path, Info: info})
	}
}

func (w *walker) folder(path string, parents []fs.FileInfo) {
	entries, err := os.ReadDir(path)
	if err != nil {
		w.refuse(path, Unreadable(err))
	}
	for _, entry := range entries {
		if name := entry.Name(); !w.stopped && !isClutter(name) && (w.skip == nil || !w.skip(name)) {
			w.visit(filepath.Join(path, name), parents)
		}
	}
}

func (w *walker) refuse(path string, p *problem.Problem) { w.send(Found{Path: path, Problem: p}) }

func (w *walker) send(found Found) { w.foundAny, w.stopped = true, !w.yield(found) }

// Unreadable is the problem of a path that gave err.
func Unreadable(err error) *problem.Problem {
	if errors.Is(err, fs.ErrNotExist) {
		return problem.New(problem.Unreadable, "There is no such file or folder. Check the path.")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return problem.New(problem.Unreadable, "The path cannot be read (%v). Check it and its permissions.", err)
}
