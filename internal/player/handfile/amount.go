package handfile

import (
	"strings"
	"unicode/utf8"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// cutAmount reads an amount such as "$1,250.5" from the start of s. It knows
// only a decimal point, and commas between groups of three digits.
func cutAmount(s string) (amount poker.Money, rest string, ok bool) {
	i := symbolLength(s)
	start := i
	for ; i < len(s); i++ {
		if isDigit(s[i]) {
			amount = amount*10 + poker.Money(s[i]-'0')*poker.Unit
			if amount > poker.MaxMoney {
				return 0, s, false
			}
		} else if s[i] != ',' || i == start || !isGroup(s[i+1:]) {
			break
		}
	}
	if i == start {
		return 0, s, false
	}
	if i+1 < len(s) && s[i] == '.' && isDigit(s[i+1]) {
		place := poker.Unit / 10
		for i++; i < len(s) && isDigit(s[i]); i++ {
			if place == 0 && s[i] != '0' {
				return 0, s, false // finer than Money can hold
			}
			amount += poker.Money(s[i]-'0') * place
			place /= 10
		}
	}
	return amount, s[i:], true
}

// wholeAmount reads s if it is an amount and nothing more.
func wholeAmount(s string) (poker.Money, bool) {
	amount, rest, ok := cutAmount(s)
	return amount, ok && rest == ""
}

// cutPrice is cutAmount for sites that may put the sign after the number.
func cutPrice(s string) (amount poker.Money, rest string, ok bool) {
	amount, rest, ok = cutAmount(s)
	if rest != "" && (rest[0] >= utf8.RuneSelf || rest[0] == '?') {
		rest = rest[symbolLength(rest):]
	}
	return amount, rest, ok
}

// addPrice adds s to sum if it is an amount and nothing more.
func addPrice(sum *poker.Money, s string) bool {
	amount, rest, ok := cutPrice(s)
	ok = ok && rest == ""
	if ok {
		*sum += amount
	}
	return ok
}

func isGroup(s string) bool {
	return len(s) >= 3 && isDigit(s[0]) && isDigit(s[1]) && isDigit(s[2]) && (len(s) == 3 || !isDigit(s[3]))
}

// leadingBlinds reads "small/big" from the start of s.
func leadingBlinds(s string) (small, big poker.Money, ok bool) {
	small, rest, ok := cutPrice(s)
	if !ok || !strings.HasPrefix(rest, "/") {
		return 0, 0, false
	}
	big, _, ok = cutPrice(rest[1:])
	return small, big, ok
}
