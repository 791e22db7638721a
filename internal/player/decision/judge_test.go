package decision_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

var cash = game{raked: true}

func tournament(stack float64) game {
	return game{players: 8, stack: stack, ante: 0.125, tournament: true}
}

func headsUp(stack float64) game { return game{players: 2, stack: stack} }

func (g game) with(s stacks) game {
	g.stacks = s
	return g
}

func TestSoundPlayIsFine(t *testing.T) {
	for _, tt := range []struct {
		game       game
		hand, play string
	}{
		{cash, "A5s", "*lj raise 2.5"},
		{cash, "KTo", "*lj fold"},
		{cash, "K8o", "*btn raise 2.5"},
		{cash, "K8o", "*btn fold"},
		{cash, "J8s", "*sb call"},
		{cash, "55", "lj call, hj call, *btn call"},
		{cash, "72o", "lj call, *bb check"},
		{cash, "96s", "btn raise 2.5, *bb call"},
		{cash, "A4s", "co raise 2.5, *btn raise 8"},
		{cash, "65s", "hj raise 2, btn call, *sb raise 10"},
		{cash, "AA", "co raise 2.5, *btn call"},
		{cash, "AA", "co raise 2.2, *bb raise 12, co raise 26, *bb call"},
		{cash, "AKo", "*co raise 2, bb raise 6.5, *co raise 18, bb shove, *co call"},
		{cash, "KQo", "hj call, *btn raise 6, bb raise 20, *btn fold"},
		{cash, "JJ", "lj shove, *bb fold"},
		{tournament(60).with(stacks{"btn": 7}), "JTs", "lj raise 2, co call, *btn shove"},
		{tournament(50).with(stacks{"co": 10}), "JTs", "hj raise 2.2, *co shove"},
		{tournament(26), "KQo", "*co raise 2, bb shove, *co fold"},
		{tournament(30), "A9o", "utg1 call, *sb call"},
		{tournament(40).with(stacks{"bb": 2}), "72o", "btn raise 2, *bb call"},
		{tournament(20).with(stacks{"btn": 5.31}), "KQo", "hj raise 2.5, *btn raise 5.3, bb shove, *btn call"},
		{tournament(60).with(stacks{"sb": 3.6}), "87o", "lj raise 2.1, co call, btn call, sb shove, *bb fold"},
		{tournament(40).with(stacks{"hj": 14}), "QJs", "*hj raise 2, btn raise 6, *hj fold"},
		{headsUp(7.5), "T3s", "*btn shove"},
		{headsUp(5.5), "Q2o", "btn shove, *bb call"},
		{headsUp(6), "63s", "*btn shove"},
		{headsUp(3), "63s", "*btn fold"},
	} {
		if d := tt.game.judge(t, tt.hand, tt.play); d.Verdict != decision.Fine || d.Loss != 0 {
			t.Errorf("%s, %s: %v, %v", tt.hand, tt.play, d.Verdict, d.Reason)
		}
	}
}

func TestMistakesArePriced(t *testing.T) {
	for _, tt := range []struct {
		game        game
		hand, play  string
		want        string
		least, most float64 // the loss
	}{
		{cash, "AA", "*lj fold", "first_in tight_fold raise", 5, 15},
		{cash, "72o", "*lj raise 2.5", "first_in loose_raise fold", 0.3, 1.2},
		{cash, "J4o", "*hj call", "first_in loose_limp fold", 0.2, 1},
		{cash, "K9o", "*lj shove", "first_in loose_all_in fold", 1, 15},
		{cash, "72o", "lj call, *bb fold", "limped_pot free_fold check", 0.1, 1},
		{cash, "KK", "lj call, *btn call", "limped_pot missed_raise raise", 1, 8},
		{cash, "AKo", "lj raise 3, *sb fold", "facing_open tight_fold raise", 0.5, 3},
		{cash, "J6o", "co raise 4, *btn call", "facing_open loose_call fold", 1, 3},
		{cash, "K3o", "lj raise 3, hj call, *co call", "facing_open_and_callers loose_call fold", 1, 3},
		{cash, "Q7o", "*lj call, hj raise 4.5, *lj call", "raised_after_limping loose_call fold", 1, 3.5},
		{cash, "Q6o", "*lj raise 2.5, btn raise 9, *lj call", "facing_three_bet loose_call fold", 2, 5},
		{cash, "J4o", "lj call, *btn raise 4, lj raise 14, *btn call", "facing_three_bet loose_call fold", 2, 8},
		{cash, "KK", "btn raise 2.5, *sb raise 11, btn raise 24, *sb fold", "facing_four_bet tight_fold raise", 10, 60},
		{cash, "KK", "lj shove, *btn fold", "facing_all_in tight_fold call", 5, 60},
		{cash, "72o", "lj shove, *bb call", "facing_all_in loose_call fold", 40, 65},
		{tournament(13), "ATs", "*btn fold", "first_in tight_fold raise", 1, 3},
		{tournament(15), "AQo", "co raise 2, *sb fold", "facing_open tight_fold raise", 1, 5},
		{tournament(40).with(stacks{"bb": 2}), "72o", "*utg1 raise 2", "first_in loose_raise fold", 0.3, 1.2},
		{headsUp(8), "32o", "*btn shove", "first_in loose_all_in fold", 0.4, 0.9},
		{headsUp(8), "Q2o", "btn shove, *bb call", "facing_all_in loose_call fold", 0.3, 0.7},
		{headsUp(3), "Q2o", "btn shove, *bb fold", "facing_all_in tight_fold call", 0.5, 0.9},
	} {
		d := tt.game.judge(t, tt.hand, tt.play)
		got, loss := d.Spot.String()+" "+d.Reason.String()+" "+d.Better.String(), float64(d.Loss)/decision.BigBlind
		if d.Verdict != decision.Mistake || got != tt.want || loss < tt.least || loss > tt.most {
			t.Errorf("%s, %s: %v, %q, losing %v", tt.hand, tt.play, d.Verdict, got, loss)
		}
	}
}

