package player

import (
	"context"
	"slices"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/player/decision"
	"github.com/pokeriq/pokeriq/internal/player/facts"
	"github.com/pokeriq/pokeriq/internal/player/ledger"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// A Hand is one of the player's own hands, action by action. Opponents are known
// only by their seats. Amounts are in the hand's currency or chips.
type Hand struct {
	Site       string    `json:"site"`
	HandID     string    `json:"hand_id"`
	PlayedAt   time.Time `json:"played_at"`
	Game       string    `json:"game" doc:"Such as nl-holdem or pl-omaha5."`
	Tournament bool      `json:"tournament"`
	Play       bool      `json:"play" doc:"True for play money."`
	Currency   *string   `json:"currency" doc:"Such as USD; null for chips."`
	SmallBlind float64   `json:"small_blind"`
	BigBlind   float64   `json:"big_blind"`

	Seats   []HandSeat   `json:"seats" nullable:"false" doc:"Those dealt in."`
	Actions []HandAction `json:"actions" nullable:"false" doc:"In order, from the first post."`
	Boards  [][]string   `json:"boards" nullable:"false" doc:"None if no flop was dealt; several if the hand was run more than once."`

	Pot      float64 `json:"pot" doc:"Before fees, and without a bet that nobody called."`
	Fees     float64 `json:"fees" doc:"Rake and whatever else the site took."`
	Net      float64 `json:"net" doc:"What the player won or lost."`
	AllInNet float64 `json:"all_in_net" doc:"The same, with an all-in counted at its expectation."`
}

// A HandSeat is one player in a hand.
type HandSeat struct {
	Seat     int      `json:"seat"`
	Position string   `json:"position"`
	Hero     bool     `json:"hero" doc:"True for the account's owner."`
	Stack    *float64 `json:"stack" doc:"Before the blinds; null if the site does not say."`
	Cards    []string `json:"cards" nullable:"false" doc:"As many as were seen, such as Ah."`
	Returned float64  `json:"returned" doc:"A bet that nobody called."`
	Won      float64  `json:"won" doc:"From the pot."`
	Net      float64  `json:"net"`
}

// A HandAction is one thing that a player did.
type HandAction struct {
	Street   string  `json:"street" enum:"preflop,flop,turn,river"`
	Seat     int     `json:"seat"`
	Position string  `json:"position"`
	Hero     bool    `json:"hero"`
	Action   string  `json:"action" enum:"ante,dead_blind,small_blind,big_blind,straddle,fold,check,call,bet,raise"`
	Amount   float64 `json:"amount" doc:"The chips that it added."`
	To       float64 `json:"to" doc:"The player's whole bet on this street, after it."`
	Pot      float64 `json:"pot" doc:"Everything in the middle, after it."`
	AllIn    bool    `json:"all_in"`

	Decision *HandDecision `json:"decision" doc:"For each of the player's actions before the flop, and for a certain mistake on the river."`
}

// A HandDecision is the verdict on an action.
type HandDecision struct {
	_ struct{} `nullable:"true"`

	Spot        string   `json:"spot" doc:"Such as first_in or facing_open."`
	Verdict     string   `json:"verdict" enum:"fine,mistake,not_judged"`
	Explanation *string  `json:"explanation" doc:"Why it is a mistake, or is not judged."`
	Better      *string  `json:"better" enum:"fold,check,call,raise" doc:"For a mistake."`
	Loss        *float64 `json:"loss" doc:"For a mistake, in big blinds."`
}

// Hand returns the hand with an id. site may be empty, unless two sites have
// dealt the player a hand of that id.
func (p *Players) Hand(ctx context.Context, head *account.Head, id, site string) (Hand, error) {
	found, err := ask(ctx, p, head, func(l *ledger.Ledger) ([]ledger.Found, error) { return l.Find(ctx, id) })
	found = slices.DeleteFunc(found, func(f ledger.Found) bool { return site != "" && f.Hand.Site.String() != site })
	switch {
	case err != nil:
		return Hand{}, err
	case len(found) == 0:
		return Hand{}, refusal.Missing("hand")
	case len(found) > 1:
		return Hand{}, refusal.New(refusal.Conflict, "ambiguous_hand",
			"Both %s and %s have a hand with this id. Choose one with ?site=.", found[0].Hand.Site, found[1].Hand.Site)
	}
	return describe(found[0]), nil
}

func describe(found ledger.Found) Hand {
	h := found.Hand
	v := Hand{
		Site: h.Site.String(), HandID: h.ID, PlayedAt: h.Time, Game: h.Game.String(), Tournament: h.Tournament, Play: h.PlayMoney,
		SmallBlind: h.SmallBlind.Float(), BigBlind: h.BigBlind.Float(), Fees: h.Fees.Float(),
		Net: found.Facts.Net.Float(), AllInNet: found.Facts.AllInNet.Float(),
		Actions: describeActions(h), Boards: [][]string{},
	}
	addDecisions(v.Actions, &found.Facts, h)
	if h.Currency != (poker.Currency{}) {
		v.Currency = new(h.Currency.String())
	}
	pot := h.HouseMoney
	for i := range h.Seats {
		if s := &h.Seats[i]; s.DealtIn {
			pot += s.Bet + s.Dead
			v.Seats = append(v.Seats, describeSeat(h, i))
		}
	}
	v.Pot = pot.Float()
	for _, board := range h.Boards {
		if board.Len() > 0 {
			v.Boards = append(v.Boards, board.Strings())
		}
	}
	return v
}

func describeSeat(h *poker.Hand, i int) HandSeat {
	s := &h.Seats[i]
	v := HandSeat{
		Seat: s.Number, Position: h.Position(i).String(), Hero: i == h.Hero, Cards: s.Cards.Strings(),
		Returned: s.Returned.Float(), Won: s.Won.Float(), Net: s.Net().Float(),
	}
	if s.Stack != poker.UnknownStack {
		v.Stack = new(s.Stack.Float())
	}
	return v
}

func describeActions(h *poker.Hand) []HandAction {
	actions := make([]HandAction, len(h.Actions))
	var bets [poker.River + 1][poker.MaxSeats]poker.Money
	pot := h.HouseMoney
	for i, a := range h.Actions {
		seat, bet := int(a.Seat), &bets[a.Street][a.Seat]
		pot += a.Amount
		if a.Kind != poker.Ante && a.Kind != poker.DeadBlind {
			*bet += a.Amount
		}
		actions[i] = HandAction{
			Street: a.Street.String(), Seat: h.Seats[seat].Number, Position: h.Position(seat).String(), Hero: seat == h.Hero,
			Action: a.Kind.String(), Amount: a.Amount.Float(), To: bet.Float(), Pot: pot.Float(), AllIn: a.AllIn,
		}
	}
	return actions
}

// addDecisions pairs decisions with actions by their order: one for each of the hero's
// before the flop, and then perhaps one for the hero's last on the river.
func addDecisions(actions []HandAction, f *facts.Facts, h *poker.Hand) {
	var own []*HandAction
	for i, a := range h.Actions {
		if int(a.Seat) == h.Hero && !a.Kind.Post() {
			own = append(own, &actions[i])
		}
	}
	for i, d := range f.EachDecision() {
		shown := &HandDecision{Spot: d.Spot.String(), Verdict: d.Verdict.String()}
		if d.Verdict != decision.Fine {
			shown.Explanation = new(d.Reason.Sentence())
		}
		if d.Verdict == decision.Mistake {
			shown.Better, shown.Loss = new(d.Better.String()), new(decision.Blinds(d.Loss))
		}
		if d.Street == poker.River {
			i = len(own) - 1
		}
		if 0 <= i && i < len(own) {
			own[i].Decision = shown
		}
	}
}
