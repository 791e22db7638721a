package handfile

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pokeriq/pokeriq/internal/player/poker"
)

// writtenSigns are currency signs in letters, and as a wrong encoding leaves them.
var writtenSigns = [...]struct{ text, code string }{
	{"Rs. ", "INR"}, {"Rs.", "INR"}, {"Rs ", "INR"},
	{"â‚¬", "EUR"}, {"в‚¬", "EUR"}, {"â\u0082¬", "EUR"}, {"\u0080", "EUR"},
	{"â‚®", "USDT"}, {"в‚®", "USDT"}, {"â\u0082®", "USDT"},
	{"â‚¹", "INR"}, {"Â£", "GBP"}, {"ВЈ", "GBP"}, {"Â¥", "CNY"}, {"ï¿½", noCurrency},
}

// signAt returns the code of the currency whose sign s starts with, and the
// sign's length. A sign that is lost or not known still proves real money, and
// gives noCurrency.
func signAt(s string) (code string, length int) {
	if code, length := poker.SymbolAt(s); length > 0 || s == "" || s[0] < utf8.RuneSelf && s[0] != 'R' && s[0] != '?' {
		return code, length
	}
	for _, sign := range writtenSigns {
		if strings.HasPrefix(s, sign.text) {
			return sign.code, len(sign.text)
		}
	}
	if r, length := utf8.DecodeRuneInString(s); isCurrencySign(r) {
		return noCurrency, length
	}
	if lost := len(s) - len(strings.TrimLeft(s, "?\uFFFD")); lost > 0 {
		return noCurrency, lost
	}
	return "", 0
}

const noCurrency = "XXX" // ISO 4217's code

// currencyCalled returns the currency with a code or a symbol, or the zero one.
func currencyCalled(name string) poker.Currency {
	name = strings.ToUpper(name)
	if name == noCurrency || len(name) > len(poker.Currency{}) {
		return poker.Currency{}
	}
	return cmp.Or(currencyOf(name), poker.NewCurrency(name))
}

// symbolLength is the length of the currency symbol that s starts with, or 0.
func symbolLength(s string) int {
	switch {
	case s == "" || isDigit(s[0]):
		return 0
	case s[0] == '$': // by far the commonest
		return 1
	}
	_, length := signAt(s)
	return length
}

// currencyOf returns the currency whose symbol s starts with, or the zero one.
func currencyOf(s string) poker.Currency {
	code, _ := signAt(s)
	return poker.NewCurrency(code)
}

// currencyIn returns the currency whose symbol is anywhere in s, or the zero one.
func currencyIn(s string) poker.Currency {
	for i := range s {
		if symbolLength(s[i:]) > 0 {
			return currencyOf(s[i:])
		}
	}
	return poker.Currency{}
}

func isCurrencySign(r rune) bool { return unicode.Is(unicode.Sc, r) }
