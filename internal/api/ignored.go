package api

import (
	"maps"
	"net/http"
	"reflect"
	"slices"

	"github.com/danielgtaylor/huma/v2"
)

// parametersOf returns the query parameters that an input has fields for.
func parametersOf(input reflect.Type) (names []string) {
	for _, field := range reflect.VisibleFields(input) {
		if name := field.Tag.Get("query"); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// ignored returns the parameters that were not applied. The first release let
// them pass, so they cannot be refused.
func (rt *route) ignored(r *http.Request) []string {
	if !rt.namesIgnored || r.URL.RawQuery == "" {
		return nil
	}
	given := r.URL.Query()
	for _, name := range rt.parameters() {
		given.Del(name)
	}
	return slices.Sorted(maps.Keys(given))
}

// markIgnored lists parameters, if there are any, first in a JSON object.
func markIgnored(body file, parameters []string) file {
	if len(parameters) > 0 {
		names, _ := marshal(parameters) // they are strings
		body.data = withField(body.data, "ignored", names)
	}
	return body
}

func describeIgnored(registry huma.Registry, reply *huma.Response) {
	registry.SchemaFromRef(reply.Content[jsonType].Schema.Ref).Properties["ignored"] = &huma.Schema{
		Type: huma.TypeArray, Items: &huma.Schema{Type: huma.TypeString},
		Description: "Present if the request had parameters that were not applied, such as the filters of /stats and /hands.",
	}
}
