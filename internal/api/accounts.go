package api

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/export"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/jsonval"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club"
)

// title is "Player" or "Club", for operation ids.
func title(kind account.Kind) string { return strings.ToUpper(kind.Noun()[:1]) + kind.Noun()[1:] }

// accountRoutes are what players and clubs both have: tokens, export and deletion.
func (s *server) accountRoutes(kind account.Kind) []*route {
	name, base := title(kind), accountPath(kind)
	tag := name + " account"
	return []*route{
		define(operation{
			id: "get" + name + "Status", tag: tag, method: http.MethodGet, path: base + "/status", access: everyToken,
			summary:     "Get what an app needs as it starts",
			description: "That is the account's name, what the caller's token may do, and the uploads that are being read.",
		}, s.getStatus),
		define(operation{
			id: "delete" + name, tag: tag, method: http.MethodDelete, path: base,
			status: http.StatusNoContent, alsoStatus: http.StatusAccepted,
			summary:     "Delete the " + kind.Noun() + ", its files and all results",
			description: "Its tokens stop working at once. 202 means that the files are still being removed.",
		}, s.deleteAccount),
		define(operation{
			id: "issue" + name + "Token", tag: tag, method: http.MethodPost, path: base + "/tokens", access: ownerAndOperator,
			status: http.StatusCreated, summary: "Issue a token",
			description: "With the operator key, this recovers an account whose tokens are lost.",
		}, s.issueToken),
		define(operation{
			id: "list" + name + "Tokens", tag: tag, method: http.MethodGet, path: base + "/tokens", access: ownerAndOperator,
			summary: "List the tokens, oldest first",
		}, s.listTokens),
		define(operation{
			id: "revoke" + name + "Token", tag: tag, method: http.MethodDelete, path: base + "/tokens/{token}", access: ownerAndOperator,
			status: http.StatusNoContent, summary: "Revoke a token",
			description: "A token cannot revoke the last full token, which would lock the owner out.",
		}, s.revokeToken),
		define(operation{
			id: "start" + name + "Export", tag: tag, method: http.MethodPost, path: base + "/export",
			status: http.StatusAccepted, summary: "Start an export of every file and result",
		}, func(ctx context.Context, c *call, _ *none) (export.Export, error) {
			return s.Exports.Start(ctx, c.head.Ref)
		}),
		define(operation{
			id: "get" + name + "Export", tag: tag, method: http.MethodGet, path: base + "/export",
			summary: "Get the latest export", description: "It is kept for a day.",
		}, s.getExport),
	}
}

type newAccount struct {
	ID    string `json:"id"`
	Token string `json:"token" doc:"Opens the account in full. It is shown only this once."`
}

func (s *server) createAccount(ctx context.Context, c *call, kind account.Kind, profile account.Profile) (newAccount, error) {
	head, secret, err := s.Accounts.Create(ctx, kind, profile)
	if err != nil {
		return newAccount{}, err
	}
	c.head = head
	c.writer.Header().Set("Location", "/v1/"+head.String())
	return newAccount{ID: head.ID, Token: secret}, nil
}

type accountStatus struct {
	ID      string           `json:"id"`
	Name    string           `json:"name"`
	Scope   account.Scope    `json:"scope" doc:"Of the caller's token."`
	TokenID *string          `json:"token_id" doc:"Of the caller's token; null for one of an issuer."`
	Expires *time.Time       `json:"expires_at" doc:"When the caller's token expires, if it is one of ours that does."`
	Reading []uploads.Upload `json:"reading" nullable:"false" doc:"Those of the newest 25 uploads that have arrived and are pending."`

	Locale   *string `json:"locale" doc:"A club's, if it has chosen one."`
	Currency *string `json:"currency" doc:"Likewise."`
}

func (s *server) getStatus(ctx context.Context, c *call, _ *none) (accountStatus, error) {
	const newest = 25
	status := accountStatus{ID: c.head.ID, Name: c.head.Name, Scope: c.token.Scope, Expires: c.token.Expires, Reading: []uploads.Upload{}}
	if !c.signedIn {
		status.TokenID = &c.token.ID
	}
	site, err := club.SiteOf(c.head) // a player has none
	if err != nil {
		return status, err
	}
	status.Locale, status.Currency = jsonval.OrNull(site.Locale), jsonval.OrNull(site.Currency)
	latest, _, err := s.Uploads.List(ctx, c.head.Ref, "", newest)
	for _, u := range latest {
		if u.Status == uploads.Pending && u.Size != nil {
			status.Reading = append(status.Reading, u)
		}
	}
	return status, err
}

func (s *server) deleteAccount(ctx context.Context, c *call, _ *none) (none, error) {
	receipt, err := s.Queue.DeleteAccount(ctx, c.head.Ref)
	if err == nil {
		s.await(ctx, c, receipt)
	}
	return none{}, err
}

// await gives queued work a moment, since most is done in one. If it takes
// longer, the reply is 202.
func (s *server) await(ctx context.Context, c *call, receipt jobs.Receipt) {
	const patience = 5 * time.Second
	if !s.Queue.Await(ctx, receipt, patience) {
		c.status = http.StatusAccepted
	}
}

type tokenRequest struct {
	Scope   account.Scope `json:"scope,omitempty" default:"full" enum:"full,edit,read,upload"`
	Label   string        `json:"label,omitempty" maxLength:"100" doc:"What the token is for."`
	Expires *time.Time    `json:"expires_at,omitempty" doc:"When it stops working. Without this, it lasts until it is revoked."`
}

type newToken struct {
	account.Token
	Secret string `json:"token" doc:"Shown only this once."`
}

func (s *server) issueToken(ctx context.Context, c *call, in *struct{ Body tokenRequest }) (newToken, error) {
	if !c.token.LastsUntil(in.Body.Expires) {
		return newToken{}, refusal.New(refusal.Forbidden, "insufficient_scope", "A token that expires cannot issue one that outlasts it.")
	}
	token, secret, err := s.Accounts.IssueUntil(ctx, c.head.Ref, in.Body.Scope, in.Body.Label, in.Body.Expires)
	if err == nil {
		s.Log.InfoContext(ctx, "token issued", "account", c.head.String(), "token_id", token.ID, "scope", token.Scope, "by_operator", c.operator)
	}
	return newToken{token, secret}, err
}

func (s *server) listTokens(ctx context.Context, c *call, in *Paging) (list[account.Token], error) {
	tokens, err := s.Accounts.Tokens(ctx, c.head.Ref)
	if err != nil {
		return list[account.Token]{}, err
	}
	return pageOf(tokens, *in)
}

func (s *server) revokeToken(ctx context.Context, c *call, _ *none) (none, error) {
	return none{}, s.Accounts.Revoke(ctx, c.head.Ref, c.request.PathValue("token"), c.operator || c.signedIn)
}

func (s *server) getExport(ctx context.Context, c *call, _ *none) (export.Export, error) {
	x, err := s.Exports.Get(ctx, c.head.Ref)
	for i := range x.Files {
		x.Files[i].URL = c.absolute(x.Files[i].URL)
	}
	return x, err
}
