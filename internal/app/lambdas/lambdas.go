// Package lambdas runs pokeriq as the three functions of template.yaml. It
// turns their events into calls of the API's handler and of the ingest engine.
package lambdas

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"github.com/aws/aws-lambda-go/lambda"
	"github.com/aws/aws-lambda-go/lambdacontext"

	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/store/awsstore"
)

// A Function makes the handler of one Lambda function's events.
type Function func(*app.App) lambda.Handler

// Read serves the requests that change nothing, so its role can only read.
func Read(a *app.App) lambda.Handler {
	return Gateway(a.Handler(nil), http.MethodGet, http.MethodHead, http.MethodOptions)
}

// Write serves the other requests.
func Write(a *app.App) lambda.Handler {
	return Gateway(a.Handler(nil), http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete)
}

// Start runs a function on the store and settings that the environment names.
// It does not return.
func Start(function Function) {
	log := trace.NewLogger(os.Stdout, slog.LevelInfo)
	settings, settingsErr := app.ReadSettings(os.Getenv)
	s, storeErr := awsstore.FromEnv(context.Background())
	if err := errors.Join(settingsErr, storeErr); err != nil {
		log.Error("cannot start", "error", err)
		os.Exit(1)
	}
	limitMemory(lambdacontext.MemoryLimitInMB)
	lambda.Start(function(app.New(s, settings, log)))
}

// limitMemory has the collector work harder as the heap nears the function's
// size, where it would otherwise let the heap double and the process be killed.
func limitMemory(functionMiB int) {
	const goShare = 80 // percent; the rest is for the program's text and the runtime's own processes
	if functionMiB > 0 && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(functionMiB) << 20 * goShare / 100)
	}
}

// endEarly returns a context that ends margin before Lambda would stop the
// process, which leaves the time to clean up, log the fault and answer.
func endEarly(ctx context.Context, margin time.Duration) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithDeadline(ctx, deadline.Add(-margin))
	}
	return context.WithCancel(ctx)
}
