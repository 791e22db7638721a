package formula

import "math"

type op uint8

const (
	opConstant op = iota
	opInput
	opIf
	opAnd
	opOr

	opNot
	opNegate
	opSqrt
	opExp
	opLn
	opLog10
	opAbs
	opFloor
	opCeil
	opRound

	opAdd
	opSubtract
	opMultiply
	opDivide
	opRemainder
	opPower
	opMin
	opMax
	opEqual
	opUnequal
	opLess
	opAtMost
	opGreater
	opAtLeast
)

// A step is one node of a checked expression. A condition is worth 1 or 0.
type step struct {
	op    op
	kind  kind
	input Input   // of opInput
	value float64 // of opConstant
	at    int     // offset in the source
	args  []*step
}

func (s *step) eval(in *Values) (float64, *Error) {
	switch s.op {
	case opConstant:
		return s.value, nil
	case opInput:
		return in[s.input], nil
	}
	x, err := s.args[0].eval(in)
	if err != nil {
		return 0, err
	}
	// A branch not taken is not evaluated, so a condition can guard a division.
	switch {
	case s.op == opIf && x == 0:
		return s.args[2].eval(in)
	case s.op == opAnd && x == 0, s.op == opOr && x != 0:
		return x, nil
	case s.op == opIf, s.op == opAnd, s.op == opOr:
		return s.args[1].eval(in)
	case len(s.args) == 1:
		return s.finite(s.op.ofOne(x), x, 0)
	}
	for _, arg := range s.args[1:] {
		y, err := arg.eval(in)
		if err != nil {
			return 0, err
		}
		x, err = s.finite(s.op.ofTwo(x, y), x, y)
		if err != nil {
			return 0, err
		}
	}
	return x, nil
}

// finite passes a result on, or explains why x and y gave none. Every step is
// checked, since min(1/0, 5) would otherwise hide its fault behind a number.
func (s *step) finite(result, x, y float64) (float64, *Error) {
	switch {
	case math.Abs(result) <= math.MaxFloat64:
		return result, nil
	case (s.op == opDivide || s.op == opRemainder) && y == 0, s.op == opPower && x == 0:
		return 0, errorAt(s.at, "division by zero")
	case s.op == opSqrt:
		return 0, errorAt(s.at, "square root of a negative number, %g", x)
	case s.op == opLn, s.op == opLog10:
		return 0, errorAt(s.at, "logarithm of %g, which is not above zero", x)
	case s.op == opPower && math.IsNaN(result):
		return 0, errorAt(s.at, "fractional power of a negative number, %g", x)
	}
	return 0, errorAt(s.at, "the number is too large")
}

func (o op) ofOne(x float64) float64 {
	switch o {
	case opNot:
		return truth(x == 0)
	case opNegate:
		return -x
	case opSqrt:
		return math.Sqrt(x)
	case opExp:
		return math.Exp(x)
	case opLn:
		return math.Log(x)
	case opLog10:
		return math.Log10(x)
	case opAbs:
		return math.Abs(x)
	case opFloor:
		return math.Floor(settle(x))
	case opCeil:
		return math.Ceil(settle(x))
	default: // opRound
		return math.Round(settle(x))
	}
}

func (o op) ofTwo(x, y float64) float64 {
	switch o {
	case opAdd:
		return x + y
	case opSubtract:
		return x - y
	case opMultiply:
		return x * y
	case opDivide:
		return x / y
	case opRemainder:
		return math.Mod(x, y)
	case opPower:
		return math.Pow(x, y)
	case opRound:
		scale := math.Pow(10, math.Trunc(y))
		return math.Round(settle(x*scale)) / scale
	case opMin:
		return min(x, y)
	case opMax:
		return max(x, y)
	default:
		return truth(o.holds(settle(x), settle(y)))
	}
}

func (o op) holds(x, y float64) bool {
	switch o {
	case opEqual:
		return x == y
	case opUnequal:
		return x != y
	case opLess:
		return x < y
	case opAtMost:
		return x <= y
	case opGreater:
		return x > y
	default: // opAtLeast
		return x >= y
	}
}

// settle removes binary noise before a step that would magnify it. In floats
// 100 * 0.07 is a hair over 7, and its ceiling would be 8.
func settle(x float64) float64 {
	const grain = 1e9
	if math.Abs(x) >= 1e6 {
		return x
	}
	return math.Round(x*grain) / grain
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
