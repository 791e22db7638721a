package summaryfile_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/summaryfile"
	"github.com/pokeriq/pokeriq/internal/player/tournament"
)

const (
	ggPoker = `Tournament #71, Night Owl, $5K GTD, Hold'em No Limit
Buy-in: $4.6+$0.4+$5
1,090 Players
Total Prize Pool: $5,014
Tournament started 2026/01/22 03:00:00
3th : Hero, $1,250.5
You finished the tournament in 3th place.
You received a total of $1,250.5.`

	pokerStars = `PokerStars Tournament #71, No Limit Hold'em
Buy-In: $9.10/$0.90 USD
3 players
Total Prize Pool: $27.30 USD
Tournament started 2026/01/09 2:30:00 CUST [2026/01/08 19:30:00 ET]
1: tovik (Korea, Republic of), $17.30 (63%)
2: mar(n)el (Sweden), $10.00 (37%)
3: osk_b (Finland),
You finished in 2nd place (eliminated at hand #1001).`

	winamax = `Winamax Poker - Tournament summary : OWL (2) 5\u20ac(71) - Late Registration
Player : Hero
Buy-In : 2.25€ + 2.25€ + 0.50€
Registered players : 90
Prizepool : 202.50€
Tournament started 2026/02/04 19:00:00 UTC
You played 1h 4min 9s
You finished in 3rd place
You won 20€ + Bounty 6.75€`

	poker888 = `***** Tournament Summary *****
Tournament ID: 71
Buy-In: $ 15 + $ 1,50
old fox finished 3/70 and won $ 1.132,30`
)

func upTo(text, mark string) string {
	before, _, _ := strings.Cut(text, mark)
	return before
}

// brief gives a summary's money, or the code of its problem.
func brief(text string, opts summaryfile.Options) string {
	s, _, fault := summaryfile.Read(strings.Split(text, "\n"), opts)
	if fault != nil {
		return string(fault.Code)
	}
	var book tournament.Book
	book.Add(s)
	t := book.Results(nil).Tournaments[0]
	words := []string{fmt.Sprintf("%s paid %v won %v", s.Currency, t.Cost, t.Won)}
	for _, extra := range []struct {
		applies bool
		words   string
	}{
		{t.Play, "play"}, {t.Bounties > 0, fmt.Sprint("bounties ", t.Bounties)}, {t.Tickets > 0, fmt.Sprint("tickets ", t.Tickets)},
		{t.BountiesUnknown, "bounties unknown"}, {t.OtherPrize != nil, "and " + s.OtherPrize},
	} {
		if extra.applies {
			words = append(words, extra.words)
		}
	}
	return strings.TrimSpace(strings.Join(words, ", "))
}

