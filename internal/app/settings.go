package app

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api"
)

// Settings are an operator's choices. The zero Settings let nobody sign up.
type Settings struct {
	SignUp          api.SignUp
	OperatorKeyHash string
	Issuer          string
	IssuerClients   []string
	Origins         []string
	WebhookNetworks []netip.Prefix // that webhooks may go to, besides public addresses
	Quota           account.Quota  // a zero field takes its default
	ScanWorkers     int            // that read one upload's hands; 0 for one on each core
}

// The environment variables that hold the settings.
const (
	SignUpVariable          = "POKERIQ_SIGNUP"
	OperatorKeyVariable     = "POKERIQ_OPERATOR_KEY_SHA256"
	IssuerVariable          = "POKERIQ_OIDC_ISSUER"
	IssuerClientsVariable   = "POKERIQ_OIDC_CLIENTS"
	OriginsVariable         = "POKERIQ_ORIGINS"
	DailyUploadsVariable    = "POKERIQ_DAILY_UPLOADS"
	DailyBytesVariable      = "POKERIQ_DAILY_BYTES"
	WebhookNetworksVariable = "POKERIQ_WEBHOOK_NETWORKS"
)

// ReadSettings reads and checks the variables, through a function like [os.Getenv].
func ReadSettings(getenv func(string) string) (Settings, error) {
	var faults []error
	check := func(ok bool, variable, want string) {
		if !ok {
			faults = append(faults, fmt.Errorf("%s must be %s", variable, want))
		}
	}
	count := func(variable string) int64 {
		n, err := strconv.ParseInt(getenv(variable), 10, 64)
		check(getenv(variable) == "" || err == nil && n > 0, variable, "a whole number above zero")
		return n
	}
	s := Settings{
		SignUp:          api.SignUp(getenv(SignUpVariable)),
		OperatorKeyHash: strings.ToLower(getenv(OperatorKeyVariable)),
		Issuer:          getenv(IssuerVariable),
		IssuerClients:   splitList(getenv(IssuerClientsVariable)),
		Origins:         splitList(strings.ToLower(getenv(OriginsVariable))),
		Quota:           account.Quota{Uploads: count(DailyUploadsVariable), Bytes: count(DailyBytesVariable)},
	}
	check(s.SignUp == "" || s.SignUp == api.SignUpOpen || s.SignUp == api.SignUpClosed, SignUpVariable, "open or closed")
	hash, err := hex.DecodeString(s.OperatorKeyHash)
	check(err == nil && (len(hash) == 0 || len(hash) == 32), OperatorKeyVariable, "the key's SHA-256, as 64 hex digits")
	check(s.Issuer == "" || isSecure(s.Issuer), IssuerVariable, "an https URL")
	check((s.Issuer == "") == (len(s.IssuerClients) == 0), IssuerClientsVariable, "set together with "+IssuerVariable)
	for _, origin := range s.Origins {
		u, err := url.Parse(origin)
		check(origin == "*" || err == nil && u.Host != "" && origin == u.Scheme+"://"+u.Host,
			OriginsVariable, "* or a list of origins such as https://app.example.com, with no path")
	}
	for _, text := range splitList(getenv(WebhookNetworksVariable)) {
		network, err := netip.ParsePrefix(text)
		check(err == nil, WebhookNetworksVariable, "a list of networks such as 10.1.0.0/16")
		s.WebhookNetworks = append(s.WebhookNetworks, network)
	}
	return s, errors.Join(faults...)
}

func splitList(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
}

func isSecure(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Host != "" && (u.Scheme == "https" || u.Scheme == "http" && api.IsLoopback(u.Hostname()))
}

func (s *Settings) quota() account.Quota {
	return account.Quota{
		Uploads: cmp.Or(s.Quota.Uploads, account.DefaultQuota.Uploads),
		Bytes:   cmp.Or(s.Quota.Bytes, account.DefaultQuota.Bytes),
	}
}
