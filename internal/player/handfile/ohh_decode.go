package handfile

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// An ohhHand is what matters of an Open Hand History object.
type ohhHand struct {
	Site           scalar                     `json:"site_name"`
	Network        scalar                     `json:"network_name"`
	Number         scalar                     `json:"game_number"`
	Start          scalar                     `json:"start_date_utc"`
	Game           scalar                     `json:"game_type"`
	Hero           scalar                     `json:"hero_player_id"`
	DealerSeat     scalar                     `json:"dealer_seat"`
	SmallBlind     ohhAmount                  `json:"small_blind_amount"`
	BigBlind       ohhAmount                  `json:"big_blind_amount"`
	Limit          ohhLimit                   `json:"bet_limit"`
	TournamentInfo map[string]json.RawMessage `json:"tournament_info"`

	Currency, Tournament scalar
	Players              []ohhPlayer
	Rounds               []ohhRound
	Pots                 []ohhPot

	postedBigBlind bool
}

type (
	ohhLimit struct {
		Type scalar `json:"bet_type"`
	}
	ohhPlayer struct {
		ID, Seat, Name scalar
		Stack          ohhAmount `json:"starting_stack"`
		Returned       ohhAmount `json:"returned_amount"`
		SittingOut     scalar    `json:"is_sitting_out"`
	}
	ohhRound struct {
		Street  string
		Cards   ohhCards
		Actions []ohhAction
	}
	ohhAction struct {
		Player scalar `json:"player_id"`
		AllIn  scalar `json:"is_allin"`
		Action string
		Amount ohhAmount
		Cards  ohhCards
	}
	ohhPot struct {
		Rake, Jackpot ohhAmount
		Wins          []ohhWin `json:"player_wins"`
	}
	ohhWin struct {
		Player     scalar    `json:"player_id"`
		Won        ohhAmount `json:"win_amount"`
		CashOut    ohhAmount `json:"cashout_amount"`
		CashOutFee ohhAmount `json:"cashout_fee"`
	}
)

// decode reads the object that text starts with, and returns its length, or 0
// if it has no clear end. The text may start at the key "ohh", after other keys.
func (o *ohhHand) decode(text string) (int, *problem.Problem) {
	object := "{" + strings.TrimPrefix(text, "{")
	length, err := o.unmarshal(object)
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		length, err = o.unmarshal(blankLastCommas(object))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := int(syntax.Offset) - 1
		if object[at] == '\n' { // in a string that lacks its end
			at = strings.LastIndexByte(object[:at], '"')
		}
		line, _, _ := strings.Cut(object[at:], "\n")
		return 0, malformed("hand's JSON", line)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return 0, truncated()
	}
	o.Players = slices.DeleteFunc(o.Players, func(p ohhPlayer) bool { return p == ohhPlayer{} }) // null for an empty seat
	// A value of the wrong type, such as "cards": "", counts as missing.
	badAmount, _ := errors.AsType[*problem.Problem](err)
	return length - (len(object) - len(text)), badAmount
}

func (o *ohhHand) unmarshal(text string) (length int, err error) {
	decoder := json.NewDecoder(strings.NewReader(strings.TrimSpace(text)))
	err = decoder.Decode(&struct{ OHH *ohhHand }{o})
	return int(decoder.InputOffset()), err
}

var stringOrLastComma = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|,\s*[\]}]`)

// blankLastCommas takes out the commas that an edit leaves before a closing bracket.
func blankLastCommas(text string) string {
	return stringOrLastComma.ReplaceAllStringFunc(text, func(s string) string {
		if s[0] == ',' {
			return " " + s[1:]
		}
		return s
	})
}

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

type ohhAmount struct {
	poker.Money
	given bool
}

// UnmarshalJSON also reads what floating point made of an amount: 0.30000000000000004.
func (a *ohhAmount) UnmarshalJSON(data []byte) error {
	var s scalar
	if err := s.UnmarshalJSON(data); err != nil || s == "" {
		return err
	}
	if exact, ok := wholeAmount(string(s)); ok {
		*a = ohhAmount{exact, true}
		return nil
	}
	f, err := strconv.ParseFloat(string(s), 64)
	if rounded := math.Round(f * float64(poker.Unit)); err == nil && rounded >= 0 && rounded <= float64(poker.MaxMoney) {
		*a = ohhAmount{poker.Money(rounded), true}
		return nil
	}
	return malformed("amount", string(s))
}

type ohhCards []string

// known returns no cards if any is hidden.
func (c ohhCards) known() (cards poker.Cards) {
	for _, text := range c {
		if card, ok := poker.ParseCard(text); !ok || !cards.Add(card) {
			return poker.Cards{}
		}
	}
	return cards
}
