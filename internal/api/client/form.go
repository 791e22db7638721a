package client

import (
	"bytes"
	"context"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"slices"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
)

// Presign asks for a form that uploads one file of up to 512 MiB.
func (c *Client) Presign(ctx context.Context, filename string, options uploads.Options) (ticket uploads.Ticket, err error) {
	request := struct {
		Filename string `json:"filename"`
		uploads.Options
	}{filename, options}
	err = c.Call(ctx, http.MethodPost, "/upload-urls", request, &ticket)
	return ticket, err
}

// PostForm streams the size bytes of content into a ticket's form. It states the
// length beforehand, as S3 demands, and sends no token.
func PostForm(ctx context.Context, ticket uploads.Ticket, content io.Reader, size int64) error {
	var frame bytes.Buffer
	form := multipart.NewWriter(&frame)
	for _, name := range slices.Sorted(maps.Keys(ticket.Fields)) {
		if err := form.WriteField(name, ticket.Fields[name]); err != nil {
			return err
		}
	}
	if _, err := form.CreateFormFile("file", "upload"); err != nil {
		return err
	}
	fileAt := frame.Len()
	if err := form.Close(); err != nil {
		return err
	}
	before, after := frame.Bytes()[:fileAt], frame.Bytes()[fileAt:]
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, ticket.URL,
		io.MultiReader(bytes.NewReader(before), content, bytes.NewReader(after)))
	if err != nil {
		return err
	}
	request.ContentLength = int64(frame.Len()) + size
	request.Header.Set("Content-Type", form.FormDataContentType())
	return Do(request, nil)
}
