package awsstore

import (
	"context"
	"crypto/rand"
	"fmt"
	"math"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/internal/adapter"
)

// records implements [store.Records].
type records struct {
	client *dynamodb.Client
	table  *string
}

// aliases lets an expression write #name for each attribute, since DynamoDB
// reserves most of their names. It refuses an alias that goes unused.
func aliases(attributes ...string) map[string]string {
	names := make(map[string]string, len(attributes))
	for _, name := range attributes {
		names["#"+name] = name
	}
	return names
}

func (s *records) Get(ctx context.Context, key store.Key) (store.Record, error) {
	if !adapter.ValidKey(key) {
		return store.Record{}, store.ErrNotFound
	}
	out, err := s.client.GetItem(ctx, &dynamodb.GetItemInput{TableName: s.table, Key: keyItem(key), ConsistentRead: new(true)})
	if err != nil {
		return store.Record{}, fmt.Errorf("get %q: %w", key, err)
	}
	if len(out.Item) == 0 {
		return store.Record{}, store.ErrNotFound
	}
	return item(out.Item).record()
}

func (s *records) Put(ctx context.Context, r store.Record) (string, error) {
	if err := adapter.CheckRecord(r); err != nil {
		return "", err
	}
	// Each condition also accepts the new version, which a retry finds if an
	// earlier attempt landed.
	version := rand.Text()
	in := &dynamodb.PutItemInput{
		TableName:                 s.table,
		Item:                      recordItem(r, version),
		ConditionExpression:       new("attribute_not_exists(#version) OR #version = :new"),
		ExpressionAttributeNames:  aliases(versionAttribute),
		ExpressionAttributeValues: item{":new": text(version)},
	}
	if r.Version != "" {
		in.ConditionExpression = new("#version IN (:old, :new)")
		in.ExpressionAttributeValues[":old"] = text(r.Version)
	}
	var sent attempts
	if _, err := s.client.PutItem(ctx, in, sent.watch); err != nil {
		return "", fmt.Errorf("put %q: %w", r.Key, sent.explain(err))
	}
	return version, nil
}

func (s *records) Delete(ctx context.Context, key store.Key, version string) error {
	if !adapter.ValidKey(key) {
		return nil
	}
	in := &dynamodb.DeleteItemInput{TableName: s.table, Key: keyItem(key)}
	if version != "" {
		in.ConditionExpression = new("attribute_not_exists(#version) OR #version = :old")
		in.ExpressionAttributeNames = aliases(versionAttribute)
		in.ExpressionAttributeValues = item{":old": text(version)}
	}
	var sent attempts
	if _, err := s.client.DeleteItem(ctx, in, sent.watch); err != nil {
		return fmt.Errorf("delete %q: %w", key, sent.explain(err))
	}
	return nil
}

func (s *records) List(ctx context.Context, q store.Query) (store.Page, error) {
	after, err := adapter.Start(q)
	if err != nil || !adapter.CanMatch(q) {
		return store.Page{}, err
	}
	in := s.query(q, after)
	var found []store.Record
	// DynamoDB ends a reply at 1 MB, so a page may take several. One record
	// beyond the limit shows whether another page follows.
	for len(found) <= q.Limit {
		missing := min(q.Limit-len(found), math.MaxInt32-1)
		in.Limit = new(int32(missing + 1))
		out, err := s.client.Query(ctx, in)
		if err != nil {
			return store.Page{}, fmt.Errorf("list %q: %w", q.Partition, err)
		}
		for _, it := range out.Items {
			r, err := item(it).record()
			if err != nil {
				return store.Page{}, err
			}
			found = append(found, r)
		}
		in.ExclusiveStartKey = out.LastEvaluatedKey
		if len(out.LastEvaluatedKey) == 0 {
			break
		}
	}
	return adapter.NewPage(q, found), nil
}

func (s *records) query(q store.Query, after adapter.Position) *dynamodb.QueryInput {
	in := &dynamodb.QueryInput{
		TableName:                 s.table,
		ConsistentRead:            new(true),
		KeyConditionExpression:    new("#pk = :partition"),
		ExpressionAttributeNames:  aliases(PartitionKey),
		ExpressionAttributeValues: item{":partition": text(q.Partition)},
	}
	if q.ByRank {
		in.IndexName, in.ScanIndexForward = new(RankIndex), new(false)
	} else if q.Prefix != "" {
		in.KeyConditionExpression = new("#pk = :partition AND begins_with(#sk, :prefix)")
		in.ExpressionAttributeNames = aliases(PartitionKey, SortKey)
		in.ExpressionAttributeValues[":prefix"] = text(q.Prefix)
	}
	if after.Name != "" {
		in.ExclusiveStartKey = keyItem(store.Key{Partition: q.Partition, Name: after.Name})
		if q.ByRank {
			in.ExclusiveStartKey[RankKey] = text(after.Rank)
		}
	}
	return in
}

func (s *records) Add(ctx context.Context, key store.Key, delta store.Usage, expires time.Time) (store.Usage, error) {
	if err := adapter.CheckKey(key); err != nil {
		return store.Usage{}, err
	}
	update := "ADD #count :count, #bytes :bytes SET #version = :new"
	values := item{":count": number(delta.Count), ":bytes": number(delta.Bytes), ":new": text(rand.Text())}
	if expires.IsZero() {
		update += " REMOVE #expires"
	} else {
		update += ", #expires = :expires"
		values[":expires"] = number(adapter.Seconds(expires))
	}
	out, err := s.client.UpdateItem(ctx, &dynamodb.UpdateItemInput{
		TableName:                 s.table,
		Key:                       keyItem(key),
		UpdateExpression:          &update,
		ExpressionAttributeNames:  aliases(countAttribute, bytesAttribute, versionAttribute, ExpiresAttribute),
		ExpressionAttributeValues: values,
		ReturnValues:              types.ReturnValueUpdatedNew,
	})
	if err != nil {
		return store.Usage{}, fmt.Errorf("add to %q: %w", key, err)
	}
	return item(out.Attributes).usage()
}

// Scrub has nothing to do, as a table shows nothing of what it once held.
func (*records) Scrub(context.Context) error { return nil }
