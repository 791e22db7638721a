package handfile_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/handfile"
)

func TestPokerNowDownloadGivesWhatItsLogGives(t *testing.T) {
	download, want := document(t, "alone/pokernow.json"), results(t, document(t, "pokernow.csv"))
	var object any
	if err := json.Unmarshal([]byte(download), &object); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.Marshal(object)
	for name, text := range map[string]string{"as written": download, "on one line, with its keys sorted": string(sorted)} {
		if got := results(t, text); !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestPokerNowDownload(t *testing.T) {
	base := document(t, "alone/pokernow.json")
	const end = `{"type": 10, "seat": 1, "value": 26}}`
	after := func(event string) string { return edit(t, base, end, end+`, {"payload": `+event+`}`) }
	for name, tt := range map[string]struct{ text, want string }{
		"cents":                     {edit(t, base, `"cents": false`, `"cents": true`), "0.14 2.50"},
		"a least bet is a call":     {edit(t, base, `8, "seat": 1, "value": 17`, `7, "seat": 1, "value": 4`, `"value": 17`, `"value": 4`), "14 250"},
		"the 7-2 bounty":            {after(`{"type": 18, "receivedBounties": [[1, 6]], "paidBounties": [[4, 3], [7, 3]]}`), "20 250"},
		"all-in after a dead blind": {edit(t, base, `{"type": 8, "seat": 4,`, `{"type": 5, "seat": 4, "value": 2}}, {"payload": {"type": 8, "seat": 4,`, "498", "500"), "14 252"},
		"one card shown":            {after(`{"type": 12, "seat": 7, "cards": [null, "4c"]}`), "14 250"},
		"an event that is new":      {after(`{"type": 40, "seat": 1}`), "14 250"},
		"and has an amount":         {after(`{"type": 40, "seat": 1, "value": 5}`), "unknown_line 250"},
		"an id from before login":   {strings.Replace(base, `"id": "wr3n0001"`, `"id": "guest"`, 1), "14 250"},
		"a chip is missing":         {edit(t, base, `"value": 26`, `"value": 25`), "unbalanced 250"},
		"hi-lo":                     {edit(t, base, `"th"`, `"plo5hl"`), "unsupported_game unsupported_game"},
		"a field of another type":   {strings.Replace(base, `"dealerSeat": 1`, `"dealerSeat": []`, 1), "malformed 250"},
		"cut off":                   {base[:len(base)-100], "14 truncated"},
		"two downloads":             {base + base, "14 250 14 250"},
		"text after it":             {base + "Regards", "14 250 malformed"},
		"no hands":                  {`{"gameId": "pglLarch", "hands": []}`, "empty_file"},
		"after the text of a mail":  {"My game:\n" + base, "unknown_format"},
		"over the limit":            {base + strings.Repeat(" ", 16<<20), "too_large"},
	} {
		if got := brief(results(t, tt.text)); got != tt.want {
			t.Errorf("%s: got %s, want %s", name, got, tt.want)
		}
	}
}

func TestPokerNowDownloadOfAWatcher(t *testing.T) {
	text := edit(t, document(t, "alone/pokernow.json"), `"playerId": "wr3n0001"`, `"playerId": "watcher"`)
	if _, problems := read(t, text); len(problems) != 2 || !slices.Equal(problems[1].Names, []string{"Wren", "Moss, Jr.", `Åsa "Ace"`}) || problems[1].Line != 20 {
		t.Errorf("the problems are %+v", problems)
	}
	for hero, want := range map[string]string{"moss, jr.": "-2 -248", "wr3n0001": "14 250", "Zed": "no_hero no_hero"} {
		if got := brief(outcomesOf(t, text, 0, handfile.Options{Hero: hero})); got != want {
			t.Errorf("as %s, got %s, want %s", hero, got, want)
		}
	}
}

func TestPokerNowDownloadOfAShortTournament(t *testing.T) {
	const hand = `{"number": "N", "gameType": "th", "smallBlind": 1, "bigBlind": BLIND, "dealerSeat": 1, "startedAt": 1741375803250,
		"players": [{"id": "a", "seat": 1, "name": "Ann", "stack": 50}, {"id": "b", "seat": 2, "name": "Bo", "stack": 50}],
		"events": [{"payload": {"type": 2, "seat": 2, "value": BLIND}}, {"payload": {"type": 8, "seat": 1, "value": 50}},
			{"payload": {"type": 7, "seat": 2, "value": 50}}, {"payload": {"type": 10, "seat": 1, "value": 50}}, {"payload": {"type": 10, "seat": WINNER, "value": 50}}]}`
	for blind, want := range map[string]bool{"2": false, "4": true} {
		text := `{"playerId": "a", "gameId": "g", "hands": [` + edit(t, hand, "BLIND", "2", "WINNER", "2", `"N"`, `"1"`) + "," +
			edit(t, hand, "BLIND", blind, "WINNER", "1", `"N"`, `"2"`) + "]}"
		if all := wantBrief(t, text, "0 50"); all[0].Facts.Track.Tournament() != want {
			t.Errorf("with a last big blind of %s, tournament = %v", blind, !want)
		}
	}
}
