package leak

import (
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/stats"
)

// entering is which hands a player puts money in with, and how.
var entering = [...]habit{
	{
		gauge: stats.GaugeOf("vpip", anySeat), weight: preflop, typical: 97,
		does: "You put money in by choice with %s of your hands",
		high: detector{
			id: "plays_too_many_hands", title: "Playing too many hands", faults: opensWide | defendsWide,
			slip: looseEntry, shows: []mistake{openedJunk, calledWeak, defendedJunk},
			why:      "The extra hands are your weakest. They miss most flops, and when they hit they are often second best, which is where big pots are lost.",
			try:      "Cut from the bottom, starting where you will be out of position. Weak offsuit aces and kings and ragged suited cards go first, above all once someone has raised.",
			tryOmaha: "Play hands whose cards work together and can make the nuts. Fold small pairs, low suits and hands with a card that connects to nothing, above all out of position.",
			tryShort: "A short stack cannot win enough to pay for speculative hands. Keep pairs and high cards, come in with a raise or a shove, and fold the rest.",
		},
		low: detector{
			id: "plays_too_few_hands", title: "Playing too few hands", faults: opensNarrow | defendsNarrow,
			slip: missedEntry, shows: []mistake{foldedOpener, foldedToRaise},
			why:      "The blinds keep coming while you wait, and opponents who notice stop paying off your big hands.",
			try:      "Add hands where it is safest: on the button when it is folded to you, and in the big blind against one small raise. Start with suited aces, suited connectors and any two high cards.",
			tryOmaha: "Add hands on the button first: double-suited hands, connected runs, and suited aces with some support.",
			tryShort: "Waiting costs a short stack its power to make others fold. When it is folded to you in a late seat, raise or shove any pair, any ace and any two high cards.",
		},
	},
	{
		gauge: stats.GaugeOf("pfr_ratio", anySeat), weight: preflop, typical: 24,
		does: "You raise with %s of the hands you play",
		high: detector{
			id: "raises_or_folds", title: "Almost never calling before the flop", faults: neverCalls,
			slip: foldForCall, shows: []mistake{foldedToRaise}, uncounted: true,
			why:      "Some hands are too good to fold and not good enough to re-raise. With only those two choices you give up cheap flops, or build big pots with medium hands.",
			try:      "Keep raising when you are first in. Against one raise, call with medium pairs and suited hands on the button, and with more from the big blind.",
			tryOmaha: "Keep raising when you are first in. Against one raise, call with connected, suited hands on the button and in the big blind.",
			tryShort: "Raise or fold is right from most seats on a short stack. The big blind is the exception: call a small raise with suited and connected hands.",
		},
		low: detector{
			id: "calls_instead_of_raising", title: "Calling too much before the flop", faults: limps | flatCalls,
			slip: looseCall, widerSlip: anyCall, shows: []mistake{calledWeak},
			why:      "A call cannot win the pot at once. It lets others in cheaply, and leaves you needing to hit the flop while the raiser can win without.",
			try:      "Fold the hands that you call with just to see a flop. First in, raise or fold, and facing a raise, re-raise your best hands. Keep most of your calls for the button and the big blind.",
			tryShort: "Each call takes a large bite out of a short stack. First in, raise or shove. Facing a raise, move all-in or fold, and keep your calls for the big blind.",
		},
	},
	{
		gauge: stats.GaugeOf("open_raise", poker.LJ), weight: preflop, typical: 28,
		does: "First in from the seats before the cutoff, you raise %s of your hands",
		high: detector{
			id: "opens_too_wide_early", title: "Opening too many hands in early seats", faults: opensWide,
			slip: looseRaise, shows: []mistake{openedJunk},
			why:      "With most of the table still to act, someone often holds a better hand, and has position on you as well.",
			try:      "From the first seats keep to good pairs, suited aces and two high cards. Weak offsuit hands and small suited cards can wait for the cutoff and the button.",
			tryOmaha: "From the first seats keep to high pairs with support, high runs and hands with a suited ace.",
			tryShort: "Before you open early, know your answer to a shove. Keep pairs and strong high cards, and drop the hands that would have to fold.",
		},
		low: detector{
			id: "opens_too_tight_early", title: "Opening too few hands in early seats", faults: opensNarrow | limpsForRaises,
			slip: missedEntry, shows: []mistake{foldedOpener, limpedOpener},
			why:      "You pass up hands that make money from any seat, and your raises tell the table just what you hold.",
			try:      "Raise every suited hand of two high cards, the better suited aces and the medium pairs, and a few more with each seat nearer the button.",
			tryOmaha: "Raise more than big pairs: high runs, and double-suited hands with an ace, play well from any seat.",
		},
	},
	{
		gauge: stats.GaugeOf("open_raise", poker.CO), weight: preflop, typical: 10,
		does: "First in from the cutoff, you raise %s of your hands",
		high: detector{
			id: "opens_too_wide_cutoff", title: "Opening too many hands in the cutoff", faults: opensWide,
			slip: looseRaise, shows: []mistake{openedJunk},
			why: "The cutoff is not the button. A player with position on you is still to act, and can call or re-raise your weak hands at will.",
			try: "Drop your weakest unsuited and unconnected hands. Open wider only when the player on the button is tight.",
		},
		low: detector{
			id: "opens_too_tight_cutoff", title: "Opening too few hands in the cutoff", faults: opensNarrow | limpsForRaises,
			slip: missedEntry, shows: []mistake{foldedOpener, limpedOpener},
			why:      "Only three players are left, and you have position on two of them. Hands that lose from an early seat win from here.",
			try:      "Raise any pair, any suited ace, most suited kings and any two high cards.",
			tryOmaha: "Raise most double-suited hands, medium runs, and any suited ace with some support.",
		},
	},
	{
		gauge: stats.GaugeOf("open_raise", poker.BTN), weight: preflop, typical: 7,
		does: "First in on the button, you raise %s of your hands",
		high: detector{
			id: "opens_too_wide_button", title: "Opening too many hands on the button", faults: opensWide,
			slip: looseRaise, shows: []mistake{openedJunk},
			why: "Position does not rescue the worst hands. Blinds who notice will re-raise you, and most of your range has to fold.",
			try: "Fold low, unsuited, unconnected cards, unless both blinds have shown that they give up too easily.",
		},
		low: detector{
			id: "opens_too_tight_button", title: "Opening too few hands on the button", faults: opensNarrow | limpsForRaises,
			slip: missedEntry, shows: []mistake{foldedOpener, limpedOpener},
			why:      "The button is your most profitable seat: two players to beat, and you act last on every street.",
			try:      "Raise any pair, nearly any ace, most suited hands and any two cards from nine up. A small raise does the job.",
			tryOmaha: "Raise nearly any hand with a good suit and some connection. Fold only trips and ragged, unsuited cards.",
			tryShort: "Raise small or shove with any pair, any ace, most suited kings and any two high cards. Under about 12 big blinds, just shove.",
		},
	},
	{
		gauge: stats.GaugeOf("steal", anySeat), weight: preflop, typical: 21,
		does: "When it is folded to you in the cutoff, on the button or in the small blind, you raise %s of the time",
		high: detector{
			id: "steals_too_often", title: "Stealing too often", faults: opensWide,
			slip: looseRaise, shows: []mistake{openedJunk},
			why: "A steal works while the blinds believe it. Once they fight back, you either fold a lot or play big pots with poor cards.",
			try: "Trim the worst hands, first where you will not have position after the flop. Stay wide only against blinds who really do fold.",
		},
		low: detector{
			id: "steals_too_seldom", title: "Not stealing enough", faults: opensNarrow | limpsForRaises,
			slip: missedEntry, shows: []mistake{foldedOpener, limpedOpener},
			why:      "Pots that nobody has claimed are the cheapest to win, and they pay for the blinds you post yourself.",
			try:      "When it is folded to you in a late seat, look for a reason to raise. An ace, a pair, or suited and connected cards is reason enough.",
			tryOmaha: "When it is folded to you in a late seat, raise any hand that is suited and connected, most of all on the button.",
			tryShort: "The blinds and antes are a big share of a short stack. From the late seats, raise small or shove with any pair, any ace and good suited hands.",
		},
	},
	{
		gauge: stats.GaugeOf("open_limp", anySeat), weight: preflop, typical: 45,
		does: "First in, you just call the big blind with %s of your hands",
		high: detector{
			id: "open_limps", title: "Limping in", faults: limps | limpsForRaises,
			slip: anyCall, shows: []mistake{limped},
			why:      "A limp cannot win the blinds, gives the big blind a free flop, and invites a raise from someone with position on you.",
			try:      "Make it a rule: first in, raise or fold. If a hand is not worth a raise, let it go.",
			tryShort: "First in, raise small or shove, and otherwise fold. A short stack cannot afford to limp and then give up.",
		},
	},
}
