// Package sample writes made-up hand histories for demos, tests and benchmarks.
//
// Each set of options defines an endless history, in which a hand depends only
// on its number. Overlapping ranges therefore agree byte for byte, as a site's
// repeated exports do. The price is that stacks do not carry over between hands.
//
// The hero is a slightly winning regular with three leaks: too few 3-bets, too
// many continuation bets, and a big blind given up too easily.
package sample

import (
	"bytes"
	"fmt"
	"io"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// Options choose a history, and a range of its hands.
type Options struct {
	Site       poker.Site // GGPoker, which is the default, or PokerStars
	Tournament bool       // eight- and nine-handed, with antes; otherwise six-max cash
	Seed       uint64     // histories with different seeds share no hand id
	First      int
	Count      int
	Start      time.Time // of the first evening; zero means early in January 2025
}

// Write writes hands number First to First+Count-1, oldest first.
func Write(w io.Writer, o Options) error {
	if o.Site != poker.OtherSite && o.Site != poker.GGPoker && o.Site != poker.PokerStars {
		return fmt.Errorf("sample: cannot write %s hands", o.Site)
	}
	if o.First < 0 || o.Count < 0 || o.Count > maxHands-o.First {
		return fmt.Errorf("sample: hands are numbered from 0 to %d", maxHands-1)
	}
	const batch = 64 << 10
	t := table{Options: o.withDefaults(), stars: o.Site == poker.PokerStars}
	for i, end := o.First, o.First+o.Count; i < end; i++ {
		t.playHand(i)
		if len(t.out) < batch && i < end-1 {
			continue
		}
		if _, err := w.Write(t.out); err != nil {
			return err
		}
		t.out = t.out[:0]
	}
	return nil
}

func (o Options) withDefaults() Options {
	if o.Start.IsZero() {
		o.Start = time.Date(2025, time.January, 6, 19, 0, 0, 0, time.UTC)
	}
	return o
}

// Text returns what Write writes. It panics if the options are not valid.
func Text(o Options) []byte {
	var text bytes.Buffer
	if err := Write(&text, o); err != nil {
		panic(err)
	}
	return text.Bytes()
}
