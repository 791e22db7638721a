package client_test

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pokeriq/pokeriq/internal/api/client"
)

// failAlways returns the times at which the attempts began, on a clock that only pauses move.
func failAlways(ctx context.Context, times int, failure func(context.Context) error) (attempts []time.Duration, err error) {
	began := time.Now()
	retry := client.Retry{Times: times, Notify: func(error, time.Duration) {}}
	err = retry.Do(ctx, time.Minute, func(ctx context.Context) error {
		attempts = append(attempts, time.Since(began))
		return failure(ctx)
	})
	return attempts, err
}

func TestRetryRepeatsOnlyWhatMayPass(t *testing.T) {
	for _, c := range []struct {
		err      error
		attempts int
	}{
		{nil, 1},
		{&client.Error{Status: http.StatusTooManyRequests}, 3},
		{&client.Error{Status: http.StatusServiceUnavailable}, 3},
		{&client.Error{Status: http.StatusUnauthorized}, 1},
		{&client.Error{Status: http.StatusTooManyRequests, RetryAfter: time.Hour}, 1},
		{&url.Error{Err: io.EOF}, 3},
		{io.ErrUnexpectedEOF, 3},
		{&url.Error{Err: &net.DNSError{IsTimeout: true}}, 3},
		{&url.Error{Err: &net.DNSError{IsNotFound: true}}, 1},
		{&url.Error{Err: &tls.CertificateVerificationError{}}, 1},
		{&url.Error{Err: http.ErrSchemeMismatch}, 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			attempts, err := failAlways(t.Context(), 2, func(context.Context) error { return c.err })
			if len(attempts) != c.attempts || !errors.Is(err, c.err) {
				t.Errorf("%v: %d attempts and %v, want %d", c.err, len(attempts), err, c.attempts)
			}
		})
	}
}

func TestRetryBacksOffAndHonoursRetryAfter(t *testing.T) {
	for _, asked := range []time.Duration{0, time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			attempts, _ := failAlways(t.Context(), 9, func(context.Context) error {
				return &client.Error{Status: http.StatusTooManyRequests, RetryAfter: asked}
			})
			for i := range 9 {
				most := min(time.Second/2<<i, 30*time.Second)
				if pause := attempts[i+1] - attempts[i]; pause < asked+most/2 || pause > asked+most {
					t.Errorf("pause %d is %v, want %v to %v", i, pause, asked+most/2, asked+most)
				}
			}
		})
	}
}

func TestRetryEndsAStalledAttemptAndStopsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 150*time.Second)
		defer cancel()
		attempts, err := failAlways(ctx, 100, func(ctx context.Context) error {
			<-ctx.Done()
			return ctx.Err()
		})
		if len(attempts) != 3 || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("attempts at %v and %v, want three", attempts, err)
		}
	})
}