// mistakes counts the starting hands with which the hero's last action is one.
func (g game) mistakes(t *testing.T, play string) (n int) {
	t.Helper()
	d := g.judge(t, "AA", play)
	for _, advice := range decision.SoundRange(d.Situation) {
		if advice.Verdicts[d.Action] == decision.Mistake {
			n++
		}
	}
	return n
}

func TestTheRealPriceCounts(t *testing.T) {
	const call, fold = "btn raise 2.5, *bb call", "btn raise 2.5, *bb fold"
	for name, counts := range map[string][2]int{
		"a larger open":     {game{}.mistakes(t, call), game{}.mistakes(t, "btn raise 4, *bb call")},
		"an earlier opener": {game{}.mistakes(t, call), game{}.mistakes(t, "lj raise 2.5, *bb call")},
		"rake":              {game{}.mistakes(t, call), cash.mistakes(t, call)},
		"antes":             {game{}.mistakes(t, fold), game{ante: 0.2}.mistakes(t, fold)},
		"no prizes":         {game{tournament: true}.mistakes(t, fold), game{}.mistakes(t, fold)},
		"a huge raise":      {game{}.mistakes(t, "*co raise 2.5"), game{}.mistakes(t, "*co raise 30")},
	} {
		if counts[0] >= counts[1] {
			t.Errorf("with %s, the mistakes go from %d to %d", name, counts[0], counts[1])
		}
	}
}

func TestWhatIsNotJudgedSaysWhy(t *testing.T) {
	edited := func(edit func(*poker.Hand)) game { return game{edit: edit} }
	const fold = "*lj fold, btn raise 3"
	for _, tt := range []struct {
		want decision.Reason
		game game
		play string
	}{
		{decision.Omaha, edited(func(h *poker.Hand) { h.Game.Variant = poker.Omaha }), fold},
		{decision.NotNoLimit, edited(func(h *poker.Hand) { h.Game.Limit = poker.PotLimit }), fold},
		{decision.CardsUnknown, edited(func(h *poker.Hand) { h.Seats[h.Hero].Cards = poker.Cards{} }), fold},
		{decision.SittingOut, edited(func(h *poker.Hand) { h.Seats[h.Hero].Away = true }), fold},
		{decision.StacksUnknown, edited(func(h *poker.Hand) { h.Seats[h.Hero].Stack = poker.UnknownStack }), fold},
		{decision.TableTooLarge, game{players: 11}, fold},
		{decision.Straddle, game{}, "lj straddle 2, *co fold"},
		{decision.UnusualBlinds, game{ante: 1}, fold},
		{decision.UnusualLine, game{players: 10}, "third raise 3, *utg call"},
		{decision.Bounty, tournament(40).with(stacks{"co": 20}), "co shove, *btn call"},
	} {
		d := tt.game.judge(t, "72o", tt.play)
		if d.Verdict != decision.NotJudged || d.Reason != tt.want || d.Reason.Sentence() == "" || d.Loss != 0 {
			t.Errorf("%v: got %v, %v", tt.want, d.Verdict, d.Reason)
		}
	}
}

func TestNoBountyExcusesTheShorterStack(t *testing.T) {
	if d := tournament(40).with(stacks{"btn": 20}).judge(t, "72o", "co shove, *btn call"); d.Reason != decision.LooseCall {
		t.Errorf("got %v, %v", d.Verdict, d.Reason)
	}
}

func TestTheRiverFaultsOnlyWhatIsCertain(t *testing.T) {
	const toRiver = "btn raise 3, *bb call / / / "
	for _, tt := range []struct {
		hole, board, play string
		want              decision.Reason
		loss              int32
	}{
		{"Ah Kh", "Qh 7h 2h 9s 4d", toRiver + "*bb check, btn bet 4, *bb fold", decision.FoldedNuts, 9775},
		{"Kh Jh", "Qh 7h 2h 9s 4d", toRiver + "*bb check, btn bet 4, *bb fold", decision.NoReason, 0},
		{"Ah Kh", "Qh 7h 2h 9s 4d", "*btn raise 3, bb call / / / bb check, *btn check", decision.CheckedNuts, 1000},
		{"Ah Kh", "Qh 7h 2h 9s 4d", toRiver + "*bb check, btn check", decision.NoReason, 0},
		{"3c 2d", "Ah Kh Qh Jh Th", "*btn raise 3, bb call / / / bb check, *btn check", decision.NoReason, 0},
		{"2c 2d", "2h 2s 3c 3d 3h", toRiver + "*bb check, btn bet 4, *bb call", decision.NoReason, 0},
		{"2c 2d", "3c 3d 3h 3s 2h", toRiver + "*bb check, btn bet 4, *bb call", decision.HopelessCall, 4000},
		{"3c 2d", "Ah Kd 9h 8s 6c", toRiver + "*bb check, btn bet 4, *bb call", decision.NoReason, 0}, // it ties another 32
	} {
		decisions := decision.Judge(game{board: tt.board}.deal(t, tt.hole, tt.play), nil)
		var got decision.Decision
		if last := decisions[len(decisions)-1]; last.Street == poker.River {
			got = last
		}
		if got.Reason != tt.want || got.Loss != tt.loss {
			t.Errorf("%s on %s, %s: %v, losing %d", tt.hole, tt.board, tt.play, got.Reason, got.Loss)
		}
	}
}
