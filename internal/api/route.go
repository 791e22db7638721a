package api

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"reflect"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/club"
)

// An operation is what the API says of a route.
type operation struct {
	id, tag      string
	method, path string // a path under an account begins with accountPath
	summary      string
	description  string

	access  access
	public  account.Visibility // from which a club shows this without a token
	section club.Section       // that the club must also have chosen
	// computes reports whether a public call asks for more than what is stored.
	computes func(*call) bool

	status     int      // of success; 200 if zero
	alsoStatus int      // that the handler may set instead, with no body
	produces   []string // the content types of a handler that returns a file
	consumes   string   // the content type of a body that the handler reads itself
	bodySchema any      // a value of that body's type, if it is JSON

	mostObjects int // in a JSON body, if more than usualObjects

	// strictQuery refuses unknown parameters, for routes where a mistyped filter
	// would pass for an answer.
	strictQuery bool
	// namesIgnored lists them in the reply instead.
	namesIgnored bool

	// sentBack is a read whose reply a client may send back as a request.
	sentBack bool
}

func (op *operation) successStatus() int { return cmp.Or(op.status, http.StatusOK) }

func accountPath(kind account.Kind) string { return "/v1/" + string(kind) + "/{id}" }

// A call is one request on its way through a route.
type call struct {
	request *http.Request
	writer  http.ResponseWriter
	status  int
	json    []byte // the body, of a route that takes JSON
	held    int64  // bytes of the desk's room
	tag     string // the ETag, where that is known before the reply

	head      *account.Head // of the account in the path
	token     account.Token // that the caller sent
	anonymous bool          // let in only because the club is public
	operator  bool          // by the operator key
	signedIn  bool          // by a token of the issuer's

	result any
	err    error
}

func (c *call) reader() club.Reader { return club.Reader{Head: c.head, Public: c.anonymous} }

type callKey struct{}

func callOf(ctx context.Context) *call { return ctx.Value(callKey{}).(*call) }

// A route is an operation with its handler.
type route struct {
	operation
	output     reflect.Type
	parameters func() []string // of the query
	register   func(huma.API, huma.Operation)

	// decoder is built on first use, so a cold start pays for one route only. Each
	// has a huma API of its own, since one cannot take a new route while it serves.
	decoder func() func(huma.Context)
}

// none is the input of a route that has no parameters, or the output of one
// that has no body.
type none = struct{}

// A handler does the work of one route.
type handler[I, O any] = func(context.Context, *call, *I) (O, error)

// define makes a route. huma fills in and checks I by its field tags. O is sent
// as JSON, unless it is a [file] or [none].
func define[I, O any](op operation, handle handler[I, O]) *route {
	rt := &route{operation: op, output: reflect.TypeFor[O]()}
	rt.register = func(api huma.API, described huma.Operation) {
		huma.Register(api, described, func(ctx context.Context, input *I) (*none, error) {
			c := callOf(ctx)
			c.result, c.err = handle(ctx, c, input)
			return nil, nil
		})
	}
	rt.parameters = sync.OnceValue(func() []string { return parametersOf(reflect.TypeFor[I]()) })
	rt.decoder = sync.OnceValue(rt.newDecoder)
	return rt
}

func (rt *route) newDecoder() func(huma.Context) {
	var decoder soleHandler
	api := huma.NewAPI(huma.Config{
		OpenAPI: &huma.OpenAPI{Components: &huma.Components{Schemas: newRegistry()}},
		Formats: huma.DefaultFormats,
		// All that huma has to send is its objections to the input.
		Transformers: []huma.Transformer{func(ctx huma.Context, _ string, objection any) (any, error) {
			callOf(ctx.Context()).err = objection.(*huma.ErrorModel)
			return nil, nil
		}},
	}, &decoder)
	rt.register(api, huma.Operation{
		Method: rt.method, Path: rt.path, Hidden: true,
		MaxBodyBytes: -1, RejectUnknownQueryParameters: rt.strictQuery,
	})
	return decoder.handle
}

// run decodes the request, and calls the handler.
func (rt *route) run(c *call) (any, error) {
	r := c.request.WithContext(context.WithValue(account.WithToken(c.request.Context(), c.token), callKey{}, c))
	r.Header = http.Header{} // so a body is read as JSON, whatever curl has called it
	r.Body = io.NopCloser(bytes.NewReader(c.json))
	rt.decoder()(humago.NewContext(&huma.Operation{}, r, discard{}))
	return c.result, c.err
}

// soleHandler is a [huma.Adapter] that only keeps the handler given to it.
type soleHandler struct {
	http.Handler
	handle func(huma.Context)
}

func (s *soleHandler) Handle(_ *huma.Operation, handle func(huma.Context)) { s.handle = handle }

// discard takes what huma would send: replies are written in reply.go alone.
type discard struct{}

func (discard) Header() http.Header         { return http.Header{} }
func (discard) Write(p []byte) (int, error) { return len(p), nil }
func (discard) WriteHeader(int)             {}
