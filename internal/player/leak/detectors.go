package leak

import (
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

type byDepth = [stats.Depths]span

// gauges is every detector, with its ranges and its words. The ranges are
// conventions, not measurements. Any change to a row but its words can move a
// score, and so raises score.RulesVersion.
var gauges = [...]gauge{
	{
		stat: "vpip", does: "You put money in by choice with %s of your hands", weight: preflop, typical: 97,
		ranges: ranges{
			headsUp: span{60, 80}, six: span{20, 28}, nine: span{13, 20}, omaha: span{20, 32},
			tournament: byDepth{{15, 26}, {17, 25}, {19, 27}, {20, 29}}, shortHeadsUp: span{55, 85},
			reference: func(r stats.Reference) int64 { return r.VPIP },
		},
		high: detector{
			id: "plays_too_many_hands", title: "Playing too many hands", faults: opensWide | defendsWide, rank: weakest,
			why:      "The extra hands are your weakest. They miss most flops, and when they hit they are often second best, which is where big pots are lost.",
			try:      "Cut from the bottom, starting where you will be out of position. Weak offsuit aces and kings and ragged suited cards go first, above all once someone has raised.",
			tryOmaha: "Play hands whose cards work together and can make the nuts. Fold small pairs, low suits and hands with a card that connects to nothing, above all out of position.",
			tryShort: "A short stack cannot win enough to pay for speculative hands. Keep pairs and high cards, come in with a raise or a shove, and fold the rest.",
		},
		low: detector{
			id: "plays_too_few_hands", title: "Playing too few hands", faults: opensNarrow | defendsNarrow, rank: strongest, shows: foldedCheaply,
			why:      "The blinds keep coming while you wait, and opponents who notice stop paying off your big hands.",
			try:      "Add hands where it is safest: on the button when it is folded to you, and in the big blind against one small raise. Start with suited aces, suited connectors and any two high cards.",
			tryOmaha: "Add hands on the button first: double-suited hands, connected runs, and suited aces with some support.",
			tryShort: "Waiting costs a short stack its power to make others fold. When it is folded to you in a late seat, raise or shove any pair, any ace and any two high cards.",
		},
	},
	{
		stat: "pfr_ratio", does: "You raise with %s of the hands you play", weight: preflop, typical: 24,
		ranges: ranges{
			headsUp: span{65, 85}, six: span{72, 88}, nine: span{70, 88}, omaha: span{60, 80},
			tournament: byDepth{{60, 85}, {60, 85}, {60, 85}, {60, 85}}, shortHeadsUp: span{40, 85}, anySize: true,
			reference: func(r stats.Reference) int64 { return r.PFRRatio },
		},
		high: detector{
			id: "raises_or_folds", title: "Almost never calling before the flop", faults: neverCalls, rank: strongest, shows: foldedToOneRaise,
			why:      "Some hands are too good to fold and not good enough to re-raise. With only those two choices you give up cheap flops, or build big pots with medium hands.",
			try:      "Keep raising when you are first in. Against one raise, call with medium pairs and suited hands on the button, and with more from the big blind.",
			tryOmaha: "Keep raising when you are first in. Against one raise, call with connected, suited hands on the button and in the big blind.",
			tryShort: "Raise or fold is right from most seats on a short stack. The big blind is the exception: call a small raise with suited and connected hands.",
		},
		low: detector{
			id: "calls_instead_of_raising", title: "Calling too much before the flop", faults: limps | flatCalls, rank: strongest, shows: calledCheaply,
			why:      "A call cannot win the pot at once. It lets others in cheaply, and leaves you needing to hit the flop while the raiser can win without.",
			try:      "First in, raise or fold. Facing a raise, re-raise your best hands and fold the ones you were calling just to see a flop. Keep most of your calls for the button and the big blind.",
			tryShort: "Each call takes a large bite out of a short stack. First in, raise or shove. Facing a raise, move all-in or fold, and keep your calls for the big blind.",
		},
	},
	{
		stat: "open_raise", seats: earlySeats, label: "Open raise before the cutoff", weight: preflop, typical: 28,
		does: "First in from the seats before the cutoff, you raise %s of your hands",
		ranges: ranges{
			six: span{14, 20}, nine: span{14, 20}, omaha: span{14, 20},
			tournament: byDepth{{15, 24}, {17, 24}, {18, 25}, {18, 25}}, anyLimit: true,
		},
		high: detector{
			id: "opens_too_wide_early", title: "Opening too many hands in early seats", faults: opensWide, rank: weakest,
			why:      "With most of the table still to act, someone often holds a better hand, and has position on you as well.",
			try:      "From the first seats keep to good pairs, suited aces and two high cards. Weak offsuit hands and small suited cards can wait for the cutoff and the button.",
			tryOmaha: "From the first seats keep to high pairs with support, high runs and hands with a suited ace.",
			tryShort: "Before you open early, know your answer to a shove. Keep pairs and strong high cards, and drop the hands that would have to fold.",
		},
		low: detector{
			id: "opens_too_tight_early", title: "Opening too few hands in early seats", faults: opensNarrow | limpsForRaises, rank: strongestFolded,
			why:      "You pass up hands that make money from any seat, and your raises tell the table just what you hold.",
			try:      "Raise every suited hand of two high cards, the better suited aces and the medium pairs, and a few more with each seat nearer the button.",
			tryOmaha: "Raise more than big pairs: high runs, and double-suited hands with an ace, play well from any seat.",
		},
	},
	{
		stat: "open_raise", seats: 1 << poker.CO, label: "Open raise in the cutoff", weight: preflop, typical: 10,
		does: "First in from the cutoff, you raise %s of your hands",
		ranges: ranges{
			six: span{24, 32}, nine: span{24, 32}, omaha: span{26, 33},
			tournament: byDepth{{25, 35}, {27, 34}, {31, 38}, {32, 39}}, anyLimit: true,
		},
		high: detector{
			id: "opens_too_wide_cutoff", title: "Opening too many hands in the cutoff", faults: opensWide, rank: weakest,
			why: "The cutoff is not the button. A player with position on you is still to act, and can call or re-raise your weak hands at will.",
			try: "Drop your weakest unsuited and unconnected hands. Open wider only when the player on the button is tight.",
		},
		low: detector{
			id: "opens_too_tight_cutoff", title: "Opening too few hands in the cutoff", faults: opensNarrow | limpsForRaises, rank: strongestFolded,
			why:      "Only three players are left, and you have position on two of them. Hands that lose from an early seat win from here.",
			try:      "Raise any pair, any suited ace, most suited kings and any two high cards.",
			tryOmaha: "Raise most double-suited hands, medium runs, and any suited ace with some support.",
		},
	},
	{
		stat: "open_raise", seats: 1 << poker.BTN, label: "Open raise on the button", weight: preflop, typical: 7,
		does: "First in on the button, you raise %s of your hands",
		ranges: ranges{
			six: span{38, 52}, nine: span{38, 52}, omaha: span{42, 54},
			tournament: byDepth{{32, 46}, {35, 48}, {45, 55}, {48, 58}}, anyLimit: true,
		},
		high: detector{
			id: "opens_too_wide_button", title: "Opening too many hands on the button", faults: opensWide, rank: weakest,
			why: "Position does not rescue the worst hands. Blinds who notice will re-raise you, and most of your range has to fold.",
			try: "Fold low, unsuited, unconnected cards, unless both blinds have shown that they give up too easily.",
		},
		low: detector{
			id: "opens_too_tight_button", title: "Opening too few hands on the button", faults: opensNarrow | limpsForRaises, rank: strongestFolded,
			why:      "The button is your most profitable seat: two players to beat, and you act last on every street.",
			try:      "Raise any pair, nearly any ace, most suited hands and any two cards from nine up. A small raise does the job.",
			tryOmaha: "Raise nearly any hand with a good suit and some connection. Fold only trips and ragged, unsuited cards.",
			tryShort: "Raise small or shove with any pair, any ace, most suited kings and any two high cards. Under about 12 big blinds, just shove.",
		},
	},
	{
		stat: "steal", does: "When it is folded to you in the cutoff, on the button or in the small blind, you raise %s of the time", weight: preflop, typical: 21,
		ranges: ranges{
			headsUp: span{70, 92}, six: span{32, 45}, nine: span{28, 42}, omaha: span{30, 45},
			tournament: byDepth{{30, 55}, {28, 46}, {32, 50}, {34, 52}}, shortHeadsUp: span{30, 85}, bySeat: true, anyLimit: true,
		},
		high: detector{
			id: "steals_too_often", title: "Stealing too often", faults: opensWide, rank: weakest,
			why: "A steal works while the blinds believe it. Once they fight back, you either fold a lot or play big pots with poor cards.",
			try: "Trim the worst hands, first where you will not have position after the flop. Stay wide only against blinds who really do fold.",
		},
		low: detector{
			id: "steals_too_seldom", title: "Not stealing enough", faults: opensNarrow | limpsForRaises, rank: strongestFolded,
			why:      "Pots that nobody has claimed are the cheapest to win, and they pay for the blinds you post yourself.",
			try:      "When it is folded to you in a late seat, look for a reason to raise. An ace, a pair, or suited and connected cards is reason enough.",
			tryOmaha: "When it is folded to you in a late seat, raise any hand that is suited and connected, most of all on the button.",
			tryShort: "The blinds and antes are a big share of a short stack. From the late seats, raise small or shove with any pair, any ace and good suited hands.",
		},
	},
	{
		stat: "open_limp", does: "First in, you just call the big blind with %s of your hands", weight: preflop, typical: 45,
		ranges: ranges{
			six: span{0, 2}, nine: span{0, 3}, omaha: span{0, 5},
			tournament: byDepth{{0, 6}, {0, 6}, {0, 2}, {0, 2}}, anySize: true, anyLimit: true,
		},
		high: detector{
			id: "open_limps", title: "Limping in", faults: limps | limpsForRaises,
			why:      "A limp cannot win the blinds, gives the big blind a free flop, and invites a raise from someone with position on you.",
			try:      "Make it a rule: first in, raise or fold. If a hand is not worth a raise, let it go.",
			tryShort: "First in, raise small or shove, and otherwise fold. A short stack cannot afford to limp and then give up.",
		},
	},
	{
		stat: "cold_call", does: "Outside the blinds, you call a raise with %s of your hands", weight: preflop, typical: 16,
		ranges: ranges{
			six: span{2, 9}, nine: span{3, 9}, omaha: span{5, 15},
			tournament: byDepth{{0, 8}, {2, 8}, {5, 12}, {6, 14}},
		},
		high: detector{
			id: "cold_calls_too_often", title: "Calling too many raises", faults: flatCalls, rank: weakest,
			why:      "You take on a stronger range without the lead, and anyone behind you can re-raise you off the money you just put in.",
			try:      "Re-raise your best hands and fold the offsuit ones that the raiser often dominates. Call mainly on the button, with pairs and good suited hands.",
			tryOmaha: "Call only with hands that draw to the nuts, and mainly in position. Low runs and weak suits make costly second-best hands.",
			tryShort: "You are too short to call and hope for a flop. Move all-in with good pairs and strong aces, and fold the rest.",
		},
	},
	{
		stat: "three_bet", does: "Facing a raise, you re-raise %s of the time", weight: preflop, typical: 38,
		ranges: ranges{
			headsUp: span{15, 25}, six: span{6, 11}, nine: span{4, 8}, omaha: span{5, 10},
			tournament: byDepth{{6, 13}, {6, 11}, {6, 11}, {6, 10}}, shortHeadsUp: span{12, 30},
			reference: func(r stats.Reference) int64 { return r.ThreeBet },
		},
		high: detector{
			id: "three_bets_too_often", title: "3-betting too often", rank: weakest,
			why:      "A range this wide is mostly medium and weak hands. Opponents who notice will 4-bet you off them, or call and play a big pot with the better cards.",
			try:      "Keep attacking late opens, and give early ones more respect. Bluff with suited aces and suited high cards, and drop the offsuit and small suited hands.",
			tryOmaha: "Few players fold to a 3-bet in Omaha, so make it with hands that like a big pot: good aces, and high double-suited runs.",
			tryShort: "A 3-bet commits a short stack. Shove wide only over late opens from players who can fold, and keep to strong hands against early ones.",
		},
		low: detector{
			id: "three_bets_too_seldom", title: "Not 3-betting enough", rank: strongest,
			why:      "Raisers get to see the flop at their own price, and when you do re-raise, they know to fold.",
			try:      "Always re-raise big pairs and ace-king. Against late opens add tens, ace-queen, suited high cards and a few small suited aces.",
			tryOmaha: "Re-raise more than aces: add high double-suited runs and good kings, above all in position.",
			tryShort: "The all-in re-raise is a short stack's best weapon. Over late opens, shove pairs, good aces and suited high cards.",
		},
	},
	{
		stat: "fold_to_three_bet", does: "When your raise is re-raised, you fold %s of the time", weight: preflop, typical: 3,
		ranges: ranges{
			headsUp: span{40, 58}, six: span{45, 62}, nine: span{48, 65}, omaha: span{15, 50},
			tournament: byDepth{{}, {48, 68}, {40, 58}, {35, 55}}, shortHeadsUp: span{40, 68},
		},
		high: detector{
			id: "folds_to_three_bets", title: "Folding too often to 3-bets", faults: yieldsToThreeBets, rank: strongest,
			why:      "Opponents can re-raise you with almost anything and show a profit straight away.",
			try:      "In position, call with medium pairs and suited high cards, and 4-bet a few suited aces. If most of your opens cannot go on, open fewer.",
			tryOmaha: "Hands run close in Omaha, so call with most connected, suited hands. Fold the weak pairs and the hands that aces dominate.",
			tryShort: "Decide before you open whether you will call a shove. Call with medium pairs and good aces, and open fewer hands that cannot.",
		},
		low: detector{
			id: "calls_too_many_three_bets", title: "Not folding enough to 3-bets", faults: fightsThreeBets, rank: weakest,
			why:      "You end up in large pots against a strong range, with hands that it dominates.",
			try:      "Your raise is already spent, so do not chase it. Fold offsuit high cards and weak suited hands, above all out of position.",
			tryOmaha: "Fold pairs with poor side cards and hands with a lone ace. They do badly against the aces that re-raise you.",
			tryShort: "Work out the price before you call a shove. Weak aces and suited connectors seldom have it against a tight player.",
		},
	},
	{
		stat: "four_bet", does: "When your raise is re-raised, you raise again %s of the time", weight: preflop, typical: 3,
		ranges: ranges{
			headsUp: span{7, 14}, six: span{8, 18}, nine: span{7, 16}, omaha: span{5, 14},
			tournament: byDepth{{}, {}, {8, 18}, {6, 14}},
		},
		high: detector{
			id: "four_bets_too_often", title: "4-betting too often", faults: fightsThreeBets, rank: weakest,
			why:      "A 4-bet drives out the hands you beat, and plays for stacks against the ones that beat you.",
			try:      "4-bet your best hands and a few suited aces as bluffs. Call or fold with medium pairs and high cards.",
			tryOmaha: "Keep your 4-bets to aces and the very best double-suited hands, and call with your other good ones.",
		},
		low: detector{
			id: "four_bets_too_seldom", title: "Not 4-betting enough", faults: yieldsToThreeBets, rank: strongest,
			why:      "Re-raising you carries little risk, and your best hands win smaller pots than they could.",
			try:      "4-bet queens or better and ace-king, and add a small suited ace now and then against players who 3-bet a lot.",
			tryOmaha: "4-bet your aces, above all when it gets much of your stack in before the flop.",
		},
	},
	{
		stat: "fold_sb_to_steal", does: "In the small blind, you fold to %s of steals", weight: preflop, typical: 5,
		ranges: ranges{
			six: span{75, 87}, nine: span{76, 89}, omaha: span{75, 88},
			tournament: byDepth{{70, 85}, {70, 84}, {66, 81}, {65, 80}},
		},
		high: detector{
			id: "folds_small_blind", title: "Giving up the small blind too easily", faults: defendsNarrow, rank: strongest,
			why:      "Late raises are made with many weak hands, and you are folding hands that are well ahead of them.",
			try:      "Fight back by re-raising: medium pairs, suited aces and good high cards are all strong enough against a steal.",
			tryOmaha: "Re-raise your high pairs with support and your double-suited runs against a late open.",
			tryShort: "Shove over late raises with pairs, good aces and suited high cards.",
		},
		low: detector{
			id: "overdefends_small_blind", title: "Defending the small blind too often", faults: defendsWide, rank: weakest,
			why: "It is the worst seat at the table: the discount is small, the big blind is still to act, and you speak first on every street.",
			try: "Treat the small blind as money already gone. Re-raise your good hands and fold most of the others.",
		},
	},
	{
		stat: "fold_bb_to_steal", does: "In the big blind, you fold to %s of steals", weight: preflop, typical: 6,
		ranges: ranges{
			headsUp: span{20, 40}, six: span{48, 66}, nine: span{52, 72}, omaha: span{45, 66},
			tournament: byDepth{{40, 68}, {28, 52}, {24, 46}, {22, 45}}, shortHeadsUp: span{20, 58}, bySeat: true, anySize: true,
		},
		high: detector{
			id: "folds_big_blind", title: "Giving up the big blind too easily", faults: defendsNarrow | neverCalls, rank: strongest,
			why:      "You get the best price at the table and you close the action. Folding this often lets a late raise profit with almost any cards.",
			try:      "Against a small raise, call with most suited hands, any pair, connected cards and any two high cards. The bigger the raise, the more you can fold.",
			tryOmaha: "Against one late raise, call with most hands that have a good suit or connect well.",
			tryShort: "Antes make the price very good, even when you are short. Call a minimum raise with most suited and connected hands, and shove pairs and good aces.",
		},
		low: detector{
			id: "overdefends_big_blind", title: "Defending the big blind too often", faults: defendsWide, rank: weakest,
			why: "A good price does not make up for cards that seldom flop anything and then have to fold.",
			try: "Fold unsuited, unconnected low cards, and fold more as the raise gets bigger.",
		},
	},
	{
		stat: "cbet", does: "After raising before the flop, you bet %s of flops", weight: flop, typical: 8,
		ranges: ranges{
			headsUp: span{50, 75}, six: span{50, 72}, nine: span{50, 72}, omaha: span{40, 65},
			tournament: byDepth{{}, {60, 85}, {58, 82}, {55, 78}}, shortHeadsUp: span{50, 85},
			reference: func(r stats.Reference) int64 { return r.CBet },
		},
		high: detector{
			id: "cbets_too_often", title: "C-betting too many flops", faults: overbetsFlop, rank: abandoned,
			why:      "Nobody has a good flop that often. When you bet regardless, opponents call and raise you lightly, and your rare checks give up the pot.",
			try:      "Keep betting high, dry boards against one player. Check more on low, connected boards, out of position, and against two or more.",
			tryOmaha: "Omaha callers often have a piece of the flop. Bet dry and paired boards and your draws to the nuts. Check bare overpairs on connected boards, and against two or more.",
		},
		low: detector{
			id: "cbets_too_seldom", title: "Not c-betting enough", faults: checksFlop, rank: abandoned,
			why:      "The caller misses the flop as often as you do. Checking hands out free cards, and tells the table that your bets mean a real hand.",
			try:      "Against one player, bet about a third of the pot on high or paired boards whether you hit or not, and bet your good draws.",
			tryOmaha: "Against one player, bet dry and paired boards even when you miss, and bet your strong draws as well as your made hands.",
		},
	},
	{
		stat: "turn_cbet", does: "When your flop c-bet is called, you bet %s of turns", weight: later, typical: 2.5,
		ranges: ranges{
			headsUp: span{42, 62}, six: span{42, 62}, nine: span{42, 62}, omaha: span{38, 56},
			tournament: byDepth{{}, {38, 58}, {42, 60}, {42, 60}}, shortHeadsUp: span{38, 62},
		},
		high: detector{
			id: "barrels_too_often", title: "Betting the turn again too often", faults: overbetsTurn, rank: abandoned,
			why: "A player who called the flop has something. A second bet with no hand and no draw is a bigger bluff into a stronger range.",
			try: "Bet again with strong hands, good draws, and on cards that suit your range. Check medium hands, and give up with nothing.",
		},
		low: detector{
			id: "gives_up_on_turn", title: "Giving up on the turn", faults: checksTurn, rank: abandoned,
			why: "Opponents learn to call your flop bet with anything, and take the pot when you check.",
			try: "Plan the turn before you bet the flop. Keep betting your good hands, and bluff again when you pick up a draw or a high card falls.",
		},
	},
	{
		stat: "fold_to_cbet", does: "You fold to %s of flop c-bets", weight: flop, typical: 4,
		ranges: ranges{
			headsUp: span{28, 45}, six: span{36, 52}, nine: span{40, 56}, omaha: span{38, 55},
			tournament: byDepth{{}, {36, 54}, {35, 50}, {35, 50}}, shortHeadsUp: span{28, 50},
		},
		high: detector{
			id: "folds_to_cbets", title: "Folding too often to c-bets", faults: givesUp, rank: strongest,
			why:      "The raiser often has nothing either. A half-pot bet needs to work one time in three, and against you it works more often than that.",
			try:      "Against a small bet, go on with any pair, any draw, and high cards with a backdoor draw. If you seldom have that much, call less before the flop.",
			tryOmaha: "Go on with draws to the nuts and with pairs that have ways to improve. If you seldom have that much, call less before the flop.",
		},
		low: detector{
			id: "calls_too_many_cbets", title: "Not folding enough to c-bets", faults: callsDown, rank: abandoned,
			why: "A call with little chance to improve mostly puts off the fold until the bets are bigger.",
			try: "Before you call, name the turn cards you would be glad to see. If there are only a few, fold now, above all against a big bet or several players.",
		},
	},
	{
		stat: "flop_check_raise", does: "When you check the flop and someone bets, you raise %s of the time", weight: flop, typical: 4,
		ranges: ranges{
			headsUp: span{10, 18}, six: span{7, 14}, nine: span{6, 12}, omaha: span{8, 15},
			tournament: byDepth{{}, {10, 22}, {9, 18}, {8, 16}}, shortHeadsUp: span{10, 24},
		},
		high: detector{
			id: "check_raises_too_often", title: "Check-raising too often", faults: overraises, rank: abandoned,
			why: "You build big pots out of position with hands that cannot stand a call or a re-raise.",
			try: "Check-raise your strongest hands and your best draws. Call with medium hands, and let the weak ones go.",
		},
		low: detector{
			id: "check_raises_too_seldom", title: "Not check-raising enough", faults: neverRaises, rank: richest,
			why:      "When a check from you only ever means call or fold, opponents can bet every flop without fear.",
			try:      "Check-raise your very strong hands to build the pot, and do the same with good draws so that you are hard to read.",
			tryShort: "On a short stack, top pair or a good draw is enough to check-raise and get the chips in.",
		},
	},
	{
		stat: "aggression", does: "After the flop, %s of your moves other than checks are bets or raises", weight: flop, typical: 24,
		ranges: ranges{
			headsUp: span{45, 58}, six: span{42, 55}, nine: span{40, 54}, omaha: span{38, 52},
			tournament: byDepth{{}, {42, 58}, {42, 55}, {42, 55}}, shortHeadsUp: span{42, 60},
		},
		high: detector{
			id: "too_aggressive", title: "Too aggressive after the flop", faults: overbetsFlop | overbetsTurn | overraises, shows: betAndLost, rank: abandoned,
			why: "Nobody has a good hand that often. Opponents only need to call you down, or wait and let you bet into them.",
			try: "Before each bet, ask which worse hand calls or which better hand folds. If there is none, check.",
		},
		low: detector{
			id: "too_passive", title: "Too passive after the flop", faults: checksFlop | checksTurn | neverRaises, shows: lostWithoutBetting,
			why: "A caller wins only with the best hand. A bettor also wins when the others fold, and chooses the price.",
			try: "Bet your good hands yourself instead of waiting to call, and play strong draws as bets or raises. Fold the hands that are good for neither.",
		},
	},
	{
		stat: "went_to_showdown", does: "You take %s of the flops you see to a showdown", only: choseToGoOn,
		weight: later, typical: 16, outcome: true,
		ranges: ranges{
			headsUp: span{28, 36}, six: span{25, 32}, nine: span{23, 30}, omaha: span{26, 33},
			tournament: byDepth{{}, {27, 42}, {26, 36}, {25, 33}}, shortHeadsUp: span{28, 45},
		},
		high: detector{
			id: "goes_to_showdown_too_often", title: "Going to showdown too often", faults: callsDown, shows: calledAndLost,
			why: "The turn and river bets are the biggest of the hand, and most players bluff them less than you would think.",
			try: "Before you call a late bet, name the worse hands that would play this way. If you cannot, fold.",
		},
		low: detector{
			id: "goes_to_showdown_too_seldom", title: "Folding too much before showdown", faults: givesUp, shows: foldedAfterFlop,
			why:      "You pay to see flops and turns, then give up hands that were often still the best.",
			try:      "Call down more with medium hands when the bet is small or the draws have missed. Against half the pot you need to be right only one time in four.",
			tryOmaha: "Call down more when the draws have missed, or when you hold a card that the nuts would need. Against the full pot you need to be right one time in three.",
		},
	},
	{
		stat: "won_showdown", does: "You win %s of your showdowns", weight: later, typical: 4.5, outcome: true,
		ranges: ranges{
			headsUp: span{46, 54}, six: span{49, 56}, nine: span{50, 58}, omaha: span{49, 56},
			tournament: byDepth{{}, {46, 55}, {48, 56}, {48, 56}}, shortHeadsUp: span{45, 55},
			reference: func(r stats.Reference) int64 { return r.WonShowdown },
		},
		high: detector{
			id: "shows_down_only_winners", title: "Showing down only sure winners", faults: givesUp, shows: foldedAfterFlop,
			why: "It looks good, but it means that you reach the end only with very strong hands, and fold many others that would have won.",
			try: "Call more river bets with hands that beat a bluff. A call that loses more often than it wins can still make money at the price.",
		},
		low: detector{
			id: "loses_showdowns", title: "Losing too many showdowns", faults: callsDown, shows: calledAndLost,
			why:      "You are paying to reach the end with the second-best hand, in the pots that are largest.",
			try:      "Fold one pair more often to big turn and river bets, and play fewer hands that make a pair with a weak kicker.",
			tryOmaha: "Give big bets credit for the nuts. Low flushes, the low end of a straight and bare two pair are seldom good at the end.",
		},
	},
	{
		stat: "won_when_saw_flop", label: "Won when saw flop, one-on-one", only: oneOpponent, weight: flop, typical: 13, outcome: true,
		does: "Against one opponent, you win %s of the pots in which you see the flop",
		ranges: ranges{
			headsUp: span{46, 60}, six: span{45, 60}, nine: span{45, 60}, omaha: span{44, 60},
			tournament: byDepth{{}, {44, 60}, {44, 60}, {44, 60}}, shortHeadsUp: span{44, 60},
		},
		low: detector{
			id: "wins_too_few_flops", title: "Winning too few pots after the flop", faults: givesUp | checksFlop | checksTurn, shows: lostWithoutBetting,
			why:      "In many pots nobody has much, and they go to whoever bets. You are mostly winning only when you hit.",
			try:      "Bet when an opponent has checked twice, and play your draws with a bet. Against a small bet, go on with a draw or with two high cards.",
			tryOmaha: "Bet when an opponent has checked twice, and on paired or one-suit boards when you hold a card that the nuts would need.",
		},
	},
}
