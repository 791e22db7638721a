//go:build aws

package lambdas_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-lambda-go/lambda"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/base/gz"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/store/awstest"
)

// startBuilt builds a function as "sam build" would, but for this machine, and runs it.
func startBuilt(t *testing.T, id string, f function) *awstest.Function {
	t.Helper()
	artifacts := t.TempDir()
	build := exec.CommandContext(t.Context(), "make", "-C", moduleRoot, "build-"+id, "LAMBDA_PLATFORM=")
	build.Env = append(os.Environ(), "ARTIFACTS_DIR="+artifacts)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	env := []string{fmt.Sprint("AWS_LAMBDA_FUNCTION_MEMORY_SIZE=", f.MemorySize), fmt.Sprint("AWS_LAMBDA_FUNCTION_TIMEOUT=", f.Timeout)}
	for name, value := range f.Environment.Variables {
		env = append(env, name+"="+value)
	}
	running, err := awstest.Shared(t).StartFunction(t.Context(), filepath.Join(artifacts, "bootstrap"), env)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("%s wrote:\n%s", id, running.Log())
		}
		running.Close()
	})
	return running
}

func TestTheBuiltFunctionsUnderTheEmulator(t *testing.T) {
	var running []*awstest.Function
	d := deploy(t, func(id string, f function) lambda.Handler {
		running = append(running, startBuilt(t, id, f))
		return running[len(running)-1]
	})
	player := apptest.SignUp(t, d.url, account.Player)
	wantHands := func(after string, want int) {
		t.Helper()
		d.announce()
		if got := apptest.Get[struct{ Hands int }](player, "/score").Hands; got != want {
			t.Fatalf("after %s the score has %d hands, want %d", after, got, want)
		}
	}

	if u := player.Upload("tonight.txt.gz", gz.Compress(hands(0, 100))); u.Status != uploads.Done || *u.Added != 100 {
		t.Errorf("the upload is %+v", u)
	}
	wantHands("an upload through the gateway", 100)

	content := hands(100, 10)
	if _, err := d.sendByForm(player, bytes.NewReader(content), int64(len(content))); err != nil {
		t.Fatal(err)
	}
	wantHands("a presigned upload", 110)
	wantOversizeFormRefused(t, d, player)

	const odd = "Zoë's hands/a+b 100% #1&2?.txt"
	d.put(player, odd, hands(110, 10))
	wantHands("an odd key", 120)
	if newest := apptest.List[uploads.Upload](player, "/uploads")[0]; newest.Filename != odd {
		t.Errorf("the newest upload is %q, want %q", newest.Filename, odd)
	}

	const smallestPart = 5 << 20
	putInParts(t, d, player.Account.Inbox()+"parts.txt", append(hands(120, 5), bytes.Repeat([]byte("\n"), smallestPart)...), hands(125, 5))
	wantHands("a multipart object", 130)

	versions := d.withoutEvents(func() {
		d.put(player, "session.txt", hands(130, 10))
		d.put(player, "session.txt", hands(135, 10))
	})
	d.ingest(s3Event(append(versions, versions...)...))
	wantHands("an overwritten key", 145)

	d.ingest([]byte(s3TestEvent))
	wantSweepToFinishAnExport(t, d, player)

	d.announce()
	var logs strings.Builder
	for _, f := range running {
		logs.WriteString(f.Log())
	}
	wantCleanLogs(t, d.template, logs.String(), player.Token, "Dealt to")
}

func wantOversizeFormRefused(t *testing.T, d *deployment, a *apptest.Account) {
	zeros, err := os.Open("/dev/zero")
	if err != nil {
		t.Fatal(err)
	}
	defer zeros.Close()
	id, err := d.sendByForm(a, io.LimitReader(zeros, unpack.MaxObject+1), unpack.MaxObject+1)
	if refused, ok := errors.AsType[*client.Error](err); !ok || refused.Status != http.StatusBadRequest {
		t.Errorf("a form one byte over the limit: got %v, want 400", err)
	}
	d.announce()
	if u := apptest.Get[uploads.Upload](a, "/uploads/"+id); u.Status != uploads.Pending || u.Size != nil {
		t.Errorf("its upload is %+v, want one that has no bytes", u)
	}
}

func putInParts(t *testing.T, d *deployment, key string, parts ...[]byte) {
	bucket := d.S3()
	begun, err := bucket.CreateMultipartUpload(t.Context(), &s3.CreateMultipartUploadInput{Bucket: &d.Bucket, Key: &key})
	if err != nil {
		t.Fatal(err)
	}
	var whole types.CompletedMultipartUpload
	for i, part := range parts {
		number := new(int32(i + 1))
		sent, err := bucket.UploadPart(t.Context(), &s3.UploadPartInput{
			Bucket: &d.Bucket, Key: &key, UploadId: begun.UploadId, PartNumber: number, Body: bytes.NewReader(part),
		})
		if err != nil {
			t.Fatal(err)
		}
		whole.Parts = append(whole.Parts, types.CompletedPart{PartNumber: number, ETag: sent.ETag})
	}
	if _, err := bucket.CompleteMultipartUpload(t.Context(), &s3.CompleteMultipartUploadInput{
		Bucket: &d.Bucket, Key: &key, UploadId: begun.UploadId, MultipartUpload: &whole,
	}); err != nil {
		t.Fatal(err)
	}
}

func wantSweepToFinishAnExport(t *testing.T, d *deployment, a *apptest.Account) {
	d.withoutEvents(func() { a.Must(http.MethodPost, "/export", nil, nil) })
	before := apptest.Get[export.Export](a, "/export")
	d.ingest([]byte(scheduledEvent))
	after := apptest.Get[export.Export](a, "/export")
	if before.Status != uploads.Pending || after.Status != uploads.Done {
		t.Fatalf("the export whose event was lost is %s before the sweep and %s after", before.Status, after.Status)
	}
	volume := d.download(after.Files[0].URL)
	if _, err := zip.NewReader(bytes.NewReader(volume), int64(len(volume))); err != nil {
		t.Errorf("the export: %v", err)
	}
}

// wantCleanLogs also checks that the template's metrics would count something.
func wantCleanLogs(t *testing.T, tp *template, logs string, secrets ...string) {
	for _, secret := range secrets {
		if strings.Contains(logs, secret) {
			t.Errorf("the logs hold %q", secret)
		}
	}
	var entries []map[string]any
	for line := range strings.Lines(logs) {
		if strings.Contains(line, " RequestId: ") { // Lambda's own
			continue
		}
		var entry map[string]any
		err := json.Unmarshal([]byte(line), &entry)
		if id, _ := entry["request_id"].(string); err != nil || id == "" || entry["level"] != "INFO" ||
			strings.HasPrefix(id, gatewayIDPrefix) != (entry["route"] != nil) {
			t.Errorf("want JSON at level INFO, with the id of its request or invocation: %s", line)
		}
		entries = append(entries, entry)
	}
	for _, id := range []string{"UploadedBytesMetric", "AddedMetric"} {
		filter := properties[struct {
			FilterPattern         string
			MetricTransformations []struct{ MetricValue string }
		}](tp, id)
		if !slices.ContainsFunc(entries, func(entry map[string]any) bool {
			value, _ := entry[strings.TrimPrefix(filter.MetricTransformations[0].MetricValue, "$.")].(float64)
			return value > 0 && filter.FilterPattern == fmt.Sprintf("{ $.msg = %q }", entry["msg"])
		}) {
			t.Errorf("no log line counts for %s", id)
		}
	}
}
