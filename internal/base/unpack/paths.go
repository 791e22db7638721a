package unpack

import (
	"io"
	"iter"
	"os"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// Paths is [Files] for a command line's paths: files, folders (recursively, in
// order of name) and "-" for stdin. A missing or unreadable path is a Problem.
//
// Each file on disk has an upload's limits to itself. As it is not stored
// anywhere, it may be as large as [MaxUnpacked].
func Paths(paths []string, stdin io.Reader) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		for _, path := range paths {
			if path == "-" {
				if !unpack(path, stdin, MaxUnpacked, yield) {
					return
				}
				continue
			}
			for found := range Walk(path, nil) {
				if !unpackFound(found, yield) {
					return
				}
			}
		}
	}
}

func unpackFound(found Found, yield func(File, error) bool) bool {
	refuse := func(p *problem.Problem) bool {
		p.File = cleanName(found.Path)
		return yield(File{Name: p.File, Problem: p}, nil)
	}
	if found.Problem != nil {
		return refuse(found.Problem)
	}
	file, err := os.Open(found.Path)
	if err != nil {
		return refuse(Unreadable(err))
	}
	defer file.Close()
	return unpack(found.Path, file, MaxUnpacked, yield)
}
