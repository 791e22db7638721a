//go:build browser

package browsertest

import (
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/app/server"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// markup would make an element, and a request that fails, if it were not text.
// It has no slash, so that it can name a file.
const markup = `<img src=x onerror=alert(1)>&amp;`

const unauthorized = "status of 401"

// startServer returns the URL of what "pokeriq serve" runs.
func startServer(t *testing.T, settings app.Settings) string {
	t.Helper()
	s, err := server.Start(server.Options{
		Addr: "127.0.0.1:0", Dir: t.TempDir(), Settings: settings, Log: trace.NewLogger(t.Output(), slog.LevelWarn),
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s.URL
}

// newAccount returns an account on a server of its own.
func newAccount(t *testing.T, kind account.Kind) *apptest.Account {
	t.Helper()
	return apptest.SignUp(t, startServer(t, app.Settings{}), kind)
}

// threeNights have the same order, and a fifth player on the last.
func threeNights() []byte {
	table := []byte("date,player,place\n2025-03-20,Eva,5\n")
	for _, date := range []string{"2025-03-06", "2025-03-13", "2025-03-20"} {
		for i, name := range []string{markup, "Bo", "Cy", "Di"} {
			table = fmt.Appendf(table, "%s,%s,%d\n", date, name, i+1)
		}
	}
	return table
}

func smallClub(t *testing.T) *apptest.Account {
	t.Helper()
	club := newAccount(t, account.Club)
	club.Must(http.MethodPatch, "", map[string]string{"name": markup + " club"}, nil)
	club.Upload(markup+".csv", threeNights())
	return club
}

func publishEverything(club *apptest.Account) *apptest.Account {
	club.Must(http.MethodPatch, "", map[string]any{"public": "full", "sections": []string{"nights", "profiles", "rivals", "records", "money"}}, nil)
	return club
}

func sampleClub(t *testing.T) *apptest.Account {
	t.Helper()
	club := newAccount(t, account.Club)
	club.Upload("results.json", clubsample.JSON(clubsample.Options{Seed: 1}))
	club.Must(http.MethodPost, "/seasons", map[string]any{"name": "First year", "to": "2024-12-31"}, nil)
	return publishEverything(club)
}

func publish(club *apptest.Account, visibility account.Visibility) *apptest.Account {
	club.Must(http.MethodPatch, "", map[string]any{"public": visibility}, nil)
	return club
}

func writeFile(t *testing.T, dir, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// largeFile holds 8,000 hands, which are too many bytes for the direct route.
func largeFile(t *testing.T) string {
	t.Helper()
	content := sample.Text(sample.Options{Seed: 1, Count: 8000})
	if len(content) <= unpack.MaxInline {
		t.Fatalf("the file has only %d bytes", len(content))
	}
	return writeFile(t, t.TempDir(), "large.txt", content)
}

// signUp sends the form for a new account, and returns the token that it shows.
func (b *browser) signUp(noun string) string {
	b.t.Helper()
	b.press("Create a " + noun)
	b.await(`driver.focused("Save your token")`)
	token := eval[string](b, `document.querySelector("pre").textContent`)
	b.press("I have saved it")
	return token
}

// seeMarkupAsText checks that the page shows the markup, and has made nothing of it.
func (b *browser) seeMarkupAsText(suffix string) {
	b.t.Helper()
	b.see(markup + suffix)
	if eval[int](b, `driver.all("[onerror]").length`) > 0 {
		b.t.Error("markup has become an element")
	}
}
