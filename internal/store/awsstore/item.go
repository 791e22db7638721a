package awsstore

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/internal/adapter"
)

const (
	valueAttribute   = "value"
	versionAttribute = "version"
	countAttribute   = "count"
	bytesAttribute   = "bytes"
)

// An item is a record as DynamoDB holds it. What is empty is left out.
type item map[string]types.AttributeValue

func text(s string) types.AttributeValue { return &types.AttributeValueMemberS{Value: s} }

func number(n int64) types.AttributeValue {
	return &types.AttributeValueMemberN{Value: strconv.FormatInt(n, 10)}
}

func keyItem(key store.Key) item {
	return item{PartitionKey: text(key.Partition), SortKey: text(key.Name)}
}

func recordItem(r store.Record, version string) item {
	it := keyItem(r.Key)
	it[versionAttribute] = text(version)
	if len(r.Value) > 0 {
		it[valueAttribute] = &types.AttributeValueMemberB{Value: r.Value}
	}
	if r.Rank != "" {
		it[RankKey] = text(r.Rank)
	}
	if !r.Expires.IsZero() {
		it[ExpiresAttribute] = number(adapter.Seconds(r.Expires))
	}
	return it
}

func (it item) text(name string) string {
	if s, ok := it[name].(*types.AttributeValueMemberS); ok {
		return s.Value
	}
	return ""
}

func (it item) number(name string) (int64, error) {
	n, ok := it[name].(*types.AttributeValueMemberN)
	if !ok {
		return 0, nil
	}
	value, err := strconv.ParseInt(n.Value, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("attribute %q: %w", name, err)
	}
	return value, nil
}

func (it item) record() (store.Record, error) {
	expires, err := it.number(ExpiresAttribute)
	r := store.Record{
		Key:     store.Key{Partition: it.text(PartitionKey), Name: it.text(SortKey)},
		Version: it.text(versionAttribute),
		Rank:    it.text(RankKey),
		Expires: adapter.Expiry(expires),
	}
	if value, ok := it[valueAttribute].(*types.AttributeValueMemberB); ok {
		r.Value = value.Value
	}
	return r, err
}

func (it item) usage() (store.Usage, error) {
	count, countErr := it.number(countAttribute)
	size, sizeErr := it.number(bytesAttribute)
	return store.Usage{Count: count, Bytes: size}, errors.Join(countErr, sizeErr)
}
