package tdt_test

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/night/nighttest"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/tdt"
)

// chop is a night that ends with two players sharing first place.
//
//go:embed testdata/chop.tdt
var chop string

var start = time.Date(2025, time.March, 14, 19, 0, 0, 0, time.UTC)

// save writes a tournament as version 3.4 does. A player is a nickname and, if
// they are out, "@" and the minute.
func save(players ...string) string {
	var entries []string
	for i, player := range players {
		name, minute, isOut := strings.Cut(player, "@")
		bustOut := ""
		if after, _ := time.ParseDuration(minute + "m"); isOut {
			bustOut = fmt.Sprintf(", BustOut: new GameBustOut({Time: %d})", start.Add(after).UnixMilli())
		}
		entries = append(entries, fmt.Sprintf(
			`"p%d": new GamePlayer({Name: new PlayerName({Nickname: "%s", Lastname: "No. %d"}), Buyins: [new GameBuyin({Amount: 20%s})]})`,
			i, name, i, bustOut))
	}
	return fmt.Sprintf(`{V: "3.4.3", T: new Tournament({UUID: "u", StartTime: %d, Players: new GamePlayers({Players: new Map({%s})})})}`,
		start.UnixMilli(), strings.Join(entries, ", "))
}

func read(t *testing.T, text string) night.Night {
	t.Helper()
	batch := tdt.Read("night.tdt", text)
	if !tdt.Detect(text) || len(batch.Nights) != 1 || batch.Skipped > 0 {
		t.Fatalf("detected %t, got %+v", tdt.Detect(text), batch)
	}
	return batch.Nights[0]
}

func TestAChopForFirstPlace(t *testing.T) {
	want := night.Night{
		Format: night.TDT, ID: "5d1c-chop", Title: `Spring "Open"`, File: "night.tdt",
		Start: start, End: start.Add(4 * time.Hour), Finished: true,
		BuyIn: new(55.0), Rake: 5, PrizePool: new(7*50 + 20 - 10 + 40.0),
		Results: []night.Result{
			{Name: "Ace", Place: 1, AddOns: 1, Knockouts: 2, Spent: new(75.0), Rake: 5, Winnings: new(200.0)},
			{Name: "Björn Ek", Place: 1, Rebuys: 1, Knockouts: 2, Spent: new(110.0), Rake: 10, Winnings: new(120.0)},
			{Name: "Cleo", Place: 3, Knockouts: 1, Spent: new(55.0), Rake: 5, Winnings: new(80.0)},
			{Name: "Dov", Place: 4, Rebuys: 1, Spent: new(110.0), Rake: 10, Winnings: new(0.0)},
			{Name: "Eli", Place: 5, Spent: new(55.0), Rake: 5, Winnings: new(0.0)},
		},
		KnockedOut: []night.Knockout{
			{Player: "Björn Ek", By: "Ace"}, {Player: "Cleo", By: "Ace"}, {Player: "Cleo", By: "Björn Ek"},
			{Player: "Dov", By: "Cleo"}, {Player: "Eli", By: "Björn Ek"},
		},
	}
	if diff := cmp.Diff(want, read(t, chop)); diff != "" {
		t.Error(diff)
	}
}

func TestOrderAndVerdict(t *testing.T) {
	tests := []struct {
		name, text, order string
		verdict           problem.Code
	}{
		{"a later bust-out ranks higher", save("A@10", "B", "C@30", "D@20"), "1 B, 2 C, 3 D, 4 A", ""},
		{"equal times tie", save("A", "B@20", "C@20", "D@20", "E@5"), "1 A, 2 B, 2 C, 2 D, 5 E", ""},
		{"two still in", save("A", "B", "C@30", "D@20"), "0 A, 0 B, 3 C, 4 D", night.Unfinished},
		{"nobody yet", save(), "", night.Unfinished},
		{"three players", save("A", "B@2", "C@1"), "1 A, 2 B, 3 C", night.TooFewPlayers},
		{"sixteen hours", save("A", "B@960", "C@2", "D@1"), "1 A, 2 B, 3 C, 4 D", ""},
		{"a minute more", save("A", "B@961", "C@2", "D@1"), "1 A, 2 B, 3 C, 4 D", night.SpanTooLong},
		{"the clock started last", save("A", "B@-1", "C@-2", "D@-3"), "1 A, 2 B, 3 C, 4 D", ""},
		{"namesakes", save("Mo", "mo@3", "C@2", "D@1"), "1 Mo (No. 0), 2 mo (No. 1), 3 C, 4 D", ""},
		{"escapes", save(`\u00c5ke \ud83c\udca1`, `B\\@3`, `C\n})]@2`, "D@1"), `1 Åke 🂡, 2 B\, 3 C })], 4 D`, ""},
		{
			"a chop with agreed ranks", strings.Replace(chop, "CashReal: 120, RelativeRank: 0", "CashReal: 120, RelativeRank: -1", 1),
			"1 Björn Ek, 2 Ace, 3 Cleo, 4 Dov, 5 Eli", "",
		},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			n := read(t, tt.text)
			if order, verdict := nighttest.Order(n.Results), nighttest.Code(n.Verdict()); order != tt.order || verdict != tt.verdict {
				t.Errorf("got %q and %q, want %q and %q", order, verdict, tt.order, tt.verdict)
			}
		})
	}
}

