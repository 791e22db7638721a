package rating

import "math"

// A Backtest says how well ratings foretold a club's nights. Before each night,
// each forecaster gives the chance that A finishes ahead of B, for every pair
// who did not tie, newcomers included.
type Backtest struct {
	Nights int `json:"nights"`
	Pairs  int `json:"pairs"`

	FeltIQ Forecast `json:"feltiq"`
	Elo    Forecast `json:"elo"` // pairwise, with K = 32 for a whole night
	Coin   Forecast `json:"coin"`
}

// A Forecast is one forecaster's record. With no pairs it is zero.
type Forecast struct {
	// LogLoss is the mean of -ln(the chance given to what happened). Lower is
	// better, and a coin scores 0.6931.
	LogLoss float64 `json:"log_loss"`
	// Accuracy is the percentage of pairs called right; an even call is half right.
	Accuracy float64 `json:"accuracy"`
}

// RunBacktest replays one club's nights, given oldest first.
func RunBacktest(nights []Order) Backtest {
	b := Backtest{Nights: len(nights)}
	var m model
	var ratings elo
	for _, n := range nights {
		seats := m.seat(n.Finishes)
		ratings = append(ratings, make(elo, len(m.ids)-len(ratings))...)
		for i := range seats {
			for j := i + 1; j < len(seats); j++ {
				if ahead, behind := &seats[i], &seats[j]; ahead.place != behind.place {
					b.Pairs++
					b.FeltIQ.add(score(ahead.beats(behind.skill)), 1, b.Pairs)
					b.Elo.add(score(ratings.beats(ahead, behind)), 1, b.Pairs)
					b.Coin.add(score(0.5), 1, b.Pairs)
				}
			}
		}
		m.play(seats)
		ratings.play(seats)
	}
	return b
}

// Pool joins the back-tests of several clubs. Every pair weighs the same.
func Pool(tests ...Backtest) Backtest {
	var all Backtest
	for _, t := range tests {
		all.Nights += t.Nights
		all.Pairs += t.Pairs
		if t.Pairs > 0 {
			all.FeltIQ.add(t.FeltIQ, t.Pairs, all.Pairs)
			all.Elo.add(t.Elo, t.Pairs, all.Pairs)
			all.Coin.add(t.Coin, t.Pairs, all.Pairs)
		}
	}
	return all
}

// score is the record for one pair, whose outcome was given this chance.
func score(chance float64) Forecast {
	f := Forecast{LogLoss: -math.Log(chance)}
	switch {
	case chance > 0.5:
		f.Accuracy = 100
	case chance == 0.5:
		f.Accuracy = 50
	}
	return f
}

// add takes in a record of so many pairs, which bring f to total.
func (f *Forecast) add(other Forecast, pairs, total int) {
	share := float64(pairs) / float64(total)
	f.LogLoss += share * (other.LogLoss - f.LogLoss)
	f.Accuracy += share * (other.Accuracy - f.Accuracy)
}

// elo holds Elo ratings by the model's index.
type elo []float64

func (e elo) beats(a, b *seat) float64 {
	return 1 / (1 + math.Pow(10, (e[b.player]-e[a.player])/eloScale))
}

func (e elo) play(seats []seat) {
	moves := make([]float64, len(seats))
	for i := range seats {
		for j := i + 1; j < len(seats); j++ {
			surprise := outcome(&seats[i], &seats[j]) - e.beats(&seats[i], &seats[j])
			moves[i], moves[j] = moves[i]+surprise, moves[j]-surprise
		}
	}
	for i, s := range seats {
		e[s.player] += eloK * moves[i] / float64(max(1, len(seats)-1))
	}
}
