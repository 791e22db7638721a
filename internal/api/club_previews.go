package api

import (
	"bytes"
	"context"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/club"
)

func (s *server) previewRoutes() []*route {
	const tag = "Club uploads"
	base := accountPath(account.Club)
	return []*route{
		define(operation{
			id: "previewClubFile", tag: tag, method: http.MethodPost, path: base + "/upload-previews", access: uploaders,
			consumes: bytesType, strictQuery: true, summary: "See how a file of up to 4 MiB would be read",
			description: "It takes what an upload takes, and stores nothing.",
		}, s.previewFile),
		define(operation{
			id: "previewClubUpload", tag: tag, method: http.MethodPost, path: base + "/uploads/{upload}/preview", access: editors,
			summary:     "See how an upload would be read with some options",
			description: "Send the upload's own options to see how it was read. Nothing changes until they are put to its options.",
		}, s.previewUpload),
	}
}

func (s *server) previewFile(_ context.Context, c *call, in *uploadQuery) (club.UploadPreview, error) {
	options, err := in.options()
	if err != nil {
		return club.UploadPreview{}, err
	}
	content, err := c.readFile()
	if err != nil {
		return club.UploadPreview{}, err
	}
	return s.Clubs.PreviewUpload(c.head, in.Filename, options, bytes.NewReader(content))
}

func (s *server) previewUpload(ctx context.Context, c *call, in *struct{ Body OptionsRequest }) (club.UploadPreview, error) {
	options, err := in.Body.options()
	if err != nil {
		return club.UploadPreview{}, err
	}
	u, content, err := s.Uploads.Open(ctx, c.head.Ref, c.request.PathValue("upload"))
	if err != nil {
		return club.UploadPreview{}, err
	}
	defer content.Close()
	return s.Clubs.PreviewUpload(c.head, u.Filename, options, content)
}
