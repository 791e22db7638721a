package lambdas

import (
	"context"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-lambda-go/lambda"
	"github.com/awslabs/aws-lambda-go-api-proxy/httpadapter"

	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/base/trace"
)

const (
	replyMargin = time.Second

	// JSON's escapes can make text six times as long, and Lambda takes a reply
	// of 6 MiB. Base64 adds a third, whatever the bytes.
	longestTextReply = 512 << 10
)

// Gateway gives handler the events of an HTTP API, in payload format 2.0, that
// have one of methods. To handler they look as net/http's server would have them.
//
// This is the only file that knows httpadapter, which is no longer maintained.
func Gateway(handler http.Handler, methods ...string) lambda.Handler {
	return lambda.NewHandler(func(ctx context.Context, event events.APIGatewayV2HTTPRequest) (events.APIGatewayV2HTTPResponse, error) {
		if method := event.RequestContext.HTTP.Method; !slices.Contains(methods, method) {
			return events.APIGatewayV2HTTPResponse{}, fmt.Errorf("this function serves %v, but the gateway sent it %q", methods, method)
		}
		ctx, cancel := endEarly(trace.WithID(ctx, event.RequestContext.RequestID), replyMargin)
		defer cancel()
		return serve(ctx, handler, event)
	})
}

func serve(ctx context.Context, handler http.Handler, event events.APIGatewayV2HTTPRequest) (events.APIGatewayV2HTTPResponse, error) {
	// The gateway has decoded the path, and the adapter parses it as a URL again.
	event.RawPath = (&url.URL{Path: event.RawPath}).EscapedPath()

	if isAltered(event) {
		ctx = api.WithAlteredBody(ctx)
	}

	reply, err := httpadapter.NewV2(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range event.Headers { // which the adapter has cut at every comma
			r.Header.Set(name, value)
		}
		r.RemoteAddr = net.JoinHostPort(r.RemoteAddr, "0")
		once := &oneStatus{ResponseWriter: w}
		handler.ServeHTTP(once, r)
		once.WriteHeader(http.StatusOK) // without a status, the adapter fails the invocation
	})).ProxyWithContext(ctx, event)

	switch {
	case event.RequestContext.HTTP.Method == http.MethodHead:
		reply.Body, reply.IsBase64Encoded = "", false
	case len(reply.Body) > longestTextReply && !reply.IsBase64Encoded:
		reply.Body, reply.IsBase64Encoded = base64.StdEncoding.EncodeToString([]byte(reply.Body)), true
	}
	return reply, err
}

// isAltered reports whether a body may not be the one that was sent. The gateway
// hands text, JSON and XML over as a string, which only UTF-8 survives.
func isAltered(event events.APIGatewayV2HTTPRequest) bool {
	if event.IsBase64Encoded {
		return false
	}
	sent, err := strconv.Atoi(event.Headers["content-length"])
	return err == nil && sent != len(event.Body) || strings.ContainsRune(event.Body, utf8.RuneError)
}

// oneStatus keeps the first status, where the adapter would keep the last.
type oneStatus struct {
	http.ResponseWriter
	sent bool
}

func (w *oneStatus) WriteHeader(status int) {
	if !w.sent {
		w.sent = true
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *oneStatus) Write(p []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	return w.ResponseWriter.Write(p)
}
