package lambdas_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-lambda-go/lambda"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store"
)

// This file stands for the services that send the functions their events.

const (
	lambdaPayloadLimit = 6 << 20
	gatewayIDPrefix    = "gateway-"

	scheduledEvent = `{"version": "0", "detail-type": "Scheduled Event", "source": "aws.events", "time": "2026-01-01T00:00:00Z", "detail": {}}`
	s3TestEvent    = `{"Service": "Amazon S3", "Event": "s3:TestEvent", "Time": "2026-01-01T00:00:00.000Z", "Bucket": "a-bucket"}`
)

// s3Event announces new objects. Their keys are encoded as in a form, but for the slashes.
func s3Event(objects ...store.Object) []byte {
	records := make([]string, len(objects))
	for i, o := range objects {
		records[i] = fmt.Sprintf(`{"eventVersion": "2.6", "eventSource": "aws:s3", "eventTime": "2026-01-01T00:00:00.000Z",
			"eventName": "ObjectCreated:Put", "s3": {"object": {"key": %q, "size": %d, "versionId": %q}}}`,
			strings.ReplaceAll(url.QueryEscape(o.Key), "%2F", "/"), o.Size, o.Version)
	}
	return []byte(`{"Records": [` + strings.Join(records, ",") + `]}`)
}

// gatewayEvent is a request in payload format 2.0.
func gatewayEvent(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	event := events.APIGatewayV2HTTPRequest{
		Version: "2.0", RawPath: r.URL.Path, RawQueryString: r.URL.RawQuery, Headers: map[string]string{"host": r.Host}, Body: string(body),
		RequestContext: events.APIGatewayV2HTTPRequestContext{
			Stage: "$default", DomainName: r.Host, RequestID: gatewayIDPrefix + account.NewID(),
			HTTP: events.APIGatewayV2HTTPRequestContextHTTPDescription{Method: r.Method, Path: r.URL.Path, SourceIP: "2001:db8::1"},
		},
	}
	for name, values := range r.Header {
		event.Headers[strings.ToLower(name)] = strings.Join(values, ",")
	}
	event.Headers["content-length"] = fmt.Sprint(len(body))
	if contentType := r.Header.Get("Content-Type"); len(body) > 0 && contentType != "application/json" && !strings.HasPrefix(contentType, "text/") {
		event.Body, event.IsBase64Encoded = base64.StdEncoding.EncodeToString(body), true
	}
	return json.Marshal(event)
}

// forward has a function answer a request, as the gateway does.
func forward(ctx context.Context, f lambda.Handler, w http.ResponseWriter, r *http.Request) (status int, _ error) {
	event, err := gatewayEvent(r)
	if err != nil {
		return 0, err
	}
	payload, err := f.Invoke(ctx, event)
	if err != nil {
		return 0, err
	}
	if len(event) > lambdaPayloadLimit || len(payload) > lambdaPayloadLimit {
		return 0, fmt.Errorf("an event of %d bytes with a reply of %d is over Lambda's limit", len(event), len(payload))
	}
	var reply events.APIGatewayV2HTTPResponse
	err = json.Unmarshal(payload, &reply)
	body := []byte(reply.Body)
	if reply.IsBase64Encoded {
		body, err = base64.StdEncoding.DecodeString(reply.Body)
	}
	if err != nil {
		return 0, err
	}
	for name, value := range reply.Headers {
		w.Header().Set(name, value)
	}
	w.WriteHeader(reply.StatusCode)
	if len(body) > 0 {
		_, err = w.Write(body)
	}
	return reply.StatusCode, err
}

func invoke(t *testing.T, f lambda.Handler, r *http.Request) *httptest.ResponseRecorder {
	t.Helper()
	reply := httptest.NewRecorder()
	if _, err := forward(t.Context(), f, reply, r); err != nil {
		t.Fatalf("%s %s: %v", r.Method, r.URL, err)
	}
	return reply
}
