package webhooks

import (
	"errors"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// A Guard keeps webhooks, whose addresses any user may choose, away from the
// operator's own network. The zero Guard allows public addresses only.
type Guard struct {
	Networks []netip.Prefix // that the operator allows as well
}

// publicIPv6 is all that is given out for the internet.
var publicIPv6 = netip.MustParsePrefix("2000::/3")

// reserved are the ranges that package netip takes for public, though they are not.
var reserved = []netip.Prefix{
	netip.MustParsePrefix("0.0.0.0/8"),        // this network
	netip.MustParsePrefix("100.64.0.0/10"),    // shared by carriers and VPNs
	netip.MustParsePrefix("168.63.129.16/32"), // Azure's host
	netip.MustParsePrefix("192.0.0.0/24"),     // protocol assignments
	netip.MustParsePrefix("198.18.0.0/15"),    // benchmarking
	netip.MustParsePrefix("240.0.0.0/4"),
	netip.MustParsePrefix("2001::/32"), // Teredo and 6to4, which wrap an IPv4 address
	netip.MustParsePrefix("2002::/16"),
}

// Allows reports whether a message may go to an address.
func (g Guard) Allows(addr netip.Addr) bool {
	addr = addr.Unmap()
	return isPublic(addr) || within(addr, g.Networks)
}

func isPublic(addr netip.Addr) bool {
	if addr.Is6() && !publicIPv6.Contains(addr) {
		return false
	}
	return addr.IsGlobalUnicast() && !addr.IsPrivate() && !within(addr, reserved)
}

func within(addr netip.Addr, networks []netip.Prefix) bool {
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return network.Contains(addr) })
}

// CheckURL refuses what is sure to fail. It looks no name up: a name can lead
// elsewhere tomorrow, so the check that counts is made on each connection.
func (g Guard) CheckURL(address string) error {
	refuse := func(code, message string) error {
		return &refusal.Error{Kind: refusal.Invalid, Code: code, Field: "url", Message: message}
	}
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.Scheme != "https" && u.Scheme != "http" {
		return refuse("invalid_url", "The address must be a whole URL, beginning with https://.")
	}
	if u.User != nil {
		return refuse("invalid_url", "The address must not hold a name or password. Check the messages' signature instead.")
	}
	host := u.Hostname()
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	if addr, err := netip.ParseAddr(host); err == nil && !g.Allows(addr) {
		return refuse("private_address", privateAddress)
	}
	if u.Scheme == "http" && len(g.Networks) == 0 {
		return refuse("invalid_url", "The address must begin with https://.")
	}
	return nil
}

const privateAddress = "The address is not a public one, and whoever runs this site has not allowed it."

var errNotAllowed = errors.New("the address is not allowed")

// control is a [net.Dialer]'s last word, on the very address that it is to connect to.
func (g Guard) control(_, address string, _ syscall.RawConn) error {
	if to, err := netip.ParseAddrPort(address); err != nil || !g.Allows(to.Addr()) {
		return errNotAllowed
	}
	return nil
}
