package lambdas_test

import (
	"bytes"
	"errors"
	"log/slog"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-lambda-go/lambdacontext"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/lambdas"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func hands(first, count int) []byte { return sample.Text(sample.Options{First: first, Count: count}) }

// An ingester is the ingest function with one player, on a store that can fail.
type ingester struct {
	*app.App
	t       *testing.T
	player  account.Ref
	log     bytes.Buffer
	failing string // calls for keys that end so
}

var errOutage = errors.New("an outage")

func newIngester(t *testing.T) *ingester {
	in := &ingester{t: t}
	in.App = app.New(storetest.Intercept(storetest.New(t), func(c storetest.Call, do func() error) error {
		if in.failing != "" && strings.HasSuffix(c.Key, in.failing) {
			return errOutage
		}
		return do()
	}), app.Settings{}, trace.NewLogger(&in.log, slog.LevelInfo))
	head, _, err := in.Accounts.Create(t.Context(), account.Player, account.Profile{})
	if err != nil {
		t.Fatal(err)
	}
	in.player = head.Ref
	return in
}

func (in *ingester) put(name string, content []byte) store.Object {
	in.t.Helper()
	objects, key := in.Accounts.Objects, in.player.Inbox()+name
	if err := objects.Put(in.t.Context(), key, bytes.NewReader(content)); err != nil {
		in.t.Fatal(err)
	}
	body, object, err := objects.Open(in.t.Context(), key, "")
	if err != nil {
		in.t.Fatal(err)
	}
	body.Close()
	return object
}

func (in *ingester) invoke(event []byte) error {
	ctx := lambdacontext.NewContext(in.t.Context(), &lambdacontext.LambdaContext{AwsRequestID: "an-invocation"})
	_, err := lambdas.Ingest(in.App).Invoke(ctx, event)
	return err
}

// want checks each upload's status, by its file's name.
func (in *ingester) want(want map[string]uploads.Status) {
	in.t.Helper()
	listed, _, err := in.Uploads.List(in.t.Context(), in.player, "", 100)
	got := make(map[string]uploads.Status)
	for _, u := range listed {
		got[u.Filename] = u.Status
	}
	if err != nil || !maps.Equal(got, want) {
		in.t.Errorf("the uploads are %v, want %v: %v", got, want, err)
	}
}

func TestEveryRecordIsIngestedAndABadFileIsNoFault(t *testing.T) {
	in := newIngester(t)
	const odd = "Zoë's hands/a+b 100% #1&2.txt"
	event := s3Event(in.put("notes.txt", []byte("Buy more chips.\n")), in.put(odd, hands(0, 2)), store.Object{Key: "inbox/nobody.txt"})
	for range 2 {
		if err := in.invoke(event); err != nil {
			t.Fatal(err)
		}
		in.want(map[string]uploads.Status{"notes.txt": uploads.Rejected, odd: uploads.Done})
	}
}

func TestAFaultIsLoggedAndReturnedAfterTheOtherRecords(t *testing.T) {
	in := newIngester(t)
	event := s3Event(in.put("first.txt", hands(0, 2)), in.put("second.txt", hands(2, 2)))
	in.failing = "first.txt"
	if err := in.invoke(event); !errors.Is(err, errOutage) {
		t.Errorf("got %v, want the outage", err)
	}
	in.want(map[string]uploads.Status{"second.txt": uploads.Done})
	if want := `"level":"ERROR","msg":"ingest failed","error":"an outage","request_id":"an-invocation"`; !strings.Contains(in.log.String(), want) {
		t.Errorf("the log lacks %s:\n%s", want, &in.log)
	}

	in.failing = ""
	if err := in.invoke(event); err != nil {
		t.Fatal(err)
	}
	in.want(map[string]uploads.Status{"first.txt": uploads.Done, "second.txt": uploads.Done})
}

func TestOnlyTheScheduledEventSweepsUpALostOne(t *testing.T) {
	in := newIngester(t)
	in.put("lost.txt", hands(0, 2))
	in.Accounts.Clock = func() time.Time { return time.Now().Add(time.Hour) }
	for _, event := range []string{s3TestEvent, `{}`} {
		if err := in.invoke([]byte(event)); err != nil {
			t.Errorf("%s: %v", event, err)
		}
	}
	in.want(nil)
	if err := in.invoke([]byte(scheduledEvent)); err != nil {
		t.Fatal(err)
	}
	in.want(map[string]uploads.Status{"lost.txt": uploads.Done})
}
