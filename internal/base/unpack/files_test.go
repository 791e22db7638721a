package unpack_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

type filesCase struct {
	name, input string
	want        []result // a problem is "!code: " and some words of its message
}

func filesCases() []filesCase {
	workbook := zipOf("[Content_Types].xml", "<Types/>", "xl/workbook.xml", "<workbook/>")
	sheet := zipOf("mimetype", "application/vnd.oasis.opendocument.spreadsheet", "META-INF/manifest.xml", "<m/>")
	long, two := noise(5000), tarOf("a", "A", "b", "B")
	badSum := []byte(gzipOf(two))
	badSum[len(badSum)-6]++
	return []filesCase{
		{"plain", "hello", []result{{"in", "hello"}}},
		{"text like a signature", "PK raises", []result{{"in", "PK raises"}}},
		{"zip", zipOf("b.txt", "B", `march\a.txt`, long), []result{{"in/b.txt", "B"}, {"in/march/a.txt", long}}},
		{"clutter", zipOf("d/", "", "__MACOSX/d/x", "x", "d/._a", "x", "d/.DS_Store", "x", "THUMBS.DB", "x", "desktop.ini", "x", "d/a", "A"),
			[]result{{"in/d/a", "A"}}},
		{"names", zipOf("M\x81ller", "A", "Jörg\x1b\n", "B"), []result{{"in/Müller", "A"}, {"in/Jörg\ufffd\ufffd", "B"}}},
		{"long name", zipOf(strings.Repeat("é", 9000)+".txt", "A"),
			[]result{{"in/" + strings.Repeat("é", 253) + "…" + strings.Repeat("é", 253) + ".txt", "A"}}},
		{"zip in zip", zipOf("z", zipOf("a", "A"), "b", "B"), []result{{"in/z/a", "A"}, {"in/b", "B"}}},
		{"gzip", gzipOf(long), []result{{"in", long}}},
		{"joined and padded gzips", gzipOf("A") + gzipOf("") + gzipOf("B") + "\x00\x00\n", []result{{"in", "AB"}}},
		{"gzipped zip", gzipOf(zipOf("a", "A")), []result{{"in/a", "A"}}},
		{"tar", tarOf("./d/", "", "./d/a", "A", "./d/._a", "x"), []result{{"in/d/a", "A"}}},
		{"joined tars", tarOf("a", "A") + strings.Repeat("\x00", 512) + tarOf("b", "B"), []result{{"in/a", "A"}, {"in/b", "B"}}},
		{"tar.gz in zip", zipOf("t", gzipOf(two)), []result{{"in/t/a", "A"}, {"in/t/b", "B"}}},
		{"workbook", workbook, []result{{"in", workbook}}},
		{"deep spreadsheet", zipOf("z", zipOf("s", sheet)), []result{{"in/z/s", sheet}}},

		{"empty", "", []result{{"in", "!empty_file: empty"}}},
		{"empty member", zipOf("a", "", "b", "B"), []result{{"in/a", "!empty_file: empty"}, {"in/b", "B"}}},
		{"empty zip", zipOf(), []result{{"in", "!empty_file: no files"}}},
		{"only clutter", tarOf(".DS_Store", "x"), []result{{"in", "!empty_file: no files"}}},
		{"cut zip", zipOf("a", long)[:3000], []result{{"in", "!corrupt: cut off"}}},
		{"cut gzip", gzipOf(long)[:3000], []result{{"in", "!truncated: cut off"}}},
		{"cut gzip header", gzipOf("A")[:5], []result{{"in", "!truncated: cut off"}}},
		{"tar cut between members", two[:1024], []result{{"in/a", "A"}, {"in", "!truncated: cut off"}}},
		{"tar.gz checksum", string(badSum), []result{{"in/a", "A"}, {"in/b", "B"}, {"in", "!corrupt: checksum"}}},
		{"zip checksum", rawZip(long, zip.FileHeader{Name: "a", CRC32: 1}), []result{{"in/a", "!corrupt: checksum"}}},
		{"larger than it claims", rawZip(long, zip.FileHeader{Name: "a", UncompressedSize64: 600}), []result{{"in/a", "!corrupt: damaged"}}},
		{"overlap", rawZip(long, zip.FileHeader{Name: "a", CompressedSize64: 9000}, zip.FileHeader{Name: "b"}),
			[]result{{"in", "!corrupt: overlap"}}},
		{"encrypted", rawZip("x", zip.FileHeader{Name: "a", Flags: 1}, zip.FileHeader{Name: "b", Flags: 1}),
			[]result{{"in", "!unreadable: password"}}},
		{"partly encrypted", rawZip("x", zip.FileHeader{Name: "a", Flags: 1}, zip.FileHeader{Name: "b"}),
			[]result{{"in/a", "!unreadable: password"}, {"in/b", "x"}}},
		{"method", rawZip("x", zip.FileHeader{Name: "a", Method: 9}), []result{{"in/a", "!unknown_format: Deflate64"}}},
		{"rar", "Rar!\x1a\x07\x01\x00", []result{{"in", "!unknown_format: RAR"}}},
		{"7z in zip", zipOf("a", "7z\xbc\xaf\x27\x1c"), []result{{"in/a", "!unknown_format: 7z"}}},
		{"xz", "\xfd7zXZ\x00", []result{{"in", "!unknown_format: xz"}}},
		{"bz2", "BZh91AY&SY", []result{{"in", "!unknown_format: bz2"}}},
		{"zstd", "\x28\xb5\x2f\xfd", []result{{"in", "!unknown_format: zstd"}}},
		{"too deep", zipOf("y", zipOf("z", zipOf("a", "A")), "b", "B"), []result{{"in/y/z", "!too_large: 2 deep"}, {"in/b", "B"}}},
		{"gzips too deep", gzipOf(gzipOf(gzipOf("A"))), []result{{"in", "!too_large: 2 deep"}}},
		{"bomb", rawZip("x", zip.FileHeader{Name: "a", UncompressedSize64: 1 << 63}, zip.FileHeader{Name: "b", UncompressedSize64: 1 << 63}),
			[]result{{"in", "!too_large: 4 GiB"}}},
		{"bomb inside", zipOf("z", rawZip("x", zip.FileHeader{Name: "a", UncompressedSize64: unpack.MaxUnpacked}), "b", "B"),
			[]result{{"in/z", "!too_large: 4 GiB"}, {"in", "!too_large: 4 GiB"}}},
	}
}

