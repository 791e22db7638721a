package rating

import (
	"math"
	"sort"
	"time"
)

// ClubIQ is the strength of the field that plays at the club now. A club with
// no nights has no value, and the top level has no next one.
type ClubIQ struct {
	Value         *float64 `json:"value" doc:"The active players' mean FeltIQ, weighted by attendance. Null before the first night."`
	Level         *string  `json:"level" doc:"Soft, Friendly, Steady, Sharp, Tough or Shark tank."`
	AboveBaseline *float64 `json:"above_baseline" doc:"The value minus 100."`
	Usual         *float64 `json:"usual" doc:"The value's mean over all the club's nights. Regulars rate above the average player, so compare with this."`
	NextLevel     *string  `json:"next_level" doc:"Null at the top level."`
	ToNextLevel   *float64 `json:"to_next_level" doc:"How far the value is below that level."`

	ActivePlayers int          `json:"active_players" doc:"Players on the latest night's date or the 90 dates before it."`
	RatedPlayers  int          `json:"rated_players" doc:"Players with three nights or more, ever."`
	Nights        int          `json:"nights" doc:"Nights that count."`
	Trend         []TrendPoint `json:"trend" nullable:"false" doc:"The value after each of the last 12 nights, oldest first. Empty before three nights."`
}

// A TrendPoint is the ClubIQ after one night.
type TrendPoint struct {
	Date  string  `json:"date" doc:"The night's local date."`
	Value float64 `json:"value" doc:"The ClubIQ after it."`
}

// A Level is a name for the ClubIQs from one value up to the next level's.
type Level struct {
	Name string
	From float64
}

// Levels returns the six levels, the lowest first. That one is from -Inf.
func Levels() []Level {
	return []Level{{"Soft", math.Inf(-1)}, {"Friendly", 97}, {"Steady", 99}, {"Sharp", 101}, {"Tough", 103}, {"Shark tank", 106}}
}

func (c *ClubIQ) setValue(value float64) {
	c.Value, c.AboveBaseline = &value, new(value-Baseline)
	for _, level := range Levels() {
		if value < level.From {
			c.NextLevel, c.ToNextLevel = &level.Name, new(level.From-value)
			return
		}
		c.Level = &level.Name
	}
}

func (r *Ratings) clubIQ() ClubIQ {
	c := ClubIQ{Nights: len(r.nights), Trend: []TrendPoint{}}
	if c.Nights == 0 {
		return c
	}
	value, active := r.field(c.Nights)
	c.setValue(value)
	c.ActivePlayers, c.Usual = active, new(r.usual())
	for _, s := range r.model.skills {
		if s.nights >= shownFrom {
			c.RatedPlayers++
		}
	}
	if c.Nights < shownFrom {
		return c
	}
	for n := max(1, c.Nights-trendLength+1); n <= c.Nights; n++ {
		value, _ := r.field(n)
		c.Trend = append(c.Trend, TrendPoint{r.nights[n-1].Date, value})
	}
	return c
}

// field returns the ClubIQ and the active players after the first n nights.
func (r *Ratings) field(n int) (value float64, active int) {
	since := r.windowStart(n)
	var sum, weights float64
	for _, nights := range r.played {
		upTo := func(night int) int {
			return sort.Search(len(nights), func(i int) bool { return nights[i].asOf > night })
		}
		if attended := upTo(n) - upTo(since); attended > 0 {
			weight := float64(min(attended, fullAttendance)) / fullAttendance
			sum += weight * nights[upTo(n)-1].feltIQ()
			weights += weight
			active++
		}
	}
	return sum / weights, active
}

// windowStart returns how many of the first n nights are too old to make a
// player active after the last of them.
func (r *Ratings) windowStart(n int) int {
	latest, _ := time.Parse(time.DateOnly, r.nights[n-1].Date) // a night that counts has a valid date
	earliest := latest.AddDate(0, 0, -activeDays).Format(time.DateOnly)
	return sort.Search(n, func(i int) bool { return r.nights[i].Date >= earliest })
}

// usual returns the mean of the ClubIQ after each night. It slides one window
// over the history, where asking [Ratings.field] would cost nights × players.
func (r *Ratings) usual() float64 {
	type visit struct {
		player int
		feltIQ float64
	}
	visits := make([][]visit, len(r.nights))
	for player, nights := range r.played {
		for _, p := range nights {
			visits[p.asOf-1] = append(visits[p.asOf-1], visit{player, p.feltIQ()})
		}
	}
	attended, feltIQ := make([]int, len(r.played)), make([]float64, len(r.played))
	var sum, weights, total float64
	update := func(player, change int, now float64) {
		before := float64(min(attended[player], fullAttendance))
		attended[player] += change
		after := float64(min(attended[player], fullAttendance))
		sum, weights = sum+after*now-before*feltIQ[player], weights+after-before
		feltIQ[player] = now
	}
	oldest := 0
	for n := range visits {
		for _, v := range visits[n] {
			update(v.player, 1, v.feltIQ)
		}
		for start := r.windowStart(n + 1); oldest < start; oldest++ {
			for _, v := range visits[oldest] {
				update(v.player, -1, feltIQ[v.player])
			}
		}
		total += sum / weights
	}
	return total / float64(len(visits))
}
