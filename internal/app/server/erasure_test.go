package server_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

func TestADeletedAccountLeavesNoNameInTheFolder(t *testing.T) {
	const secret = "Wilhelmina"
	dir := t.TempDir()
	url, stop := start(t, dir)
	kept, gone := apptest.SignUp(t, url, account.Player), apptest.SignUp(t, url, account.Player)
	kept.Upload("a.txt", hands(0, 5))
	gone.Must(http.MethodPatch, "", map[string]string{"name": secret}, nil)
	for i := range 40 {
		gone.Must(http.MethodPost, "/tokens", map[string]string{"label": fmt.Sprint(secret, i, strings.Repeat(".", 60))}, nil)
	}
	holders := func() (paths []string) {
		must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, _ error) error {
			if data, _ := fs.ReadFile(os.DirFS(dir), path); bytes.Contains(data, []byte(secret)) {
				paths = append(paths, path)
			}
			return nil
		}))
		return paths
	}
	if len(holders()) == 0 {
		t.Fatal("the name cannot be found even before the deletion")
	}
	gone.Must(http.MethodDelete, "", nil, nil)
	await(t, "the name to go", func() bool { return len(holders()) == 0 })

	stop()
	kept.URL, _ = start(t, dir)
	kept.Upload("b.txt", hands(5, 9))
	wantHands(t, kept, 2, 9)
}
