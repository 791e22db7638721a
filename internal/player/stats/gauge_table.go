package stats

import "github.com/pokeriq/pokeriq/internal/player/poker"

type (
	byDepth    = [Depths]Span
	byPosition = [poker.Positions]Span
)

// gauges holds every healthy range. Those of six-handed cash hold'em hold what
// Pluribus and its opponents did. Before the flop, they and those of tournaments
// also hold what package decision advises. The others are conventions. Any change
// can move a score, and so raises score.RulesVersion and sumsVersion.
var gauges = [...]gauge{
	{stat: "vpip", ranges: ranges{
		headsUp: Span{60, 80}, six: Span{20, 32}, nine: Span{13, 23}, omaha: Span{20, 34},
		tournament: byDepth{{15, 29}, {17, 29}, {19, 30}, {20, 30}}, shortHeadsUp: Span{55, 85},
		reference: func(r Reference) int64 { return r.VPIP },
	}},
	{stat: "pfr", ranges: ranges{
		headsUp: Span{45, 62}, six: Span{15, 23}, nine: Span{10, 17}, omaha: Span{14, 22},
		tournament: byDepth{{12, 22}, {13, 20}, {15, 21}, {15, 21}}, shortHeadsUp: Span{25, 62},
	}},
	{stat: "pfr_ratio", ranges: ranges{
		headsUp: Span{75, 85}, six: Span{75, 88}, nine: Span{75, 88}, omaha: Span{65, 80},
		tournament: byDepth{{70, 85}, {70, 85}, {70, 85}, {70, 85}}, shortHeadsUp: Span{40, 85}, anySize: true,
		// Sound play in the blinds is mostly calls.
		seatShift: byPosition{poker.SB: {-35, 0}, poker.BB: {-60, 0}},
		reference: func(r Reference) int64 { return r.PFRRatio },
	}},
	{stat: "open_raise", seats: earlySeats, label: "Open raise before the cutoff", ranges: ranges{
		six: Span{12, 22}, nine: Span{12, 22}, omaha: Span{13, 22},
		tournament: byDepth{{15, 26}, {17, 26}, {18, 28}, {18, 28}}, anyLimit: true, eachSeat: true,
		seatShift: byPosition{poker.UTG: {-5, -5}, poker.UTG1: {-4, -4}, poker.UTG2: {-2, -2}, poker.HJ: {4, 4}},
	}},
	{stat: "open_raise", seats: 1 << poker.CO, label: "Open raise in the cutoff", ranges: ranges{
		six: Span{20, 35}, nine: Span{20, 35}, omaha: Span{22, 35},
		tournament: byDepth{{25, 37}, {27, 37}, {29, 41}, {30, 42}}, anyLimit: true, eachSeat: true,
	}},
	{stat: "open_raise", seats: 1 << poker.BTN, label: "Open raise on the button", ranges: ranges{
		six: Span{31, 54}, nine: Span{31, 54}, omaha: Span{35, 56},
		tournament: byDepth{{32, 48}, {35, 50}, {40, 57}, {43, 60}}, anyLimit: true, eachSeat: true,
	}},
	{stat: "steal", ranges: ranges{
		headsUp: Span{70, 92}, six: Span{25, 46}, nine: Span{22, 43}, omaha: Span{25, 46},
		tournament: byDepth{{30, 55}, {28, 46}, {31, 50}, {31, 52}}, shortHeadsUp: Span{30, 85}, nearButton: true, anyLimit: true,
	}},
	{stat: "open_limp", ranges: ranges{
		six: Span{0, 2}, nine: Span{0, 3}, omaha: Span{0, 5},
		tournament: byDepth{{0, 6}, {0, 6}, {0, 2}, {0, 2}}, anySize: true, anyLimit: true, eachSeat: true,
	}},
	{stat: "complete_sb", ranges: ranges{
		headsUp: Span{0, 40}, six: Span{0, 45}, nine: Span{0, 45}, omaha: Span{0, 45},
		tournament: byDepth{{0, 70}, {0, 70}, {0, 70}, {0, 70}}, shortHeadsUp: Span{0, 70}, anySize: true, eachSeat: true,
	}},
	{stat: "cold_call", ranges: ranges{
		six: Span{0, 10}, nine: Span{0, 10}, omaha: Span{3, 15},
		tournament: byDepth{{0, 15}, {0, 13}, {3, 14}, {4, 14}},
	}},
	{stat: "three_bet", ranges: ranges{
		headsUp: Span{15, 25}, six: Span{6, 11}, nine: Span{4, 8}, omaha: Span{5, 10},
		tournament: byDepth{{6, 14}, {6, 17}, {6, 17}, {6, 13}}, shortHeadsUp: Span{12, 30},
		reference: func(r Reference) int64 { return r.ThreeBet },
	}},
	{stat: "fold_to_three_bet", ranges: ranges{
		headsUp: Span{36, 60}, six: Span{38, 62}, nine: Span{41, 65}, omaha: Span{15, 50},
		tournament: byDepth{{}, {42, 66}, {41, 63}, {39, 62}}, shortHeadsUp: Span{36, 64}, byPrice: byThreeBetPrice,
	}},
	{stat: "four_bet", ranges: ranges{
		headsUp: Span{7, 14}, six: Span{8, 18}, nine: Span{7, 16}, omaha: Span{5, 14},
		tournament: byDepth{{}, {}, {8, 18}, {6, 14}},
	}},
	{stat: "fold_sb_to_steal", ranges: ranges{
		six: Span{73, 88}, nine: Span{74, 90}, omaha: Span{73, 88},
		tournament: byDepth{{62, 85}, {63, 84}, {63, 81}, {64, 80}}, eachSeat: true,
	}},
	{stat: "fold_bb_to_steal", ranges: ranges{
		headsUp: Span{18, 40}, six: Span{33, 66}, nine: Span{35, 70}, omaha: Span{35, 64},
		tournament: byDepth{{25, 66}, {22, 62}, {20, 60}, {22, 60}}, shortHeadsUp: Span{18, 48},
		nearButton: true, anySize: true, eachSeat: true, byPrice: byStealPrice,
	}},
	{stat: "cbet", ranges: ranges{
		headsUp: Span{45, 75}, six: Span{42, 72}, nine: Span{42, 72}, omaha: Span{35, 65},
		tournament: byDepth{{}, {55, 85}, {52, 82}, {48, 78}}, shortHeadsUp: Span{50, 85},
		reference: func(r Reference) int64 { return r.CBet },
	}},
	{stat: "turn_cbet", ranges: ranges{
		headsUp: Span{38, 62}, six: Span{38, 62}, nine: Span{38, 62}, omaha: Span{35, 56},
		tournament: byDepth{{}, {36, 58}, {38, 60}, {38, 60}}, shortHeadsUp: Span{36, 62},
	}},
	{stat: "fold_to_cbet", ranges: ranges{
		headsUp: Span{30, 48}, six: Span{37, 55}, nine: Span{39, 57}, omaha: Span{35, 53},
		tournament: byDepth{{}, {39, 58}, {39, 57}, {39, 57}}, shortHeadsUp: Span{30, 52}, byPrice: byCBetPrice,
	}},
	{stat: "flop_check_raise", ranges: ranges{
		headsUp: Span{8, 21}, six: Span{5, 18}, nine: Span{4, 16}, omaha: Span{6, 18},
		tournament: byDepth{{}, {9, 24}, {8, 21}, {6, 19}}, shortHeadsUp: Span{9, 26},
	}},
	{stat: "check_raise", ranges: ranges{
		headsUp: Span{7, 21}, six: Span{5, 18}, nine: Span{4, 16}, omaha: Span{5, 18},
		tournament: byDepth{{}, {7, 24}, {6, 21}, {5, 19}}, shortHeadsUp: Span{7, 26},
	}},
	{stat: "aggression", ranges: ranges{
		headsUp: Span{45, 60}, six: Span{42, 58}, nine: Span{40, 57}, omaha: Span{38, 54},
		tournament: byDepth{{}, {42, 60}, {42, 57}, {42, 57}}, shortHeadsUp: Span{42, 62},
	}},
	{stat: "went_to_showdown", only: choseToGoOn, ranges: ranges{
		headsUp: Span{28, 39}, six: Span{25, 35}, nine: Span{23, 33}, omaha: Span{26, 35},
		tournament: byDepth{{}, {27, 42}, {26, 38}, {25, 36}}, shortHeadsUp: Span{28, 45},
	}},
	{stat: "won_showdown", ranges: ranges{
		headsUp: Span{44, 56}, six: Span{46, 58}, nine: Span{47, 60}, omaha: Span{46, 58},
		tournament: byDepth{{}, {44, 57}, {46, 58}, {46, 58}}, shortHeadsUp: Span{44, 56},
		reference: func(r Reference) int64 { return r.WonShowdown },
	}},
	{stat: "won_when_saw_flop", label: "Won when saw flop, one-on-one", only: oneOpponent, ranges: ranges{
		headsUp: Span{46, 60}, six: Span{45, 60}, nine: Span{45, 60}, omaha: Span{44, 60},
		tournament: byDepth{{}, {44, 60}, {44, 60}, {44, 60}}, shortHeadsUp: Span{44, 60},
	}},
}
