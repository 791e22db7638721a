package search_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/search"
)

// matching returns the names of the hands that a list of cards picks, sorted.
func matching(list string, track facts.Track, hands []facts.Facts) (string, error) {
	s, err := (&search.Query{Cards: list, Sort: "time"}).Search(track, len(hands), "")
	if err != nil {
		return "", err
	}
	var names []string
	for _, row := range s.Page(s.Among(factstest.NewestFirst(hands), new(search.Found))).Items {
		names = append(names, *row.Hand)
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ","), nil
}

func TestRangesOfHoldem(t *testing.T) {
	var hands []facts.Facts
	for a := range poker.Card(52) {
		for b := range a {
			f := facts.Facts{BigBlind: 1, Start: poker.StartOfTwo(a, b)}
			f.Cards.Add(a)
			f.Cards.Add(b)
			hands = append(hands, f)
		}
	}
	for list, want := range map[string]string{
		"AQo": "AQo", "qa": "AQo,AQs", "QQ+": "AA,KK,QQ", "AQs+": "AKs,AQs", "KJ+": "KJo,KJs,KQo,KQs", "44-22": "22,33,44",
		"A2s-A4s": "A2s,A3s,A4s", "76s-54s": "54s,65s,76s", "AA, a10s": "AA,ATs", "AhKd": "AKo", "AhK": "AKo,AKs", "AsKs": "AKs",
	} {
		if got, err := matching(list, 0, hands); got != want {
			t.Errorf("%s picks %s, want %s: %v", list, got, want, err)
		}
	}
	for _, list := range []string{"AX", "AAs", "22-A5", "A2s-A5o", "A2s-K5s", "AKQ", "TT++", "+", "AhKdQc"} {
		if got, err := matching(list, 0, hands); !refusal.Is(err, refusal.Invalid) {
			t.Errorf("%s picks %s, want a refusal", list, got)
		}
	}
}

func TestOmahaHandsHoldEachCardNamed(t *testing.T) {
	omaha := facts.NewTrack(false, true, false)
	var hands []facts.Facts
	for _, text := range []string{"Ah As 7d 2c", "Ah Ks Qd Jc"} {
		hands = append(hands, facts.Facts{BigBlind: 1, Start: poker.NoStart, Cards: factstest.Cards(t, text)})
	}
	for list, want := range map[string]string{"AA": "Ah As 7d 2c", "AAh": "Ah As 7d 2c", "JQKs": "Ah Ks Qd Jc", "AhAh": "", "KK,72": "Ah As 7d 2c"} {
		if got, err := matching(list, omaha, hands); got != want || err != nil {
			t.Errorf("%s picks %q, want %q: %v", list, got, want, err)
		}
	}
}
