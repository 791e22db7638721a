package sample_test

import (
	"bytes"
	"io"
	"testing"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/facts/factstest"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

func TestEveryHandReadsBack(t *testing.T) {
	const count = 1500
	for _, o := range []sample.Options{
		{Site: poker.GGPoker},
		{Site: poker.GGPoker, Tournament: true, Seed: 1},
		{Site: poker.PokerStars, Seed: 2, First: 1_000_000},
		{Site: poker.PokerStars, Tournament: true, Seed: 3},
	} {
		o.Count = count
		var last time.Time
		ids := map[string]bool{}
		for _, h := range factstest.SampleHands(t, o) {
			if h.Site != o.Site || h.Tournament != o.Tournament || h.Time.Before(last) {
				t.Fatalf("%+v gave %+v after a hand at %v", o, h, last)
			}
			ids[h.ID], last = true, h.Time
		}
		if len(ids) != count {
			t.Errorf("%+v gave %d different hands", o, len(ids))
		}
	}
}

func TestRangesAgree(t *testing.T) {
	parts := append(sample.Text(sample.Options{Count: 70}), sample.Text(sample.Options{First: 70, Count: 130})...)
	if !bytes.Equal(parts, sample.Text(sample.Options{Count: 200})) {
		t.Error("two ranges differ from the whole that they make up")
	}
}

func TestBadOptions(t *testing.T) {
	for _, o := range []sample.Options{{Site: poker.Winamax}, {First: -1}, {Count: -1}} {
		if err := sample.Write(io.Discard, o); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}
