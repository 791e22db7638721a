package handfile

import (
	"strings"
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
