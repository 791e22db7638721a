package leak

import "github.com/pokeriq/pokeriq/internal/player/stats"

// afterTheFlop is how a player bets, calls and folds on the later streets.
var afterTheFlop = [...]habit{
	{
		gauge: stats.GaugeOf("cbet", anySeat), weight: flop, typical: 8,
		does: "After raising before the flop, you bet %s of flops",
		high: detector{
			id: "cbets_too_often", title: "C-betting too many flops", faults: overbetsFlop,
			shows:    []mistake{betFlopBlindly},
			why:      "Nobody has a good flop that often. When you bet regardless, opponents call and raise you lightly, and your rare checks give up the pot.",
			try:      "Keep betting high, dry boards against one player. Check more on low, connected boards, out of position, and against two or more.",
			tryOmaha: "Omaha callers often have a piece of the flop. Bet dry and paired boards and your draws to the nuts. Check bare overpairs on connected boards, and against two or more.",
		},
		low: detector{
			id: "cbets_too_seldom", title: "Not c-betting enough", faults: checksFlop,
			shows:    []mistake{checkedFlopBack},
			why:      "The caller misses the flop as often as you do. Checking hands out free cards, and tells the table that your bets mean a real hand.",
			try:      "Against one player, bet about a third of the pot on high or paired boards whether you hit or not. In position, bet your good hands and your good draws.",
			tryOmaha: "Against one player, bet dry and paired boards even when you miss, and bet your strong draws as well as your made hands.",
		},
	},
	{
		gauge: stats.GaugeOf("turn_cbet", anySeat), weight: later, typical: 2.5,
		does: "When your flop c-bet is called, you bet %s of turns",
		high: detector{
			id: "barrels_too_often", title: "Betting the turn again too often", faults: overbetsTurn,
			shows: []mistake{betTurnWeak},
			why:   "A player who called the flop has something. A second bet with no hand and no draw is a bigger bluff into a stronger range.",
			try:   "Bet again with strong hands, good draws, and on cards that suit your range. Check medium hands, and give up with nothing.",
		},
		low: detector{
			id: "gives_up_on_turn", title: "Giving up on the turn", faults: checksTurn,
			shows: []mistake{checkedTurnStrong},
			why:   "Opponents learn to call your flop bet with anything, and take the pot when you check.",
			try:   "Plan the turn before you bet the flop. Keep betting your good hands, and bluff again when you pick up a draw or a high card falls.",
		},
	},
	{
		gauge: stats.GaugeOf("fold_to_cbet", anySeat), weight: flop, typical: 4,
		does: "You fold to %s of flop c-bets",
		high: detector{
			id: "folds_to_cbets", title: "Folding too often to c-bets", faults: givesUp,
			shows:    []mistake{foldedFlopCheaply},
			why:      "The raiser often has nothing either. A half-pot bet needs to work one time in three, and against you it works more often than that.",
			try:      "Against a small bet, go on with any pair, any draw, and high cards with a backdoor draw. If you seldom have that much, call less before the flop.",
			tryOmaha: "Go on with draws to the nuts and with pairs that have ways to improve. If you seldom have that much, call less before the flop.",
		},
		low: detector{
			id: "calls_too_many_cbets", title: "Not folding enough to c-bets", faults: callsDown,
			shows: []mistake{floatedWithNothing},
			why:   "A call with little chance to improve mostly puts off the fold until the bets are bigger.",
			try:   "Before you call, name the turn cards you would be glad to see. If there are only a few, fold now, above all against a big bet or several players.",
		},
	},
	{
		gauge: stats.GaugeOf("flop_check_raise", anySeat), weight: flop, typical: 4,
		does: "When you check the flop and someone bets, you raise %s of the time",
		high: detector{
			id: "check_raises_too_often", title: "Check-raising too often", faults: overraises,
			shows: []mistake{raisedFlopWeak},
			why:   "You build big pots out of position with hands that cannot stand a call or a re-raise.",
			try:   "Check-raise your strongest hands and your best draws. Call with medium hands, and let the weak ones go.",
		},
		low: detector{
			id: "check_raises_too_seldom", title: "Not check-raising enough", faults: neverRaises,
			shows:    []mistake{calledFlopStrong},
			why:      "When a check from you only ever means call or fold, opponents can bet every flop without fear.",
			try:      "Check-raise your very strong hands to build the pot, and do the same with good draws so that you are hard to read.",
			tryShort: "On a short stack, top pair or a good draw is enough to check-raise and get the chips in.",
		},
	},
	{
		gauge: stats.GaugeOf("aggression", anySeat), weight: flop, typical: 24, perHand: 3,
		does: "After the flop, %s of your moves other than checks are bets or raises",
		high: detector{
			id: "too_aggressive", title: "Too aggressive after the flop", faults: overbetsFlop | overbetsTurn | overraises,
			shows: []mistake{betFlopBlindly, betTurnWeak, raisedFlopWeak},
			why:   "Nobody has a good hand that often. Opponents only need to call you down, or wait and let you bet into them.",
			try:   "Before each bet, ask which worse hand calls or which better hand folds. If there is none, check.",
		},
		low: detector{
			id: "too_passive", title: "Too passive after the flop", faults: checksFlop | checksTurn | neverRaises,
			shows: []mistake{neverBetStrong},
			why:   "A caller wins only with the best hand. A bettor also wins when the others fold, and chooses the price.",
			try:   "Bet your good hands yourself instead of waiting to call, and play strong draws as bets or raises. Fold the hands that are good for neither.",
		},
	},
	{
		gauge: stats.GaugeOf("went_to_showdown", anySeat), weight: later, typical: 16, outcome: true,
		does: "You take %s of the flops you see to a showdown",
		high: detector{
			id: "goes_to_showdown_too_often", title: "Going to showdown too often", faults: callsDown,
			shows: []mistake{paidOff},
			why:   "The turn and river bets are the biggest of the hand, and most players bluff them less than you would think.",
			try:   "Before you call a late bet, name the worse hands that would play this way. If you cannot, fold.",
		},
		low: detector{
			id: "goes_to_showdown_too_seldom", title: "Folding too much before showdown", faults: givesUp,
			shows:    []mistake{foldedPairCheaply},
			why:      "You pay to see flops and turns, then give up hands that were often still the best.",
			try:      "Call down more with medium hands when the bet is small or the draws have missed. Against half the pot you need to be right only one time in four.",
			tryOmaha: "Call down more when the draws have missed, or when you hold a card that the nuts would need. Against the full pot you need to be right one time in three.",
		},
	},
	{
		gauge: stats.GaugeOf("won_showdown", anySeat), weight: later, typical: 4.5, outcome: true,
		does: "You win %s of your showdowns",
		high: detector{
			id: "shows_down_only_winners", title: "Showing down only sure winners", faults: givesUp,
			shows: []mistake{foldedPairCheaply}, uncounted: true,
			why: "It looks good, but it means that you reach the end only with very strong hands, and fold many others that would have won.",
			try: "Call more river bets with hands that beat a bluff. A call that loses more often than it wins can still make money at the price.",
		},
		low: detector{
			id: "loses_showdowns", title: "Losing too many showdowns", faults: callsDown,
			shows:    []mistake{paidOff},
			why:      "You are paying to reach the end with the second-best hand, in the pots that are largest.",
			try:      "Fold one pair more often to big turn and river bets, and play fewer hands that make a pair with a weak kicker.",
			tryOmaha: "Give big bets credit for the nuts. Low flushes, the low end of a straight and bare two pair are seldom good at the end.",
		},
	},
	{
		gauge: stats.GaugeOf("won_when_saw_flop", anySeat), weight: flop, typical: 13, outcome: true,
		does: "Against one opponent, you win %s of the pots in which you see the flop",
		low: detector{
			id: "wins_too_few_flops", title: "Winning too few pots after the flop", faults: givesUp | checksFlop | checksTurn,
			shows:    []mistake{checkedBackTwice, foldedFlopCheaply},
			why:      "In many pots nobody has much, and they go to whoever bets. You are mostly winning only when you hit.",
			try:      "Bet when an opponent has checked twice, and play your draws with a bet. Against a small bet, go on with a draw or with two high cards.",
			tryOmaha: "Bet when an opponent has checked twice, and on paired or one-suit boards when you hold a card that the nuts would need.",
		},
	},
}
