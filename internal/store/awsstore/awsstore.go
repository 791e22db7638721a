// Package awsstore keeps a [store.Store] in an S3 bucket and a DynamoDB table.
//
// The bucket should be versioned. The table has the string keys [PartitionKey]
// and [SortKey], a local secondary index [RankIndex] on [RankKey] that projects
// every attribute, and its time to live in [ExpiresAttribute].
package awsstore

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go"

	"github.com/pokeriq/pokeriq/internal/store"
)

// The names that a deployment must agree on.
const (
	BucketVariable = "POKERIQ_BUCKET"
	TableVariable  = "POKERIQ_TABLE"

	PartitionKey     = "pk"
	SortKey          = "sk"
	RankKey          = "rank"
	RankIndex        = "by_rank"
	ExpiresAttribute = "expires"
)

// New returns the store in bucket and table. It makes no request.
func New(cfg aws.Config, bucket, table string) store.Store {
	client := s3.NewFromConfig(cfg, func(o *s3.Options) {
		o.UsePathStyle = o.BaseEndpoint != nil // other servers seldom have a host name per bucket
		o.DisableLogOutputChecksumValidationSkipped = true
	})
	return store.Store{
		Objects: &objects{client: client, bucket: &bucket},
		Records: &records{client: dynamodb.NewFromConfig(cfg), table: &table},
	}
}

// FromEnv returns the store that [BucketVariable] and [TableVariable] name,
// reached through the SDK's usual configuration. It makes no request.
func FromEnv(ctx context.Context) (store.Store, error) {
	bucket, table := os.Getenv(BucketVariable), os.Getenv(TableVariable)
	if bucket == "" || table == "" {
		return store.Store{}, fmt.Errorf("set %s and %s to the names of the stack's bucket and table", BucketVariable, TableVariable)
	}
	cfg, err := config.LoadDefaultConfig(ctx)
	if err != nil {
		return store.Store{}, fmt.Errorf("load the AWS configuration: %w", err)
	}
	if cfg.Region == "" {
		return store.Store{}, errors.New("set AWS_REGION to the stack's region")
	}
	return New(cfg, bucket, table), nil
}

// errorCode returns the service's name for err, if it has one.
func errorCode(err error) string {
	if failure, ok := errors.AsType[smithy.APIError](err); ok {
		return failure.ErrorCode()
	}
	return ""
}
