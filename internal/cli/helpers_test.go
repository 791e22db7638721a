package cli_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/app/server"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/cli"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// A ran is a command that has ended.
type ran struct {
	t              *testing.T
	code           int
	stdout, stderr string
}

func runWith(t *testing.T, stdin []byte, args ...string) ran {
	var out, errOut strings.Builder
	code := cli.Run(t.Context(), args, cli.Streams{In: bytes.NewReader(stdin), Out: &out, Err: &errOut})
	return ran{t, code, out.String(), errOut.String()}
}

// run is runWith for a test that looks at each stream by itself.
func run(t *testing.T, stdin string, args ...string) (code int, stdout, stderr string) {
	r := runWith(t, []byte(stdin), args...)
	return r.code, r.stdout, r.stderr
}

// want checks the exit code, and that each text is in the output of either kind.
func (r ran) want(code int, texts ...string) ran {
	r.t.Helper()
	if r.code != code {
		r.t.Fatalf("exit code %d, want %d\n%s%s", r.code, code, r.stdout, r.stderr)
	}
	for _, text := range texts {
		if !strings.Contains(r.stdout+r.stderr, text) {
			r.t.Errorf("the output lacks %q:\n%s%s", text, r.stdout, r.stderr)
		}
	}
	return r
}

// serveFolder starts a server, which stop or else the test's end closes.
func serveFolder(t *testing.T, dir string, settings app.Settings) (url string, stop func()) {
	t.Helper()
	s, err := server.Start(server.Options{Addr: "127.0.0.1:0", Dir: dir, Settings: settings, Log: trace.NewLogger(t.Output(), slog.LevelWarn)})
	if err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return s.URL, stop
}

// historiesFolder returns a folder named "histories".
func historiesFolder(t *testing.T, files map[string][]byte) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "histories")
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func sampleHands(first, count int) []byte {
	return sample.Text(sample.Options{First: first, Count: count})
}

func wantHands(t *testing.T, a *apptest.Account, want int) {
	t.Helper()
	if got := apptest.Get[struct{ Hands int }](a, "/score").Hands; got != want {
		t.Errorf("the account has %d hands, want %d", got, want)
	}
}

func objectsIn(t *testing.T, lines string) (objects []map[string]any) {
	t.Helper()
	for line := range strings.Lines(lines) {
		var object map[string]any
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		objects = append(objects, object)
	}
	return objects
}

// lastHandCutOff holds 50 whole hands.
func lastHandCutOff() string {
	text := string(sample.Text(sample.Options{Count: 51}))
	return text[:strings.LastIndex(text, "*** SUMMARY")]
}

// handsWithUnknownLines has one harmless line in each hand.
func handsWithUnknownLines(count int) []byte {
	return bytes.ReplaceAll(sampleHands(0, count), []byte("*** HOLE"), []byte("Break in 3 minutes\n*** HOLE"))
}
