package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

func newUploader(t *testing.T, kind account.Kind, settings app.Settings) *apptest.Account {
	t.Helper()
	url, _ := serveFolder(t, t.TempDir(), settings)
	a := apptest.SignUp(t, url, kind)
	t.Setenv("POKERIQ_TOKEN", a.Token)
	return a
}

func uploadCall(a *apptest.Account, args ...string) []string {
	return append([]string{"upload", "--url", a.URL + "/", "--" + a.Account.Kind.Noun(), a.Account.ID}, args...)
}

// overInlineLimit pads a history with blank lines.
func overInlineLimit(history []byte) []byte {
	return append(history, bytes.Repeat([]byte(strings.Repeat(" ", 1023)+"\n"), unpack.MaxInline>>10)...)
}

func TestUploadSendsAFolderOnceAndReportsEachFile(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{})
	folder := historiesFolder(t, map[string][]byte{
		"a.txt": sampleHands(0, 30), "a2.txt": sampleHands(0, 30), "2025/b #1+.txt": sampleHands(20, 30),
		"large.txt": overInlineLimit(sampleHands(100, 5)), "notes.txt": []byte("Buy more chips.\n"), "empty.txt": {},
		".private/c.txt": sampleHands(200, 1), "Thumbs.db": []byte("thumbs"),
	})
	if err := os.Symlink(folder, filepath.Join(folder, "2025", "back")); err != nil {
		t.Fatal(err)
	}

	first := runWith(t, nil, uploadCall(player, folder, filepath.Join(folder, "missing.txt"))...).want(0,
		`"histories/large.txt": 5 hands added, 0 repeated, 0 skipped`, `"histories/2025/b #1+.txt": `, `"histories/notes.txt": rejected`,
		"Files: 3 read, 1 the same as another, 3 rejected. In all: 55 hands added, 10 repeated, 3 skipped.")
	for _, code := range []string{"(unknown_format)", "(empty_file)", "(unreadable)"} {
		if !strings.Contains(first.stderr, code) || strings.Contains(first.stdout, code) {
			t.Errorf("%s is not on standard error alone:\n%s", code, first.stderr)
		}
	}
	if strings.Contains(first.stderr, "\r") {
		t.Errorf("a bar was drawn with no terminal: %q", first.stderr)
	}
	wantHands(t, player, 55)

	runWith(t, nil, uploadCall(player, folder)...).want(0, `"histories/large.txt": already there`,
		"Files: 3 already there, 1 the same as another, 2 rejected. In all: 0 hands added, 0 repeated, 0 skipped.")
	if listed := apptest.List[uploads.Upload](player, "/uploads"); len(listed) != 5 {
		t.Errorf("the account has %d uploads, want 5", len(listed))
	}
}

func TestUploadCountsTheLinesPassedOver(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{})
	runWith(t, handsWithUnknownLines(3), uploadCall(player, "-")...).want(0, "3 hands added", "Passed over 3 unknown lines")
}

func TestUploadOfStandardInput(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{})
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	runWith(t, sampleHands(0, 3), "upload", "-", "--url", player.URL, "--player", "me").want(0, `"-": 3 hands added`)
	if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestUploadOfNothingUsableFails(t *testing.T) {
	player := newUploader(t, account.Player, app.Settings{})
	folder := historiesFolder(t, map[string][]byte{"notes.txt": []byte("Buy more chips.\n"), "huge.txt": {}})
	if err := os.Truncate(filepath.Join(folder, "huge.txt"), unpack.MaxObject+1); err != nil {
		t.Fatal(err)
	}
	runWith(t, nil, uploadCall(player, folder, t.TempDir())...).want(1,
		"limit of 512 MiB", "The folder holds no files", "Files: 3 rejected.", "nothing was read")
}

func TestUploadWithAHeroSendsTheSameBytesAgain(t *testing.T) {
	log := []byte(`entry,at
-- ending hand #9 --,2025-06-01T20:10:06Z
"""Kim @ k"" collected 10 from pot",2025-06-01T20:10:05Z
"""Lee @ l"" folds",2025-06-01T20:10:04Z
"""Kim @ k"" posts a big blind of 10",2025-06-01T20:10:03Z
"""Lee @ l"" posts a small blind of 5",2025-06-01T20:10:02Z
"Player stacks: #1 ""Lee @ l"" (900) | #2 ""Kim @ k"" (900)",2025-06-01T20:10:01Z
-- starting hand #9 (dead button) --,2025-06-01T20:10:00Z
`)
	for name, content := range map[string][]byte{"inline": log, "by form": overInlineLimit(log)} {
		t.Run(name, func(t *testing.T) {
			player := newUploader(t, account.Player, app.Settings{})
			runWith(t, content, uploadCall(player, "-")...).want(1, "rejected", "(no_hero)")
			runWith(t, content, uploadCall(player, "-", "--hero", "Lee")...).want(0, "1 hand added")
			runWith(t, content, uploadCall(player, "-", "--hero", "Lee")...).want(0, "already there")
			runWith(t, content, uploadCall(player, "-")...).want(0, "already there")
		})
	}
}

func TestUploadOfAClubsTableTakesTheDateOrder(t *testing.T) {
	club := newUploader(t, account.Club, app.Settings{})
	runWith(t, []byte(fourPlayers), uploadCall(club, "-")...).want(1, "rejected")
	runWith(t, []byte(fourPlayers), uploadCall(club, "-", "--date-order", "DMY")...).want(0, "1 night added")
	if nights := apptest.List[struct{ Date string }](club, "/nights"); len(nights) != 1 || nights[0].Date != "2025-04-03" {
		t.Errorf("the nights are %v, want one on 2025-04-03", nights)
	}
	runWith(t, []byte(fourPlayers), uploadCall(club, "-", "--date-order", "dmy")...).want(0, "already there")
}

func TestWrongCallsOfUpload(t *testing.T) {
	const url, id = "--url http://127.0.0.1:1 ", "abcdefghijklmnopqrst"
	t.Setenv("POKERIQ_TOKEN", "a-token")
	for args, says := range map[string]string{
		url + "--player " + id: "at least one file",
		url + "x":              "[player club]",
		url + "x --player " + id + " --club " + id:  "[player club]",
		url + "x --player Alice":                    "--player takes the id",
		url + "x --club " + id + " --date-order yd": "dmy, mdy or ymd",
		url + "x --club " + id + " --hero Alice":    "[club hero]",
		url + "x --player " + id + " --parallel 0":  "--parallel",
		"x --player " + id:                          "--url",
		"--url 127.0.0.1:1 x --player " + id:        "--url",
	} {
		runWith(t, nil, strings.Fields("upload "+args)...).want(2, says)
	}
	t.Setenv("POKERIQ_TOKEN", "")
	runWith(t, nil, strings.Fields("upload x "+url+"--player "+id)...).want(2, "set POKERIQ_TOKEN")
}
