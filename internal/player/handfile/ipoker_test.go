package handfile_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func ipokerSessions(t *testing.T) (cash, tournament string) {
	t.Helper()
	sessions := strings.SplitAfter(document(t, "ipoker.xml"), "</session>\n")
	return sessions[0], sessions[1]
}

const ipokerVersion = "<client_version>25.2.0.4</client_version>"

func TestIPokerCash(t *testing.T) {
	cash, _ := ipokerSessions(t)
	h := readOne(t, cash)
	if h.Site != poker.IPoker || h.ID != "9100001" || h.Tournament || h.PlayMoney || h.Currency.String() != "EUR" ||
		!h.Time.Equal(time.Date(2025, 3, 4, 20, 15, 7, 0, time.UTC)) || h.Board().String() != "Kh 7d 2c 4s" ||
		h.Seats[h.Hero].Cards.String() != "Ts Ks" || h.Seats[1].Name != "Salt & Pike" || !h.facts.Done.Has(facts.CBet) {
		t.Errorf("read %+v", h)
	}
	wantMoney(t, "big blind", h.BigBlind, "0.20")
	wantMoney(t, "rake", h.Fees, "0.15")
	wantMoney(t, "net", h.facts.Net, "1.40")
}

func TestIPokerAllInHeadsUp(t *testing.T) {
	_, tournament := ipokerSessions(t)
	f := readOne(t, tournament).facts
	if !f.Track.Tournament() || !f.Showdown || !f.Adjusted || f.Chances.Has(facts.CBet) || f.Position != poker.BB {
		t.Errorf("facts = %+v", f)
	}
	wantMoney(t, "net", f.Net, "9100")

	f = readOne(t, edit(t, tournament, "<nickname>Wren", "<nickname>Moss")).facts
	if !f.Showdown || f.WonShowdown || f.Position != poker.BTN {
		t.Errorf("the small blind's facts = %+v", f)
	}
}