func TestFiles(t *testing.T) {
	for _, tt := range filesCases() {
		t.Run(tt.name, func(t *testing.T) {
			offset := strings.NewReader("skip" + tt.input)
			must(offset.Seek(4, io.SeekStart))
			for _, src := range []io.Reader{
				offset,
				iotest.OneByteReader(strings.NewReader(tt.input)),
				iotest.DataErrReader(strings.NewReader(tt.input)),
			} {
				got, err := collect(t, unpack.Files("in", src))
				expect(t, got, err, tt.want...)
			}
			for range unpack.Files("in", strings.NewReader(tt.input)) {
				break // the runtime panics if the sequence goes on
			}
		})
	}
}

// failingFile fails to read one byte of its content.
type failingFile struct {
	*strings.Reader
	bad int64
	err error
}

func (f failingFile) ReadAt(p []byte, off int64) (int, error) {
	if off <= f.bad && f.bad < off+int64(len(p)) {
		return 0, f.err
	}
	return f.Reader.ReadAt(p, off)
}

// A dropped connection gives the same error as a cut-off archive does.
func TestFaultIsNeverAProblem(t *testing.T) {
	long := noise(3000)
	verify := func(src io.Reader) {
		t.Helper()
		got, err := collect(t, unpack.Files("in", src))
		if !errors.Is(err, io.ErrUnexpectedEOF) || codeOf(err) != "" {
			t.Fatalf("the error is %v, want the source's", err)
		}
		if slices.ContainsFunc(got, func(r result) bool { return r.content != long }) {
			t.Fatalf("got %.80q before the error", got)
		}
	}
	nested := zipOf("a", long, "z", zipOf("b", long), "g", gzipOf(long))
	for _, input := range []string{long, nested, gzipOf(long), tarOf("a", long, "b", long), gzipOf(tarOf("a", long))} {
		for cut := len(input); cut >= 0; cut -= 37 {
			verify(io.MultiReader(strings.NewReader(input[:cut]), iotest.ErrReader(io.ErrUnexpectedEOF)))
		}
	}
	for _, bad := range []int{0, 1000, 5000, 8000, len(nested) - 1} {
		verify(failingFile{strings.NewReader(nested), int64(bad), io.ErrUnexpectedEOF})
	}
}

func TestFaultThatWrapsEOFIsNotTheEnd(t *testing.T) {
	dropped := fmt.Errorf("connection dropped: %w", io.EOF)
	got, err := collect(t, unpack.Files("in", io.MultiReader(strings.NewReader("half"), iotest.ErrReader(dropped))))
	if len(got) > 0 || !errors.Is(err, dropped) {
		t.Errorf("got %q and error %v, want only the error", got, err)
	}
}

