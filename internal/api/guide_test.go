package api_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/app/server"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
)

func TestThePlayersGuide(t *testing.T) { runGuide(t, "api.md", "hands.txt", cashHands(0, 2500)) }

func TestTheClubsGuide(t *testing.T) {
	runGuide(t, "clubs.md", "results.csv", clubsample.CSV(clubsample.Options{}))
}

// runGuide runs a page's shell examples as one script, against a real server.
// Each JSON block must be a part of what the example before it prints.
func runGuide(t *testing.T, page, filename string, content []byte) {
	for _, program := range []string{"bash", "curl", "jq"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("the guide's examples need %s", program)
		}
	}
	guide, err := os.ReadFile(filepath.Join("../../docs", page))
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```sh\n(.*?)```\n(?:```json\n(.*?)```)?").FindAllStringSubmatch(string(guide), -1)
	const separator = "--- next example ---"
	var script strings.Builder
	for _, example := range examples {
		fmt.Fprintf(&script, "%s\necho '%s'\n", example[1], separator)
	}

	s, err := server.Start(server.Options{Addr: "127.0.0.1:0", Dir: t.TempDir(), Log: trace.NewLogger(t.Output(), slog.LevelWarn)})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	shell := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", script.String())
	shell.Dir, shell.Env, shell.Stderr = t.TempDir(), append(os.Environ(), "URL="+s.URL, "no_proxy=*"), t.Output()
	if err := os.WriteFile(filepath.Join(shell.Dir, filename), content, 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := shell.Output()
	printed := strings.Split(string(output), separator)
	if err != nil || len(examples) == 0 {
		t.Fatalf("example %d of %d failed: %v", len(printed), len(examples), err)
	}
	for i, example := range examples {
		if example[2] == "" {
			if strings.Contains(printed[i], `"request_id"`) {
				t.Errorf("%s\nwas refused: %s", example[1], printed[i])
			}
			continue
		}
		var want, got any
		if json.Unmarshal([]byte(example[2]), &want) != nil || json.Unmarshal([]byte(printed[i]), &got) != nil || !apptest.Holds(got, want) {
			t.Errorf("%s\nprinted %s\nbut the guide shows %s", example[1], printed[i], example[2])
		}
	}
}
