package handfile_test

import (
	"strings"
	"testing"
)

func TestCoinPoker(t *testing.T) {
	base := document(t, "coinpoker.txt")
	allIn := ending(t, edit(t, base, "old fox (₮120", "old fox (₮20"), "old fox: calls ₮4", `old fox: ALLIN ₮17
Hero: calls ₮13
*** TURN *** [Kd 7c 2h] [Ts]
*** RIVER *** [Kd 7c 2h Ts] [Jd]
*** SHOWDOWN ***
Hero: shows [Ah Qh] (Straight)
old fox: shows [Kc 9c] (One Pair)
Hero collected ₮39 from pot
*** SUMMARY ***
Total pot ₮40.50 | Rake ₮1.50
Seat 6: Hero showed [Ah Qh]
`)
	const (
		collected = "Hero collected ₮39 from pot\n"
		heroOut   = "Hero cashed out the hand for ₮8 | Cash Out Fee ₮0.10\n"
		foxOut    = "old fox cashed out the hand for ₮30 | Cash Out Fee ₮0.30\n"
	)
	const brokeBlind = `CoinPoker Hand #9: NLH (100/200/25) 2026/07/03 04:30:11 -05
Tournament '₮1 Rapid' '7' 7-max Seat #1 is the button
Seat 1: Hero (5,000.50 in chips)
Seat 2: 7a1f (20.25 in chips)
Seat 3: 30455 (3,000 in chips)
Hero: posts ante 25
7a1f: posts ante 20.25 ALLIN
30455: posts ante 25
7a1f: posts small blind 100
30455: posts big blind 200
*** HOLE CARDS ***
Dealt to Hero [9s 4d]
Hero: folds
30455: RETURN 200
*** FLOP *** [Kd 7c 2h]
*** TURN *** [Kd 7c 2h] [Ts]
*** RIVER *** [Kd 7c 2h Ts] [Jd]
*** SHOWDOWN ***
30455 collected 70.25 from pot
*** SUMMARY ***
Total pot 70.25
Seat 3: 30455 won (70.25)
`
	bombPot := ending(t, edit(t, base, "NLH (₮0.50/₮1)", "NLH BombPot (₮0.50/₮1/₮2)"), "Quill_7: posts", `old fox: posts ante ₮2
Hero: posts ante ₮2
*** HOLE CARDS ***
Dealt to Hero [Ah Qh]
*** FIRST FLOP *** [Kd 7c 2h]
*** SECOND FLOP *** [As 5c 5h]
old fox: checks
Hero: bets ₮3
old fox: folds
Hero: RETURN ₮3
Hero collected ₮2 from pot
Hero collected ₮2 from pot
*** SUMMARY ***
Total pot ₮4 | Rake ₮0
Hand was run with two boards
`)
	splash := func(text string) string {
		return edit(t, text, "Quill_7: posts", "SPLASH dropped ₮5\nQuill_7: posts")
	}
	checkReadings(t, []reading{
		{"ALLIN is the chips added", allIn, "net=19 showdown won adjusted"},
		{"a raise leaves out the automatic blind", edit(t, base, "Hero: raises ₮2 to ₮3", "Hero: AUTOBB ₮1\nHero: raises ₮1 to ₮2"), "net=6.80 position=co pfr"},
		{"but not one that is posted before the deal", edit(t, base, "*** HOLE", "Hero: posts auto big blind ₮1\n*** HOLE"), "net=6.80"},
		{"a straddle", edit(t, base, "Hero: raises ₮2", "Hero: STRADDLE ₮2\nHero: raises ₮1"), "net=6.80"},
		{"the winner gets the splash", splash(edit(t, base, "pot ₮14.50", "pot ₮19.50")), "net=11.80"},
		{"winners share the splash", splash(edit(t, allIn, "₮40.50", "₮45.50", collected, "Hero collected ₮19.50 from pot\nold fox collected ₮19.50 from pot\n")), "net=2"},
		{"a cash-out is printed for each pot", edit(t, allIn, collected, heroOut+heroOut), "net=-12 won"},
		{"both cash out, and the hero's cards win", edit(t, allIn, collected, heroOut+foxOut), "net=-12 won"},
		{"both cash out, and they lose", edit(t, allIn, collected, heroOut+foxOut, "[Jd]", "[3d]"), "net=-12 !won"},
		{"a blind that the ante left nothing for", brokeBlind, "tournament net=-25 position=btn time=2026-07-03T09:30:11"},
		{"a bomb pot", bombPot, "net=2 bb=1 boards=2 !vpip? !cbet?"},
		{"an offset with minutes", edit(t, base, "21:30:05 CET", "02:00:05 +0530"), "time=2025-03-13T20:30:05"},
		{"PokerStars' wording", edit(t, strings.ReplaceAll(base, "₮", ""), "NLH (0.50/1)", "Hold'em No Limit (0.50/1 ) -",
			"Hero: RETURN 10", "Uncalled bet (10) returned to Hero"), "net=6.80 currency=USDT !play"},
	})
}
