package text

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// An Encoding is a name from [ParseEncoding], or empty for a guess.
type Encoding string

// ParseEncoding returns the one name for all the WHATWG and IANA names of an encoding.
func ParseEncoding(name string) (Encoding, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return "", nil
	}
	if e, err := htmlindex.Get(name); err == nil {
		// "replacement" decodes nothing, and ISO-2022-JP passes for ASCII.
		if usual, _ := htmlindex.Name(e); usual != "replacement" && usual != "iso-2022-jp" {
			return Encoding(usual), nil
		}
	} else if e, _ := ianaindex.IANA.Encoding(name); e != nil && string(convert(e, []byte("a\n"))) == "a\n" {
		usual, err := ianaindex.IANA.Name(e)
		return Encoding(strings.ToLower(usual)), err
	}
	return "", refusal.New(refusal.Invalid, "unknown_encoding",
		"The encoding %s is not known. Use a name such as utf-8, windows-1250, windows-1251, macintosh, shift_jis or gbk.",
		problem.Excerpt(name))
}

func (name Encoding) lookup() encoding.Encoding {
	switch name {
	case "":
		return nil
	case "utf-16le":
		return utf16LE
	case "utf-16be":
		return utf16BE
	}
	e, err := htmlindex.Get(string(name))
	if err != nil {
		e, _ = ianaindex.IANA.Encoding(string(name))
	}
	return e
}
