package formula

import "slices"

// An Input is one of the figures that an expression can read.
type Input uint8

// The inputs, in the order in which they are listed.
const (
	Players Input = iota
	Place
	BuyIn
	Spent
	Pool
	Rebuys
	AddOns
	Knockouts
	Winnings
	Rake
	GrossBuyIn
	GrossSpent
	GrossPool
	inputCount
)

// Values holds a figure for each [Input].
type Values [inputCount]float64

// spellings holds each input's name, then the others that it answers to.
// There is no "e" for the spend: e^x would quietly mean something else.
var spellings = [inputCount][]string{
	Players:    {"players", "n"},
	Place:      {"place", "rank", "r"},
	BuyIn:      {"buyin", "buy_in"},
	Spent:      {"spent", "spend"},
	Pool:       {"pool", "prize_pool"},
	Rebuys:     {"rebuys"},
	AddOns:     {"addons", "add_ons"},
	Knockouts:  {"knockouts"},
	Winnings:   {"winnings"},
	Rake:       {"rake"},
	GrossBuyIn: {"gross_buyin", "gross_buy_in"},
	GrossSpent: {"gross_spent", "gross_spend"},
	GrossPool:  {"gross_pool"},
}

func (i Input) String() string { return spellings[i][0] }

func inputNamed(name string) (Input, bool) {
	for i := range inputCount {
		if slices.Contains(spellings[i], name) {
			return i, true
		}
	}
	return 0, false
}

// An InputSet is a set of inputs.
type InputSet uint16

const allInputs InputSet = 1<<inputCount - 1

// With returns s with the input added.
func (s InputSet) With(i Input) InputSet { return s | 1<<i }

// HasAny reports whether s holds at least one of the inputs.
func (s InputSet) HasAny(inputs ...Input) bool {
	return slices.ContainsFunc(inputs, func(i Input) bool { return s&(1<<i) != 0 })
}

// Names lists the inputs in s. It is never nil.
func (s InputSet) Names() []string {
	names := []string{}
	for i := range inputCount {
		if s.HasAny(i) {
			names = append(names, i.String())
		}
	}
	return names
}
