package player_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/player"
)

func TestChanges(t *testing.T) {
	const after = `{"score": 540, "hands": 9, "rules_version": 2, "leaks": [{"id": "vpip_sb", "related": [{"id": "vpip"}]}, {"id": "cbet"}]}`
	for name, tc := range map[string]struct {
		before string
		want   []uploads.Change
	}{
		"a leak that gives way to a related one is still open": {
			`{"score": 520, "hands": 5, "rules_version": 2, "leaks": [{"id": "vpip"}, {"id": "limp"}]}`,
			[]uploads.Change{{
				Mode: "cash", Game: "holdem", ScoreBefore: 520, ScoreAfter: 540,
				LeaksOpened: []uploads.NamedLeak{{ID: "cbet"}}, LeaksClosed: []uploads.NamedLeak{{ID: "limp"}},
			}},
		},
		"scores of different rules are not compared": {`{"score": 700, "hands": 5, "rules_version": 1}`, nil},
	} {
		var was, is account.Head
		saved := errors.Join(was.Save("track/0", json.RawMessage(tc.before)), is.Save("track/0", json.RawMessage(after)))
		got, err := new(player.Players).Changes(&was, &is)
		if err := errors.Join(saved, err); err != nil || !cmp.Equal(got, tc.want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}
