package league

import "github.com/pokeriq/pokeriq/internal/club/league/formula"

// A NamedFormula is one of the formulas that every club can choose.
type NamedFormula struct {
	Name        string        `json:"name" doc:"What to give as formula."`
	Description string        `json:"description" doc:"Where the formula comes from and how it behaves."`
	Expression  string        `json:"expression" doc:"The very text that is evaluated. It can be copied into a club's own expression."`
	Inputs      []string      `json:"inputs" nullable:"false" doc:"The figures that the expression reads."`
	Traits      FormulaTraits `json:"traits" doc:"Answers to what organisers ask first."`
	NeedsStake  bool          `json:"needs_stake" doc:"A free night is scored as if everyone had paid 1, since the expression means nothing at 0."`
	Default     bool          `json:"default" doc:"Used when a season names no formula."`
}

// FormulaTraits sum up how a formula behaves.
type FormulaTraits struct {
	LastPlaceFixed bool `json:"last_place_fixed" doc:"At a given buy-in, last place earns the same in a field of any size."`
	PunishesRebuys bool `json:"punishes_rebuys" doc:"A player who spends more earns less for the same place."`
	GrowsWithField bool `json:"grows_with_field" doc:"Winning a larger field earns more."`
	GrowsWithBuyIn bool `json:"grows_with_buyin" doc:"Winning a dearer night earns more."`
}

// Formulas lists the named formulas.
func Formulas() []NamedFormula {
	list := make([]NamedFormula, len(catalog))
	for i, named := range catalog {
		parsed, err := formula.Parse(named.Expression)
		if err != nil {
			panic("league: formula " + named.Name + ": " + err.Error())
		}
		named.Inputs = parsed.Reads().Names()
		named.Default = named.Name == DefaultFormula
		list[i] = named
	}
	return list
}

func formulaNamed(name string) (NamedFormula, bool) {
	for _, named := range catalog {
		if named.Name == name {
			return named, true
		}
	}
	return NamedFormula{}, false
}

// catalog is the only definition of each formula: its expression goes through
// the same parser as a club's own. The tests measure each trait.
var catalog = [...]NamedFormula{
	{
		Name:        "cash",
		Description: "The money won. Only paid places score, and the points follow the payouts.",
		Expression:  "winnings",
		Traits:      FormulaTraits{LastPlaceFixed: true, GrowsWithField: true, GrowsWithBuyIn: true},
	},
	{
		Name:        "linear",
		Description: "One point for last place and one more for each place above it. From Pltrgyst.",
		Expression:  "players - place + 1",
		Traits:      FormulaTraits{LastPlaceFixed: true, GrowsWithField: true},
	},
	{
		Name:        "neau_ln",
		Description: "Dr. Neau's early formula: a gentle curve that ignores money.",
		Expression:  "ln((players + 1) / place)",
		Traits:      FormulaTraits{GrowsWithField: true},
	},
	{
		Name:        "bpbenda",
		Description: "A square-root curve on which last place always earns 5. Credited to bpbenda.",
		Expression:  "10 * sqrt(players / place) - 5",
		Traits:      FormulaTraits{LastPlaceFixed: true, GrowsWithField: true},
	},
	{
		Name:        "pocketfives",
		Description: "From PocketFives. Four times the prize pool doubles the points; no pool, no points.",
		Expression:  "sqrt(pool) / place ^ 0.6",
		Traits:      FormulaTraits{GrowsWithField: true, GrowsWithBuyIn: true},
	},
	{
		Name:        "pocketfives_simple",
		Description: "The pocketfives curve for freezeouts that all cost the same.",
		Expression:  "sqrt(players) / place ^ 0.6",
		Traits:      FormulaTraits{GrowsWithField: true},
	},
	{
		Name:        "pokerstars",
		Description: "From the PokerStars leader board, which scores only the top 15%: set top_percent to 15 for that.",
		Expression:  "10 * sqrt(players / place) * (1 + log10(buyin + 0.25))",
		Traits:      FormulaTraits{LastPlaceFixed: true, GrowsWithField: true, GrowsWithBuyIn: true},
	},
	{
		Name:        "pokerstars_simple",
		Description: "The pokerstars curve for nights that all cost the same.",
		Expression:  "sqrt(players / place)",
		Traits:      FormulaTraits{LastPlaceFixed: true, GrowsWithField: true},
	},
	{
		Name:        "neau",
		Description: "Dr. Neau's formula. Spending four buy-ins halves a player's points.",
		Expression:  "buyin * sqrt(players / spent) / (1 + place)",
		Traits:      FormulaTraits{PunishesRebuys: true, GrowsWithField: true, GrowsWithBuyIn: true},
		NeedsStake:  true,
	},
	{
		Name:        "neau_freezeout",
		Description: "The neau formula for nights without rebuys.",
		Expression:  "sqrt(players * buyin) / (1 + place)",
		Traits:      FormulaTraits{GrowsWithField: true, GrowsWithBuyIn: true},
		NeedsStake:  true,
	},
	{
		Name:        "neau_simple",
		Description: "The neau curve for freezeouts that all cost the same.",
		Expression:  "sqrt(players) / (1 + place)",
		Traits:      FormulaTraits{GrowsWithField: true},
	},
	{
		Name:        "neau_pool",
		Description: "Bloody Marvelous's variant of neau, which measures a player's spend against the field's average.",
		Expression:  "pool / sqrt(players * spent) / (1 + place)",
		Traits:      FormulaTraits{PunishesRebuys: true, GrowsWithField: true, GrowsWithBuyIn: true},
		NeedsStake:  true,
	},
	{
		Name:        "bpbenda_pool",
		Description: "Bloody Marvelous's variant of bpbenda, with a mild weight for stakes and rebuys.",
		Expression:  "(10 * sqrt(players / place) - 5) * sqrt(pool / players / sqrt(spent))",
		Traits:      FormulaTraits{LastPlaceFixed: true, PunishesRebuys: true, GrowsWithField: true, GrowsWithBuyIn: true},
		NeedsStake:  true,
	},
	{
		Name:        "marvelous",
		Description: "Bloody Marvelous's formula. It equals pokerstars in a freezeout, and favours those who spend less than the field.",
		Expression:  "10 * sqrt(players / place) * (1 + log10(pool / players + 0.25)) ^ 2 / (1 + log10(spent + 0.25))",
		Traits:      FormulaTraits{LastPlaceFixed: true, PunishesRebuys: true, GrowsWithField: true, GrowsWithBuyIn: true},
	},
}
