package handfile_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// pokerNowLog writes entries, one to a line and oldest first, as the site does.
func pokerNowLog(t *testing.T, entries string) string {
	t.Helper()
	entries = strings.NewReplacer("WREN", `"Wren @ w1"`, "MOSS", `"Moss @ m2"`, "FEN", `"Fen @ f3"`).Replace(entries)
	var rows [][]string
	for i, entry := range strings.Split(strings.TrimSpace(entries), "\n") {
		at := time.Date(2025, 3, 7, 19, 0, i, 125e6, time.UTC)
		rows = append(rows, []string{entry, at.Format("2006-01-02T15:04:05.000Z"), fmt.Sprint(at.UnixMilli() * 100)})
	}
	rows = append(rows, []string{"entry", "at", "order"})
	slices.Reverse(rows)
	return asCSV(t, rows, ',')
}

func asCSV(t *testing.T, rows [][]string, separator rune) string {
	t.Helper()
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.Comma = separator
	if err := w.WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// pokerNowHand is hand n, in which Wren has the button.
func pokerNowHand(n int, play string) string {
	return fmt.Sprintf(`-- starting hand #%d  No Limit Texas Hold'em (dealer: WREN) --
Player stacks: #1 WREN (100) | #2 MOSS (100) | #3 FEN (100)
Your hand is 7♠, 2♦
%s
-- ending hand #%[1]d --
`, n, play)
}

const (
	pokerNowSteal = `MOSS posts a small blind of 1
FEN posts a big blind of 2
WREN raises to 6
MOSS folds
FEN folds
Uncalled bet of 4 returned to WREN
WREN collected 5 from pot`
	wrenShows = "WREN shows a 7♠.\n"
)

func TestPokerNow(t *testing.T) {
	hands, problems := read(t, document(t, "pokernow.csv"))
	if len(hands) != 2 || len(problems) != 0 {
		t.Fatalf("read %d hands, with problems %+v", len(hands), problems)
	}
	first, second := hands[0], hands[1]
	if first.Site != poker.PokerNow || first.ID != "1-20250307T193003Z" || first.Tournament || first.PlayMoney ||
		first.Seats[first.Hero].Cards.String() != "Ts Ks" || first.Seats[2].Name != `Åsa "Ace" @ asa_0003` || first.Button != 1 {
		t.Errorf("read %+v", first)
	}
	wantMoney(t, "first net", first.facts.Net, "14")
	wantMoney(t, "second net", second.facts.Net, "250")
	if f := second.facts; !f.Showdown || !f.Adjusted || f.Chances.Has(facts.CBet) {
		t.Errorf("calling a shove with the bigger stack gave %+v", f)
	}
}

func TestPokerNowLogSavedAgain(t *testing.T) {
	original := document(t, "pokernow.csv")
	rows, err := csv.NewReader(strings.NewReader(original)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	rewritten := func(separator rune, change func(entry, at, order string) []string) string {
		var changed [][]string
		for _, row := range rows {
			changed = append(changed, change(row[0], row[1], row[2]))
		}
		return asCSV(t, changed, separator)
	}
	oldestFirst := slices.Clone(rows)
	slices.Reverse(oldestFirst[1:])
	var pasted strings.Builder
	for _, row := range rows {
		pasted.WriteString(strings.Join(row, "\t") + "\n")
	}
	for name, text := range map[string]string{
		"semicolons":      asCSV(t, rows, ';'),
		"pasted":          pasted.String(),
		"no heading":      asCSV(t, rows[1:], ','),
		"oldest first":    asCSV(t, oldestFirst, ','),
		"empty rows":      "Friday game,,\n" + strings.ReplaceAll(original, "\n", "\n,,\n\n"),
		"order rounded":   rewritten(';', func(e, at, _ string) []string { return []string{e, at, "1,74138E+14"} }),
		"local dates":     rewritten(',', func(e, _, order string) []string { return []string{e, "3/7/2025 19:30", order} }),
		"columns moved":   rewritten(',', func(e, at, order string) []string { return []string{"", order, at, e} }),
		"wrong code page": strings.NewReplacer("♠", "â™\u00a0", "♣", "â™£", "♥", "â™¥", "♦", "â™¦").Replace(original),
	} {
		if got, want := results(t, text), results(t, original); !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}

	for words, text := range map[string]string{
		"has no time":     rewritten(',', func(e, _, _ string) []string { return []string{e, "3/7/2025 19:30", "174138000000000"} }),
		"suits were lost": strings.NewReplacer("♠", "?", "♣", "?", "♥", "?", "♦", "?").Replace(original),
	} {
		if all := wantBrief(t, text, "malformed malformed"); !strings.Contains(all[0].Message, words) {
			t.Errorf("message = %q, want it to say %q", all[0].Message, words)
		}
	}
}

func TestPokerNowHero(t *testing.T) {
	steal := pokerNowHand(1, pokerNowSteal)
	undealt := edit(t, steal, "Your hand is 7♠, 2♦\n", "")
	for name, tt := range map[string]struct{ entries, hero, want string }{
		"one card shown after the last hand": {steal + wrenShows, "", "3"},
		"shown in a later hand":              {steal + pokerNowHand(2, pokerNowSteal) + wrenShows, "", "3 3"},
		"shown under another name":           {steal + edit(t, pokerNowHand(2, pokerNowSteal)+wrenShows, "WREN", `"W @ new @ w1"`), "", "3 3"},
		"everyone else has shown":            {steal + "MOSS shows a A♣, A♦.\nFEN shows a K♣.", "", "3"},
		"cards beat the option":              {steal + wrenShows, "Moss", "3"},
		"by name":                            {steal, "moss", "-1"},
		"by id":                              {steal, "f3", "-2"},
		"by name, with no cards in the log":  {undealt, "Wren", "3"},
		"a name that the cards rule out":     {steal + "MOSS shows a A♣, A♦.", "Moss", "no_hero"},
		"no clue":                            {steal, "", "no_hero"},
	} {
		all := outcomesOf(t, pokerNowLog(t, tt.entries), 0, handfile.Options{Hero: tt.hero})
		if got := brief(all); got != tt.want {
			t.Errorf("%s: got %q, want %q", name, got, tt.want)
		}
	}
	if p := refuseOne(t, pokerNowLog(t, steal), poker.NoHero); !strings.Contains(p.Message, "hero option") {
		t.Errorf("message = %q, want it to name the option", p.Message)
	}
}

func TestPokerNowJoinedLogsKeepTheirOwnHeroAndMode(t *testing.T) {
	two := pokerNowHand(1, pokerNowSteal) + pokerNowHand(2, pokerNowSteal)
	cash := pokerNowLog(t, two+wrenShows)
	tournament := pokerNowLog(t, "The player FEN is in the tournament with a stack of 100.\n"+
		pokerNowHand(1, pokerNowSteal)+"FEN shows a 7♠, 2♦.\n"+pokerNowHand(2, pokerNowSteal))
	for _, second := range []string{tournament, strings.TrimPrefix(tournament, "entry,at,order\n")} {
		all := wantBrief(t, cash+second, "3 3 -2 -2")
		if all[1].Facts.Track.Tournament() || !all[2].Facts.Track.Tournament() {
			t.Errorf("tracks = %v and %v, want cash and tournament", all[1].Facts.Track, all[2].Facts.Track)
		}
	}
}

func TestPokerNowBlindScheduleMakesATournament(t *testing.T) {
	var entries strings.Builder
	entries.WriteString(pokerNowHand(1, pokerNowSteal) + wrenShows)
	for i, want := range []bool{false, false, true} {
		fmt.Fprintf(&entries, "The game's big blind was changed from %d to %d.\n", 2<<i, 4<<i)
		if h := readOne(t, pokerNowLog(t, entries.String())); h.Tournament != want {
			t.Errorf("after %d rises, tournament = %v", i+1, h.Tournament)
		}
	}
}

func TestPokerNowShortTournament(t *testing.T) {
	const (
		joins   = "The player WREN joined the game with a stack of 100.\n"
		letIn   = "The admin approved the player WREN participation with a stack of 100.\n"
		rise    = "The game's big blind was changed from 2 to 4.\n"
		leaving = "The player WREN quits the game with a stack of 106.\nThe player FEN quits the game with a stack of 96.\n"
	)
	first, steal := pokerNowHand(1, pokerNowSteal)+wrenShows, pokerNowHand(2, pokerNowSteal)
	allIn := pokerNowHand(2, "MOSS posts a small blind of 2\nFEN posts a big blind of 4\nWREN raises to 100\nMOSS calls 100\nFEN calls 100\nWREN collected 300 from pot")
	for name, tt := range map[string]struct {
		entries string
		want    bool
	}{
		"the blinds rise and one player has it all": {letIn + joins + first + rise + allIn, true},
		"the site seats them, and it ends at once":  {joins + first + allIn, true},
		"the site seats them, and it is not over":   {joins + first + rise + steal, true},
		"a host seats them, and it ends at once":    {letIn + joins + first + allIn, false},
		"a host raises the stakes":                  {letIn + joins + first + rise + steal, false},
		"several leave with chips":                  {joins + first + rise + steal + leaving, false},
		"the stacks differ at the start":            {joins + edit(t, first, "MOSS (100)", "MOSS (90)", "FEN (100)", "FEN (110)") + rise + allIn, false},
		"somebody buys more":                        {joins + first + rise + edit(t, allIn, "WREN (100)", "WREN (150)"), false},
	} {
		hands, problems := read(t, pokerNowLog(t, tt.entries))
		if len(hands) != 2 || hands[0].Tournament != tt.want || hands[1].Tournament != tt.want {
			t.Errorf("%s: got %d hands and %+v, want two with tournament = %v", name, len(hands), problems, tt.want)
		}
	}
}

func TestPokerNowIDsChange(t *testing.T) {
	const newWren = `"Wren @ w9"`
	login := "The player " + newWren + " changed the ID from w1 to w9 because authenticated login.\n"
	midHand := pokerNowHand(1, edit(t, pokerNowSteal, "MOSS folds\n", login+"MOSS folds\n", "to WREN", "to "+newWren, "WREN collected", newWren+" collected"))
	later := edit(t, pokerNowHand(2, pokerNowSteal), "WREN", newWren)
	wantBrief(t, pokerNowLog(t, midHand+later+newWren+" shows a 7♠."), "3 3")
	if got := brief(outcomesOf(t, pokerNowLog(t, midHand+later), 0, handfile.Options{Hero: "w1"})); got != "3 3" {
		t.Errorf("by the earlier id, got %s", got)
	}
}

func TestPokerNowOffersTheNamesAtTheTable(t *testing.T) {
	entries := pokerNowHand(1, pokerNowSteal) + edit(t, pokerNowHand(2, pokerNowSteal), "FEN", `"Late @ l4"`)
	noCards := pokerNowLog(t, edit(t, entries, "Your hand is 7♠, 2♦\n", ""))
	for _, log := range []string{pokerNowLog(t, entries), noCards} {
		_, problems := read(t, log)
		if p := problems[0]; !slices.Equal(p.Names, []string{"Wren", "Moss", "Fen", "Late"}) || !strings.Contains(p.Message, `"Wren", "Moss", "Fen", "Late"`) {
			t.Errorf("the problem is %+v", p)
		}
		if got := outcomesOf(t, log, 0, handfile.Options{Hero: "Zed"})[0].Message; !strings.Contains(got, `No player is called "Zed"`) || !strings.Contains(got, `"Late"`) {
			t.Errorf("for a name that is not there, the message is %q", got)
		}
	}
	if all := outcomesOf(t, noCards, 0, handfile.Options{Hero: "late"}); brief(all) != "no_hero -2" || !strings.Contains(all[0].Message, "not dealt") {
		t.Errorf("for a player who came late, got %+v", all)
	}
}

func TestPokerNowMoney(t *testing.T) {
	second := func(play, after string) played {
		t.Helper()
		hands, problems := read(t, pokerNowLog(t, pokerNowHand(1, pokerNowSteal)+wrenShows+pokerNowHand(2, play)+after))
		if len(hands) != 2 {
			t.Fatalf("read %d hands, with problems %+v", len(hands), problems)
		}
		wantMoney(t, "big blind", hands[1].BigBlind, "2")
		return hands[1]
	}
	h := second(edit(t, pokerNowSteal, "WREN raises", "WREN posts a missing small blind of 1\nWREN posts a missed big blind of 2\nWREN raises", "collected 5", "collected 6"), "")
	wantMoney(t, "net after missed blinds", h.facts.Net, "3")
	wantMoney(t, "dead money", h.Seats[h.Hero].Dead, "1")

	if h = second(edit(t, pokerNowSteal, "raises to 6", "posts a straddle of 6"), ""); h.facts.Done.Has(facts.VPIP) {
		t.Error("a straddle counted as VPIP")
	}

	h = second(edit(t, pokerNowSteal, "MOSS posts a small blind of 1", "Dead Small Blind", "collected 5", "collected 4"), "")
	wantMoney(t, "net with no small blind", h.facts.Net, "2")

	h = second(pokerNowSteal, "MOSS paid 1.50 for the 7-2 bounty to WREN\nFEN paid 1.50 for the 7-2 bounty to WREN\nWREN collected 3.00 from the 7-2 bounty")
	wantMoney(t, "net with a bounty", h.facts.Net, "6")

	h = second(`MOSS posts a bet of 5 (bomb pot bet)
FEN calls 5 (bomb pot bet)
WREN calls 5 (bomb pot bet)
Flop:  [3♦, 8♥, 9♣]
Flop (second board):  [A♦, J♥, 4♣]
MOSS bets 10
FEN folds
WREN folds
Uncalled bet of 10 returned to MOSS
MOSS collected 15 from pot
Undealt cards: 3♦, 8♥, 9♣ [10♣, 5♦]`, "")
	if wantMoney(t, "net in a bomb pot", h.facts.Net, "-5"); h.facts.Chances.Has(facts.VPIP) || len(h.Boards) != 2 {
		t.Errorf("a bomb pot gave %+v", h)
	}

	h = second(`MOSS posts a small blind of 1
FEN posts a big blind of 2
WREN raises to 100 and go all in
MOSS folds
FEN calls 100 and go all in
WREN chooses to  run it twice.
Flop:  [3♦, 8♥, 9♣]
Turn: 3♦, 8♥, 9♣ [7♦]
River: 3♦, 8♥, 9♣, 7♦ [7♥]
River (second run): 3♦, 8♥, 9♣, 7♦ [K♥]
WREN collected 101 from pot with Three of a Kind, 7's (combination: 7♠, 7♦, 7♥, 9♣, 8♥)
FEN collected 100 from pot with Pair, K's on the second run  (combination: K♥, K♣, 9♣, 8♥, 7♦)`, "")
	if wantMoney(t, "net when run twice", h.facts.Net, "1"); h.Boards[1].String() != "3d 8h 9c 7d Kh" {
		t.Errorf("boards = %v", h.Boards)
	}
}

func TestPokerNowRefusals(t *testing.T) {
	first, second := pokerNowHand(1, pokerNowSteal)+wrenShows, pokerNowHand(2, pokerNowSteal)
	for entries, want := range map[string]string{
		first + upTo(second, "MOSS folds"):                                             "3 truncated",
		strings.TrimPrefix(first, upTo(first, "MOSS folds")) + second + wrenShows:      "truncated 3",
		first + edit(t, second, "collected 5", "collected 4"):                          "3 unbalanced",
		first + second + "The table chat has 3 messages\nMOSS tips the dealer 3":       "3 3",
		first + second + "WREN tips the dealer 3":                                      "3 unknown_line",
		first + edit(t, second, "No Limit Texas Hold'em", "(Pot Limit Omaha Hi/Lo 8)"): "3 unsupported_game",
	} {
		wantBrief(t, pokerNowLog(t, entries), want)
	}
	wantBrief(t, "19:00 -- starting hand #1 --\n19:01 -- ending hand #1 --\n", "malformed")
}

func TestPokerNowLogTooLongToHoldIsReadInParts(t *testing.T) {
	const padding = 8 << 10
	const count = handfile.MaxLog/padding + 1
	var entries strings.Builder
	for n := range count {
		entries.WriteString(pokerNowHand(n+1, pokerNowSteal) + "The admin says " + strings.Repeat("z", padding) + "\n")
		if n%100 == 0 {
			entries.WriteString(wrenShows)
		}
	}
	wantBrief(t, pokerNowLog(t, entries.String()), strings.TrimSpace(strings.Repeat("3 ", count)))
}
