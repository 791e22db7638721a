package handfile_test

import "testing"

func TestUnibet(t *testing.T) {
	base := document(t, "unibet.txt")
	const header, hero = "Unibet Hand #500100200 - ", "Hero[Unibet_5a1c7e]"
	chips := edit(t, base, "€", "", " Rake 0.70", "", "13.80", "14.50", "23.80", "24.50", "6.80", "7.50")
	older := func(text string) string {
		return edit(t, text, header, "Game #500100200: Table €100 - late - ", "UTC ", "", "[Unibet_5a1c7e]", "")
	}
	newcomer := hero + " posts missed small blind €0.50\n" + hero + " posts new player's blind €1\nQuill_7 posts"
	checkReadings(t, []reading{
		{"a tournament", edit(t, chips, "00 - 0.50", "00, Tournament #7, €4.65 + €0.35 - 0.50", " - UTC", " - Total prize €10 - UTC"),
			"tournament !play net=7.50 id=500100200 game=nl-holdem"},
		{"play money", chips, "play !tournament"},
		{"the older header", older(base), "net=6.80 id=500100200 currency=EUR time=2025-03-14T20:30:05"},
		{"a tournament under the older header", older(chips), "tournament !play"},
		{"the account marks the hero among shown cards", edit(t, base, "Hero", "rook", "Dealt in marlin", "Dealt to marlin [2c 3c]"), "net=6.80 cards=AhQh"},
		{"a newcomer posts before the blinds", edit(t, base, "Quill_7 posts", newcomer, "14.50", "15", "13.80", "14.30", "€17 and won €23.80", "€17.50 and won €24.30"),
			"net=6.80 position=co"},
		{"pots by name", edit(t, base, "wins €13.80", "wins side pot #1, €3.80\n"+hero+" wins €10 from main pot"), "net=6.80"},
		{"all-in, and timed out", edit(t, base, hero+" (€100)", hero+" (€17)", "bets €10", "bets €10, and is all-in", "old fox checks", "old fox checks  (timed out)"), "net=6.80"},
		{"a seat that sits out", edit(t, base, "*** Blinds", "Seat 7: away (€0) (sitting out)\n*** Blinds"), "players=4 currency=EUR"},
		{"the printed net differs", edit(t, base, "won €23.80", "won €25"), "refused:unbalanced"},
		{"the hero left before the end", edit(t, base, hero+" wins €13.80\n", ""), "refused:unbalanced"},
	})
}