func TestIPokerWritesOneHandInManyWays(t *testing.T) {
	cash, tournament := ipokerSessions(t)
	const check, bet = `<action no="6" player="Åsa" type="4" sum="€0"/>`, `<action no="7" player="Wren" type="5" sum="€0.85"/>`
	for name, tt := range map[string]struct{ text, same string }{
		"on one line":         {cash, strings.ReplaceAll(cash, "\n", "")},
		"left open":           {cash, upTo(cash, "</game>")},
		"out of order":        {cash, edit(t, cash, check, "", bet, bet+check)},
		"attributes reversed": {cash, edit(t, cash, bet, `<action sum='€0.85' cards="[cards]" type="5" player = "Wren" no="7" />`)},
		"bare ampersand":      {cash, edit(t, cash, "&amp;", "&")},
		"bracket in a name":   {cash, edit(t, cash, "Åsa", "a>b")},
		"wrong declaration":   {cash, edit(t, cash, "utf-8", "utf-16")},
		"bracket in the head": {cash, edit(t, cash, "Larch, 5501", "Larch <€5")},
		"comment":             {cash, edit(t, cash, bet, "<!-- a > b -->"+bet)},
		"empty seat":          {cash, edit(t, cash, "<players>", `<players><player seat="2" name="" chips="€0" win="€0" bet="€0"/>`)},
		"decimal commas":      {cash, edit(t, cash, "€0.", "€0,", "€1.", "€1,", "€2.", "€2,")},
		"symbol last":         {cash, edit(t, cash, "€0.10/€0.20", "0,10 €/0,20 €", `"€0.85"`, `"0,85 €"`, "<tablecurrency>EUR</tablecurrency>", "")},
		"stakes apart":        {cash, edit(t, cash, " €0.10/€0.20</gametype>", "</gametype><smallblind>€0.10</smallblind><bigblind>€0.20</bigblind>")},
		"small currency":      {cash, edit(t, cash, "EUR", "eur")},
		"in Russian":          {cash, edit(t, cash, "Holdem NL", "Holdem БЛ")},
		"day first":           {cash, edit(t, cash, "2025-03-04", "04.03.2025")},
		"named month":         {cash, edit(t, cash, "2025-03-04", "04-Mar-2025")},
		"points in thousands": {tournament, edit(t, tournament, ",", ".")},
		"spaces in thousands": {tournament, edit(t, tournament, ",", "\u00a0")},
		"no level given":      {tournament, edit(t, tournament, "<bigblind>1,000</bigblind>", "")},
		"uncalled bet inside": {tournament, edit(t, tournament, "18,200", "23,350")},
	} {
		if want, got := results(t, tt.text), results(t, tt.same); !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

// An uncalled bet smaller than the rake balances either way.
func TestIPokerPlacesAnUncalledBetByTheClientsVersion(t *testing.T) {
	cash, _ := ipokerSessions(t)
	small := edit(t, cash, `sum="€1.45"`, `sum="€0.10"`, `bet="€2.90"`, `bet="€1.55"`, "2025-", "2015-")
	wantBrief(t, small, "1.40")
	wantBrief(t, edit(t, small, ipokerVersion, ""), "1.30")
	wantBrief(t, edit(t, small, ipokerVersion, "<uncalled_bet_enabled>true</uncalled_bet_enabled>"), "1.40")
}

func TestIPokerBlinds(t *testing.T) {
	cash, tournament := ipokerSessions(t)
	const bigBlind = `<action no="2" player="Åsa" type="2" sum="€0.20"/>`

	t.Run("a newcomer's small blind is dead", func(t *testing.T) {
		wantBrief(t, edit(t, cash, bigBlind, bigBlind+`<action no="2" player="Wren" type="2" sum="€0.30"/>`,
			`win="€2.85" bet="€2.90"`, `win="€2.95" bet="€3"`), "1.40")
	})
	t.Run("a raiser's total counts the blind twice", func(t *testing.T) {
		raised := edit(t, cash, `type="23" sum="€0.60"`, `type="3" sum="€0.20"`,
			`player="Åsa" type="3" sum="€0.40"/>`, `player="Åsa" type="23" sum="€0.60"/><action no="5" player="Wren" type="3" sum="€0.40"/>`)
		wantBrief(t, edit(t, raised, `bet="€1.45"`, `bet="€1.65"`), "1.40")
		wantBrief(t, edit(t, raised, `bet="€1.45"`, `bet="€1.55"`), "unbalanced")
		wantBrief(t, edit(t, cash, `bet="€1.45"`, `bet="€1.65"`), "unbalanced") // she only called
	})
	t.Run("no small blind", func(t *testing.T) {
		wantBrief(t, edit(t, cash, `type="1" sum="€0.10"`, `type="8" sum="€0"`, `bet="€0.10"`, `bet="€0"`, "€2.85", "€2.75"), "1.30")
	})
	t.Run("an ante and then sitting out", func(t *testing.T) {
		h := readOne(t, edit(t, tournament, "<players>", `<players><player seat="9" name="Fen" chips="800" win="0" bet="100"/>`,
			`<round no="0">`, `<round no="0"><action no="0" player="Fen" type="15" sum="100"/><action no="4" player="Fen" type="9" sum="0"/>`,
			"18,200", "18,300"))
		wantMoney(t, "net", h.facts.Net, "9200")
	})
	t.Run("a short big blind does not set the level", func(t *testing.T) {
		h := readOne(t, edit(t, tournament, "<bigblind>1,000</bigblind>", "", `chips="14,250"`, `chips="800"`,
			`type="2" sum="1,000"`, `type="2" sum="700"`, `type="23" sum="2,000"`, `type="3" sum="200"`,
			`type="23" sum="14,150"`, `type="9" sum="0"`, `type="7" sum="7,000"`, `type="9" sum="0"`, "18,200", "1,600"))
		wantMoney(t, "big blind", h.BigBlind, "1000")
	})
	t.Run("limit stakes are the bet sizes", func(t *testing.T) {
		wantMoney(t, "big blind", readOne(t, edit(t, cash, "NL €0.10/€0.20", "L €0.20/€0.40")).BigBlind, "0.20")
	})
}

func TestIPokerGamesAndModes(t *testing.T) {
	cash, _ := ipokerSessions(t)
	if h := readOne(t, edit(t, cash, "Holdem NL", "PL", "S10 SK", "S10 SK D2 H3 C4")); h.Game.String() != "pl-omaha5" {
		t.Errorf("game = %s, want pl-omaha5", h.Game)
	}
	if h := readOne(t, edit(t, cash, ">real<", ">fun<")); !h.PlayMoney {
		t.Error("a table for fun was read as real money")
	}
	nameless := edit(t, cash, "<nickname>Wren</nickname>", "")
	if got := brief(outcomesOf(t, nameless, 0, handfile.Options{Hero: "åsa"})); got != "-1.45" {
		t.Errorf("with the hero option: %s, want -1.45", got)
	}
}

func TestIPokerRefusals(t *testing.T) {
	cash, _ := ipokerSessions(t)
	game := strings.Index(cash, "<game ")
	stub := edit(t, upTo(cash, `<round no="1">`), "<startdate>2025-03-04 20:15:07</startdate>", "") + "</game>"
	for name, tt := range map[string]struct {
		text  string
		code  problem.Code
		words string
	}{
		"stub":           {stub, problem.Truncated, "only its blinds"},
		"no session":     {cash[game:], problem.Truncated, "start of its file"},
		"no games":       {cash[:game] + "</session>", problem.Empty, "no hands"},
		"short deck":     {edit(t, cash, "Holdem NL", "Six Plus Holdem NL"), poker.UnsupportedGame, "Short deck"},
		"hi-lo":          {edit(t, cash, "Holdem NL", "Omaha Hi/Lo PL"), poker.UnsupportedGame, "Hi-lo"},
		"stud":           {edit(t, cash, "Holdem NL", "7 Card Stud L"), poker.UnsupportedGame, "Stud"},
		"observed":       {edit(t, cash, "<nickname>Wren", "<nickname>Fen"), poker.NoHero, "not dealt"},
		"unknown action": {edit(t, cash, `type="5"`, `type="44"`), handfile.UnknownLine, "44"},
		"cash-out":       {edit(t, cash, `name="Wren"`, `name="Wren" cashout="1"`), handfile.UnknownLine, "cashed out"},
		"lost action":    {edit(t, cash, `bet="€1.45"`, `bet="€1.55"`), poker.Unbalanced, "1.55"},
		"bad amount":     {edit(t, cash, `sum="€0.60"`, `sum="€0.6025"`), problem.Malformed, "0.6025"},
		"bad date":       {edit(t, cash, "2025-03-04", "03/24/2025"), problem.Malformed, "03/24/2025"},
		"broken tag":     {edit(t, cash, `type="5"`, `type=<5`), problem.Malformed, "type=<5"},
		"other XML":      {`<?xml version="1.0"?><settings><game id="1"/></settings>`, problem.UnknownFormat, "recognised"},
	} {
		t.Run(name, func(t *testing.T) {
			if p := refuseOne(t, tt.text, tt.code); !strings.Contains(p.Message, tt.words) {
				t.Errorf("message = %q, want it to say %q", p.Message, tt.words)
			}
		})
	}
	wantBrief(t, cash+cash[game:], "1.40 truncated")
}

func TestIPokerHandCutAnywhereIsTruncated(t *testing.T) {
	cash, tournament := ipokerSessions(t)
	for _, text := range []string{cash, tournament} {
		for end := strings.Index(text, "gamecode") + len("gamecode"); end < strings.LastIndex(text, "</round>"); end++ {
			wantBrief(t, text[:end], "truncated")
		}
	}
}
