package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/cli"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

func TestTheVersionNamesTheScoringRules(t *testing.T) {
	var out strings.Builder
	code := cli.Run(t.Context(), []string{"--version"}, cli.Streams{Out: &out, Err: &out})
	if code != 0 || !strings.HasSuffix(out.String(), fmt.Sprintf(", rules_version %d\n", score.RulesVersion)) {
		t.Errorf("exit code %d, after %q", code, &out)
	}
}
