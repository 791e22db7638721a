//go:build aws

package lambdas_test

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/aws/aws-lambda-go/lambda"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/awstest"
)

// A deployment is the template's bucket and table on the stand-ins, with its
// functions behind a gateway and the bucket's events.
type deployment struct {
	awstest.Stack
	*template
	url      string
	handlers map[string]lambda.Handler

	events    sync.Mutex // held to keep the bucket's events back
	announced map[string]bool

	succeeded sync.Map // the requests, as "METHOD /path"
}

func deploy(t *testing.T, start func(id string, f function) lambda.Handler) *deployment {
	t.Helper()
	tp := readTemplate(t, map[string]string{"SignUp": "open", "WebhookNetworks": "127.0.0.1/32"})
	table := properties[dynamodb.CreateTableInput](tp, "Table")
	table.TableName = new(tp.valueOf("Table"))
	stack, err := awstest.Shared(t).CreateAs(t.Context(), properties[struct{ BucketName string }](tp, "Bucket").BucketName, &table)
	if err != nil {
		t.Fatal(err)
	}
	d := &deployment{Stack: stack, template: tp, handlers: make(map[string]lambda.Handler), announced: make(map[string]bool)}
	functions := tp.functions()
	for id, f := range functions {
		d.handlers[id] = start(id, f)
	}

	gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		status, err := forward(context.Background(), d.handlers[functionFor(functions, r.Method, r.URL.Path)], w, r)
		if err != nil {
			t.Errorf("%s %s: %v", r.Method, r.URL, err)
			w.WriteHeader(http.StatusBadGateway)
		} else if status < http.StatusMultipleChoices {
			d.succeeded.Store(r.Method+" "+r.URL.Path, true)
		}
	}))
	d.url = gateway.URL

	var bucket sync.WaitGroup
	bucket.Go(func() {
		for t.Context().Err() == nil {
			d.announce()
			time.Sleep(20 * time.Millisecond)
		}
	})
	t.Cleanup(func() {
		gateway.Close()
		bucket.Wait()
	})
	return d
}

// newObjects returns the versions in the inbox that it has not returned before.
func (d *deployment) newObjects() (objects []store.Object) {
	for object, err := range d.Store().Objects.List(context.Background(), account.Inbox) {
		if err != nil {
			d.t.Error(err)
		} else if name := object.Key + "?" + object.Version; !d.announced[name] {
			d.announced[name] = true
			objects = append(objects, object)
		}
	}
	return objects
}

// announce returns once every object that was in the inbox has had its event.
func (d *deployment) announce() {
	d.events.Lock()
	defer d.events.Unlock()
	for _, object := range d.newObjects() {
		d.ingest(s3Event(object))
	}
}

// withoutEvents returns the objects that do put in the inbox, which get no event.
func (d *deployment) withoutEvents(do func()) []store.Object {
	d.announce()
	d.events.Lock()
	defer d.events.Unlock()
	do()
	return d.newObjects()
}

func (d *deployment) ingest(event []byte) {
	if _, err := d.handlers["IngestFunction"].Invoke(context.Background(), event); err != nil {
		d.t.Errorf("%s: %v", event, err)
	}
}

// put does what a batch job would.
func (d *deployment) put(a *apptest.Account, name string, content []byte) {
	d.t.Helper()
	if err := d.Store().Objects.Put(d.t.Context(), a.Account.Inbox()+name, bytes.NewReader(content)); err != nil {
		d.t.Fatal(err)
	}
}

// sendByForm returns the upload's id, and what the bucket said to the form.
func (d *deployment) sendByForm(a *apptest.Account, content io.Reader, size int64) (id string, _ error) {
	d.t.Helper()
	ticket, err := a.Presign(d.t.Context(), "by form", uploads.Options{})
	if err != nil {
		d.t.Fatal(err)
	}
	return ticket.ID, client.PostForm(d.t.Context(), ticket, content, size)
}

// download returns what a URL serves with no token.
func (d *deployment) download(url string) []byte {
	d.t.Helper()
	response, err := http.Get(url)
	if err != nil {
		d.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		d.t.Fatalf("GET %s: %s, %v", url, response.Status, err)
	}
	return body
}
