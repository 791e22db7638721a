package lambdas

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-lambda-go/lambda"
	"github.com/aws/aws-lambda-go/lambdacontext"
	"golang.org/x/sync/errgroup"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/base/trace"
)

// ingestMargin lets a worker that has run out of time give up its lease.
const ingestMargin = 10 * time.Second

// An ingestEvent is from the bucket or from the schedule. One that is neither,
// such as the test event of a new notification, asks for nothing.
type ingestEvent struct {
	events.S3Event
	DetailType string `json:"detail-type"`
}

// Ingest takes in the objects that an S3 event names, and sweeps and upgrades on
// a scheduled event. Either also sends the webhooks that are due.
// It fails only on a passing fault, so that Lambda tries again.
func Ingest(a *app.App) lambda.Handler {
	return lambda.NewHandler(func(ctx context.Context, event ingestEvent) error {
		if invocation, ok := lambdacontext.FromContext(ctx); ok {
			ctx = trace.WithID(ctx, invocation.AwsRequestID)
		}
		ctx, cancel := endEarly(ctx, ingestMargin)
		defer cancel()
		if event.DetailType == "Scheduled Event" {
			var delivering errgroup.Group
			delivering.Go(func() error { return a.Webhooks.DeliverAll(ctx) })
			return logFault(ctx, a.Log, "sweep failed", errors.Join(a.Worker.Sweep(ctx), a.Worker.Upgrade(ctx), delivering.Wait()))
		}
		var faults []error
		for _, record := range event.Records {
			faults = append(faults, a.Worker.Ingest(ctx, record.S3.Object.URLDecodedKey, record.S3.Object.VersionID))
		}
		// Only now, so that no upload waits for a receiver.
		for _, record := range event.Records {
			if ref, _, ok := account.CutRef(record.S3.Object.URLDecodedKey, account.Inbox); ok {
				faults = append(faults, a.Webhooks.Deliver(ctx, ref))
			}
		}
		return logFault(ctx, a.Log, "ingest failed", errors.Join(faults...))
	})
}

func logFault(ctx context.Context, log *slog.Logger, message string, err error) error {
	if err != nil {
		log.ErrorContext(ctx, message, "error", err)
	}
	return err
}
