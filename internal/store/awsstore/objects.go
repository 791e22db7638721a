package awsstore

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/internal/adapter"
)

// objects implements [store.Objects].
type objects struct {
	client *s3.Client
	bucket *string
}

// isMissing reports whether an error code says that a key or version is not
// there. A missing bucket is a fault, not a missing object.
func isMissing(code string) bool {
	switch code {
	case "NoSuchKey", "NoSuchVersion", "NotFound", "KeyTooLongError",
		"MethodNotAllowed": // the version is a delete marker
		return true
	}
	return false
}

func readError(key string, err error) error {
	if isMissing(errorCode(err)) {
		return adapter.NotFound(key)
	}
	return fmt.Errorf("read %q: %w", key, err)
}

func (o *objects) Put(ctx context.Context, key string, body io.ReadSeeker) error {
	if err := adapter.CheckObjectKey(key); err != nil {
		return err
	}
	if _, err := o.client.PutObject(ctx, &s3.PutObjectInput{Bucket: o.bucket, Key: &key, Body: body}); err != nil {
		return fmt.Errorf("put %q: %w", key, err)
	}
	return nil
}

func (o *objects) Open(ctx context.Context, key, version string) (io.ReadCloser, store.Object, error) {
	if adapter.CheckObjectKey(key) != nil {
		return nil, store.Object{}, adapter.NotFound(key)
	}
	in := &s3.GetObjectInput{Bucket: o.bucket, Key: &key}
	id, shared := splitVersion(version)
	if id != "" {
		in.VersionId = &id
	}
	out, err := o.client.GetObject(ctx, in)
	if id != "" && errorCode(err) == "InvalidArgument" { // not in the form of a version id
		return nil, store.Object{}, adapter.NotFound(key)
	} else if err != nil {
		return nil, store.Object{}, readError(key, err)
	}
	found := store.Object{
		Key:      key,
		Version:  versionOf(out.VersionId, out.ETag),
		Size:     aws.ToInt64(out.ContentLength),
		Modified: aws.ToTime(out.LastModified),
	}
	if shared && found.Version != version {
		out.Body.Close()
		return nil, store.Object{}, adapter.NotFound(key)
	}
	return out.Body, found, nil
}

func (o *objects) ReadRange(ctx context.Context, key string, offset, length int64) ([]byte, error) {
	if err := adapter.CheckRange(offset, length); err != nil {
		return nil, err
	}
	if adapter.CheckObjectKey(key) != nil {
		return nil, adapter.NotFound(key)
	}
	// HTTP has no empty range, so at least one byte is asked for.
	span := fmt.Sprintf("bytes=%d-%d", offset, offset+max(length, 1)-1)
	out, err := o.client.GetObject(ctx, &s3.GetObjectInput{Bucket: o.bucket, Key: &key, Range: &span})
	var available int64
	if err == nil {
		defer out.Body.Close()
		available = aws.ToInt64(out.ContentLength)
	} else if errorCode(err) != "InvalidRange" {
		return nil, readError(key, err)
	}
	switch {
	case length == 0:
		return []byte{}, nil
	case available != length:
		return nil, fmt.Errorf("read %d bytes of %q from %d: %w", length, key, offset, io.ErrUnexpectedEOF)
	}
	data := make([]byte, length)
	if _, err := io.ReadFull(out.Body, data); err != nil {
		return nil, readError(key, err)
	}
	return data, nil
}

func (o *objects) PresignUpload(ctx context.Context, key string, maxBytes int64, ttl time.Duration) (store.Form, error) {
	if err := adapter.CheckObjectKey(key); err != nil {
		return store.Form{}, err
	}
	in := &s3.PutObjectInput{Bucket: o.bucket, Key: &key}
	post, err := s3.NewPresignClient(o.client).PresignPostObject(ctx, in, func(opts *s3.PresignPostOptions) {
		opts.Expires = ttl
		opts.Conditions = []any{[]any{"content-length-range", 0, maxBytes}}
	})
	if err != nil {
		return store.Form{}, fmt.Errorf("presign an upload of %q: %w", key, err)
	}
	return store.Form{URL: post.URL, Fields: post.Values}, nil
}

func (o *objects) PresignDownload(ctx context.Context, key, filename string, ttl time.Duration) (string, error) {
	if err := adapter.CheckObjectKey(key); err != nil {
		return "", err
	}
	get, err := s3.NewPresignClient(o.client).PresignGetObject(ctx, &s3.GetObjectInput{
		Bucket:                     o.bucket,
		Key:                        &key,
		ResponseContentType:        new("application/octet-stream"),
		ResponseContentDisposition: new(adapter.Attachment(filename)),
	}, s3.WithPresignExpires(ttl))
	if err != nil {
		return "", fmt.Errorf("presign a download of %q: %w", key, err)
	}
	return get.URL, nil
}
