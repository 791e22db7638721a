package formula

import (
	"strings"

	"github.com/expr-lang/expr/ast"
)

// A kind is the type of a part of an expression.
type kind bool

const (
	number    kind = false
	condition kind = true
)

// A translator turns expr-lang's tree into steps. It is the list of what is
// allowed: a node that it has no case for is refused.
type translator struct {
	reads InputSet
	// steps counts visits, not nodes: a < b < c shares b, and nesting such
	// chains would double the cost at each level.
	steps int
}

// expect translates a node that must be of the given kind.
func (t *translator) expect(want kind, node ast.Node) (*step, *Error) {
	s, err := t.translate(node)
	switch {
	case err != nil:
		return nil, err
	case s.kind == want:
		return s, nil
	case want == number:
		return nil, errorAt(s.at, "this is a condition where a number is needed; write if(condition, 1, 0)")
	}
	return nil, errorAt(s.at, "this is a number where a condition is needed, such as place == 1")
}

func (t *translator) translate(node ast.Node) (*step, *Error) {
	at := node.Location().From
	t.steps++
	if t.steps > maxSteps {
		return nil, errorAt(at, "the expression has more than %d numbers, inputs, operators and functions", maxSteps)
	}
	switch n := node.(type) {
	case *ast.IntegerNode:
		return &step{op: opConstant, at: at, value: float64(n.Value)}, nil
	case *ast.FloatNode:
		return &step{op: opConstant, at: at, value: n.Value}, nil
	case *ast.IdentifierNode:
		return t.input(n.Value, at)
	case *ast.UnaryNode:
		return t.unary(n, at)
	case *ast.BinaryNode:
		return t.binary(n, at)
	case *ast.ConditionalNode:
		return t.choice(at, n.Cond, n.Exp1, n.Exp2)
	case *ast.BuiltinNode:
		return t.call(n.Name, at, n.Arguments)
	case *ast.CallNode:
		if callee, ok := n.Callee.(*ast.IdentifierNode); ok {
			return t.call(callee.Value, at, n.Arguments)
		}
	}
	return nil, errorAt(at, "only numbers, inputs, arithmetic, conditions and functions are allowed")
}

// withArgs gives s its arguments, all of one kind.
func (t *translator) withArgs(s *step, want kind, nodes ...ast.Node) (*step, *Error) {
	for _, node := range nodes {
		arg, err := t.expect(want, node)
		if err != nil {
			return nil, err
		}
		s.args = append(s.args, arg)
	}
	return s, nil
}

func (t *translator) input(name string, at int) (*step, *Error) {
	input, ok := inputNamed(strings.ToLower(name))
	if !ok {
		return nil, errorAt(at, "%q is not an input; the inputs are %s", name, strings.Join(allInputs.Names(), ", "))
	}
	t.reads = t.reads.With(input)
	return &step{op: opInput, at: at, input: input}, nil
}

func (t *translator) unary(n *ast.UnaryNode, at int) (*step, *Error) {
	switch n.Operator {
	case "+":
		return t.expect(number, n.Node)
	case "-":
		return t.withArgs(&step{op: opNegate, at: at}, number, n.Node)
	}
	return t.withArgs(&step{op: opNot, at: at, kind: condition}, condition, n.Node)
}

func (t *translator) binary(n *ast.BinaryNode, at int) (*step, *Error) {
	for _, o := range operators {
		if o.symbol == n.Operator {
			return t.withArgs(&step{op: o.op, at: at, kind: o.gives}, o.takes, n.Left, n.Right)
		}
	}
	return nil, errorAt(at, "the operator %q is not allowed", n.Operator)
}

func (t *translator) choice(at int, test, then, otherwise ast.Node) (*step, *Error) {
	s, err := t.withArgs(&step{op: opIf, at: at}, condition, test)
	if err != nil {
		return nil, err
	}
	return t.withArgs(s, number, then, otherwise)
}

func (t *translator) call(name string, at int, args []ast.Node) (*step, *Error) {
	if strings.EqualFold(name, "log") {
		return nil, errorAt(at, "log is base 10 in some tools and natural in others; write log10 or ln")
	}
	var known []string
	for _, f := range functions {
		switch {
		case !strings.EqualFold(name, f.name):
			known = append(known, f.name)
		case len(args) < f.fewest || len(args) > f.most:
			return nil, errorAt(at, "%s is written %s", f.name, f.usage)
		case f.op == opIf:
			return t.choice(at, args[0], args[1], args[2])
		default:
			return t.withArgs(&step{op: f.op, at: at}, number, args...)
		}
	}
	return nil, errorAt(at, "%q is not a function; the functions are %s", name, strings.Join(known, ", "))
}

var operators = [...]struct {
	symbol       string
	op           op
	takes, gives kind
}{
	{"+", opAdd, number, number},
	{"-", opSubtract, number, number},
	{"*", opMultiply, number, number},
	{"/", opDivide, number, number},
	{"%", opRemainder, number, number},
	{"^", opPower, number, number},
	{"**", opPower, number, number},
	{"==", opEqual, number, condition},
	{"!=", opUnequal, number, condition},
	{"<", opLess, number, condition},
	{"<=", opAtMost, number, condition},
	{">", opGreater, number, condition},
	{">=", opAtLeast, number, condition},
	{"and", opAnd, condition, condition},
	{"&&", opAnd, condition, condition},
	{"or", opOr, condition, condition},
	{"||", opOr, condition, condition},
}

var functions = [...]struct {
	name         string
	op           op
	fewest, most int // arguments
	usage        string
}{
	{"sqrt", opSqrt, 1, 1, "sqrt(x)"},
	{"pow", opPower, 2, 2, "pow(x, power)"},
	{"exp", opExp, 1, 1, "exp(x)"},
	{"ln", opLn, 1, 1, "ln(x)"},
	{"log10", opLog10, 1, 1, "log10(x)"},
	{"abs", opAbs, 1, 1, "abs(x)"},
	{"floor", opFloor, 1, 1, "floor(x)"},
	{"ceil", opCeil, 1, 1, "ceil(x)"},
	{"round", opRound, 1, 2, "round(x) or round(x, decimals)"},
	{"min", opMin, 2, maxSteps, "min(x, y, ...)"},
	{"max", opMax, 2, maxSteps, "max(x, y, ...)"},
	{"if", opIf, 3, 3, "if(condition, then, otherwise)"},
}
