package handfile

import (
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// cutLocalNumber reads a number in any locale's punctuation from the start of s:
// "1,430.50", "1.430,50", "1 430". No amount has three decimals, so a mark before
// three digits separates thousands.
func cutLocalNumber(s string) (amount poker.Money, rest string, ok bool) {
	units, rest, ok := cutNumber(s)
	amount = poker.Money(units) * poker.Unit
	for ok && rest != "" {
		mark := groupMarkLength(rest)
		switch {
		case isDigit(rest[0]):
			amount, rest = amount*10+poker.Money(rest[0]-'0')*poker.Unit, rest[1:]
		case mark > 0 && amount > 0 && isGroup(rest[mark:]):
			group, _, _ := cutNumber(rest[mark:])
			amount, rest = amount*1000+poker.Money(group)*poker.Unit, rest[mark+3:]
		case (rest[0] == '.' || rest[0] == ',') && len(rest) > 1 && isDigit(rest[1]):
			cents, after, _ := cutNumber(rest[1:])
			places := len(rest) - 1 - len(after)
			if places == 1 {
				cents *= 10
			}
			return amount + poker.Money(cents)*poker.Unit/100, after, places <= 2
		default:
			return amount, rest, true
		}
		ok = amount <= poker.MaxMoney/1000 // so that another group cannot overflow
	}
	return amount, rest, ok
}

func groupMarkLength(s string) int {
	switch s[0] {
	case ',', '.', ' ', '\'':
		return 1
	}
	for _, mark := range [...]string{"\u00a0", "\u202f", "’"} {
		if strings.HasPrefix(s, mark) {
			return len(mark)
		}
	}
	return 0
}

// localAmount reads the only number in s, whatever currency stands around it:
// "$ 3.243", "368,55 €", "$0.10 USD".
func localAmount(s string) (poker.Money, bool) {
	start := 0
	for start < len(s) && !isDigit(s[start]) && s[start] != '-' {
		start++
	}
	amount, rest, ok := cutLocalNumber(s[start:])
	return amount, ok && !hasDigit(rest) && !endsInStrayLetter(s[:start]) && !startsWithStrayLetter(rest)
}

// A stray letter touches a number and is no currency's sign, as in "1.5k" or a damaged "0,0l".
func endsInStrayLetter(before string) bool {
	letters := strings.TrimRight(before, ".,")
	return letters != "" && isLower(letters[len(letters)-1]) && symbolLength(trim(before)) == 0
}

func startsWithStrayLetter(after string) bool {
	letters := strings.TrimLeft(after, ".,")
	return letters != "" && isLower(letters[0])
}

// localBlinds reads "small/big", each a localAmount.
func localBlinds(s string) (small, big poker.Money, ok bool) {
	first, second, _ := strings.Cut(s, "/")
	small, okSmall := localAmount(first)
	big, okBig := localAmount(second)
	return small, big, okSmall && okBig
}
