package handfile

import (
	"slices"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// An ipokerMove is an action that waits to be put in order.
type ipokerMove struct {
	poker.Action
	number int
}

func (r *ipokerReader) action(tag *xmlTag) *problem.Problem {
	sum := tag.attr("sum")
	m := ipokerMove{Action: poker.Action{Street: r.street}}
	var numberOK, sumOK bool
	m.number, _, numberOK = cutNumber(tag.attr("no"))
	m.Amount, sumOK = localAmount(sum)
	switch tag.attr("type") {
	case "0":
		m.Kind = poker.Fold
	case "1":
		m.Kind = poker.SmallBlind
	case "2":
		m.Kind = poker.BigBlind
	case "3":
		m.Kind = poker.Call
	case "4":
		m.Kind = poker.Check
	case "5":
		m.Kind = poker.Bet
	case "7":
		m.Kind, m.AllIn = poker.Bet, true
		sumOK = sumOK || sum == "DP" // disconnection protection: all-in for what is already in
	case "15":
		m.Kind = poker.Ante
	case "23":
		m.Kind, m.Total = poker.Raise, true
	default: // sitting out, among others
		if m.Amount == 0 {
			return nil
		}
		return problem.New(UnknownLine, "This action moves money, and is not understood: %s.", problem.Excerpt(tag.attrText()))
	}
	seat := r.seatNamed(tag.attr("player"))
	if seat == poker.NoSeat || !numberOK || !sumOK {
		return malformed("action", tag.attrText())
	}
	m.Seat = uint8(seat)
	r.moves = append(r.moves, m)
	return nil
}

// play adds the moves to the hand.
func (r *ipokerReader) play() {
	r.street = poker.Preflop
	for i := range r.moves {
		a := r.moves[i].Action
		if a.Kind == poker.SmallBlind {
			a.Kind = r.smallBlindKind()
		}
		if a.Kind == poker.BigBlind && r.BigBlind > 0 && r.posted(poker.BigBlind) {
			r.postBoth(int(a.Seat), a.Amount)
		} else {
			r.Actions = append(r.Actions, a)
		}
	}
	if r.BigBlind == 0 { // older tournaments do not state the level
		r.trustPostedBlinds()
	}
	r.foldAbsent()
}

// checkBets compares the actions with each player's total. No rake is printed,
// so a missing action could otherwise pass for it. With antes the totals are
// often wrong, and prove nothing.
func (r *ipokerReader) checkBets() *problem.Problem {
	if r.Tournament || r.posted(poker.Ante) {
		return nil
	}
	var dead, blind, raisedOver [poker.MaxSeats]poker.Money
	var live [poker.MaxSeats][poker.River + 1]poker.Money
	for i := range r.Actions {
		switch a := &r.Actions[i]; {
		case a.Kind == poker.DeadBlind:
			dead[a.Seat] += a.Amount
		case a.Total:
			if a.Street == poker.Preflop {
				raisedOver[a.Seat] = blind[a.Seat]
			}
			live[a.Seat][a.Street] = a.Amount
		default:
			if a.Kind.Post() {
				blind[a.Seat] += a.Amount
			}
			live[a.Seat][a.Street] += a.Amount
		}
	}
	for seat := range r.Seats {
		put := live[seat][poker.Preflop] + live[seat][poker.Flop] + live[seat][poker.Turn] + live[seat][poker.River]
		bet, ok := localAmount(r.bets[seat])
		blindTwice := bet == put+raisedOver[seat] // some clients add a blind to the raise that includes it
		if ok && !blindTwice && (bet < put || bet > put+dead[seat]) {
			return problem.New(poker.Unbalanced, "%s is said to have put in %s, but the actions come to %s.",
				problem.Excerpt(r.Seats[seat].Name), bet, put+dead[seat])
		}
	}
	return nil
}

// foldAbsent folds for players who paid an ante and then sat out.
func (r *ipokerReader) foldAbsent() {
	var anted, played seatSet
	posts := 0
	for i := range r.Actions {
		a := &r.Actions[i]
		if a.Kind == poker.Ante {
			anted.add(int(a.Seat))
		} else {
			played.add(int(a.Seat))
		}
		if a.Kind.Post() && posts == i {
			posts++
		}
	}
	for seat := range r.Seats {
		if anted.has(seat) && !played.has(seat) && !r.pocket.has(seat) {
			r.Seats[seat].Away = true
			r.Actions = slices.Insert(r.Actions, posts, poker.Action{Seat: uint8(seat), Kind: poker.Fold})
		}
	}
}

// playedOut reports whether the hand got as far as a winner.
func (r *ipokerReader) playedOut() bool {
	live := r.pocket
	for i := range r.Actions {
		if a := &r.Actions[i]; a.Kind == poker.Fold {
			live.remove(int(a.Seat))
		}
	}
	return live.count() == 1 || r.Board().Len() == poker.River.BoardCards()
}
