package cli_test

import (
	"maps"
	"strings"
	"testing"
)

func TestHandsPrintsALineForEachHandAndProblem(t *testing.T) {
	code, stdout, stderr := run(t, lastHandCutOff(), "hands", "-")
	lines := objectsIn(t, stdout)
	if code != 0 || stderr != "" || len(lines) != 51 || lines[0]["site"] != "ggpoker" || lines[50]["code"] != "truncated" {
		t.Fatalf("exit %d with %d lines and %q", code, len(lines), stderr)
	}
	for key := range strings.FieldsSeq(`file site hand_id played_at tournament game big_blind players net
		vpip_chance vpip pfr three_bet_chance three_bet cbet_chance cbet saw_flop showdown won_showdown`) {
		if lines[0][key] == nil {
			t.Errorf("a hand has no %s", key)
		}
	}
}

func TestHandsAsOpenHandHistoryReadBackTheSame(t *testing.T) {
	code, ohh, stderr := run(t, lastHandCutOff(), "hands", "-", "--ohh")
	if code != 0 || !strings.HasSuffix(stderr, "(truncated)\n") || strings.Count(ohh, "}}\n\n") != 50 {
		t.Fatalf("exit %d with %q and %.200q", code, stderr, ohh)
	}
	_, direct, _ := run(t, lastHandCutOff(), "hands", "-")
	_, back, _ := run(t, ohh, "hands", "-")
	got, want := objectsIn(t, back), objectsIn(t, direct)
	if len(got) != 50 {
		t.Fatalf("read back %d lines", len(got))
	}
	for i := range got {
		if got[i]["line"] = want[i]["line"]; !maps.Equal(got[i], want[i]) {
			t.Errorf("got %v, want %v", got[i], want[i])
		}
	}
}

func TestHandsTakesTheHerosName(t *testing.T) {
	const log = `entry,at
-- ending hand #1 --,2025-03-07T19:00:06Z
"""Bo @ b"" collected 2 from pot",2025-03-07T19:00:05Z
"""Al @ a"" folds",2025-03-07T19:00:04Z
"""Bo @ b"" posts a big blind of 2",2025-03-07T19:00:03Z
"""Al @ a"" posts a small blind of 1",2025-03-07T19:00:02Z
"Player stacks: #1 ""Al @ a"" (50) | #2 ""Bo @ b"" (50)",2025-03-07T19:00:01Z
-- starting hand #1 (dead button) --,2025-03-07T19:00:00Z
`
	if code, stdout, _ := run(t, log, "hands", "-"); code != 1 || objectsIn(t, stdout)[0]["code"] != "no_hero" {
		t.Errorf("without a name: exit %d with %s", code, stdout)
	}
	if code, stdout, _ := run(t, log, "hands", "--hero", "Al", "-"); code != 0 || objectsIn(t, stdout)[0]["net"] != -1.0 {
		t.Errorf("with a name: exit %d with %s", code, stdout)
	}
}

func TestHandsWithoutAPathIsAWrongCall(t *testing.T) {
	if code, _, stderr := run(t, "", "hands", "--ohh"); code != 2 {
		t.Errorf("exit %d with %q", code, stderr)
	}
}
