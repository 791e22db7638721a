package server_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/app/server/servertest"
)

// program builds pokeriq when a test first needs it.
var program func() (string, error)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "pokeriq-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	program = sync.OnceValues(func() (string, error) { return servertest.Build(context.Background(), dir) })
	m.Run()
}

func startProcess(t *testing.T, dir string, log io.Writer) *servertest.Process {
	t.Helper()
	path, err := program()
	must(t, err)
	p, err := servertest.Start(t.Context(), path, dir, log)
	must(t, err)
	t.Cleanup(p.Kill)
	return p
}

// A tripwire is a log that says when it is first given some text.
type tripwire struct {
	text    string
	tripped chan struct{}
	once    sync.Once
}

func (w *tripwire) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte(w.text)) {
		w.once.Do(func() { close(w.tripped) })
	}
	return len(p), nil
}

// Each process is killed as soon as it logs that it has come a step further,
// while it is still being sent files.
func TestNothingAcknowledgedIsLostToKill9(t *testing.T) {
	t.Parallel()
	const perFile, stride = 1500, 1000
	dir, sent := t.TempDir(), 0
	first := startProcess(t, dir, nil)
	a := apptest.SignUp(t, first.URL, account.Player)
	first.Kill()
	must(t, os.WriteFile(inboxFile(t, dir, a, "copied.txt"), hands(0, 10), 0o600))

	send := func() error {
		_, err := a.Send(t.Context(), fmt.Sprint(sent, ".txt"), uploads.Options{}, hands(sent*stride, sent*stride+perFile))
		if err == nil {
			sent++
		}
		return err
	}
	for _, step := range []string{`"status":202`, `"upload read"`, `"merged"`, `"upload read"`} {
		log := &tripwire{text: step, tripped: make(chan struct{})}
		p := startProcess(t, dir, log)
		a.URL = p.URL
		var killing sync.WaitGroup
		killing.Go(func() {
			<-log.tripped
			p.Kill()
		})
		for range 4 {
			if send() != nil {
				break
			}
		}
		killing.Wait()
	}

	a.URL = startProcess(t, dir, nil).URL
	must(t, send()) // the one whose reply may have been lost
	wantHands(t, a, sent+1, (sent-1)*stride+perFile)
}
