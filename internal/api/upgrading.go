package api

import (
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const (
	upgradingHeader = "Pokeriq-Upgrading"
	upgradingDoc    = "Present and true while the account is being brought up to a new release. " +
		"Until then its results may be of the older rules, and new fields are null."
)

// readsResults reports whether a route shows an account, or what was worked out for it.
func (op *operation) readsResults() bool {
	return op.method == http.MethodGet && !op.sentBack &&
		(op.access == readers || strings.HasSuffix(op.path, "{id}") || strings.HasSuffix(op.path, "{id}/status"))
}

// markUpgrading says in a header, and first in a JSON object, that a reply is
// of an account that has yet to be upgraded.
func markUpgrading(c *call, body file) file {
	c.writer.Header().Set(upgradingHeader, "true")
	if body.contentType == jsonType {
		body.data = withField(body.data, "upgrading", []byte("true"))
	}
	return body
}

func describeUpgrading(registry huma.Registry, reply *huma.Response) {
	reply.Headers = map[string]*huma.Header{upgradingHeader: {Description: upgradingDoc, Schema: &huma.Schema{Type: huma.TypeString}}}
	schema := registry.SchemaFromRef(reply.Content[jsonType].Schema.Ref)
	schema.Properties["upgrading"] = &huma.Schema{Type: huma.TypeBoolean, Description: upgradingDoc}
}
