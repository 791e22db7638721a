package handfile

import (
	"fmt"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// These are Open Hand History's objects, as they are written. A player's id is an index into Hand.Seats.
type (
	handObject struct {
		SpecVersion     string           `json:"spec_version"`
		InternalVersion string           `json:"internal_version"`
		Site            string           `json:"site_name"`
		Network         string           `json:"network_name"`
		Tournament      bool             `json:"tournament"`
		TournamentInfo  tournamentObject `json:"tournament_info,omitzero"`
		Number          string           `json:"game_number"`
		Start           time.Time        `json:"start_date_utc"`
		TableName       string           `json:"table_name"`
		TableSize       int              `json:"table_size"`
		Game            string           `json:"game_type"`
		Limit           limitObject      `json:"bet_limit"`
		Currency        string           `json:"currency"`
		Dealer          int              `json:"dealer_seat"`
		SmallBlind      decimal          `json:"small_blind_amount"`
		BigBlind        decimal          `json:"big_blind_amount"`
		Ante            decimal          `json:"ante_amount"`
		Hero            int              `json:"hero_player_id"`
		Flags           []string         `json:"flags"`
		Players         []playerObject   `json:"players"`
		Rounds          []roundObject    `json:"rounds"`
		Pots            []potObject      `json:"pots"`
	}
	tournamentObject struct {
		Number uint64 `json:"tournament_number,string"`
	}
	limitObject struct {
		Type string  `json:"bet_type"`
		Cap  decimal `json:"bet_cap"`
	}
	playerObject struct {
		ID         int      `json:"id"`
		Seat       int      `json:"seat"`
		Name       string   `json:"name"`
		Stack      *decimal `json:"starting_stack"`
		SittingOut bool     `json:"is_sitting_out,omitzero"`
		Returned   decimal  `json:"returned_amount,omitzero"` // not in the standard
	}
	roundObject struct {
		ID      int            `json:"id"`
		Street  string         `json:"street"`
		Cards   []string       `json:"cards,omitempty"`
		Actions []actionObject `json:"actions"`
	}
	actionObject struct {
		Number int      `json:"action_number"`
		Player *int     `json:"player_id,omitempty"`
		Action string   `json:"action"`
		Amount decimal  `json:"amount"`
		AllIn  bool     `json:"is_allin"`
		Cards  []string `json:"cards,omitempty"`
	}
	potObject struct {
		Number int         `json:"number"`
		Amount decimal     `json:"amount"`
		Rake   decimal     `json:"rake"`
		Wins   []winObject `json:"player_wins"`
	}
	winObject struct {
		Player     int     `json:"player_id"`
		Won        decimal `json:"win_amount"`
		CashOut    decimal `json:"cashout_amount,omitzero"`
		CashOutFee decimal `json:"cashout_fee,omitzero"`
	}
)

// A decimal is written exactly, where a float would round a large amount.
type decimal poker.Money

func (d decimal) MarshalJSON() ([]byte, error) {
	text := fmt.Sprintf("%d.%04d", poker.Money(d)/poker.Unit, poker.Money(d)%poker.Unit)
	return []byte(strings.TrimSuffix(strings.TrimRight(text, "0"), ".")), nil
}
