package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/store"
)

func redriveCommand(site *installation) *cobra.Command {
	return &cobra.Command{
		Use:   "redrive",
		Short: "Take in all that is in the inbox, and finish all queued work, now",
		Long: "Take in all that is in the inbox, and finish all queued work, now and on this machine.\n" +
			"It is safe while a stack is running: work may be repeated, but nothing counts twice.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return site.use(cmd, func(ctx context.Context, a *app.App) error { return redrive(ctx, a, cmd.OutOrStdout()) })
		},
	}
}

func redrive(ctx context.Context, a *app.App, out io.Writer) error {
	before, err := inboxContents(ctx, a)
	if err != nil {
		return err
	}
	faults := inShifts(ctx, a.Worker.Redrive)
	after, err := inboxContents(ctx, a)
	if err != nil {
		return errors.Join(faults, err)
	}
	for _, object := range after {
		fmt.Fprintf(out, "Still in the inbox: %q\n", object.Key)
	}
	fmt.Fprintf(out, "Objects in the inbox: %d before, %d now.\n", len(before), len(after))
	if faults == nil {
		fmt.Fprintln(out, "Queued work is done.")
	}
	return faults
}

// inboxContents leaves out empty objects: the marks of folders and deletions,
// and those that start workers.
func inboxContents(ctx context.Context, a *app.App) (objects []store.Object, _ error) {
	for object, err := range a.Accounts.Objects.List(ctx, account.Inbox) {
		if err != nil {
			return nil, err
		}
		if object.Size > 0 {
			objects = append(objects, object)
		}
	}
	return objects, nil
}

// inShifts gives work no longer at a time than Lambda would, since the sweep takes
// what is older for abandoned. Work stops early when its time runs low, so it is
// called again after every long shift that it ended by itself.
func inShifts(ctx context.Context, work func(context.Context) error) error {
	for {
		began := time.Now()
		shift, cancel := context.WithTimeout(ctx, jobs.WorkerLifetime)
		err := work(shift)
		cutOff := shift.Err()
		cancel()
		if cutOff != nil {
			return cmp.Or(err, cutOff)
		}
		if time.Since(began) < jobs.WorkerLifetime/2 {
			return err
		}
	}
}
