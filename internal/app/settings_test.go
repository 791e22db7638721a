package app_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
)

func read(variables map[string]string) (app.Settings, error) {
	return app.ReadSettings(func(name string) string { return variables[name] })
}

func TestSettingsAreRead(t *testing.T) {
	hash := account.HashSecret("key")
	got, err := read(map[string]string{
		app.SignUpVariable: "open", app.OperatorKeyVariable: strings.ToUpper(hash),
		app.IssuerVariable: "https://id.example/pool", app.IssuerClientsVariable: "ios, android",
		app.OriginsVariable: "https://App.example,http://localhost:3000", app.DailyUploadsVariable: "7",
	})
	want := app.Settings{
		SignUp: api.SignUpOpen, OperatorKeyHash: hash, Issuer: "https://id.example/pool", IssuerClients: []string{"ios", "android"},
		Origins: []string{"https://app.example", "http://localhost:3000"}, Quota: account.Quota{Uploads: 7},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("error %v, (-want +got):\n%s", err, diff)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for variable, value := range map[string]string{
		app.SignUpVariable:          "yes",
		app.OperatorKeyVariable:     "the key itself",
		app.IssuerVariable:          "http://id.example",
		app.IssuerClientsVariable:   "ios",
		app.OriginsVariable:         "https://app.example/",
		app.DailyUploadsVariable:    "0",
		app.DailyBytesVariable:      "10GB",
		app.WebhookNetworksVariable: "10.0.0.1",
	} {
		if _, err := read(map[string]string{variable: value}); err == nil || !strings.HasPrefix(err.Error(), variable+" must") {
			t.Errorf("%s=%s: got %v", variable, value, err)
		}
	}
}
