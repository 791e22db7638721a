package handfile_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

func TestOHHGivesTheSameHandAsTheSitesOwnFile(t *testing.T) {
	cash, _ := ipokerSessions(t)
	h := readOne(t, document(t, "ohh.json"))
	if want := readOne(t, cash).facts; h.facts != want || h.Seats[2].Name != "Åsa" {
		t.Errorf("got %+v, want the facts %+v", h, want)
	}
}

func TestOHHWritesOneHandInManyWays(t *testing.T) {
	original := document(t, "ohh.json")
	var object map[string]any
	if err := json.Unmarshal([]byte(original), &object); err != nil {
		t.Fatal(err)
	}
	sorted, err := json.Marshal(object)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"keys sorted, on one line": string(sorted),
		"in an array":              "[" + original + "]",
		"other keys first":         edit(t, original, `"ohh"`, `"id": "a1", "from": {"app": [1]}, "ohh"`),
		"null for an empty seat":   edit(t, original, `"players": [`, `"players": [null,`),
		"floating point":           edit(t, original, "0.60", "0.6000000000000001", "0.85", "8.5e-1"),
		"numbers in quotes":        edit(t, original, `"seat": 1`, `"seat": "1"`, `"amount": 0.40`, `"amount": "0.40"`),
		"id without quotes":        edit(t, original, `"9100001"`, "9100001"),
		"nulls":                    edit(t, original, `"Fold"`, `"Fold", "amount": null, "cards": null`, `"tournament": false`, `"tournament_info": null`),
		"unknown keys":             edit(t, original, `"flags": []`, `"notes": [{"a": ["]}\"", 1]}, "Poker Hand #1: x"]`),
		"comma left by an edit":    edit(t, original, `"Ks"]`, `"Ks",]`),
		"another zone":             edit(t, original, "20:15:07Z", "22:15:07.250+02:00"),
		"no zone":                  edit(t, original, "07Z", "07"),
		"whole board each street":  edit(t, original, `["4s"]`, `["Kh", "7d", "2c", "4s"]`),
		"uncalled bet in the pot":  edit(t, original, "2.85", "4.30", "3.00", "4.45"),
		"jackpot":                  edit(t, original, `"rake": 0.15`, `"rake": 0.13, "jackpot": 0.02`),
		"site named in its skin":   edit(t, original, "iPoker Network", "", "Larch Poker", "iPoker"),
		"small letters":            edit(t, original, "Check", "check"),
	} {
		if got, want := results(t, text), results(t, original); !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestOHHAfterOtherKeysIsFoundInAnyChunk(t *testing.T) {
	hand := edit(t, document(t, "ohh.json"), `"ohh"`, `"id": 7, "ohh"`)
	text := "[" + strings.Repeat(hand+",", 2) + hand + "]"
	wantBrief(t, text, "1.40 1.40 1.40")
	whole := outcomesOf(t, text, 0, handfile.Options{})
	for step := 1; step < 100; step++ {
		if got := outcomesOf(t, text, step, handfile.Options{}); !slices.Equal(got, whole) {
			t.Fatalf("in steps of %d: got %+v, want %+v", step, got, whole)
		}
	}
}

func TestOHHMoneyAndModes(t *testing.T) {
	original := document(t, "ohh.json")
	const smallBlind = `{"action_number": 1, "player_id": 1,`
	wantBrief(t, edit(t, original, "2.85", `2.85, "cashout_amount": 2.50, "cashout_fee": 0.05`), "1")
	wantBrief(t, edit(t, original, smallBlind, `{"action": "Add to Pot", "amount": 1},`+smallBlind, "2.85", "3.85"), "2.40")

	newcomer := edit(t, original, smallBlind, `{"player_id": 0, "action": "Post Extra Blind", "amount": 0.20},`+smallBlind, "0.60", "0.40")
	if f := readOne(t, newcomer).facts; f.Position != poker.BTN {
		t.Errorf("a newcomer on the button is at %s", f.Position)
	}
	if h := readOne(t, edit(t, original, `"tournament": false`, `"tournament_info": {"name": "Turbo"}`)); !h.Tournament {
		t.Error("tournament_info did not make a tournament")
	}
	if h := readOne(t, edit(t, original, "iPoker Network", "Kitchen")); h.Site != poker.OtherSite || h.ID != "9100001-20250304T201507Z" {
		t.Errorf("an unknown site gave %s %s", h.Site, h.ID)
	}
	observed := edit(t, original, `"hero_player_id": 0`, `"hero_player_id": null`)
	wantBrief(t, observed, "no_hero")
	if got := brief(outcomesOf(t, observed, 0, handfile.Options{Hero: "Åsa"})); got != "-1.45" {
		t.Errorf("with the hero option: %s, want -1.45", got)
	}
}

func TestOHHRefusals(t *testing.T) {
	original := document(t, "ohh.json")
	for _, tt := range []struct {
		old, new string
		code     problem.Code
	}{
		{`"Holdem"`, `"OmahaHiLo"`, poker.UnsupportedGame},
		{"2.85", "2.80", poker.Unbalanced},
		{`"Bet"`, `"Wager"`, handfile.UnknownLine},
		{"0.40", "-0.40", problem.Malformed},
		{"0.40", "1e400", problem.Malformed},
		{`{"id": 1, "seat"`, `{"id": 0, "seat"`, problem.Malformed},
		{`"player_id": 2`, `"player_id": 7`, problem.Malformed},
		{`"7d", `, "", problem.Malformed},
		{"2025-03-04T", "04/03/2025 ", problem.Malformed},
		{`"EUR",`, `"EUR"`, problem.Malformed},
	} {
		t.Run(tt.old+" to "+tt.new, func(t *testing.T) { refuseOne(t, edit(t, original, tt.old, tt.new), tt.code) })
	}
	for end := strings.Index(original, ":"); end < strings.LastIndex(original, "}"); end++ {
		wantBrief(t, original[:end], "truncated")
	}
}

func wantSameAfterOHH(t *testing.T, hands []played) {
	t.Helper()
	for i, h := range hands {
		text := asOHH(t, hands[i:i+1])
		if back := results(t, text); len(back) != 1 || back[0].Facts != h.facts || !json.Valid([]byte(text)) {
			t.Fatalf("got %+v\nwant %+v\nfrom %s", back, h.facts, text)
		}
	}
}

func TestOHHKeepsEveryFact(t *testing.T) {
	for _, text := range append(everyFormat(t),
		string(sample.Text(sample.Options{Count: 300})),
		string(sample.Text(sample.Options{Site: poker.PokerStars, Tournament: true, Count: 300})),
	) {
		hands, _ := read(t, text)
		if len(hands) == 0 {
			t.Fatalf("no hands in %.80q", text)
		}
		wantSameAfterOHH(t, hands)
	}
}

func TestOHHKeepsWhatFewHandsHave(t *testing.T) {
	_, tournament := ipokerSessions(t)
	for name, change := range map[string]func(h *poker.Hand, hero *poker.Seat){
		"play money":    func(h *poker.Hand, _ *poker.Seat) { h.PlayMoney = true },
		"house money":   func(h *poker.Hand, hero *poker.Seat) { h.HouseMoney, hero.Won = 5, hero.Won+5 },
		"cash-out":      func(_ *poker.Hand, hero *poker.Seat) { hero.Won, hero.Withheld, hero.CashOut = 0, hero.Won, 7 },
		"cash-out cost": func(_ *poker.Hand, hero *poker.Seat) { hero.CashOut = -hero.Won },
		"too much returned": func(_ *poker.Hand, hero *poker.Seat) {
			hero.Returned, hero.Bet, hero.Won = hero.Returned+poker.Unit, hero.Bet-poker.Unit, hero.Won-poker.Unit
		},
		"unknown stack": func(_ *poker.Hand, hero *poker.Seat) { hero.Stack = poker.UnknownStack },
		"huge stack":    func(_ *poker.Hand, hero *poker.Seat) { hero.Stack = poker.MaxMoney - 1 },
		"hostile name":  func(_ *poker.Hand, hero *poker.Seat) { hero.Name = `{"ohh": <game gamecode="1">\` },
		"run three times": func(h *poker.Hand, _ *poker.Seat) {
			for _, text := range []string{"3d 8h 9c Ks 4c", "3d 8h 9c 6s 6c"} {
				board, _ := poker.ParseCards(text)
				h.Boards = append(h.Boards, board)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := readOne(t, tournament)
			change(&h.Hand, &h.Seats[h.Hero])
			back := readOne(t, asOHH(t, []played{h}))
			got, want := back.Seats[back.Hero], h.Seats[h.Hero]
			if got.Net() != want.Net() || got.Name != want.Name || got.Stack != want.Stack || back.facts != facts.Of(&h.Hand) ||
				!slices.Equal(back.Boards, h.Boards) {
				t.Errorf("got %+v, want %+v", back, h)
			}
		})
	}
}