func TestPool(t *testing.T) {
	for financials, want := range map[string]float64{
		`{}`:                   80,
		`{GuaranteedPot: 500}`: 500,
		`{GuaranteedPot: 50, HouseContribution: 5}`: 85,
		`{FixedRake: new FixedRakeConfig({Type: 1, Real: new PerPlayerRake([7]), Percent: new PerPlayerRake([5, 5])})}`: 72,
		`{FixedRake: new PerPlayerRake([7]), FixedRakeType: 0, FixedRakePercent: new PerPlayerRake([25])}`:              73,
		`{FixedRake: new PerPlayerRake([7]), FixedRakeType: 1, FixedRakePercent: new PerPlayerRake([25])}`:              60,
	} {
		text := strings.Replace(save("A", "B@3", "C@2", "D@1"), "UUID:", "Financials: "+financials+", UUID:", 1)
		if got := *read(t, text).PrizePool; got != want {
			t.Errorf("%s: got %g, want %g", financials, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	tests := []struct {
		name, text string
		code       problem.Code
		says       string
	}{
		{"cut off", chop[:len(chop)/2], problem.Truncated, "cut off"},
		{"code", `{V: "3", T: function() { alert(1) }}`, problem.Malformed, "near byte 24"},
		{"deep arrays", "{V:" + strings.Repeat("[", 1<<20), problem.TooLarge, "nested deeper than the limit of 200"},
		{"deep calls", "{V:" + strings.Repeat("new A(", 201), problem.TooLarge, "nested deeper"},
		{"endless values", "{V:[" + strings.Repeat("0,", 2_000_001), problem.TooLarge, "values"},
		{"a layout", `{V: "3.7", L: {}}`, problem.UnknownFormat, "no list of players"},
		{"simple mode", strings.Replace(chop, "TrackPlayers: true", "TrackPlayers: false", 1), tdt.NoPlayers, "without tracking players"},
		{"no time", strings.Replace(save("A", "B@1"), "({Time:", "({Round:", 1), problem.Malformed, `"B" has no time`},
		{"a refund", strings.Replace(save("A", "B@1"), "Amount: 20", "Amount: -20", 1), night.Invalid, "negative"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) { nighttest.Refused(t, tdt.Read("night.tdt", tt.text), tt.code, tt.says) })
	}
}

func TestACutAnywhereIsNoticed(t *testing.T) {
	for end := range len(strings.TrimSpace(chop)) {
		nighttest.Refused(t, tdt.Read("night.tdt", chop[:end]), problem.Truncated, "cut off")
	}
}

func TestSavesJoinedTogether(t *testing.T) {
	batch := tdt.Read("both.tdt", chop+";\r\n"+save("A", "B@1")+chop[:100])
	if len(batch.Nights) != 2 || batch.Skipped != 1 {
		t.Errorf("got %d nights and %d skipped", len(batch.Nights), batch.Skipped)
	}
}

// Damage to any one byte must not bring private data into a night or a message.
func TestPrivateDataIsNeverKept(t *testing.T) {
	for i := range len(chop) {
		for _, damage := range []string{"", `"`} {
			kept, err := json.Marshal(tdt.Read("night.tdt", chop[:i]+damage+chop[i+1:]))
			if err != nil {
				t.Fatal(err)
			}
			for _, private := range []string{"ecret", "555-0142", "example.org"} {
				if strings.Contains(string(kept), private) {
					t.Fatalf("with %q at byte %d: %s", damage, i, kept)
				}
			}
		}
	}
}

func FuzzTDT(f *testing.F) {
	f.Add(chop)
	f.Add(save(`\u00c5ke`, "B@20", "C@20", "D@5"))
	f.Add(`new Tournament({Players: {Players: Map.from([[1, {Buyins: [{Amount: "1e3"}], Name: {Firstname: 'x'}}]])}});`)
	f.Fuzz(func(t *testing.T, text string) { nighttest.Sound(t, tdt.Read("night.tdt", text)) })
}
