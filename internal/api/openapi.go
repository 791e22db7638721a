package api

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pokeriq/pokeriq/internal/account/webhooks"
)

const overview = `Players upload hand histories and get a Poker IQ, a label that says how far to trust it, and their leaks.
Clubs upload tournament nights and get a FeltIQ for each player, a ClubIQ and league standings.

Errors are RFC 9457 problems with a stable code. Lists are paged by limit and cursor. Reads carry an ETag.
Percentages run from 0 to 100, and an absent value is null. Later releases may add fields.`

// openAPI describes the routes, from the types of their handlers.
func (s *server) openAPI() ([]byte, error) {
	registry := newRegistry()
	api := huma.NewAPI(huma.Config{OpenAPI: &huma.OpenAPI{
		Info:    &huma.Info{Title: "pokeriq", Version: "1", Description: overview},
		Servers: []*huma.Server{{URL: "/", Description: "The installation that serves this document."}},
		Components: &huma.Components{
			Schemas: registry,
			SecuritySchemes: map[string]*huma.SecurityScheme{"token": {
				Type: "http", Scheme: "bearer",
				Description: "An account's token, the operator key, or a token of the installation's OpenID Connect issuer.",
			}},
		},
	}}, new(soleHandler))
	api.OpenAPI().OnAddOperation = append(api.OpenAPI().OnAddOperation, addExample)
	for _, rt := range s.routes {
		rt.register(api, rt.describe(registry))
	}
	api.OpenAPI().Webhooks = describeWebhooks(registry)
	// huma's own error, which is never sent.
	delete(registry.Map(), "ErrorModel")
	delete(registry.Map(), "ErrorDetail")
	for _, schema := range registry.Map() {
		if schema.AdditionalProperties == false {
			schema.AdditionalProperties = nil // or a generated client would refuse a new field
		}
		for _, field := range schema.Properties {
			field.PatternDescription = "" // huma's own word, which OpenAPI does not have
		}
	}
	return marshal(api.OpenAPI())
}

// addExample runs once huma has described an operation's body.
func addExample(_ *huma.OpenAPI, op *huma.Operation) {
	if example, ok := exampleBodies[op.OperationID]; ok {
		op.RequestBody.Content[jsonType].Example = json.RawMessage(example)
	}
}

func describeWebhooks(registry huma.Registry) map[string]*huma.PathItem {
	header := func(name, description string) *huma.Param {
		return &huma.Param{Name: name, In: "header", Required: true, Description: description, Schema: &huma.Schema{Type: huma.TypeString}}
	}
	payload := registry.Schema(reflect.TypeFor[webhooks.Payload](), true, "")
	return map[string]*huma.PathItem{"message": {Post: &huma.Operation{
		OperationID: "receiveMessage", Summary: "What a webhook's address is sent", Security: []map[string][]string{{}},
		Parameters: []*huma.Param{
			header("webhook-id", "The same in every attempt at one message."),
			header("webhook-timestamp", "Of this attempt, in seconds since 1970."),
			header("webhook-signature", "As Standard Webhooks lays down, by the webhook's secret."),
		},
		RequestBody: &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{jsonType: {Schema: payload}}},
		Responses: map[string]*huma.Response{
			"2XX": {Description: "The message is accepted."},
			"4XX": {Description: "It will be sent again, as after any other answer."},
		},
	}}}
}

func (rt *route) describe(registry huma.Registry) huma.Operation {
	content := func(contentType string, t reflect.Type) map[string]*huma.MediaType {
		return map[string]*huma.MediaType{contentType: {Schema: registry.Schema(t, true, rt.id)}}
	}
	status := rt.successStatus()
	success := &huma.Response{Description: http.StatusText(status), Headers: map[string]*huma.Header{}}
	switch rt.output {
	case reflect.TypeFor[none]():
	case reflect.TypeFor[file]():
		success.Content = binaryContent(rt.produces...)
	default:
		success.Content = content(jsonType, rt.output)
		if rt.readsResults() {
			describeUpgrading(registry, success)
		}
		if rt.namesIgnored {
			describeIgnored(registry, success)
		}
	}
	op := huma.Operation{
		OperationID: rt.id, Method: rt.method, Path: rt.path, Tags: []string{rt.tag},
		Summary: rt.summary, Description: strings.TrimSpace(rt.description + "\n\n" + rt.whoMay()),
		DefaultStatus: status, Parameters: pathParameters(rt.path), Security: rt.security(),
		Responses: map[string]*huma.Response{
			strconv.Itoa(status): success,
			"4XX":                {Description: "A refusal.", Content: content(failureType, reflect.TypeFor[failure]())},
			"default":            {Description: "A refusal or a fault.", Content: content(failureType, reflect.TypeFor[failure]())},
		},
	}
	if rt.method == http.MethodGet {
		success.Headers["ETag"] = &huma.Header{Description: "To send as If-None-Match next time.", Schema: &huma.Schema{Type: huma.TypeString}}
		op.Responses["304"] = &huma.Response{Description: "Not Modified since the ETag in If-None-Match"}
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
			switch name {
			case "id":
				description = "The account's id, or " + me + " for the one that the token opens."
			case "token":
				description = "The token's id, as the list gives it. Never put the token itself in a URL."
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
