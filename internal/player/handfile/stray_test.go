package handfile_test

import (
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/handfile"
)

func TestWhatIsNotReadIsNamed(t *testing.T) {
	stars := document(t, "pokerstars.txt")
	branded := func(header string) string { return edit(t, stars, "PokerStars Hand #", header) }
	ownFormat := func(header string) string { return edit(t, stars, upTo(stars, "\n"), header) }
	translated := func(header, seat string) string {
		return edit(t, stars, "PokerStars Hand #", header, "Seat ", seat+" ", "Table ", "T ")
	}
	tests := []struct {
		text string
		code problem.Code
		says string
	}{
		{ownFormat("Full Tilt Poker Game #7001002: Table Elm (6 max) - $1/$2 - No Limit Hold'em - 9:05:00 ET - 2010/07/01"), problem.UnknownFormat, "Full Tilt"},
		{ownFormat("4aces Game #7001002 - Hold'em"), problem.UnknownFormat, "4aces"},
		{branded("GAME #"), problem.UnknownFormat, "iPoker"},
		{edit(t, document(t, "888.txt"), "888poker", "Betfair Poker"), problem.UnknownFormat, "Betfair"},
		{"<description type=\"Holdem\" stakes=\"No Limit ($1/$2)\"/>\n<game id=\"1-2\">\n</game>\n", problem.UnknownFormat, "Merge"},
		{"<Game hhversion=\"4\" id=\"7001002\" date=\"2014-03-14 20:30:05\">\n<Seats/>\n</Game>\n", problem.UnknownFormat, "Microgaming"},
		{"player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n", problem.UnknownFormat, "ledger"},
		{translated("Mano n.º ", "Asiento"), problem.UnknownFormat, "Spanish"},
		{translated("Раздача PokerStars №", "Место"), problem.UnknownFormat, "Russian"},
		{translated("PokerStars Hand #", "Platz"), problem.UnknownFormat, "German"},

		{"Full Tilt Poker Tournament Summary Night Owl (71) Hold'em No Limit\nBuy-In: $4 + $1\n", handfile.Summary, "summary"},
		{`{"spec_version":"1.0.0","tournament_number":"T#71","tournament_finishes_and_winnings":[]}` + "\n", handfile.Summary, "summary"},
	}
	for _, test := range tests {
		t.Run(test.says, func(t *testing.T) {
			if p := refuseOne(t, test.text, test.code); !strings.Contains(p.Message, test.says) {
				t.Errorf("the message is %q", p.Message)
			}
			for _, s := range textSites {
				hand := document(t, s.file)
				all := wantBrief(t, hand+test.text+hand, "6.80 "+string(test.code)+" 6.80")
				if !strings.Contains(all[1].Message, test.says) {
					t.Errorf("between hands of %s, the message is %q", s.file, all[1].Message)
				}
			}
		})
	}
}

func TestPlayWithNoHeaderIsReported(t *testing.T) {
	eachTextSite(t, func(t *testing.T, text string) {
		_, tail, _ := strings.Cut(text, "Seat 6: ")
		tail = "Seat 6: " + tail
		wantBrief(t, text+"\n"+tail+text, "6.80 truncated 6.80")
	})
}

func TestOtherTextIsNoHandHistory(t *testing.T) {
	refuseOne(t, "Shopping\nPlace 2 orders: milk\neggs\n", problem.UnknownFormat)
	refuseOne(t, "\n \n", problem.Empty)
}
