package lambdas_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/hostile"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestVisitorsCannotUseUpTheThrottleOfScoresAndUploads(t *testing.T) {
	tp := readTemplate(t, map[string]string{"PublicRequestsPerSecond": "7"})
	functions := tp.functions()
	gateway := properties[struct {
		RouteSettings map[string]struct{ ThrottlingRateLimit string }
	}](tp, "Api")
	isForVisitors := func(route string) bool {
		method, path, _ := strings.Cut(route, " ")
		_, key := routeFor(functions, method, path)
		return gateway.RouteSettings[key].ThrottlingRateLimit == "7"
	}

	a := app.New(storetest.New(t), app.Settings{}, slog.New(slog.DiscardHandler))
	document := invoke(t, wiring["ReadFunction"](a), httptest.NewRequest(http.MethodGet, "/openapi.json", nil)).Body.Bytes()
	routes, err := hostile.Routes(document, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, route := range routes {
		signsUp := route.Name == "POST /v1/players" || route.Name == "POST /v1/clubs"
		if route.Public && !signsUp && !isForVisitors(route.Name) {
			t.Errorf("%s shares the owners' throttle", route.Name)
		}
		asThePageCalls := strings.Replace(route.Name, "{id}", "me", 1)
		if strings.Contains(route.Name, "{id}") && isForVisitors(asThePageCalls) || strings.Contains(route.Name, "/upload") && isForVisitors(route.Name) {
			t.Errorf("%s shares the visitors' throttle", route.Name)
		}
	}
	if !isForVisitors("GET /embed.js") || !isForVisitors("GET /") {
		t.Error("the widget or the home page shares the owners' throttle")
	}
}

func TestCloudFrontObeysCacheControlAndTellsTokensApart(t *testing.T) {
	policy := properties[struct {
		CachePolicyConfig struct {
			MinTTL, DefaultTTL                       int
			ParametersInCacheKeyAndForwardedToOrigin struct {
				HeadersConfig      struct{ Headers []string }
				QueryStringsConfig struct{ QueryStringBehavior string }
			}
		}
	}](readTemplate(t, nil), "CachePolicy").CachePolicyConfig
	key := policy.ParametersInCacheKeyAndForwardedToOrigin
	if policy.MinTTL != 0 || policy.DefaultTTL != 0 ||
		!slices.Contains(key.HeadersConfig.Headers, "Authorization") || key.QueryStringsConfig.QueryStringBehavior != "all" {
		t.Errorf("the cache policy is %+v", policy)
	}
}
