package text

import (
	"regexp"
	"strings"
	"sync"
)

// misspelling matches letters that are each in an alphabet, but that names all
// but never have in that order. Each example is a name read in the wrong page.
var misspelling = sync.OnceValue(func() *regexp.Regexp {
	const (
		consonant = `[b-df-hj-np-tv-xz]`
		capital   = `[^\P{Lu}A-Z]` // beyond ASCII
	)
	anyCase := []string{
		`[ei]æ$`,                                    // Kovačić
		`[ai]è$|è[aeiíuk]`,                          // Kovač, Kučera
		`[aeií]ø|ø[aáí]`,                            // Heřman, Dvořák
		`[ìù]\pL|^ï|` + consonant + `ï`,             // Zdeněk, Hrůza, Ďurica
		`ñ[cks]|[iz]ê|ê[bdgk]|œ([^diu]|$)`,          // Kamiński, Więcek, Dębski, Cieślik
		`õ$|[gz]õ[^e]|zû|ûs$`,                       // Gergő, Szőke, Szűcs, Hegedűs
		`ã[^eos]|[cþ]ã$|þ$|[inuc]þ[aeiu]`,           // Mădălina, Mitică, Codruţ, Constanţa
		`oðl|[aey]þ[^ó]|ý[cklm]|[clnr]ý[^r]|[cl]ý$`, // Nebioğlu, Ayşe, Yılmaz, Aydın
		consonant + `[ľřśšźż]` + consonant,          // Kjær, Søren, Björn, Kühn
	}
	cased := []string{
		`\p{Ll}` + capital + `|\pL` + capital + `\p{Ll}`, // René, Léon
		`\p{Ll}[–—‘”]\p{Ll}|\pL\p{Ll}’[a-rt-z]`,          // Peña, Noël, María
	}
	return regexp.MustCompile(`(?i:` + strings.Join(anyCase, "|") + `)|` + strings.Join(cased, "|"))
})
