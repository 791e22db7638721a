package poker

import (
	"strings"
	"unicode/utf8"
)

// SymbolAt returns the code of the currency whose symbol s starts with, and
// the symbol's length.
func SymbolAt(s string) (code string, length int) {
	r, length := utf8.DecodeRuneInString(s)
	switch r {
	case '$':
		return "USD", length
	case '€':
		return "EUR", length
	case '£':
		return "GBP", length
	case '¥', '￥':
		return "CNY", length
	case '₹':
		return "INR", length
	case '₮':
		return "USDT", length
	case '₩':
		return "KRW", length
	case '₱':
		return "PHP", length
	case '₽':
		return "RUB", length
	case '₴':
		return "UAH", length
	case 'A', 'C', 'R':
		for _, dollar := range [...]struct{ symbol, code string }{{"A$", "AUD"}, {"C$", "CAD"}, {"CA$", "CAD"}, {"R$", "BRL"}} {
			if strings.HasPrefix(s, dollar.symbol) {
				return dollar.code, len(dollar.symbol)
			}
		}
	}
	return "", 0
}
