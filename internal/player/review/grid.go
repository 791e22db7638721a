package review

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A SpotGrid holds two grids of the 169 starting hands, each as 13 rows of 13
// letters. Rows and columns run from the ace down, with suited hands above the
// diagonal. Letters keep a track small enough to be stored whole.
type SpotGrid struct {
	_ struct{} `nullable:"true"`

	Sound    []string         `json:"sound" nullable:"false" doc:"13 rows of 13 letters, from the ace down, with suited hands above the diagonal: R to raise, C to call or check, F to fold. A small letter is close: folding and playing on are both fine."`
	Played   []string         `json:"played" nullable:"false" doc:"The same for what the player did most. A small letter means not every time, and a dot that the hand was never dealt here."`
	Mistakes map[string]int64 `json:"mistakes" doc:"Times that the spot's mistake was made, by starting hand."`

	Stack    float64 `json:"stack" doc:"The sound range is that of the spot's middle mistake by price. This is its effective stack, in big blinds."`
	Pot      float64 `json:"pot" doc:"Its pot, in big blinds."`
	ToCall   float64 `json:"to_call" doc:"Its price, in big blinds."`
	Opponent *string `json:"opponent" doc:"The position of its last raiser or first limper; null when first in."`
	AllIn    bool    `json:"all_in" doc:"The raise in the sound range is the all-in that the player chose. A smaller one may suit more hands."`
}

const (
	gridSide  = 13
	neverSeen = "."
)

var letters = [decision.Actions]string{decision.Fold: "F", decision.Check: "C", decision.Call: "C", decision.Raise: "R"}

// plays counts what was done with each starting hand in one place.
type plays [poker.Starts][decision.Actions]int32

func (p *plays) total() (n int64) {
	for start := range p {
		for _, times := range p[start] {
			n += int64(times)
		}
	}
	return n
}

func toCall(s decision.Situation) decision.Size { return s.Bet - s.Posted }

func (h *habit) grid(p *plays) *SpotGrid {
	s := h.usualSituation()
	sound := decision.SoundRange(s)
	g := &SpotGrid{
		Sound:    rows(func(start int) string { return soundLetter(sound[start]) }),
		Played:   rows(func(start int) string { return playedLetter(p[start]) }),
		Mistakes: map[string]int64{},
		Stack:    s.Depth.BigBlinds(), Pot: s.Pot.BigBlinds(), ToCall: toCall(s).BigBlinds(), AllIn: h.reason == decision.LooseAllIn,
	}
	if h.spot != decision.FirstIn {
		g.Opponent = new(s.Opponent.String())
	}
	for i := range h.mistakes {
		g.Mistakes[h.mistakes[i].hand.Start.String()]++
	}
	return g
}

// usualSituation is that of the middle mistake, by price and then by stack.
func (h *habit) usualSituation() decision.Situation {
	situations := make([]decision.Situation, len(h.mistakes))
	for i := range h.mistakes {
		situations[i] = h.mistakes[i].Situation
	}
	slices.SortStableFunc(situations, func(a, b decision.Situation) int {
		return cmp.Or(cmp.Compare(toCall(a), toCall(b)), cmp.Compare(a.Depth, b.Depth))
	})
	return situations[len(situations)/2]
}

func rows(letter func(start int) string) []string {
	grid := make([]string, gridSide)
	for start := range poker.Starts {
		grid[start/gridSide] += letter(start)
	}
	return grid
}

func soundLetter(a decision.Advice) string {
	playable := a.Fine(decision.Check) || a.Fine(decision.Call) || a.Fine(decision.Raise)
	if playable && a.Fine(decision.Fold) {
		return strings.ToLower(letters[a.Best])
	}
	return letters[a.Best]
}

func playedLetter(times [decision.Actions]int32) string {
	times[decision.Call], times[decision.Check] = times[decision.Call]+times[decision.Check], 0
	most := slices.Max(times[:])
	switch letter := letters[slices.Index(times[:], most)]; {
	case most == 0:
		return neverSeen
	case most < times[decision.Fold]+times[decision.Call]+times[decision.Raise]:
		return strings.ToLower(letter)
	default:
		return letter
	}
}
