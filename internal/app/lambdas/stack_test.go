package lambdas_test

import (
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/base/unpack"
	"github.com/pokeriq/pokeriq/internal/store/awsstore"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
	"github.com/pokeriq/pokeriq/internal/web"
)

func TestEverySettingIsAParameterAndSignUpIsClosed(t *testing.T) {
	tp := readTemplate(t, nil)
	for id, f := range tp.functions() {
		read := []string{awsstore.BucketVariable, awsstore.TableVariable}
		settings, err := app.ReadSettings(func(name string) string {
			read = append(read, name)
			return f.Environment.Variables[name]
		})
		if diff := cmp.Diff(app.Settings{SignUp: api.SignUpClosed, Quota: account.DefaultQuota}, settings, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Errorf("%s has the settings (-want +got):\n%s%v", id, diff, err)
		}
		slices.Sort(read)
		if diff := cmp.Diff(slices.Compact(read), slices.Sorted(maps.Keys(f.Environment.Variables))); diff != "" {
			t.Errorf("%s has the variables (-read +set):\n%s", id, diff)
		}
	}
}

func TestEveryRouteReachesAFunctionThatServesIt(t *testing.T) {
	functions := readTemplate(t, nil).functions()
	a := app.New(storetest.New(t), app.Settings{}, slog.New(slog.DiscardHandler))
	document := invoke(t, wiring["ReadFunction"](a), httptest.NewRequest(http.MethodGet, "/openapi.json", nil)).Body.Bytes()

	var routes []string
	for _, route := range routesOf(t, document) {
		_, path, _ := strings.Cut(route, " ")
		routes = append(routes, route, "OPTIONS "+path)
	}
	routes = slices.AppendSeq(routes, maps.Keys(web.Mounts(web.Config{})))
	for _, route := range routes {
		if path, isGet := strings.CutPrefix(route, "GET "); isGet {
			routes = append(routes, "HEAD "+path)
		}
	}
	for _, route := range routes {
		method, path, _ := strings.Cut(strings.TrimSuffix(route, "{$}"), " ")
		id := functionFor(functions, method, path)
		if id == "" {
			t.Errorf("the gateway has no route for %s", route)
			continue
		}
		reply := invoke(t, wiring[id](a), httptest.NewRequest(method, path, nil))
		if reply.Code == http.StatusMethodNotAllowed || strings.Contains(reply.Body.String(), `"code":"no_route"`) {
			t.Errorf("%s answers %s with %d", id, route, reply.Code)
		}
	}
}

func TestGatewayLeavesPathsAndCORSToTheHandlers(t *testing.T) {
	gateway := properties[struct {
		StageName         string
		CorsConfiguration any
	}](readTemplate(t, nil), "Api")
	if gateway.StageName != "$default" || gateway.CorsConfiguration != nil {
		t.Errorf("the gateway is %+v, want the stage $default and no CORS", gateway)
	}
}

func TestIngestHasWhatTheEngineCountsOn(t *testing.T) {
	f := readTemplate(t, nil).functions()["IngestFunction"]
	if got := time.Duration(f.Timeout) * time.Second; got != jobs.WorkerLifetime {
		t.Errorf("the timeout is %v, want %v", got, jobs.WorkerLifetime)
	}
	if f.EphemeralStorage.Size<<20 <= unpack.MaxNesting*unpack.MaxObject {
		t.Errorf("%d MiB of disk is too little for the largest nested archives", f.EphemeralStorage.Size)
	}
	inbox, sweep := f.Events["Inbox"].Properties, f.Events["Sweep"]
	if want := []struct{ Name, Value string }{{"prefix", account.Inbox}}; inbox.Events != "s3:ObjectCreated:*" || !slices.Equal(inbox.Filter.S3Key.Rules, want) {
		t.Errorf("the bucket's events are %+v, want every new object under %s", inbox, account.Inbox)
	}
	if sweep.Type != "Schedule" {
		t.Errorf("the sweep's event is %q, want a schedule", sweep.Type)
	}
}

func TestAnExistingTableTakesThePlaceOfTheStacksOwn(t *testing.T) {
	tp := readTemplate(t, map[string]string{"ExistingTable": "restored"})
	for id, f := range tp.functions() {
		role := fmt.Sprint(properties[any](tp, strings.TrimSuffix(f.Role, ".Arn")))
		table := f.Environment.Variables[awsstore.TableVariable]
		if table != "restored" || !strings.Contains(role, tableARN("restored")) || strings.Contains(role, tp.valueOf("Table")) {
			t.Errorf("%s uses the table %s, with the role %s", id, table, role)
		}
	}
}

func TestAWSBackupCanFollowTheBucket(t *testing.T) {
	bucket := properties[struct {
		NotificationConfiguration struct {
			EventBridgeConfiguration struct{ EventBridgeEnabled bool }
		}
	}](readTemplate(t, nil), "Bucket")
	if !bucket.NotificationConfiguration.EventBridgeConfiguration.EventBridgeEnabled {
		t.Error("the bucket sends no events to EventBridge")
	}
}

func TestStorageIsVersionedExpiresAndOutlivesTheStack(t *testing.T) {
	tp := readTemplate(t, nil)
	if got := properties[struct{ VersioningConfiguration struct{ Status string } }](tp, "Bucket"); got.VersioningConfiguration.Status != "Enabled" {
		t.Errorf("the bucket has %+v", got)
	}
	type timeToLive struct {
		AttributeName string
		Enabled       bool
	}
	if got := properties[struct{ TimeToLiveSpecification timeToLive }](tp, "Table"); got.TimeToLiveSpecification != (timeToLive{awsstore.ExpiresAttribute, true}) {
		t.Errorf("the table has %+v", got)
	}
	for _, id := range []string{"Bucket", "Table"} {
		if policy := tp.resources[id].DeletionPolicy; !strings.HasPrefix(policy, "Retain") {
			t.Errorf("%s has the deletion policy %q", id, policy)
		}
	}
}
