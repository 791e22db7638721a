package server_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/app/server"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/store/localstore"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func options(t *testing.T, dir string) server.Options {
	return server.Options{Addr: "127.0.0.1:0", Dir: dir, Log: trace.NewLogger(t.Output(), slog.LevelWarn)}
}

// start serves dir until stop is called or the test ends.
func start(t *testing.T, dir string) (url string, stop func()) {
	t.Helper()
	s, err := server.Start(options(t, dir))
	must(t, err)
	stop = sync.OnceFunc(func() { must(t, s.Close()) })
	t.Cleanup(stop)
	return s.URL, stop
}

// hands returns hands number first to end-1 of one history.
func hands(first, end int) []byte {
	return sample.Text(sample.Options{First: first, Count: end - first})
}

// await returns once done is true. Its limit only keeps a failure from hanging.
func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for limit := time.Now().Add(2 * time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// awaitUploads returns the account's uploads once there are n, and none is pending.
func awaitUploads(t *testing.T, a *apptest.Account, n int) (listed []uploads.Upload) {
	t.Helper()
	await(t, "the uploads", func() bool {
		listed = apptest.List[uploads.Upload](a, "/uploads")
		return len(listed) >= n && !slices.ContainsFunc(listed, func(u uploads.Upload) bool { return u.Status == uploads.Pending })
	})
	return listed
}

// wantHands checks that n uploads end with each of so many hands counted once.
func wantHands(t *testing.T, a *apptest.Account, n, want int) {
	t.Helper()
	listed, added := awaitUploads(t, a, n), 0
	for _, u := range listed {
		added += *u.Added
	}
	if scored := apptest.Get[struct{ Hands int }](a, "/score").Hands; len(listed) != n || added != want || scored != want {
		t.Errorf("%d uploads added %d hands and %d are scored, want %d uploads and %d hands", len(listed), added, scored, n, want)
	}
}

func sendByForm(t *testing.T, a *apptest.Account, name string, content []byte) uploads.Upload {
	t.Helper()
	ticket, err := a.Presign(t.Context(), name, uploads.Options{})
	must(t, err)
	must(t, client.PostForm(t.Context(), ticket, bytes.NewReader(content), int64(len(content))))
	u, err := a.Await(t.Context(), ticket.ID)
	must(t, err)
	return u
}

// inboxFile returns where to copy a file of the account's to.
func inboxFile(t *testing.T, dir string, a *apptest.Account, name string) string {
	t.Helper()
	path := filepath.Join(dir, a.Account.Inbox(), name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o750))
	return path
}

