package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

func rebuildCommand(site *installation) *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "rebuild (ACCOUNT | --all)",
		Short: "Read an account's stored files again, and work out its results afresh",
		Long: "Read an account's stored files again, and work out its results afresh. The old results are served meanwhile.\n" +
			"On a stack, its ingest function and this command share the work, so use the version that is deployed.",
		Args: func(_ *cobra.Command, args []string) error {
			if all && len(args) == 0 || !all && len(args) == 1 {
				return nil
			}
			return errors.New("name one account by its id, or give --all")
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return site.use(cmd, func(ctx context.Context, a *app.App) error {
				refs, err := accountsToRebuild(ctx, a, args)
				if err == nil && site.dir != "" {
					err = a.Queue.BreakLeases(ctx) // the folder is ours alone, so their holders are dead
				}
				if err != nil {
					return err
				}
				return rebuildAll(ctx, cmd, a, refs)
			})
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "rebuild every account that has stored anything")
	return cmd
}

func accountsToRebuild(ctx context.Context, a *app.App, args []string) (refs []account.Ref, err error) {
	if len(args) > 0 {
		ref, err := findAccount(ctx, a.Accounts, args[0])
		return []account.Ref{ref}, err
	}
	for ref, err := range a.Worker.AccountsAfter(ctx, account.Ref{}) {
		if err != nil {
			return nil, err
		}
		refs = append(refs, ref)
	}
	return refs, nil
}

// A rebuild is one account's, once it is queued.
type rebuild struct {
	ref     account.Ref
	before  holdings
	receipt jobs.Receipt
}

// rebuildAll queues every rebuild first, so that a stack's functions start on
// them all at once. One account's fault does not stop the others.
func rebuildAll(ctx context.Context, cmd *cobra.Command, a *app.App, refs []account.Ref) error {
	var queued []rebuild
	failed := 0
	fail := func(ref account.Ref, err error) {
		failed++
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: %v\n", ref, err)
	}
	for _, ref := range refs {
		r, err := queueRebuild(ctx, a, ref)
		switch {
		case ctx.Err() != nil:
			return errors.New("interrupted before every rebuild was queued")
		case err == nil:
			queued = append(queued, r)
		case !refusal.Is(err, refusal.NotFound): // a deleted account needs no rebuild
			fail(ref, err)
		}
	}
	rebuilt := 0
	for _, r := range queued {
		after, err := r.finish(ctx, cmd, a)
		switch {
		case ctx.Err() != nil:
			return errors.New("interrupted; the rebuilds stay queued, and the stack or the next serve will finish them")
		case err != nil:
			fail(r.ref, err)
		default:
			rebuilt++
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %s (%d before) and %d skipped (%d before), in %s\n", r.ref,
				quantity(after.Added, itemOf(r.ref.Kind)), r.before.Added,
				after.Skipped, r.before.Skipped, quantity(after.uploads, "upload"))
		}
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Accounts rebuilt: %d.\n", rebuilt)
	if failed > 0 {
		return fmt.Errorf("%d of the rebuilds failed; those accounts keep their old results", failed)
	}
	return nil
}

func queueRebuild(ctx context.Context, a *app.App, ref account.Ref) (r rebuild, err error) {
	r.ref = ref
	r.before, err = holdingsOf(ctx, a, ref)
	if err == nil {
		r.receipt, err = a.Worker.Rebuild(ctx, ref)
	}
	return r, err
}

// finish does the account's work or, while another worker has it, waits.
func (r *rebuild) finish(ctx context.Context, cmd *cobra.Command, a *app.App) (holdings, error) {
	const patience = 15 * time.Second
	for {
		if err := inShifts(ctx, func(ctx context.Context) error { return a.Worker.Work(ctx, r.ref) }); err != nil {
			return holdings{}, err
		}
		if a.Queue.Await(ctx, r.receipt, patience) {
			return holdingsOf(ctx, a, r.ref)
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: waiting; another worker has the rebuild, or it rests after a failure\n", r.ref)
	}
}

// holdings are the sums over an account's uploads.
type holdings struct {
	uploads int
	uploads.Import
}

func holdingsOf(ctx context.Context, a *app.App, ref account.Ref) (h holdings, _ error) {
	const pageSize = 500
	for cursor := ""; ; {
		listed, next, err := a.Uploads.List(ctx, ref, cursor, pageSize)
		for _, u := range listed {
			h.uploads++
			addImport(&h.Import, u)
		}
		cursor = next
		if err != nil || cursor == "" {
			return h, err
		}
	}
}
