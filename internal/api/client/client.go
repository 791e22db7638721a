// Package client calls pokeriq's API, for the commands and the tests.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
)

// A Client speaks for one account.
type Client struct {
	URL     string // of the installation, with no final slash
	Account account.Ref
	Token   string
}

// An Error is a reply that is not a success.
type Error struct {
	Status     int
	Code       string `json:"code"`
	Detail     string `json:"detail"`
	RetryAfter time.Duration
}

func (e *Error) Error() string {
	if e.Detail == "" {
		return fmt.Sprintf("the server answered %d %s", e.Status, http.StatusText(e.Status))
	}
	return fmt.Sprintf("%s (%d %s)", e.Detail, e.Status, e.Code)
}

// AccountURL returns the address of a path under the account, such as "/score".
func (c *Client) AccountURL(path string) string { return c.URL + "/v1/" + c.Account.String() + path }

// Call sends body to a path under the account, and decodes the reply into reply.
// A body of bytes is sent as it is, and any other as JSON. Either may be nil.
func (c *Client) Call(ctx context.Context, method, path string, body, reply any) error {
	request, err := NewRequest(ctx, method, c.AccountURL(path), c.Token, body)
	if err != nil {
		return err
	}
	return Do(request, reply)
}

// NewRequest returns a request with a body as for [Client.Call], and a token
// unless that is empty.
func NewRequest(ctx context.Context, method, url, token string, body any) (*http.Request, error) {
	data, isBytes := body.([]byte)
	contentType := "application/octet-stream"
	if body != nil && !isBytes {
		var err error
		data, err = json.Marshal(body)
		if err != nil {
			return nil, err
		}
		contentType = "application/json"
	}
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", contentType)
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	return request, nil
}

// Do sends a request, and decodes a successful reply into reply, if that is set.
func Do(request *http.Request, reply any) error {
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case response.StatusCode >= http.StatusMultipleChoices:
		refused := new(Error)
		_ = json.Unmarshal(data, refused) // a gateway's own errors are not problems
		seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
		refused.Status, refused.RetryAfter = response.StatusCode, time.Duration(seconds)*time.Second
		return refused
	case reply == nil:
		return nil
	}
	return json.Unmarshal(data, reply)
}

// Send uploads a file of up to 4 MiB.
func (c *Client) Send(ctx context.Context, filename string, options uploads.Options, content []byte) (u uploads.Upload, err error) {
	query := url.Values{
		"filename": {filename}, "hero": {options.Hero}, "date_order": {options.DateOrder}, "encoding": {string(options.Encoding)},
		"columns": {options.Columns}, "date": {options.Date},
	}
	err = c.Call(ctx, http.MethodPost, "/uploads?"+query.Encode(), content, &u)
	return u, err
}

// Await reads an upload until it is no longer pending.
func (c *Client) Await(ctx context.Context, id string) (u uploads.Upload, err error) {
	pauses := &backoff.ExponentialBackOff{InitialInterval: 10 * time.Millisecond, MaxInterval: 2 * time.Second, Multiplier: 1.5}
	return backoff.Retry(ctx, func() (uploads.Upload, error) {
		err := c.Call(ctx, http.MethodGet, "/uploads/"+id, nil, &u)
		if err == nil && u.Status == uploads.Pending {
			return u, errors.New("the upload is pending")
		}
		return u, backoff.Permanent(err)
	}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0))
}

// List returns every item of a list under the account.
func List[T any](ctx context.Context, c *Client, path string) ([]T, error) {
	address, err := url.Parse(path)
	if err != nil {
		return nil, err
	}
	var items []T
	for query := address.Query(); ; {
		var page struct {
			Items []T
			Next  string
		}
		if err := c.Call(ctx, http.MethodGet, address.Path+"?"+query.Encode(), nil, &page); err != nil {
			return nil, err
		}
		items = append(items, page.Items...)
		if page.Next == "" {
			return items, nil
		}
		query.Set("cursor", page.Next)
	}
}
