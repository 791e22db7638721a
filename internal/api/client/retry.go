package client

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// longestWait is the most of a Retry-After that is sat out. A daily quota can ask for hours.
const longestWait = 2 * time.Minute

// Retry repeats a call that failed for a cause that may pass.
type Retry struct {
	Times  int                                  // after the first attempt
	Notify func(err error, pause time.Duration) // before each pause
}

// Do calls attempt until it succeeds or is not worth repeating. Each attempt has
// patience to finish in, so that a stalled connection is a failure too.
func (r Retry) Do(ctx context.Context, patience time.Duration, attempt func(context.Context) error) error {
	// Half a second, doubling up to 30, less up to half: parallel calls must not come back together.
	p := &pauses{ExponentialBackOff: backoff.ExponentialBackOff{
		InitialInterval: 375 * time.Millisecond, MaxInterval: 22500 * time.Millisecond, Multiplier: 2, RandomizationFactor: 1.0 / 3,
	}}
	_, err := backoff.Retry(ctx, func() (none struct{}, err error) {
		limited, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		err = attempt(limited)
		p.asked = retryAfter(err)
		switch {
		case !mayPass(err):
			return none, backoff.Permanent(err)
		case p.asked > longestWait:
			return none, backoff.Permanent(fmt.Errorf("%w; try again in %s", err, p.asked))
		}
		return none, err
	}, backoff.WithBackOff(p), backoff.WithMaxTries(uint(r.Times)+1), backoff.WithMaxElapsedTime(0), backoff.WithNotify(r.Notify))
	return err
}

// pauses come on top of what the server has asked for.
type pauses struct {
	backoff.ExponentialBackOff
	asked time.Duration
}

func (p *pauses) NextBackOff() time.Duration { return p.asked + p.ExponentialBackOff.NextBackOff() }

func retryAfter(err error) time.Duration {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.RetryAfter
	}
	return 0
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