func TestLargeZipIsSpooled(t *testing.T) {
	content, dir := noise(unpack.MaxInline+1), t.TempDir()
	archive := rawZip(content, zip.FileHeader{Name: "a"})
	stream := func() io.Reader { return io.MultiReader(strings.NewReader(archive)) }

	t.Setenv("TMPDIR", dir)
	got, err := collect(t, unpack.Files("in", stream()))
	expect(t, got, err, result{"in/a", content})
	if left := must(os.ReadDir(dir)); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}

	t.Setenv("TMPDIR", filepath.Join(dir, "missing"))
	if got, err = collect(t, unpack.Files("in", stream())); len(got) > 0 || !errors.Is(err, os.ErrNotExist) {
		t.Errorf("with no temporary folder: %d files and error %v, want only the error", len(got), err)
	}
	got, err = collect(t, unpack.Files("in", strings.NewReader(archive))) // needs no copy
	expect(t, got, err, result{"in/a", content})
}

func TestTooManyMembers(t *testing.T) {
	repeat := func(name string, n int) string {
		return rawZip("", slices.Repeat([]zip.FileHeader{{Name: name}}, n)...)
	}
	for input, limit := range map[string]string{
		repeat("a", unpack.MaxMembers+1):                     "50,000",
		repeat("d/", 200_000):                                "50,000",
		strings.Repeat(gzipOf(""), 200_000):                  "50,000",
		repeat(strings.Repeat("n", 60_000), 32<<20/60_000+1): "32 MiB",
	} {
		got, err := collect(t, unpack.Files("in", strings.NewReader(input)))
		expect(t, got, err, result{"in", "!too_large: " + limit})
	}

	got, _ := collect(t, unpack.Files("in", strings.NewReader(repeat("a", unpack.MaxMembers))))
	if len(got) != unpack.MaxMembers {
		t.Errorf("a zip at the limit gave %d files", len(got))
	}
	got, err := collect(t, unpack.Files("in", strings.NewReader(strings.Repeat(tarOf("a", "")[:512], 60_000))))
	expect(t, got[unpack.MaxMembers:], err, result{"in", "!too_large: 50,000"})
}

// endless reads as whatever the buffer holds.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestLimitsWhileStreaming(t *testing.T) {
	// The first member claims nearly all that may be unpacked, which keeps this quick.
	claim := rawZip("x", zip.FileHeader{Name: "a", UncompressedSize64: unpack.MaxUnpacked - 1<<20})
	for limit, src := range map[string]io.Reader{
		"512 MiB": endless{},
		"4 GiB":   strings.NewReader(tarOf("z", claim, "g", gzipOf(strings.Repeat("\x00", 2<<20)))),
	} {
		var last error
		for f, err := range unpack.Files("in", src) {
			if check(err); f.Body != nil {
				_, last = io.Copy(io.Discard, f.Body)
			}
		}
		if codeOf(last) != problem.TooLarge || !strings.Contains(last.Error(), limit) {
			t.Errorf("the body ended with %v, want the limit of %s", last, limit)
		}
	}
}

func TestKnownSizeIsRefusedUnread(t *testing.T) {
	got, err := collect(t, unpack.Files("in", io.NewSectionReader(nil, 0, unpack.MaxObject+1)))
	expect(t, got, err, result{"in", "!too_large: 512 MiB"})
}

func TestBodyExpires(t *testing.T) {
	var bodies []io.Reader
	for f := range unpack.Files("in", strings.NewReader(tarOf("a", "A", "b", "B"))) {
		bodies = append(bodies, f.Body)
	}
	if content, err := io.ReadAll(bodies[0]); err == nil {
		t.Errorf("an old body gave %q and no error", content)
	}
}

func FuzzFiles(f *testing.F) {
	for _, tt := range filesCases() {
		f.Add(tt.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		whole, err := collect(t, unpack.Files("in", strings.NewReader(input)))
		if err != nil || len(whole) == 0 {
			t.Fatalf("%d files and error %v: every input is a file or a problem", len(whole), err)
		}
		streamed, err := collect(t, unpack.Files("in", iotest.HalfReader(strings.NewReader(input))))
		if err != nil || !slices.Equal(whole, streamed) {
			t.Fatalf("whole: %.200q\nstreamed: %.200q and error %v", whole, streamed, err)
		}
	})
}

func BenchmarkZipOfSmallFiles(b *testing.B) {
	const files = 1000
	content := strings.Repeat("Seat 1: Hero ($10.45 in chips)\nHero: raises $0.15 to $0.25\n", 10)
	var members []string
	for i := range files {
		members = append(members, fmt.Sprintf("hands/%d.txt", i), content)
	}
	archive, buffer := zipOf(members...), make([]byte, 64<<10)
	b.SetBytes(int64(files * len(content)))
	b.ReportAllocs()
	for b.Loop() {
		for f, err := range unpack.Files("in", strings.NewReader(archive)) {
			check(err)
			must(io.CopyBuffer(io.Discard, f.Body, buffer))
		}
	}
}
