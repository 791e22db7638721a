//go:build aws

package worker_test

import (
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/store/awstest"
)

func TestAnOrdinaryDeletionClearsAStrayObjectButNoUpload(t *testing.T) {
	stack := awstest.New(t)
	w := newWorldOn(t, stack.Store(), account.Player)
	for _, key := range []string{"inbox/players/Alice/a.txt", w.ref.Inbox() + "a.txt"} {
		w.put(key, hands(0, 1))
		w.put(key, hands(1, 2))
		_, err := stack.S3().DeleteObject(t.Context(), &s3.DeleteObjectInput{Bucket: &stack.Bucket, Key: &key})
		w.must(err)
	}
	w.takeEvents()
	w.sweepAfter(time.Hour)
	w.wantNoObjects(account.Inbox)
	w.wantHands(hands(0, 2))
}
