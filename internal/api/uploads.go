package api

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
)

const bytesType = "application/octet-stream"

func (s *server) uploadRoutes(kind account.Kind) []*route {
	name, base := title(kind), accountPath(kind)
	tag := name + " uploads"
	return []*route{
		define(operation{
			id: "send" + name + "Upload", tag: tag, method: http.MethodPost, path: base + "/uploads", access: uploaders,
			status: http.StatusAccepted, consumes: bytesType, summary: "Upload a file of up to 4 MiB",
			description: "The body is the file itself, or a zip or gzip. Read the upload until it is no longer pending. " +
				"The same bytes again are the same upload; with other options they are read again, which replaces the earlier reading.",
		}, s.sendUpload),
		define(operation{
			id: "create" + name + "UploadURL", tag: tag, method: http.MethodPost, path: base + "/upload-urls", access: uploaders,
			status: http.StatusCreated, summary: "Get a form that uploads a file of up to 512 MiB",
		}, s.createUploadURL),
		define(operation{
			id: "list" + name + "Uploads", tag: tag, method: http.MethodGet, path: base + "/uploads", access: everyToken,
			summary: "List the uploads, newest first",
		}, func(ctx context.Context, c *call, in *Paging) (list[uploads.Upload], error) {
			page, next, err := s.Uploads.List(ctx, c.head.Ref, in.Cursor, in.Limit)
			if err == nil {
				page, err = s.shownUploads(ctx, c, page...)
			}
			return newList(page, next), err
		}),
		define(operation{
			id: "get" + name + "Upload", tag: tag, method: http.MethodGet, path: base + "/uploads/{upload}", access: everyToken,
			summary: "Get an upload", description: "Once it is done, every read includes it.",
		}, func(ctx context.Context, c *call, in *waitQuery) (uploads.Upload, error) {
			u, err := s.Uploads.Await(ctx, c.head.Ref, c.request.PathValue("upload"), time.Duration(in.Wait)*time.Second)
			if err != nil {
				return u, err
			}
			return s.shownUpload(ctx, c, u)
		}),
		define(operation{
			id: "set" + name + "UploadOptions", tag: tag, method: http.MethodPut, path: base + "/uploads/{upload}/options", access: editors,
			status: http.StatusAccepted, summary: "Read an upload again with other options",
			description: "An option that is left out is cleared. The upload is pending until the new reading has replaced the old.",
		}, s.setUploadOptions),
		define(operation{
			id: "delete" + name + "Upload", tag: tag, method: http.MethodDelete, path: base + "/uploads/{upload}",
			status: http.StatusNoContent, alsoStatus: http.StatusAccepted,
			summary:     "Delete an upload, and what no other upload holds",
			description: "202 means that the results are still being worked out again.",
		}, s.deleteUpload),
	}
}

// The longest wait leaves room within the 30 seconds that API Gateway gives a request.
type waitQuery struct {
	Wait int `query:"wait" minimum:"0" maximum:"20" doc:"Seconds to hold the reply back while the upload is pending. Each wait occupies a Lambda, so after many uploads wait for one at a time."`
}

func (s *server) sendUpload(ctx context.Context, c *call, in *uploadQuery) (uploads.Upload, error) {
	options, err := in.options()
	if err != nil {
		return uploads.Upload{}, err
	}
	content, err := c.readFile()
	if err != nil {
		return uploads.Upload{}, err
	}
	u, err := s.Uploads.Submit(ctx, c.head.Ref, c.token.Scope, in.Filename, options, content)
	if err != nil {
		return u, err
	}
	c.writer.Header().Set("Location", "/v1/"+c.head.String()+"/uploads/"+u.ID)
	return s.shownUpload(ctx, c, u)
}

// shownUploads keeps results from a token that may not read them, and lets a club have its say.
func (s *server) shownUploads(ctx context.Context, c *call, shown ...uploads.Upload) ([]uploads.Upload, error) {
	if !readers.allows(c.token.Scope) {
		for i := range shown {
			shown[i].Changes = nil
		}
	}
	if c.head.Kind != account.Club {
		return shown, nil
	}
	return shown, s.Clubs.Outcomes(ctx, c.head, c.token.Scope, shown)
}

func (s *server) shownUpload(ctx context.Context, c *call, u uploads.Upload) (uploads.Upload, error) {
	shown, err := s.shownUploads(ctx, c, u)
	return shown[0], err
}

// readFile returns a body that is a file's own bytes.
func (c *call) readFile() ([]byte, error) {
	if strings.HasPrefix(strings.ToLower(c.request.Header.Get("Content-Type")), "multipart/") {
		return nil, refusal.New(refusal.WrongMediaType, "unsupported_media_type",
			"Send the file's own bytes as "+bytesType+", not a form. With curl, use --data-binary @FILE.")
	}
	return c.readBody(unpack.MaxInline, "The file is over the limit of 4 MiB for this route. "+
		"POST to /v1/"+c.head.String()+"/upload-urls for a form that takes up to 512 MiB.")
}

func (s *server) createUploadURL(ctx context.Context, c *call, in *struct{ Body uploadURLRequest }) (uploads.Ticket, error) {
	options, err := in.Body.options()
	if err != nil {
		return uploads.Ticket{}, err
	}
	ticket, err := s.Uploads.Presign(ctx, c.head.Ref, c.token.Scope, in.Body.Filename, options)
	ticket.URL = c.absolute(ticket.URL)
	return ticket, err
}

func (s *server) setUploadOptions(ctx context.Context, c *call, in *struct{ Body OptionsRequest }) (uploads.Upload, error) {
	options, err := in.Body.options()
	if err != nil {
		return uploads.Upload{}, err
	}
	return s.Uploads.SetOptions(ctx, c.head.Ref, c.request.PathValue("upload"), options)
}

func (s *server) deleteUpload(ctx context.Context, c *call, _ *none) (none, error) {
	receipt, err := s.Uploads.Delete(ctx, c.head.Ref, c.request.PathValue("upload"))
	if err == nil {
		s.await(ctx, c, receipt)
	}
	return none{}, err
}
