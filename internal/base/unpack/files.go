// Package unpack turns uploaded bytes into files. It unpacks archives and
// enforces an upload's limits, all while streaming.
//
// It keeps two kinds of failure apart. What is wrong with a file is a
// [problem.Problem], and would be wrong again. A fault of the disk or the
// network is any other error, and is worth a retry.
package unpack

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/pokeriq/pokeriq/internal/base/problem"
)

// File is one file of an upload. Exactly one of Body and Problem is set.
type File struct {
	// Name includes the archives around the file: "2025.zip/march/a.txt".
	Name string
	// Body streams the raw bytes, and is valid until the next file. When the
	// file is at fault, Read returns a *problem.Problem. Checksums come last,
	// so after one coded [problem.Corrupt] the bytes already read may be wrong.
	Body    io.Reader
	Problem *problem.Problem
}

// Files yields what src holds: itself, or the members of the zip, gzip and tar
// archives in it, in the order stored. Archives are detected by content.
//
// An error is a passing fault of src or of a temporary file, never the fault of
// the upload, and it ends the sequence.
func Files(name string, src io.Reader) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) { unpack(name, src, MaxObject, yield) }
}

// An unpacker walks through one upload.
type unpacker struct {
	yield func(File, error) bool

	budget
	fault   error // the first passing fault; it explains every error after it
	stopped bool  // the caller wants no more
	yielded int
}

// unpack yields the files of an upload of at most limit bytes, and reports
// whether the sequence may go on.
func unpack(name string, src io.Reader, limit int64, yield func(File, error) bool) bool {
	u := &unpacker{yield: yield}
	name = cleanName(name)
	if whole := u.randomAccess(src); whole != nil && whole.Size() > limit {
		u.reject(name, tooBig(limit))
	} else {
		u.open(u.newStream(name, &source{u: u, r: src, limit: limit}), whole, 0)
	}
	if u.fault != nil && !u.stopped {
		yield(File{}, u.fault)
	}
	return !u.done()
}

// open yields the files in s, which lies inside depth archives. If whole is
// not nil, it holds the same bytes.
func (u *unpacker) open(s *stream, whole *io.SectionReader, depth int) {
	head, err := s.peek()
	if err != nil {
		u.reject(s.name, err)
		return
	}
	switch f := formatOf(head); {
	case len(head) == 0:
		u.reject(s.name, problem.New(problem.Empty, "The file is empty. Save or export it again."))
	case f.packing == notPacked:
		u.emit(s)
	case f.packing == foreignPacking:
		u.reject(s.name, problem.New(problem.UnknownFormat,
			"The file is %s, which cannot be unpacked here. Unpack it and send the files, or a zip of them.", f.what))
	case f.packing == zipPacking: // at any depth, since it may be a workbook
		u.openZip(s, whole, depth)
	case depth >= MaxNesting:
		u.reject(s.name, tooDeep())
	case f.packing == gzipPacking:
		u.openGzip(s, depth)
	default:
		u.openTar(s, depth)
	}
}

func (u *unpacker) done() bool { return u.stopped || u.fault != nil }

func (u *unpacker) send(f File) {
	if !u.done() {
		u.yielded++
		u.stopped = !u.yield(f, nil)
	}
}

// emit lends s to the caller as a file.
func (u *unpacker) emit(s *stream) {
	u.send(File{Name: s.name, Body: s})
	s.expire()
}

// reject yields err as the named file's problem, unless a fault caused it.
func (u *unpacker) reject(name string, err error) {
	u.send(File{Name: name, Problem: asProblem(name, err)})
}

// rejectIfBare reports an archive that added no file to those yielded before.
func (u *unpacker) rejectIfBare(name string, before int) {
	if u.yielded == before {
		u.reject(name, problem.New(problem.Empty, "The archive holds no files. Pack the files again."))
	}
}

// fail records a passing fault. Decoders hide or reword the errors of what
// they read, so it has to be remembered where it happens.
func (u *unpacker) fail(err error) error {
	if u.fault == nil {
		u.fault = fmt.Errorf("reading the upload: %w", err)
	}
	return u.fault
}

// asProblem puts a decoder's error in plain words.
func asProblem(name string, err error) *problem.Problem {
	p, ok := errors.AsType[*problem.Problem](err)
	switch {
	case ok:
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		p = problem.New(problem.Truncated, "The archive is cut off, so part of it is missing. Download or pack it again.")
	default:
		p = problem.New(problem.Corrupt, "The archive is damaged (%v). Download or pack it again.", err)
	}
	return new(p.At(name, 0))
}
