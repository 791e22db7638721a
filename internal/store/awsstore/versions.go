package awsstore

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/internal/adapter"
)

const (
	nullVersion  = "null" // S3's version id for what is written without versioning
	maxDeletions = 1000   // in one request
)

// versionOf names a version. Without versioning every write has the id "null",
// so the ETag is added to tell them apart.
func versionOf(id, etag *string) string {
	if id := aws.ToString(id); id != "" && id != nullVersion {
		return id
	}
	return nullVersion + ":" + strings.Trim(aws.ToString(etag), `"`)
}

// splitVersion returns S3's id of a version, and whether later writes may have the same.
func splitVersion(version string) (id string, shared bool) {
	if strings.HasPrefix(version, nullVersion+":") {
		return nullVersion, true
	}
	return version, false
}

// List yields delete markers too, so that deleting all it yields leaves nothing.
func (o *objects) List(ctx context.Context, prefix string) iter.Seq2[store.Object, error] {
	return func(yield func(store.Object, error) bool) {
		// Keys are URL-encoded in the reply, since XML cannot carry every character.
		in := &s3.ListObjectVersionsInput{Bucket: o.bucket, Prefix: &prefix, EncodingType: types.EncodingTypeUrl}
		page, more, err := o.listPage(ctx, in)
		for err == nil {
			// A page resumes from the last version of the one before, so it is
			// fetched before the caller can delete that version.
			current, last := page, !more
			if more {
				page, more, err = o.listPage(ctx, in)
			}
			for _, object := range current {
				if !yield(object, nil) {
					return
				}
			}
			if last {
				return
			}
		}
		yield(store.Object{}, fmt.Errorf("list %q: %w", prefix, err))
	}
}

// listPage reads one page, and moves in on to the next.
func (o *objects) listPage(ctx context.Context, in *s3.ListObjectVersionsInput) (page []store.Object, more bool, err error) {
	out, err := o.client.ListObjectVersions(ctx, in)
	if err != nil {
		return nil, false, err
	}
	decode := func(encoded *string) string {
		key, decodeErr := url.QueryUnescape(aws.ToString(encoded))
		err = errors.Join(err, decodeErr)
		return key
	}
	for _, v := range out.Versions {
		page = append(page, store.Object{
			Key: decode(v.Key), Version: versionOf(v.VersionId, v.ETag), Size: aws.ToInt64(v.Size), Modified: aws.ToTime(v.LastModified),
		})
	}
	for _, m := range out.DeleteMarkers {
		page = append(page, store.Object{
			Key: decode(m.Key), Version: versionOf(m.VersionId, nil), Modified: aws.ToTime(m.LastModified), Removed: true,
		})
	}
	slices.SortStableFunc(page, func(a, b store.Object) int { return strings.Compare(a.Key, b.Key) })
	in.KeyMarker, in.VersionIdMarker = new(decode(out.NextKeyMarker)), out.NextVersionIdMarker
	return page, aws.ToBool(out.IsTruncated), err
}

func (o *objects) Delete(ctx context.Context, objects ...store.Object) error {
	if err := adapter.CheckVersions(objects); err != nil {
		return err
	}
	var together []types.ObjectIdentifier
	for _, object := range objects {
		id, shared := splitVersion(object.Version)
		if len(objects) > 1 && !shared && fitsXML(object.Key) {
			together = append(together, types.ObjectIdentifier{Key: &object.Key, VersionId: &id})
		} else if err := o.deleteOne(ctx, object); err != nil && !isMissing(errorCode(err)) {
			return fmt.Errorf("delete %q: %w", object.Key, err)
		}
	}
	for batch := range slices.Chunk(together, maxDeletions) {
		if err := o.deleteBatch(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}

// fitsXML reports whether key surely survives the body of a batch request.
func fitsXML(key string) bool {
	return !strings.ContainsFunc(key, func(r rune) bool { return !unicode.IsPrint(r) })
}

func (o *objects) deleteOne(ctx context.Context, object store.Object) error {
	id, shared := splitVersion(object.Version)
	if shared {
		// Only versioning can close the gap between this look and the deletion.
		head, err := o.client.HeadObject(ctx, &s3.HeadObjectInput{Bucket: o.bucket, Key: &object.Key, VersionId: &id})
		if isMissing(errorCode(err)) {
			head = &s3.HeadObjectOutput{} // which a delete marker matches
		} else if err != nil {
			return err
		}
		if versionOf(nil, head.ETag) != object.Version {
			return nil
		}
	}
	_, err := o.client.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: o.bucket, Key: &object.Key, VersionId: &id})
	return err
}

func (o *objects) deleteBatch(ctx context.Context, batch []types.ObjectIdentifier) error {
	out, err := o.client.DeleteObjects(ctx, &s3.DeleteObjectsInput{
		Bucket: o.bucket, Delete: &types.Delete{Objects: batch, Quiet: new(true)},
	})
	if err != nil {
		return fmt.Errorf("delete %d objects: %w", len(batch), err)
	}
	// The request succeeds even when some of its deletions fail.
	for _, failure := range out.Errors {
		if code := aws.ToString(failure.Code); code != "NoSuchKey" && code != "NoSuchVersion" {
			return fmt.Errorf("delete %q: %s: %s", aws.ToString(failure.Key), code, aws.ToString(failure.Message))
		}
	}
	return nil
}