func TestAPresignedUploadTakesMoreThanARequestCan(t *testing.T) {
	t.Parallel()
	url, _ := start(t, t.TempDir())
	a := apptest.SignUp(t, url, account.Player)
	content := hands(0, 5000)
	if len(content) <= unpack.MaxInline {
		t.Fatalf("the file has only %d bytes", len(content))
	}
	if u := sendByForm(t, a, "year.txt", content); u.Filename != "year.txt" || *u.Size != int64(len(content)) {
		t.Errorf("got %+v", u)
	}
	wantHands(t, a, 1, 5000)
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestAPresignedUploadEnforcesItsSize(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	url, _ := start(t, dir)
	a := apptest.SignUp(t, url, account.Player)
	ticket, err := a.Presign(t.Context(), "huge.txt", uploads.Options{})
	must(t, err)

	const size = unpack.MaxObject + 1<<20
	err = client.PostForm(t.Context(), ticket, io.LimitReader(zeros{}, size), size)
	if refused, ok := errors.AsType[*client.Error](err); !ok || refused.Status != http.StatusRequestEntityTooLarge {
		t.Errorf("got %v, want 413", err)
	}
	if u := apptest.Get[uploads.Upload](a, "/uploads/"+ticket.ID); u.Size != nil {
		t.Errorf("%d bytes were stored", *u.Size)
	}
}

func TestFilesCopiedIntoTheInboxAreUploads(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	url, _ := start(t, dir)
	player, club := apptest.SignUp(t, url, account.Player), apptest.SignUp(t, url, account.Club)
	today := inboxFile(t, dir, player, "2025/März 100%.txt")
	must(t, os.WriteFile(today, hands(0, 10), 0o600))
	must(t, os.WriteFile(inboxFile(t, dir, player, "download.txt.part"), hands(50, 60), 0o600))
	must(t, os.WriteFile(inboxFile(t, dir, club, "nights.csv"),
		[]byte("date,player,place\n2025-01-03,Ann,1\n2025-01-03,Bo,2\n2025-01-03,Cy,3\n2025-01-03,Di,4\n"), 0o600))
	wantHands(t, player, 1, 10)
	if u := awaitUploads(t, club, 1)[0]; u.Filename != "nights.csv" || *u.Added != 1 {
		t.Errorf("the club's upload is %+v", u)
	}

	// A poker client appends to the file after each hand.
	file, err := os.OpenFile(today, os.O_APPEND|os.O_WRONLY, 0)
	must(t, err)
	_, err = file.Write(hands(10, 15))
	must(t, errors.Join(err, file.Close()))
	wantHands(t, player, 2, 15)
}

func TestASlowlyWrittenFileEndsWithEachHandOnce(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	url, _ := start(t, dir)
	a := apptest.SignUp(t, url, account.Player)
	content := hands(0, 20)
	file, err := os.Create(inboxFile(t, dir, a, "slow.txt"))
	must(t, err)
	_, err = file.Write(content[:len(content)/2])
	must(t, err)

	// By the time that a later file is taken, the watcher has seen this one stand still.
	must(t, os.WriteFile(inboxFile(t, dir, a, "then.txt"), hands(20, 21), 0o600))
	awaitUploads(t, a, 1)
	_, err = file.Write(content[len(content)/2:])
	must(t, errors.Join(err, file.Close()))

	listed := 2
	if runtime.GOOS != "linux" { // where nothing tells that a file is open, its first half is an upload too
		listed++
	}
	wantHands(t, a, listed, 21)
}

func TestResultsOutlastARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	url, stop := start(t, dir)
	a := apptest.SignUp(t, url, account.Player)
	a.Upload("sent.txt", hands(0, 40))
	for name, content := range map[string][]byte{"copied.txt": hands(30, 50), "deleted.txt": hands(90, 99)} {
		must(t, os.WriteFile(inboxFile(t, dir, a, name), content, 0o600))
	}
	for _, u := range awaitUploads(t, a, 3) {
		if u.Filename == "deleted.txt" {
			a.Must(http.MethodDelete, "/uploads/"+u.ID, nil, nil)
		}
	}
	await(t, "the deletion", func() bool { return apptest.Get[struct{ Hands int }](a, "/score").Hands == 50 })
	ticket, err := a.Presign(t.Context(), "form.txt", uploads.Options{})
	must(t, err)
	before := apptest.Get[json.RawMessage](a, "/score")
	stop()

	a.URL, _ = start(t, dir)
	if after := apptest.Get[json.RawMessage](a, "/score"); !bytes.Equal(before, after) {
		t.Errorf("the score was\n%s\nand is\n%s", before, after)
	}
	ticket.URL = a.URL + strings.TrimPrefix(ticket.URL, url)
	must(t, client.PostForm(t.Context(), ticket, bytes.NewReader(hands(50, 55)), int64(len(hands(50, 55)))))
	must(t, os.WriteFile(inboxFile(t, dir, a, "later.txt"), hands(55, 60), 0o600))
	wantHands(t, a, 4, 60)
}

func TestAFolderOrAddressInUseIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	url, _ := start(t, dir)
	if _, err := server.Start(options(t, dir)); !errors.Is(err, localstore.ErrLocked) {
		t.Errorf("on the same folder: got %v, want %v", err, localstore.ErrLocked)
	}
	other := options(t, t.TempDir())
	other.Addr = strings.TrimPrefix(url, "http://")
	if _, err := server.Start(other); err == nil || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("on the same address: got %v, want advice on --addr", err)
	}
	start(t, other.Dir) // the failed start has let go of its folder
}
