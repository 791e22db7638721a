package app_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

// A description is as much of an OpenAPI document as programs rely on.
type description struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	OperationID string
	Parameters  []parameter
	RequestBody body
	Responses   map[string]body
}

type parameter struct {
	Name, In string
	Required bool
	Schema   *schema
}

type body struct {
	Content map[string]struct{ Schema *schema }
}

type schema struct {
	Ref                  string `json:"$ref"`
	Type, Default        any
	Enum                 []any
	Required             []string
	Items                *schema
	Properties           map[string]*schema
	AdditionalProperties json.RawMessage
}

func releasedDescription(t *testing.T, name string) (d description) {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	must(t, json.Unmarshal(data, &d))
	return d
}

func TestNothingOfAReleasedAPIGoesAway(t *testing.T) {
	reply, err := http.Get(apptest.New(t).URL + "/openapi.json")
	must(t, err)
	defer reply.Body.Close()
	data, err := io.ReadAll(reply.Body)
	must(t, err)
	var now description
	must(t, json.Unmarshal(data, &now))

	names, _ := filepath.Glob("testdata/openapi-*.json")
	if len(names) == 0 {
		t.Fatal("no release's description was found")
	}
	for _, name := range names {
		for _, broken := range breaks(releasedDescription(t, name), now) {
			t.Errorf("since %s: %s", name, broken)
		}
	}
}

func TestTheComparisonFindsEachKindOfBreak(t *testing.T) {
	const score, players = "/v1/players/{id}/score", "/v1/players"
	for want, change := range map[string]func(d description){
		"get " + score + " is gone":        func(d description) { delete(d.Paths, score) },
		"?mode is gone":                    func(d description) { parameterNamed(d.Paths[score]["get"], "mode").Name = "kind" },
		"?mode lacks the value cash":       func(d description) { parameterNamed(d.Paths[score]["get"], "mode").Schema.Enum = []any{"ring"} },
		"?play is newly required":          func(d description) { parameterNamed(d.Paths[score]["get"], "play").Required = true },
		".leaks[].advice is gone":          func(d description) { delete(d.Components.Schemas["Leak"].Properties, "advice") },
		".score has another type":          func(d description) { d.Components.Schemas["Track"].Properties["score"].Type = "string" },
		"body.age is newly required":       func(d description) { d.Components.Schemas["PlayerRequest"].Required = []string{"name", "age"} },
		"post " + players + " 201 is gone": func(d description) { delete(d.Paths[players]["post"].Responses, "201") },
	} {
		now := releasedDescription(t, "testdata/openapi-1.json")
		change(now)
		found := breaks(releasedDescription(t, "testdata/openapi-1.json"), now)
		if !slices.ContainsFunc(found, func(broken string) bool { return strings.Contains(broken, want) }) {
			t.Errorf("found %q, want %q", found, want)
		}
	}
}

func parameterNamed(op operation, name string) *parameter {
	if i := slices.IndexFunc(op.Parameters, func(p parameter) bool { return p.Name == name }); i >= 0 {
		return &op.Parameters[i]
	}
	return nil
}

// A comparison lists what a program written against was could trip over in now.
type comparison struct {
	was, now description
	broken   []string
}

func breaks(was, now description) []string {
	c := comparison{was: was, now: now}
	for path, methods := range was.Paths {
		for method, op := range methods {
			c.operation(method+" "+path, op, now.Paths[path][method])
		}
	}
	return c.broken
}

func (c *comparison) report(format string, args ...any) {
	c.broken = append(c.broken, fmt.Sprintf(format, args...))
}

func (c *comparison) operation(where string, was, now operation) {
	if now.OperationID != was.OperationID {
		c.report("%s is gone", where)
		return
	}
	for _, p := range was.Parameters {
		if kept := parameterNamed(now, p.Name); kept == nil || kept.In != p.In {
			c.report("%s ?%s is gone", where, p.Name)
		} else {
			c.schema(where+" ?"+p.Name, p.Schema, kept.Schema, true)
		}
	}
	for _, p := range now.Parameters {
		if old := parameterNamed(was, p.Name); p.Required && (old == nil || !old.Required) {
			c.report("%s ?%s is newly required", where, p.Name)
		}
	}
	for contentType, content := range was.RequestBody.Content {
		c.schema(where+" body", content.Schema, now.RequestBody.Content[contentType].Schema, true)
	}
	for status, reply := range was.Responses {
		if _, kept := now.Responses[status]; !kept {
			c.report("%s %s is gone", where, status)
		}
		for contentType, content := range reply.Content {
			c.schema(where+" "+status, content.Schema, now.Responses[status].Content[contentType].Schema, false)
		}
	}
}

func (d description) resolve(s *schema) *schema {
	if s != nil && s.Ref != "" {
		return d.Components.Schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")]
	}
	return s
}

// types returns the JSON types that s allows.
func (s *schema) types() []any {
	if several, ok := s.Type.([]any); ok {
		return several
	}
	return []any{s.Type}
}

func (c *comparison) schema(where string, was, now *schema, isInput bool) {
	was, now = c.was.resolve(was), c.now.resolve(now)
	if was == nil {
		return
	}
	if now == nil {
		c.report("%s is gone", where)
		return
	}
	// An input may come to take more types, and an output to give fewer.
	fewer, more := now.types(), was.types()
	if isInput {
		fewer, more = more, fewer
	}
	if slices.ContainsFunc(fewer, func(t any) bool { return !slices.Contains(more, t) }) || fmt.Sprint(was.Default) != fmt.Sprint(now.Default) {
		c.report("%s has another type or default", where)
	}
	for _, value := range was.Enum {
		if now.Enum != nil && !slices.Contains(now.Enum, value) {
			c.report("%s lacks the value %v", where, value)
		}
	}
	for _, name := range now.Required {
		if isInput && !slices.Contains(was.Required, name) {
			c.report("%s.%s is newly required", where, name)
		}
	}
	for _, name := range was.Required {
		if !isInput && !slices.Contains(now.Required, name) {
			c.report("%s.%s may be missing", where, name)
		}
	}
	for name, property := range was.Properties {
		c.schema(where+"."+name, property, now.Properties[name], isInput)
	}
	c.schema(where+"[]", was.Items, now.Items, isInput)
	c.schema(where+".*", was.mapValues(), now.mapValues(), isInput)
}

// mapValues returns the schema of a map's values, or nil.
func (s *schema) mapValues() (values *schema) {
	if json.Unmarshal(s.AdditionalProperties, &values) != nil {
		return nil // it is absent, or true or false
	}
	return values
}
