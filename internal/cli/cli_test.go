package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/score"
)

func TestTheVersionNamesTheScoringRules(t *testing.T) {
	code, out, _ := run(t, "", "--version")
	if code != 0 || !strings.HasSuffix(out, fmt.Sprintf(", rules_version %d\n", score.RulesVersion)) {
		t.Errorf("exit code %d, after %q", code, out)
	}
}
