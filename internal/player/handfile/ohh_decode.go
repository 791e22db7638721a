package handfile

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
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
	SmallBlind     jsonAmount                 `json:"small_blind_amount"`
	BigBlind       jsonAmount                 `json:"big_blind_amount"`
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
		Stack          jsonAmount `json:"starting_stack"`
		Returned       jsonAmount `json:"returned_amount"`
		SittingOut     scalar     `json:"is_sitting_out"`
	}
	ohhRound struct {
		Street  string
		Cards   jsonCards
		Actions []ohhAction
	}
	ohhAction struct {
		Player scalar `json:"player_id"`
		AllIn  scalar `json:"is_allin"`
		Action string
		Amount jsonAmount
		Cards  jsonCards
	}
	ohhPot struct {
		Rake, Jackpot jsonAmount
		Wins          []ohhWin `json:"player_wins"`
	}
	ohhWin struct {
		Player     scalar     `json:"player_id"`
		Won        jsonAmount `json:"win_amount"`
		CashOut    jsonAmount `json:"cashout_amount"`
		CashOutFee jsonAmount `json:"cashout_fee"`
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
