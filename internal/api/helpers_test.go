package api_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// A rawReply is a response with its body read.
type rawReply struct {
	status int
	header http.Header
	body   string
}

// exchange makes a request as it is given, with headers as name and value in turn.
func exchange(t *testing.T, method, url, token string, body any, headers ...string) rawReply {
	t.Helper()
	request, err := client.NewRequest(t.Context(), method, url, token, body)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return rawReply{response.StatusCode, response.Header, string(data)}
}

func wantRefusal(t *testing.T, got *client.Error, status int, code string) {
	t.Helper()
	if got.Status != status || got.Code != code {
		t.Errorf("got %v, want %d %s", got, status, code)
	}
}

// cashHands returns a stretch of one made-up history.
func cashHands(first, count int) []byte {
	return sample.Text(sample.Options{Seed: 1, First: first, Count: count})
}
