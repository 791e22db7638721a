package league

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club/league/formula"
)

// A Scoring says what a result is worth. It holds at most one of Formula,
// Expression and Table; the zero value is the default formula.
type Scoring struct {
	Formula    string    `json:"formula,omitempty" doc:"A named formula. Give one of formula, expression and table; with none, it is marvelous."`
	Expression string    `json:"expression,omitempty" doc:"The club's own formula, over players, place, buyin, spent, pool, rebuys, addons, knockouts and winnings. Money leaves out rake; rake, gross_buyin, gross_spent and gross_pool give it back."`
	Table      []float64 `json:"table,omitempty" doc:"Points by place, from first. Later places earn 0."`
	TopPercent int       `json:"top_percent,omitempty" doc:"Only this share of the field, rounded up, earns points for its place. Left out, everyone does."`
}

// Label names the scoring in a heading. It may hold a club's own text.
func (s Scoring) Label() string {
	label := cmp.Or(s.Formula, strings.Join(strings.Fields(s.Expression), " "), DefaultFormula)
	if len(s.Table) > 0 {
		cells := make([]string, len(s.Table))
		for i, points := range s.Table {
			cells[i] = numberText(points)
		}
		label = "table " + strings.Join(cells, ", ")
	}
	if s.TopPercent > 0 {
		label += fmt.Sprintf(" (top %d%%)", s.TopPercent)
	}
	return label
}

func numberText(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// A rule is a checked scoring, ready to evaluate.
type rule struct {
	Scoring                     // with its default filled in
	expression *formula.Formula // nil for a table
	reads      formula.InputSet
	needsStake bool
}

func (s Scoring) compile() (*rule, *refusal.Error) {
	s.Formula = strings.ToLower(strings.TrimSpace(s.Formula))
	s.Table = slices.Clone(s.Table)
	r := &rule{Scoring: s}
	if s.TopPercent != 0 {
		r.reads = r.reads.With(formula.Place)
	}
	var err *refusal.Error
	switch {
	case s.TopPercent < 0 || s.TopPercent > 100:
		err = FieldError(InvalidFormula, "top_percent", "%d is not from 1 to 100", s.TopPercent)
	case s.Formula != "" && s.Expression != "", len(s.Table) > 0 && s.Formula+s.Expression != "":
		err = FieldError(InvalidFormula, "formula", "give only one of formula, expression and table")
	case s.Table != nil && s.Formula+s.Expression == "":
		err = r.useTable()
	case s.Expression != "":
		err = r.useExpression(s.Expression)
	default:
		err = r.useNamed(cmp.Or(s.Formula, DefaultFormula))
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

// compileAll compiles scorings to be set side by side: with none, every named formula.
func compileAll(scorings []Scoring) ([]*rule, *refusal.Error) {
	if len(scorings) > maxCompared {
		return nil, FieldError(InvalidFormula, "formulas", "at most %d can be compared at once", maxCompared)
	}
	if len(scorings) == 0 {
		scorings = make([]Scoring, len(catalog))
		for i, named := range catalog {
			scorings[i].Formula = named.Name
		}
	}
	rules := make([]*rule, len(scorings))
	for i, s := range scorings {
		var err *refusal.Error
		rules[i], err = s.compile()
		if err != nil {
			return nil, inItem("formulas", i, err)
		}
	}
	return rules, nil
}

func (r *rule) useTable() *refusal.Error {
	if len(r.Table) == 0 || len(r.Table) > maxTable {
		return FieldError(InvalidFormula, "table", "give points for 1 to %d places", maxTable)
	}
	for i, points := range r.Table {
		if !within(points, -maxSetting, maxSetting) {
			return FieldError(InvalidFormula, fmt.Sprintf("table[%d]", i), "points must be a number within ±%.0f", maxSetting)
		}
	}
	r.reads = r.reads.With(formula.Place)
	return nil
}

func (r *rule) useExpression(source string) *refusal.Error {
	parsed, err := formula.Parse(source)
	if err != nil {
		return FieldError(InvalidFormula, "expression", "%v", err)
	}
	r.expression = parsed
	r.reads |= parsed.Reads()
	for input, basis := range restsOn {
		if r.reads.HasAny(input) {
			r.reads = r.reads.With(basis)
		}
	}
	return nil
}

// restsOn gives the amount whose rules for missing money an input shares.
var restsOn = map[formula.Input]formula.Input{
	formula.Rake: formula.BuyIn, formula.GrossBuyIn: formula.BuyIn, formula.GrossSpent: formula.Spent, formula.GrossPool: formula.Pool,
}

func (r *rule) useNamed(name string) *refusal.Error {
	named, ok := formulaNamed(name)
	if !ok {
		names := make([]string, len(catalog))
		for i, known := range catalog {
			names[i] = known.Name
		}
		return FieldError(UnknownFormula, "formula", "%s is not one of %s", problem.Excerpt(name), strings.Join(names, ", "))
	}
	r.Formula, r.needsStake = name, named.NeedsStake
	return r.useExpression(named.Expression)
}

// points returns what one result earns, before a season's bonuses.
func (r *rule) points(in *formula.Values) (float64, error) {
	players, place := int(in[formula.Players]), int(in[formula.Place])
	switch {
	case r.TopPercent > 0 && (place-1)*100 >= players*r.TopPercent:
		return 0, nil
	case r.expression == nil && place > len(r.Table):
		return 0, nil
	case r.expression == nil:
		return r.Table[place-1], nil
	}
	points, err := r.expression.Eval(in)
	if err == nil && !within(points, -maxAmount, maxAmount) {
		return 0, fmt.Errorf("%g points are more than the limit of %g", points, maxAmount)
	}
	return points, err
}

// try refuses an expression such as 1 / (place - 1), which no night could be
// scored by. One that fails only on some fields may suit the club, and passes.
func (r *rule) try() *refusal.Error {
	var first error
	for _, players := range []float64{9, 24, 200} {
		err := r.tryField(players)
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return FieldError(InvalidFormula, "expression", "it fails on ordinary nights, such as %v", first)
}

func (r *rule) tryField(players float64) error {
	for place := 1.0; place <= players; place++ {
		in := formula.Values{
			formula.Players: players, formula.Place: place,
			formula.BuyIn: 20, formula.Spent: 60, formula.Pool: 60 * players,
			formula.Rebuys: 1, formula.AddOns: 1,
			formula.Rake: 2, formula.GrossBuyIn: 22, formula.GrossSpent: 66, formula.GrossPool: 66 * players,
		}
		if place == 1 {
			in[formula.Knockouts], in[formula.Winnings] = players-1, in[formula.Pool]
		}
		if _, err := r.points(&in); err != nil {
			return fmt.Errorf("for place %g of %g: %w", place, players, err)
		}
	}
	return nil
}
