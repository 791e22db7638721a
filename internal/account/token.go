package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A Scope is what a token may do.
type Scope string

// The scopes.
const (
	FullScope   Scope = "full"
	EditScope   Scope = "edit" // a co-organiser's: to read, upload and edit
	ReadScope   Scope = "read"
	UploadScope Scope = "upload"
)

// A Token describes a secret that opens one account. The secret is never stored.
type Token struct {
	ID      string     `json:"id"`
	Label   string     `json:"label" doc:"What the token is for, in the owner's words."`
	Scope   Scope      `json:"scope" enum:"full,edit,read,upload"`
	Created time.Time  `json:"created_at"`
	Expires *time.Time `json:"expires_at" doc:"Null for one that lasts until it is revoked."`
}

// LastsUntil reports whether t still works at a time. A nil time is for ever.
func (t Token) LastsUntil(when *time.Time) bool {
	if t.Expires == nil {
		return true
	}
	return when != nil && !when.After(*t.Expires)
}

// keepsTheAccount reports whether t is one that an owner can always come back with.
func (t Token) keepsTheAccount() bool { return t.Scope == FullScope && t.Expires == nil }

type storedToken struct {
	Stamp
	Token
	Hash string `json:"hash"`
}

const (
	tokenPrefix  = "token/"
	secretPrefix = "piq_" // lets secret scanners find a leaked token
	maxTokens    = 100
)

type tokenKey struct{}

// WithToken notes whose request a context serves, for the record of who changed
// what. It grants nothing.
func WithToken(ctx context.Context, t Token) context.Context {
	return context.WithValue(ctx, tokenKey{}, t)
}

// TokenOf returns the token that [WithToken] noted, or a blank one.
func TokenOf(ctx context.Context) Token {
	t, _ := ctx.Value(tokenKey{}).(Token)
	return t
}

// HashSecret returns the SHA-256 of a secret, in hex. A slow hash would add
// nothing: secrets are random, not chosen by people.
func HashSecret(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// MatchesHash reports whether secret has the given hash, in constant time.
func MatchesHash(secret, hash string) bool {
	return subtle.ConstantTimeCompare([]byte(HashSecret(secret)), []byte(hash)) == 1
}

// Issue makes a token, and returns it with its secret.
func (a *Accounts) Issue(ctx context.Context, ref Ref, scope Scope, label string) (Token, string, error) {
	return a.IssueUntil(ctx, ref, scope, label, nil)
}

// IssueUntil is Issue for a token that expires, unless the time is nil.
func (a *Accounts) IssueUntil(ctx context.Context, ref Ref, scope Scope, label string, expires *time.Time) (Token, string, error) {
	if expires != nil && !expires.After(a.Now()) {
		return Token{}, "", &refusal.Error{
			Kind: refusal.Invalid, Code: "already_expired", Field: "expires_at", Message: "The token's expiry must be in the future.",
		}
	}
	existing, err := a.Tokens(ctx, ref)
	if err != nil {
		return Token{}, "", err
	}
	if len(existing) >= maxTokens {
		return Token{}, "", refusal.New(refusal.Conflict, "too_many_tokens", "An account can have %d tokens. Revoke one first.", maxTokens)
	}
	// The secret names its account, so that its record can live with the account's others.
	secret := secretPrefix + string(ref.Kind) + "_" + ref.ID + "_" + rand.Text() + rand.Text()
	token := Token{ID: DeriveID(secret), Label: label, Scope: scope, Created: a.Now()}
	record := store.Record{Key: ref.Key(tokenPrefix + token.ID)}
	if expires != nil {
		token.Expires, record.Expires = expires, *expires
	}
	err = JSON.Save(ctx, a.Records, record, &storedToken{Token: token, Hash: HashSecret(secret)})
	return token, secret, err
}

// BadToken refuses a secret that opens nothing.
func BadToken() error {
	return refusal.New(refusal.Unauthenticated, "invalid_token", "The token is not valid. It may have been revoked or have expired.")
}

// Authenticate returns the account that a secret opens, and its token.
func (a *Accounts) Authenticate(ctx context.Context, secret string) (*Head, Token, error) {
	kind, rest, _ := strings.Cut(strings.TrimPrefix(secret, secretPrefix), "_")
	id, _, _ := strings.Cut(rest, "_")
	ref, ok := ParseRef(kind + "/" + id)
	if !ok {
		return nil, Token{}, BadToken()
	}
	var token storedToken
	if err := JSON.Load(ctx, a.Records, ref.Key(tokenPrefix+DeriveID(secret)), &token); err != nil {
		return nil, Token{}, err
	}
	if !MatchesHash(secret, token.Hash) || !token.LastsUntil(new(a.Now())) {
		return nil, Token{}, BadToken()
	}
	head, err := a.Get(ctx, ref)
	if refusal.Is(err, refusal.NotFound) {
		return nil, Token{}, BadToken()
	}
	return head, token.Token, err
}

// Tokens lists an account's tokens that have not expired, oldest first.
func (a *Accounts) Tokens(ctx context.Context, ref Ref) ([]Token, error) {
	stored, err := LoadAll[storedToken](ctx, a.Records, ref.String(), tokenPrefix)
	if err != nil {
		return nil, err
	}
	var tokens []Token
	for _, token := range stored {
		if token.LastsUntil(new(a.Now())) { // the store drops the others in its own time
			tokens = append(tokens, token.Token)
		}
	}
	slices.SortStableFunc(tokens, func(a, b Token) int { return a.Created.Compare(b.Created) })
	return tokens, nil
}

// Revoke ends a token at once. Unless force is set, it refuses to lock the
// owner out by revoking the last full token.
func (a *Accounts) Revoke(ctx context.Context, ref Ref, id string, force bool) error {
	tokens, err := a.Tokens(ctx, ref)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(tokens, func(t Token) bool { return t.ID == id })
	if i < 0 {
		return refusal.Missing("token")
	}
	anotherFull := slices.ContainsFunc(tokens, func(t Token) bool { return t.ID != id && t.keepsTheAccount() })
	if tokens[i].keepsTheAccount() && !anotherFull && !force {
		return refusal.New(refusal.Conflict, "last_token",
			"This is the account's only full token that does not expire. Issue another before revoking it.")
	}
	return a.Records.Delete(ctx, ref.Key(tokenPrefix+id), "")
}
