package server

import (
	"net"
	"testing"

	"github.com/pokeriq/pokeriq/internal/api"
)

func TestSignUpIsClosedOffLoopbackUnlessChosen(t *testing.T) {
	for _, tc := range []struct {
		ip           string
		chosen, want api.SignUp
	}{
		{"127.0.0.1", "", api.SignUpLocal},
		{"::1", "", api.SignUpLocal},
		{"0.0.0.0", "", api.SignUpClosed},
		{"::", "", api.SignUpClosed},
		{"192.0.2.7", "", api.SignUpClosed},
		{"0.0.0.0", api.SignUpOpen, api.SignUpOpen},
		{"127.0.0.1", api.SignUpClosed, api.SignUpClosed},
	} {
		if got := signUpOn(net.ParseIP(tc.ip), tc.chosen); got != tc.want {
			t.Errorf("on %s with the choice %q: got %q, want %q", tc.ip, tc.chosen, got, tc.want)
		}
	}
}
