package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// Decoding and checking JSON takes hundreds of bytes for each value, however
// short. So a body's values are counted first.
const (
	maxJSONBody     = 1 << 20
	usualObjects    = 1200
	valuesPerObject = 25 // names included
)

// takesJSON reports whether huma is to decode the route's body.
func (op *operation) takesJSON() bool {
	return op.method != http.MethodGet && op.consumes == "" && op.bodySchema == nil
}

func (c *call) receiveJSON(rt *route) (err error) {
	if rt.takesJSON() {
		c.json, err = c.receive(maxJSONBody, "The body is over the limit of 1 MiB.")
	}
	return err
}

// checkSize refuses JSON that holds more than any request of the route's can need.
func (op *operation) checkSize(body []byte) error {
	mostObjects := cmp.Or(op.mostObjects, usualObjects)
	decoder, objects := json.NewDecoder(bytes.NewReader(body)), 0
	for values := 0; values <= mostObjects*valuesPerObject && objects <= mostObjects; values++ {
		token, err := decoder.Token()
		if err != nil {
			return nil //nolint:nilerr // the end, or a fault that huma will name
		}
		if token == json.Delim('{') || token == json.Delim('[') {
			objects++
		}
	}
	return refusal.New(refusal.Invalid, "too_many_values",
		"The body is over this route's limit of %d objects and lists, or of %d values.", mostObjects, mostObjects*valuesPerObject)
}

type alteredKey struct{}

// WithAlteredBody marks a request whose bytes were changed on their way here.
func WithAlteredBody(ctx context.Context) context.Context {
	return context.WithValue(ctx, alteredKey{}, true)
}

// readBody returns the body of a route that takes a file.
func (c *call) readBody(limit int64, ifTooLarge string) ([]byte, error) {
	if c.request.Context().Value(alteredKey{}) != nil {
		return nil, refusal.New(refusal.WrongMediaType, "altered_body",
			"The gateway took the body for UTF-8 text, and may have changed some characters. Nothing was stored. "+
				"Send it again with the header \"Content-Type: "+bytesType+"\".")
	}
	return c.receive(limit, ifTooLarge)
}

func (c *call) receive(limit int64, ifTooLarge string) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(c.writer, c.request.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, refusal.New(refusal.TooLarge, "too_large", "%s", ifTooLarge)
	} else if err != nil {
		return nil, refusal.New(refusal.Incomplete, "incomplete_body", "The body broke off, and nothing was stored. Send it again.")
	}
	return body, nil
}
