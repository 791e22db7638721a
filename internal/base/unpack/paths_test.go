package unpack_test

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

func TestPaths(t *testing.T) {
	t.Chdir(t.TempDir())
	check(os.MkdirAll("d/sub", 0o755))
	check(os.MkdirAll("bare/sub", 0o755))
	for name, content := range map[string]string{"d/b": "B", "d/a": zipOf("x", "X"), "d/sub/c": "C", "d/.DS_Store": "x"} {
		check(os.WriteFile(name, []byte(content), 0o644))
	}
	check(os.Symlink("..", "d/sub/loop"))
	check(os.Symlink("b", "d/link"))

	paths := []string{"d", "missing", "-", "bare", "d/b/x"}
	got, err := collect(t, unpack.Paths(paths, strings.NewReader(gzipOf("S"))))
	expect(t, got, err, result{"d/a/x", "X"}, result{"d/b", "B"}, result{"d/link", "B"}, result{"d/sub/c", "C"},
		result{"missing", "!unreadable: no such file"}, result{"-", "S"}, result{"bare", "!empty_file: no files"},
		result{"d/b/x", "!unreadable: not a directory"})

	for range unpack.Paths(paths, nil) {
		break
	}
	got, err = collect(t, unpack.Paths([]string{"-", "d"}, iotest.ErrReader(io.ErrClosedPipe)))
	if len(got) > 0 || !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a broken stdin gave %q and error %v", got, err)
	}
}
