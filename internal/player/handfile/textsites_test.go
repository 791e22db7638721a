package handfile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Each of these files in testdata holds the same deal.
var textSites = []struct {
	file     string
	site     poker.Site
	id       string
	currency string
}{
	{"ggpoker.txt", poker.GGPoker, "HD500100200", "USD"},
	{"pokerstars.txt", poker.PokerStars, "500100200", "USD"},
	{"wpn.txt", poker.WPN, "500100200", "USD"},
	{"wpn-old.txt", poker.WPN, "500100200", "USD"},
	{"winamax.txt", poker.Winamax, "5001002-17-1741984205", "EUR"},
	{"888.txt", poker.Poker888, "500100200", "USD"},
	{"partypoker.txt", poker.PartyPoker, "1741984205000larch7x2qk", "USD"},
	{"partypoker-old.txt", poker.PartyPoker, "500100200", "USD"},
	{"ignition.txt", poker.Ignition, "500100200", "USD"},
	{"coinpoker.txt", poker.CoinPoker, "500100200", "USDT"},
	{"betclic.txt", poker.Betclic, "01JPB4S9K6D2F7G3H8N5P0Q4HD", "EUR"},
	{"unibet.txt", poker.Unibet, "500100200", "EUR"},
}

func eachTextSite(t *testing.T, test func(t *testing.T, text string)) {
	for _, s := range textSites {
		t.Run(s.file, func(t *testing.T) { test(t, document(t, s.file)) })
	}
}

func TestOneDealReadsAlikeOnEverySite(t *testing.T) {
	want := readOne(t, document(t, "pokerstars.txt")).facts
	for _, s := range textSites {
		text := document(t, s.file)
		checkReadings(t, []reading{{s.file, text, "net=6.80 fees=0.70 bb=1 game=nl-holdem time=2025-03-14T20:30:05 players=4 " +
			"position=co cards=AhQh board=Kd7c2hTs vpip pfr cbet flop !showdown !tournament !play"}})
		want.Site, want.ID, want.Currency = s.site, s.id, poker.NewCurrency(s.currency)
		h := readOne(t, text)
		if h.facts != want || h.Button != 1 || h.SmallBlind != poker.Unit/2 {
			t.Errorf("%s gives button %d, small blind %s and\n%+v, want\n%+v", s.file, h.Button, h.SmallBlind, h.facts, want)
		}
	}
}

func TestNamesAreOpaque(t *testing.T) {
	names := []string{
		"a: b", "[x] (host)", "Hero 2", "Her", "folds", "calls 5", "big blind", "Seat 9", "Dealt", "Main pot", "Total",
		"$5.00", "12345", "x (7)", "posts ante", "wins", "Player", "Table", "Board", "Игрок", "No.1", "#1 fan", "**star**", "Asiento 1",
	}
	eachTextSite(t, func(t *testing.T, text string) {
		if !strings.Contains(text, "old fox") {
			t.Skip("the site names players by position")
		}
		want := readOne(t, text).facts
		for _, name := range names {
			hands, problems := read(t, edit(t, text, "old fox", name))
			if len(hands) != 1 || len(problems) != 0 || hands[0].facts != want {
				t.Errorf("an opponent named %q gives %d hands and %+v", name, len(hands), problems)
			}
			if strings.HasPrefix(name, "Her") {
				continue
			}
			hands, problems = read(t, strings.NewReplacer("[Hero]", "[Hero]", "Hero", name).Replace(text))
			if len(hands) != 1 || len(problems) != 0 || hands[0].facts != want {
				t.Errorf("a hero named %q gives %d hands and %+v", name, len(hands), problems)
			}
		}
	})
}

func TestCutAnywhereIsNeverAnotherResult(t *testing.T) {
	eachTextSite(t, func(t *testing.T, text string) {
		want := readOne(t, text).facts
		seats := strings.Index(text, "Seat ")
		for n := 1; n < len(text); n++ {
			got := outcomesOf(t, text[:n], len(text), handfile.Options{})
			if len(got) != 1 || got[0].Code == "" && got[0].Facts != want || got[0].Code != "" && n > seats && got[0].Code != problem.Truncated {
				t.Fatalf("cut after %q gives %+v", text[max(0, n-40):n], got)
			}
		}
	})
}

func TestMissingActionIsNoticed(t *testing.T) {
	eachTextSite(t, func(t *testing.T, text string) {
		lines := strings.Split(text, "\n")
		call := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(strings.ToLower(line), "calls") })
		refuseOne(t, strings.Join(slices.Delete(lines, call, call+1), "\n"), poker.IllegalAction)
	})
}

func TestEndlessBettingIsRefused(t *testing.T) {
	for _, file := range []string{"wpn.txt", "888.txt"} {
		refuseOne(t, edit(t, document(t, file), "old fox checks\n", strings.Repeat("old fox checks\n", 600)), problem.TooLarge)
	}
}

func TestAnyTwoFilesJoin(t *testing.T) {
	const mail = "From: support\nSubject: Your last 2 hands, $5 bonus inside\n\nHere is hand #1 of 2:\n"
	for _, first := range textSites {
		for _, second := range textSites {
			a, b := document(t, first.file), document(t, second.file)
			want := slices.Concat(results(t, a), results(t, b))
			for how, text := range map[string]string{
				"directly":         a + b,
				"with no line end": strings.TrimSpace(a) + b,
				"double-spaced":    strings.ReplaceAll(a+b, "\n", "\n\n"),
				"indented":         strings.ReplaceAll("\n"+a+b, "\n", " \n  "),
				"in an e-mail":     mail + a + mail + b + "\nGood luck,\nRoom 101, 5 High Street\nYou have $20 to claim\n",
			} {
				if got := results(t, text); !slices.Equal(got, want) {
					t.Errorf("%s and %s joined %s give %+v", first.file, second.file, how, got)
				}
			}
		}
	}
}

func TestReadingAHandAllocatesNothing(t *testing.T) {
	const hands = 100
	eachTextSite(t, func(t *testing.T, text string) {
		chunks := split(t, strings.Repeat(text, hands))
		var reader handfile.Reader
		if allocs := testing.AllocsPerRun(3, func() { readAll(t, &reader, chunks) }); allocs > hands/10 {
			t.Errorf("%d hands take %.0f allocations", hands, allocs)
		}
	})
}

func BenchmarkTextSites(b *testing.B) {
	for _, s := range textSites {
		b.Run(strings.TrimSuffix(s.file, ".txt"), func(b *testing.B) {
			text := strings.Repeat(document(b, s.file)+"\n\n", 500)
			chunks := split(b, text)
			var reader handfile.Reader
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				readAll(b, &reader, chunks)
			}
		})
	}
}

func split(t testing.TB, text string) (chunks []handfile.Chunk) {
	var splitter handfile.Splitter
	for chunk, err := range splitter.Split("hands.txt", strings.NewReader(text)) {
		if err != nil {
			t.Fatal(err)
		}
		chunks = append(chunks, chunk)
	}
	return chunks
}

func readAll(t testing.TB, reader *handfile.Reader, chunks []handfile.Chunk) {
	for i := range chunks {
		for e := range reader.Entries(&chunks[i]) {
			if e.Problem != nil {
				t.Fatal(e.Problem)
			}
		}
	}
}
