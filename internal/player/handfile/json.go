package handfile

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// These are values as other programs write them in JSON, loosely.

// A scalar is a string, or the text of a number or a boolean: writers disagree
// on which to quote. It is empty for any other value.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(s))
	case '{', '[', 'n':
	default:
		*s = scalar(data)
	}
	return nil
}

type jsonAmount struct {
	poker.Money
	given bool
}

// UnmarshalJSON also reads what floating point made of an amount: 0.30000000000000004.
func (a *jsonAmount) UnmarshalJSON(data []byte) error {
	var s scalar
	if err := s.UnmarshalJSON(data); err != nil || s == "" {
		return err
	}
	if exact, ok := wholeAmount(string(s)); ok {
		*a = jsonAmount{exact, true}
		return nil
	}
	f, err := strconv.ParseFloat(string(s), 64)
	if rounded := math.Round(f * float64(poker.Unit)); err == nil && rounded >= 0 && rounded <= float64(poker.MaxMoney) {
		*a = jsonAmount{poker.Money(rounded), true}
		return nil
	}
	return malformed("amount", string(s))
}

type jsonCards []string

// known returns no cards if any is hidden.
func (c jsonCards) known() (cards poker.Cards) {
	for _, text := range c {
		if card, ok := poker.ParseCard(text); !ok || !cards.Add(card) {
			return poker.Cards{}
		}
	}
	return cards
}
