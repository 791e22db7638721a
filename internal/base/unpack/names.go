package unpack

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// memberName returns the name of a member as users see it.
func memberName(archive, member string) string {
	if !utf8.ValidString(member) {
		member, _ = charmap.CodePage437.NewDecoder().String(member) // every byte has a meaning
	}
	member = strings.TrimPrefix(strings.ReplaceAll(member, `\`, "/"), "./")
	member = strings.TrimLeft(member, "/")
	if archive == "" {
		return cleanName(member)
	}
	return cleanName(archive + "/" + member)
}

// cleanName makes a name safe to store and print: valid UTF-8 without control
// characters, and if it is long without its middle.
func cleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return utf8.RuneError
		}
		return r
	}, name)
	if len(name) <= maxName {
		return name
	}
	const half = (maxName - len("…")) / 2
	return strings.ToValidUTF8(name[:half]+"…"+name[len(name)-half:], "")
}

// isClutter reports whether a path is a folder's own entry, or something that
// macOS or Windows leaves beside a user's files.
func isClutter(path string) bool {
	path = strings.ReplaceAll(path, `\`, "/")
	for part := range strings.SplitSeq(path, "/") {
		if part == "__MACOSX" {
			return true
		}
	}
	base := path[strings.LastIndexByte(path, '/')+1:]
	return strings.HasSuffix(path, "/") || strings.HasPrefix(base, "._") || base == ".DS_Store" ||
		strings.EqualFold(base, "Thumbs.db") || strings.EqualFold(base, "desktop.ini")
}
