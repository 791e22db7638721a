package webhooks_test

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account/webhooks"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// Nothing here connects to anything: the addresses are only values.

func TestGuardAllows(t *testing.T) {
	const (
		public  = "1.1.1.1 172.32.0.1 100.128.0.1 ::ffff:8.8.8.8 2606:4700::1"
		private = "127.0.0.1 127.8.9.1 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 192.0.0.1 198.19.0.1 " +
			"224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::10.0.0.1 fe80::1 fe80::1%eth0 fec0::1 fd00::1 " +
			"ff02::1 64:ff9b::a00:1 2002:a00:1::1 2002:a00:1::1%eth0 2001::1"
	)
	open := webhooks.Guard{Networks: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")}}
	for text := range strings.FieldsSeq(public + " " + private) {
		addr, isPublic := netip.MustParseAddr(text), slices.Contains(strings.Fields(public), text)
		if got := (webhooks.Guard{}).Allows(addr); got != isPublic {
			t.Errorf("%s is allowed: %t", text, got)
		}
		if got := open.Allows(addr); got != (isPublic || text == "10.0.0.1" || text == "::ffff:10.0.0.1") {
			t.Errorf("with 10.0.0.0/24, %s is allowed: %t", text, got)
		}
	}
}

func TestGuardCheckURL(t *testing.T) {
	for url, want := range map[string]string{
		"https://club.example/hook?a=1": "",
		"http://club.example/hook":      "invalid_url",
		"club.example/hook":             "invalid_url",
		"https://":                      "invalid_url",
		"ftp://club.example":            "invalid_url",
		"https://me:pw@club.example":    "invalid_url",
		"https://10.0.0.1:8443/":        "private_address",
		"https://[::1]/":                "private_address",
		"http://LocalHost:3000":         "private_address",
	} {
		got := ""
		if refused, ok := errors.AsType[*refusal.Error](webhooks.Guard{}.CheckURL(url)); ok {
			got = refused.Code
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", url, got, want)
		}
	}
}