func TestWhatWasPaidAndWon(t *testing.T) {
	const starsEnd = "You finished in 2nd place (eliminated at hand #1001)."
	tests := []struct {
		name, text string
		edits      []string
		want       string
	}{
		{"GGPoker", ggPoker, nil, "USD paid 10 won 1250.5"},
		{"re-entries", ggPoker, []string{"You received", "You made 2 re-entries and received"}, "USD paid 30 won 1250.5"},
		{"a total over the place's prize", ggPoker, []string{"of $1,250.5", "of $1,260"}, "USD paid 10 won 1260"},
		{"a seat", ggPoker, []string{"$1,250.5", "$50 Entry"}, "USD paid 10 won 50, tickets 50"},
		{"tournament dollars", ggPoker, []string{"$1,250.5", "T$50"}, "USD paid 10 won 50, tickets 50"},
		{"out on day 1", ggPoker, []string{"$1,250.5", "0 chips"}, "USD paid 10 won 0"},
		{"through to day 2", ggPoker, []string{
			"Hero, $1,250.5", "Hero, $0 Entry$7.02", "You received a total of $1,250.5", "You have re-entered 1 times, and have advanced to Day2 with 20,801 chips",
		}, "USD paid 20 won 7.02"},
		{"a spin", ggPoker, []string{"$4.6+$0.4+$5", "$0.25", "the tournament ", "", "\nYou received a total of $1,250.5.", ""}, "USD paid 0.25 won 1250.5"},
		{"yuan", ggPoker, []string{"$", "¥"}, "CNY paid 10 won 1250.5"},
		{"a prize in another currency", ggPoker, []string{"$1,250.5", "¥80"}, "USD paid 10 won 0, and ¥80"},
		{"cut off in the buy-in", ggPoker[:80], nil, "truncated"},
		{"cut off in the prize", upTo(ggPoker, ",250"), nil, "truncated"},
		{"two currencies in a buy-in", ggPoker, []string{"+$5", "+€5"}, "malformed"},
		{"an unknown currency", ggPoker, []string{"$", "฿"}, "malformed"},
		{"a refund", ggPoker + "\nYou were refunded $5.", nil, "unknown_line"},
		{"two with one header", ggPoker + "\nBuy-in: $5", nil, "malformed"},

		{"PokerStars", pokerStars, nil, "USD paid 10 won 10"},
		{"no prize", pokerStars, []string{"2nd", "3rd"}, "USD paid 10 won 0"},
		{"out before the places are settled", pokerStars, []string{"in 2nd place", "the tournament"}, "USD paid 10 won 0"},
		{"a second entry", pokerStars, []string{"mar(n)el", "osk_b [2]"}, "USD paid 20 won 10"},
		{"re-entries and bounties", pokerStars + "\nYou made 2 re-entries for a total of $20.00.\nYou collected 3 bounties for a total of USD 1,007.50.",
			[]string{"$9.10/", "$4.10/$5.00/"}, "USD paid 30 won 1017.5, bounties 1007.5"},
		{"rebuys", pokerStars + "\nYou made 2 rebuys and 1 addons for a total of USD 27.30.", nil, "USD paid 37.3 won 10"},
		{"a knockout", pokerStars, []string{"$9.10/", "$4.10/$5.00/"}, "USD paid 10 won 10, bounties unknown"},
		{"a knockout of the older form", pokerStars, []string{"3 players", "9 players"}, "USD paid 10 won 10, bounties unknown"},
		{"Canadian dollars", pokerStars, []string{"USD", "CAD"}, "CAD paid 10 won 10"},
		{"play money", pokerStars, []string{"$", "", " USD", ""}, "paid 10 won 10, play"},
		{"points", pokerStars, []string{"$9.10/$0.90 USD", "100 FPP"}, "FPP paid 100 won 0, and $10.00"},
		{"a freeroll", pokerStars, []string{"Buy-In: $9.10/$0.90 USD", "Freeroll"}, "USD paid 0 won 10"},
		{"a satellite", pokerStars, []string{
			"3 players", "3 players\nTarget Tournament #9 Buy-In: $10.00/1.00 USD", "$10.00 (37%)", " (qualified for the target tournament)",
		}, "USD paid 10 won 11, tickets 11"},
		{"a seat with no price", pokerStars, []string{"$10.00 (37%)", "(qualified for the target tournament)"}, "USD paid 10 won 0, and A seat in the target tournament"},
		{"a ticket with a price", pokerStars, []string{"$10.00 (37%)", "$1.50 Step 2 Ticket"}, "USD paid 10 won 1.5, tickets 1.5"},
		{"a ticket named for its prize pool", pokerStars, []string{"$10.00 (37%)", "$50K Final ticket"}, "USD paid 10 won 0, and $50K Final ticket"},
		{"an e-mail without standings", upTo(pokerStars, "1: tovik") +
			"Dear osk_b,\nYou finished the tournament in 2nd place. A USD 10.00 award has been credited to your account.", nil, "USD paid 10 won 10"},
		{"a saved e-mail", pokerStars, []string{"2nd", "3rd", "(Finland),", "(Finland),=20"}, "USD paid 10 won 0"},
		{"a player called Hero", pokerStars, []string{starsEnd, "", "tovik", "Hero"}, "USD paid 10 won 17.3"},
		{"no word of the hero", pokerStars, []string{starsEnd, ""}, "no_hero"},
		{"a railbird", pokerStars, []string{starsEnd, "There are no personal statistics because you did not play in this tournament."}, "no_hero"},
		{"still playing", pokerStars, []string{starsEnd, "", "tovik", "Hero", "$17.30 (63%)", "still playing"}, "unfinished"},
		{"the hero's line is missing", pokerStars, []string{"2: mar", "4: mar"}, "truncated"},

		{"Winamax", winamax, nil, "EUR paid 5 won 26.75, bounties 6.75"},
		{"a ticket", winamax, []string{"20€ + Bounty", "Ticket 20€ + Bounty"}, "EUR paid 5 won 26.75, bounties 6.75, tickets 20"},
		{"rebuys and an add-on", winamax, []string{
			"Registered", "Rebuy cost : 4€ + 1€\nAddon cost : 3€\nYour rebuys : 2\nYour addons : 1\nTotal rebuys : 60\nRegistered", " + Bounty 6.75€", "",
		}, "EUR paid 18 won 20"},
		{"rebuys without a price", winamax, []string{"Registered", "Your rebuys : 2\nRegistered"}, "truncated"},
		{"a prize in kind", winamax, []string{"20€ +", "a cap +"}, "EUR paid 5 won 6.75, bounties 6.75, and a cap"},
		{"no result", upTo(winamax, "You f"), nil, "truncated"},

		{"888poker", poker888, nil, "USD paid 16.5 won 1132.3"},
		{"signs after", poker888, []string{"$ 15 + $ 1,50", "0,09 € + 0,01 €", "$ 1.132,30", "1 200,5 €"}, "EUR paid 0.1 won 1200.5"},
		{"free in any language", poker888, []string{"$ 15 + $ 1,50", "Gratuito"}, "USD paid 0 won 1132.3"},
		{"a rebuy and add-ons", poker888, []string{
			"old fox", "Rebuy: $ 15\nAdd-On: $ 10\nold fox performed 1 rebuys\nold fox performed 2 add-ons\nold fox",
		}, "USD paid 51.5 won 1132.3"},
		{"another site's", "***** Tournament Summary *****\nThe Owl (71)\nBuy-In: $5", nil, "unknown_format"},
	}
	for _, test := range tests {
		if got := brief(strings.NewReplacer(test.edits...).Replace(test.text), summaryfile.Options{}); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestTheHeroCanBeNamed(t *testing.T) {
	text := upTo(pokerStars, "\nYou finished")
	for hero, want := range map[string]string{"TOVIK": "USD paid 10 won 17.3", "nobody": "no_hero"} {
		if got := brief(text, summaryfile.Options{Hero: hero}); got != want {
			t.Errorf("%s: got %q, want %q", hero, got, want)
		}
	}
}

func TestWhichTournamentItWas(t *testing.T) {
	const file = "a.zip/888poker20260826 Tournament PKO Owl (71) No Limit Holdem.txt - Summary.txt"
	for text, want := range map[string]string{
		ggPoker:    "ggpoker 71 Night Owl, $5K GTD 2026-01-22 03:00:00 3/1090",
		pokerStars: "pokerstars 71 No Limit Hold'em 2026-01-09 00:30:00 2/3",
		winamax:    "winamax 71 OWL (2) 5€ 2026-02-04 19:00:00 3/90",
		poker888:   "888 71 PKO Owl 2026-08-26 12:00:00 3/70",
	} {
		lines := strings.Split(text+"\nRegards", "\n")
		s, used, fault := summaryfile.Read(lines, summaryfile.Options{File: file})
		if fault != nil || used != len(lines)-1 {
			t.Fatalf("%s: %v, after %d lines", want, fault, used)
		}
		if got := fmt.Sprintf("%s %d %s %s %d/%d", s.Site, s.Number, s.Name, s.Start.Format(time.DateTime), s.Place, s.Players); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{ggPoker, pokerStars, winamax, poker888} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines := strings.Split(text, "\n")
		s, used, fault := summaryfile.Read(lines, summaryfile.Options{})
		if used > len(lines) || (s == nil) == (fault == nil) {
			t.Fatalf("%+v and %v, from %d of %d lines", s, fault, used, len(lines))
		}
		if s != nil && (s.Entries < 1 || min(s.BuyIn, s.BuyIn*1000+s.Extra, s.Prize, s.Bounties, s.Tickets) < 0) {
			t.Fatalf("%+v", s)
		}
	})
}
