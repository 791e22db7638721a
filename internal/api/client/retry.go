package client

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"time"
)

const (
	firstPause   = 500 * time.Millisecond
	longestPause = 30 * time.Second

	// longestWait is the most of a Retry-After that is sat out. A daily quota can ask for hours.
	longestWait = 2 * time.Minute
)

// Retry repeats a call that failed for a cause that may pass.
type Retry struct {
	Times  int                                  // after the first attempt
	Notify func(err error, pause time.Duration) // before each pause
}

// Do calls attempt until it succeeds or is not worth repeating. Each attempt has
// patience to finish in, so that a stalled connection is a failure too.
func (r Retry) Do(ctx context.Context, patience time.Duration, attempt func(context.Context) error) error {
	for failures, backOff := 0, firstPause; ; failures, backOff = failures+1, min(2*backOff, longestPause) {
		limited, cancel := context.WithTimeout(ctx, patience)
		err := attempt(limited)
		cancel()
		if err == nil || ctx.Err() != nil || !mayPass(err) {
			return err
		}
		pause := backOff/2 + rand.N(backOff/2) // so that parallel calls do not come back together
		if refused, ok := errors.AsType[*Error](err); ok {
			if refused.RetryAfter > longestWait {
				return fmt.Errorf("%w; try again in %s", err, refused.RetryAfter)
			}
			pause += refused.RetryAfter
		}
		if failures >= r.Times {
			return err
		}
		r.Notify(err, pause)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func mayPass(err error) bool {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.Status == http.StatusRequestTimeout || refused.Status == http.StatusTooManyRequests ||
			refused.Status >= http.StatusInternalServerError
	}
	if lookUp, ok := errors.AsType[*net.DNSError](err); ok {
		return !lookUp.IsNotFound
	}
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, network := errors.AsType[net.Error](err)
	return network && !badCertificate && !errors.Is(err, http.ErrSchemeMismatch) || errors.Is(err, io.ErrUnexpectedEOF)
}
