package search_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/search"
)

func TestAHandOfTheFirstReleaseMatchesNoVerdict(t *testing.T) {
	hands := []facts.Facts{{ID: "old", BigBlind: 1}, {ID: "new", BigBlind: 1, Pot: facts.Unraised}}
	s, err := (&search.Query{Verdict: "not_judged", Sort: "time", Total: true}).Search(0, len(hands), "")
	if err != nil {
		t.Fatal(err)
	}
	page := s.Page(s.Among(factstest.NewestFirst(hands), new(search.Found)))
	if len(page.Items) != 1 || page.Items[0].HandID != "new" || page.Total.Hands != 1 {
		t.Errorf("got %+v", page.Items)
	}
}
