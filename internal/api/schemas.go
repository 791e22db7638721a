package api

import (
	"path"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// releasedNames keeps the schema names that generated clients know, whatever
// the Go types are called.
var releasedNames = strings.NewReplacer(
	"ListStoredSeasonNightRow", "ListNight",
	"ListStored", "List",
	"SeasonNightRow", "Night",
	"Volume", "ExportFile",
)

// newRegistry names schemas after their types, and the second of two types with
// one name after its package too.
func newRegistry() huma.Registry {
	owners := make(map[string]reflect.Type)
	return huma.NewMapRegistry("#/components/schemas/", func(t reflect.Type, hint string) string {
		for t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		name := releasedNames.Replace(huma.DefaultSchemaNamer(t, hint))
		if name == "Record" { // which would hide a type of TypeScript's own in a generated client
			name = "ClubRecord"
		}
		if t.Kind() != reflect.Struct {
			return name
		}
		if owner, taken := owners[name]; taken && owner != t {
			pkg := path.Base(t.PkgPath())
			name = strings.ToUpper(pkg[:1]) + pkg[1:] + name
		}
		owners[name] = t
		return name
	})
}
