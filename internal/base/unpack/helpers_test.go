package unpack_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

// Archives are written with the standard library, apart from the code that
// reads them. The helpers take names and contents in turn.

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func zipOf(members ...string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for i := 0; i < len(members); i += 2 {
		must(io.WriteString(must(w.Create(members[i])), members[i+1]))
	}
	check(w.Close())
	return b.String()
}

// rawZip stores the same bytes under each header, whatever the header claims.
func rawZip(content string, headers ...zip.FileHeader) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, h := range headers {
		h.CompressedSize64 = max(h.CompressedSize64, uint64(len(content)))
		if h.UncompressedSize64 == 0 {
			h.UncompressedSize64 = uint64(len(content))
		}
		must(io.WriteString(must(w.CreateRaw(&h)), content))
	}
	check(w.Close())
	return b.String()
}

func tarOf(members ...string) string {
	var b bytes.Buffer
	w := tar.NewWriter(&b)
	for i := 0; i < len(members); i += 2 {
		check(w.WriteHeader(&tar.Header{Name: members[i], Size: int64(len(members[i+1]))}))
		must(io.WriteString(w, members[i+1]))
	}
	check(w.Close())
	return b.String()
}

func gzipOf(content string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	must(io.WriteString(w, content))
	check(w.Close())
	return b.String()
}

// noise returns bytes that do not compress.
func noise(n int) string {
	b := make([]byte, n)
	must(rand.NewChaCha8([32]byte{1}).Read(b))
	return string(b)
}

// A result is a file's content, or its problem as "!code: message".
type result struct{ name, content string }

// collect reads every file, and returns the sequence's error.
func collect(tb testing.TB, files iter.Seq2[unpack.File, error]) (results []result, fault error) {
	tb.Helper()
	for f, err := range files {
		if fault != nil {
			tb.Fatalf("the sequence went on after %v", fault)
		}
		if fault = err; err != nil {
			continue
		}
		if (f.Body == nil) == (f.Problem == nil) || !utf8.ValidString(f.Name) || len(f.Name) > 1024 {
			tb.Fatalf("ill-formed file %+v", f)
		}
		var content []byte
		p := f.Problem
		if p == nil {
			if content, err = io.ReadAll(f.Body); err != nil && !errors.As(err, &p) {
				continue // the sequence has to end with this fault
			}
		}
		if p != nil {
			if p.File != f.Name {
				tb.Fatalf("the problem of %q is placed in %q", f.Name, p.File)
			}
			content = []byte("!" + string(p.Code) + ": " + p.Message)
		}
		results = append(results, result{f.Name, string(content)})
	}
	return results, fault
}

func codeOf(err error) problem.Code {
	if p, ok := errors.AsType[*problem.Problem](err); ok {
		return p.Code
	}
	return ""
}

func expect(t *testing.T, got []result, err error, want ...result) {
	t.Helper()
	matches := func(got, want result) bool {
		if code, words, ok := strings.Cut(want.content, ": "); ok && code[0] == '!' {
			return got.name == want.name && strings.HasPrefix(got.content, code) && strings.Contains(got.content, words)
		}
		return got == want
	}
	if err != nil || !slices.EqualFunc(got, want, matches) {
		t.Errorf("got %.600q and error %v, want %.600q", got, err, want)
	}
}
