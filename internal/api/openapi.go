package api

import (
	"net/http"
	"path"
	"reflect"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const overview = `Players upload hand histories and get a Poker IQ, a label that says how far to trust it, and their leaks.
Clubs upload tournament nights and get a FeltIQ for each player, a ClubIQ and league standings.

Errors are RFC 9457 problems with a stable code. Lists are paged by limit and cursor. Reads carry an ETag.
Percentages run from 0 to 100, and an absent value is null. Later releases may add fields.`

// openAPI describes the routes, from the types of their handlers.
func (s *server) openAPI() ([]byte, error) {
	registry := newRegistry()
	api := huma.NewAPI(huma.Config{OpenAPI: &huma.OpenAPI{
		Info: &huma.Info{Title: "pokeriq", Version: "1", Description: overview},
		Components: &huma.Components{
			Schemas: registry,
			SecuritySchemes: map[string]*huma.SecurityScheme{"token": {
				Type: "http", Scheme: "bearer",
				Description: "An account's token, the operator key, or a token of the installation's OpenID Connect issuer.",
			}},
		},
	}}, new(soleHandler))
	for _, rt := range s.routes {
		rt.register(api, rt.describe(registry))
	}
	// huma's own error, which is never sent.
	delete(registry.Map(), "ErrorModel")
	delete(registry.Map(), "ErrorDetail")
	for _, schema := range registry.Map() {
		if schema.AdditionalProperties == false {
			schema.AdditionalProperties = nil // or a generated client would refuse a new field
		}
	}
	return marshal(api.OpenAPI())
}

func (rt *route) describe(registry huma.Registry) huma.Operation {
	content := func(contentType string, t reflect.Type) map[string]*huma.MediaType {
		return map[string]*huma.MediaType{contentType: {Schema: registry.Schema(t, true, rt.id)}}
	}
	status := rt.successStatus()
	success := &huma.Response{Description: http.StatusText(status)}
	switch rt.output {
	case reflect.TypeFor[none]():
	case reflect.TypeFor[file]():
		success.Content = binaryContent(rt.produces...)
	default:
		success.Content = content(jsonType, rt.output)
		if rt.readsResults() {
			describeUpgrading(registry, success)
		}
	}
	op := huma.Operation{
		OperationID: rt.id, Method: rt.method, Path: rt.path, Tags: []string{rt.tag},
		Summary: rt.summary, Description: strings.TrimSpace(rt.description + "\n\n" + rt.whoMay()),
		DefaultStatus: status, Parameters: pathParameters(rt.path), Security: rt.security(),
		Responses: map[string]*huma.Response{
			strconv.Itoa(status): success,
			"default":            {Description: "A refusal or a fault.", Content: content(failureType, reflect.TypeFor[failure]())},
		},
	}
	if rt.alsoStatus != 0 {
		op.Responses[strconv.Itoa(rt.alsoStatus)] = &huma.Response{Description: http.StatusText(rt.alsoStatus)}
	}
	if rt.bodySchema != nil {
		op.RequestBody = &huma.RequestBody{Required: true, Content: content(jsonType, reflect.TypeOf(rt.bodySchema))}
	} else if rt.consumes != "" {
		op.RequestBody = &huma.RequestBody{Required: true, Content: binaryContent(rt.consumes)}
	}
	return op
}

func binaryContent(contentTypes ...string) map[string]*huma.MediaType {
	content := make(map[string]*huma.MediaType)
	for _, contentType := range contentTypes {
		content[contentType] = &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
	}
	return content
}

func pathParameters(pattern string) (parameters []*huma.Param) {
	for segment := range strings.SplitSeq(pattern, "/") {
		if name := strings.Trim(segment, "{}"); name != segment {
			description := "The " + name + "'s id."
			if name == "id" {
				description = "The account's id, or " + me + " for the one that the token opens."
			}
			parameters = append(parameters, &huma.Param{
				Name: name, In: "path", Required: true, Description: description, Schema: &huma.Schema{Type: huma.TypeString},
			})
		}
	}
	return parameters
}

func (rt *route) security() []map[string][]string {
	token, noToken := map[string][]string{"token": {}}, map[string][]string{}
	switch {
	case rt.access == everyone:
		return []map[string][]string{noToken}
	case rt.access == newcomers || rt.public != "":
		return []map[string][]string{token, noToken}
	}
	return []map[string][]string{token}
}

func (rt *route) whoMay() string {
	who := [...]string{
		ownerOnly:        "Needs a full token.",
		editors:          "Needs a full or an edit token.",
		readers:          "Needs a full, an edit or a read token.",
		uploaders:        "Needs a full, an edit or an upload token.",
		everyToken:       "Needs a token of any scope.",
		ownerAndOperator: "Needs a full token or the operator key.",
		newcomers:        "Needs the operator key, unless sign-up is open.",
		everyone:         "Needs no token.",
	}[rt.access]
	if rt.section != "" {
		who += " Anyone may read it once the club is public at full, with the section " + string(rt.section) + "."
	} else if rt.public != "" {
		who += " Anyone may read it once the club is public at " + string(rt.public) + "."
	}
	return who
}

// releasedNames keeps the schema names that generated clients know, whatever
// the Go types are called.
var releasedNames = strings.NewReplacer("ListStoredSeasonNightRow", "ListNight", "ListStored", "List", "SeasonNightRow", "Night", "Volume", "ExportFile")

// newRegistry names schemas after their types, and the second of two types with
// one name after its package too.
func newRegistry() huma.Registry {
	owners := make(map[string]reflect.Type)
	return huma.NewMapRegistry("#/components/schemas/", func(t reflect.Type, hint string) string {
		for t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		name := releasedNames.Replace(huma.DefaultSchemaNamer(t, hint))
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
