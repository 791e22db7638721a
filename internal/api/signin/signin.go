// Package signin checks the tokens of an OpenID Connect issuer.
package signin

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"

	"github.com/pokeriq/pokeriq/internal/account"
)

// An Issuer is where an app's users sign in. It is first contacted when a token
// is to be checked, and is safe for concurrent use.
type Issuer struct {
	URL     string
	Clients []string // the ids of the apps whose tokens count, or the URLs that tokens may be bound to

	verifier atomic.Pointer[oidc.IDTokenVerifier]
}

// Subject returns who a token was issued to. It takes ID tokens, and access
// tokens that are JWTs. An issuer that cannot be reached is a fault, not a bad
// token, so that an outage does not sign everyone out.
func (i *Issuer) Subject(ctx context.Context, jwt string) (string, error) {
	verifier, err := i.discover(ctx)
	if err != nil {
		return "", err
	}
	token, err := verifier.Verify(ctx, jwt)
	if err != nil && strings.Contains(err.Error(), "signature: fetching keys") { // the library has no type for it
		return "", fmt.Errorf("the sign-in issuer's keys: %w", err)
	}
	// A new verifier is kept only now: one whose first fetch failed has no keys,
	// and can hand that failure to the next request too.
	i.verifier.CompareAndSwap(nil, verifier)
	if err != nil || token.Subject == "" || !i.isForOurApp(token) {
		return "", account.BadToken()
	}
	return token.Subject, nil
}

func (i *Issuer) isForOurApp(token *oidc.IDToken) bool {
	// Cognito's access tokens have no audience, and name the app here instead.
	var claims struct {
		Client string `json:"client_id"`
	}
	apps := token.Audience
	if len(apps) == 0 && token.Claims(&claims) == nil {
		apps = []string{claims.Client}
	}
	return slices.ContainsFunc(apps, func(app string) bool { return slices.Contains(i.Clients, app) })
}

func (i *Issuer) discover(ctx context.Context) (*oidc.IDTokenVerifier, error) {
	if verifier := i.verifier.Load(); verifier != nil {
		return verifier, nil
	}
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, &http.Client{Timeout: 5 * time.Second}), i.URL)
	if err != nil {
		return nil, fmt.Errorf("the sign-in issuer: %w", err)
	}
	return provider.Verifier(&oidc.Config{SkipClientIDCheck: true}), nil
}
