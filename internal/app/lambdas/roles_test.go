//go:build aws

package lambdas_test

import (
	"context"
	"log/slog"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/aws/aws-lambda-go/lambda"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go/middleware"

	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/store/awsstore"
	"github.com/pokeriq/pokeriq/internal/store/awstest"
)

func TestEachRoleAllowsAllThatItsFunctionDoesAndNoMore(t *testing.T) {
	tour := &tour{}
	needs := make(map[string]*sync.Map) // of permissions, by function
	tour.deployment = deploy(t, func(id string, f function) lambda.Handler {
		needs[id] = new(sync.Map)
		a := startRecording(t, f, needs[id])
		a.Accounts.Clock = func() time.Time { return time.Now().Add(time.Duration(tour.clockAhead.Load())) }
		return wiring[id](a)
	})
	tour.run()

	for id, f := range tour.functions() {
		grants := storageGrants(tour.template, strings.TrimSuffix(f.Role, ".Arn"))
		unused := maps.Clone(grants)
		for key := range needs[id].Range {
			need, allowed := key.(permission), false
			for grant, resources := range grants {
				if grant.action == need.action && resources.MatchString(need.resource) {
					allowed = true
					delete(unused, grant)
				}
			}
			if !allowed {
				t.Errorf("%s needs %s on %s", id, need.action, need.resource)
			}
		}
		for grant := range unused {
			t.Errorf("%s never uses %s on %s", id, grant.action, grant.resource)
		}
	}
}

type permission struct{ action, resource string }

// storageGrants returns what a role may do in S3 and DynamoDB, each with the
// resources that it covers. An action with a wildcard counts as unused.
func storageGrants(tp *template, role string) map[permission]*regexp.Regexp {
	type statement struct {
		Effect           string
		Action, Resource []string
		Condition        any
	}
	type policy struct {
		PolicyDocument struct{ Statement []statement }
	}
	described := properties[struct {
		Policies          []policy
		ManagedPolicyArns []string
	}](tp, role)
	for _, id := range described.ManagedPolicyArns {
		described.Policies = append(described.Policies, properties[policy](tp, id))
	}
	grants := make(map[permission]*regexp.Regexp)
	for _, p := range described.Policies {
		for _, s := range p.PolicyDocument.Statement {
			if s.Effect != "Allow" || s.Condition != nil {
				tp.t.Fatalf("%s has a statement that this test cannot weigh: %+v", role, s)
			}
			for _, action := range slices.DeleteFunc(s.Action, isUsedByLambda) {
				for _, resource := range s.Resource {
					grants[permission{action, resource}] = regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(resource), `\*`, ".*") + "$")
				}
			}
		}
	}
	return grants
}

func isUsedByLambda(action string) bool {
	return action == "logs:CreateLogStream" || action == "logs:PutLogEvents" || action == "sqs:SendMessage"
}

// startRecording wires an app whose SDK notes what each call needs, presigned ones included.
func startRecording(t *testing.T, f function, needs *sync.Map) *app.App {
	env := f.Environment.Variables
	settings, err := app.ReadSettings(func(name string) string { return env[name] })
	if err != nil {
		t.Fatal(err)
	}
	record := middleware.InitializeMiddlewareFunc("record",
		func(ctx context.Context, in middleware.InitializeInput, next middleware.InitializeHandler) (middleware.InitializeOutput, middleware.Metadata, error) {
			for _, need := range permissionsFor(t, in.Parameters) {
				needs.Store(need, true)
			}
			return next.HandleInitialize(ctx, in)
		})
	cfg := awstest.Shared(t).Config()
	cfg.APIOptions = append(cfg.APIOptions, func(stack *middleware.Stack) error { return stack.Initialize.Add(record, middleware.Before) })
	s := awsstore.New(cfg, env[awsstore.BucketVariable], env[awsstore.TableVariable])
	return app.New(s, settings, trace.NewLogger(t.Output(), slog.LevelWarn))
}

// permissionsFor follows the API references of S3 and DynamoDB.
func permissionsFor(t *testing.T, call any) (needs []permission) {
	const s3ARN = "arn:aws:s3:::"
	onObject := func(bucket, key *string, actions ...string) {
		for _, action := range actions {
			needs = append(needs, permission{action, s3ARN + *bucket + "/" + *key})
		}
	}
	switch in := call.(type) {
	case *s3.GetObjectInput:
		needs = []permission{{"s3:ListBucket", s3ARN + *in.Bucket}} // to be told that a key is missing
		if in.VersionId != nil {
			onObject(in.Bucket, in.Key, "s3:GetObjectVersion")
		} else {
			onObject(in.Bucket, in.Key, "s3:GetObject")
		}
	case *s3.PutObjectInput:
		if *in.Key != "unused" { // a page signs this only to learn the bucket's address
			onObject(in.Bucket, in.Key, "s3:PutObject")
		}
	case *s3.DeleteObjectInput:
		onObject(in.Bucket, in.Key, "s3:DeleteObject", "s3:DeleteObjectVersion")
	case *s3.DeleteObjectsInput:
		for _, object := range in.Delete.Objects {
			onObject(in.Bucket, object.Key, "s3:DeleteObject", "s3:DeleteObjectVersion")
		}
	case *s3.ListObjectVersionsInput:
		needs = []permission{{"s3:ListBucketVersions", s3ARN + *in.Bucket}}
	case *dynamodb.GetItemInput:
		needs = []permission{{"dynamodb:GetItem", tableARN(*in.TableName)}}
	case *dynamodb.PutItemInput:
		needs = []permission{{"dynamodb:PutItem", tableARN(*in.TableName)}}
	case *dynamodb.UpdateItemInput:
		needs = []permission{{"dynamodb:UpdateItem", tableARN(*in.TableName)}}
	case *dynamodb.DeleteItemInput:
		needs = []permission{{"dynamodb:DeleteItem", tableARN(*in.TableName)}}
	case *dynamodb.QueryInput:
		needs = []permission{{"dynamodb:Query", tableARN(*in.TableName)}}
		if in.IndexName != nil {
			needs[0].resource += "/index/" + *in.IndexName
		}
	default:
		t.Errorf("add the permissions of %T to this test", call)
	}
	return needs
}
