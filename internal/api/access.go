package api

import (
	"cmp"
	"context"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club"
)

// An access says who may use a route. A full token may use all of its account's.
type access int

const (
	ownerOnly        access = iota // the zero value, so that forgetting is safe
	editors                        // edit tokens too, as for the next two
	readers                        // read tokens too
	uploaders                      // upload tokens too
	everyToken                     // of any scope
	ownerAndOperator               // the operator key too
	newcomers                      // the operator key or, with open sign-up, anyone
	everyone
)

func (a access) allows(scope account.Scope) bool {
	switch a {
	case everyToken:
		return true
	case editors:
		return scope == account.FullScope || scope == account.EditScope
	case readers:
		return editors.allows(scope) || scope == account.ReadScope
	case uploaders:
		return editors.allows(scope) || scope == account.UploadScope
	default:
		return scope == account.FullScope
	}
}

// me stands in a path for the account that the token opens.
const me = "me"

// admit decides whether a call may go on, and loads the account in its path.
func (s *server) admit(ctx context.Context, c *call, rt *route) (err error) {
	secret := bearer(c)
	c.operator = secret != "" && s.OperatorKeyHash != "" && account.MatchesHash(secret, s.OperatorKeyHash)
	switch {
	case rt.access == everyone, rt.access == newcomers && (s.SignUp.admits(c.request) || c.operator):
		return nil
	case rt.access == newcomers:
		return refusal.New(refusal.Forbidden, "signup_closed", "Sign-up is closed here. Ask the operator for an account.")
	}
	ref := account.Ref{Kind: rt.kind(), ID: c.request.PathValue("id")}
	switch {
	case c.operator && rt.access == ownerAndOperator:
		c.head, err = s.Accounts.Get(ctx, ref)
		return err
	case c.operator:
		return refusal.New(refusal.Forbidden, "insufficient_scope", "The operator key only creates accounts and manages their tokens.")
	case secret == "":
		return s.admitPublic(ctx, c, rt, ref,
			refusal.New(refusal.Unauthenticated, "missing_token", "Send a token in the header \"Authorization: Bearer TOKEN\"."))
	}

	head, scope, err := s.identify(ctx, c, secret)
	switch {
	case err != nil:
		return err
	case head.Kind != ref.Kind || head.ID != ref.ID && ref.ID != me:
		return s.admitPublic(ctx, c, rt, ref, refusal.Missing(ref.Kind.Noun()))
	case !rt.access.allows(scope):
		return s.admitPublic(ctx, c, rt, head.Ref,
			refusal.New(refusal.Forbidden, "insufficient_scope", "A token with the scope %q cannot do this.", scope))
	}
	c.head = head
	return nil
}

func (op *operation) kind() account.Kind {
	if strings.HasPrefix(op.path, "/v1/"+string(account.Club)) {
		return account.Club
	}
	return account.Player
}

func bearer(c *call) string {
	scheme, secret, _ := strings.Cut(c.request.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(secret)
}

// admitPublic lets a call in if the club has published what it asks for.
// A private club and a missing one get the same refusal.
func (s *server) admitPublic(ctx context.Context, c *call, rt *route, ref account.Ref, otherwise error) error {
	if rt.public == "" {
		return otherwise
	}
	head, err := s.Accounts.Get(ctx, ref)
	if refusal.Is(err, refusal.NotFound) || err == nil && !head.Public.Shows(rt.public) {
		return otherwise
	}
	if err == nil && rt.section != "" {
		site, err := club.SiteOf(head)
		if err != nil || !site.Shows(rt.section) {
			return cmp.Or(err, otherwise)
		}
	}
	c.head, c.anonymous = head, true
	return err
}

// identify returns the account that a token of ours, or of the issuer's, opens.
// Someone who signs in is given an account when they first have something to store.
func (s *server) identify(ctx context.Context, c *call, secret string) (*account.Head, account.Scope, error) {
	if isJWT := strings.Count(secret, ".") == 2; !isJWT || s.Issuer == nil {
		head, token, err := s.Accounts.Authenticate(ctx, secret)
		c.token = token
		return head, token.Scope, err
	}
	subject, err := s.Issuer.Subject(ctx, secret)
	if err != nil {
		return nil, "", err
	}
	c.signedIn, c.token = true, account.Token{Scope: account.FullScope}
	head, err := s.Accounts.ForIdentity(ctx, account.Player, s.Issuer.URL, subject, !isRead(c.request))
	return head, account.FullScope, err
}
