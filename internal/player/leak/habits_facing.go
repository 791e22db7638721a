package leak

import "github.com/pokeriq/pokeriq/internal/player/stats"

// facingRaises is what a player does against a raise before the flop.
var facingRaises = [...]habit{
	{
		gauge: stats.GaugeOf("cold_call", anySeat), weight: preflop, typical: 16,
		does: "Outside the blinds, you call a raise with %s of your hands",
		high: detector{
			id: "cold_calls_too_often", title: "Calling too many raises", faults: flatCalls,
			slip: looseCall, widerSlip: anyCall, shows: []mistake{calledWeak},
			why:      "You take on a stronger range without the lead, and anyone behind you can re-raise you off the money you just put in.",
			try:      "Re-raise your best hands and fold the offsuit ones that the raiser often dominates. Call mainly on the button, with pairs and good suited hands.",
			tryOmaha: "Call only with hands that draw to the nuts, and mainly in position. Low runs and weak suits make costly second-best hands.",
			tryShort: "You are too short to call and hope for a flop. Move all-in with good pairs and strong aces, and fold the rest.",
		},
	},
	{
		gauge: stats.GaugeOf("three_bet", anySeat), weight: preflop, typical: 38,
		does: "Facing a raise, you re-raise %s of the time",
		high: detector{
			id: "three_bets_too_often", title: "3-betting too often",
			slip: looseRaise, shows: []mistake{reraisedJunk},
			why:      "A range this wide is mostly medium and weak hands. Opponents who notice will 4-bet you off them, or call and play a big pot with the better cards.",
			try:      "Keep attacking late opens, and give early ones more respect. Bluff with suited aces and suited high cards, and drop the offsuit and small suited hands.",
			tryOmaha: "Few players fold to a 3-bet in Omaha, so make it with hands that like a big pot: good aces, and high double-suited runs.",
			tryShort: "A 3-bet commits a short stack. Shove wide only over late opens from players who can fold, and keep to strong hands against early ones.",
		},
		low: detector{
			id: "three_bets_too_seldom", title: "Not 3-betting enough",
			slip: missedRaise, shows: []mistake{missedReraise},
			why:      "Raisers get to see the flop at their own price, and when you do re-raise, they know to fold.",
			try:      "Always re-raise big pairs and ace-king. Against late opens add tens, ace-queen, suited high cards and a few small suited aces.",
			tryOmaha: "Re-raise more than aces: add high double-suited runs and good kings, above all in position.",
			tryShort: "The all-in re-raise is a short stack's best weapon. Over late opens, shove pairs, good aces and suited high cards.",
		},
	},
	{
		gauge: stats.GaugeOf("fold_to_three_bet", anySeat), weight: preflop, turn: 1, typical: 3,
		does: "When your raise is re-raised, you fold %s of the time",
		high: detector{
			id: "folds_to_three_bets", title: "Folding too often to 3-bets", faults: yieldsToThreeBets,
			slip: tightFold, shows: []mistake{foldedToThreeBet},
			why:      "Opponents can re-raise you with almost anything and show a profit straight away.",
			try:      "In position, call with medium pairs and suited high cards, and 4-bet a few suited aces. If most of your opens cannot go on, open fewer.",
			tryOmaha: "Hands run close in Omaha, so call with most connected, suited hands. Fold the weak pairs and the hands that aces dominate.",
			tryShort: "Decide before you open whether you will call a shove. Call with medium pairs and good aces, and open fewer hands that cannot.",
		},
		low: detector{
			id: "calls_too_many_three_bets", title: "Not folding enough to 3-bets", faults: fightsThreeBets,
			slip: looseEntry, shows: []mistake{foughtThreeBet},
			why:      "You end up in large pots against a strong range, with hands that it dominates.",
			try:      "Your raise is already spent, so do not chase it. Fold offsuit high cards and weak suited hands, above all out of position.",
			tryOmaha: "Fold pairs with poor side cards and hands with a lone ace. They do badly against the aces that re-raise you.",
			tryShort: "Work out the price before you call a shove. Weak aces and suited connectors seldom have it against a tight player.",
		},
	},
	{
		gauge: stats.GaugeOf("four_bet", anySeat), weight: preflop, turn: 1, typical: 3,
		does: "When your raise is re-raised, you raise again %s of the time",
		high: detector{
			id: "four_bets_too_often", title: "4-betting too often", faults: fightsThreeBets,
			slip: looseRaise, shows: []mistake{foughtThreeBet},
			why:      "A 4-bet drives out the hands you beat, and plays for stacks against the ones that beat you.",
			try:      "4-bet your best hands and a few suited aces as bluffs. Call or fold with medium pairs and high cards.",
			tryOmaha: "Keep your 4-bets to aces and the very best double-suited hands, and call with your other good ones.",
		},
		low: detector{
			id: "four_bets_too_seldom", title: "Not 4-betting enough", faults: yieldsToThreeBets,
			slip: missedRaise, shows: []mistake{missedFourBet},
			why:      "Re-raising you carries little risk, and your best hands win smaller pots than they could.",
			try:      "4-bet queens or better and ace-king, and add a small suited ace now and then against players who 3-bet a lot.",
			tryOmaha: "4-bet your aces, above all when it gets much of your stack in before the flop.",
		},
	},
	{
		gauge: stats.GaugeOf("fold_sb_to_steal", anySeat), weight: preflop, typical: 5,
		does: "In the small blind, you fold to %s of steals",
		high: detector{
			id: "folds_small_blind", title: "Giving up the small blind too easily", faults: defendsNarrow,
			slip: tightFold, shows: []mistake{foldedToRaise},
			why:      "Late raises are made with many weak hands, and you are folding hands that are well ahead of them.",
			try:      "Fight back by re-raising: medium pairs, suited aces and good high cards are all strong enough against a steal.",
			tryOmaha: "Re-raise your high pairs with support and your double-suited runs against a late open.",
			tryShort: "Shove over late raises with pairs, good aces and suited high cards.",
		},
		low: detector{
			id: "overdefends_small_blind", title: "Defending the small blind too often", faults: defendsWide,
			slip: looseEntry, shows: []mistake{defendedJunk},
			why: "It is the worst seat at the table: the discount is small, the big blind is still to act, and you speak first on every street.",
			try: "Treat the small blind as money already gone. Re-raise your good hands and fold most of the others.",
		},
	},
	{
		gauge: stats.GaugeOf("fold_bb_to_steal", anySeat), weight: preflop, typical: 6,
		does: "In the big blind, you fold to %s of steals",
		high: detector{
			id: "folds_big_blind", title: "Giving up the big blind too easily", faults: defendsNarrow | neverCalls,
			slip: tightFold, shows: []mistake{foldedToRaise},
			why:      "You get the best price at the table and you close the action. Folding this often lets a late raise profit with almost any cards.",
			try:      "Against a small raise, call with most suited hands, any pair, connected cards and any two high cards. The bigger the raise, the more you can fold.",
			tryOmaha: "Against one late raise, call with most hands that have a good suit or connect well.",
			tryShort: "Antes make the price very good, even when you are short. Call a minimum raise with most suited and connected hands, and shove pairs and good aces.",
		},
		low: detector{
			id: "overdefends_big_blind", title: "Defending the big blind too often", faults: defendsWide,
			slip: looseEntry, shows: []mistake{defendedJunk},
			why: "A good price does not make up for cards that seldom flop anything and then have to fold.",
			try: "Fold unsuited, unconnected low cards, and fold more as the raise gets bigger.",
		},
	},
}
