package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/club"
	"github.com/pokeriq/pokeriq/internal/club/nightfile"
)

const tokenVariable = "POKERIQ_TOKEN"

// uploadFlags are the flags that need more than storing in the batch.
type uploadFlags struct {
	url, player, club string
	wait              time.Duration
}

func uploadCommand() *cobra.Command {
	var flags uploadFlags
	var batch client.Batch
	cmd := &cobra.Command{
		Use:   "upload --url URL (--player ID | --club ID) PATH...",
		Short: "Send files and folders to a server, and print what each added",
		Long: "Send files and folders to a server, and print what each added. The token is taken from " + tokenVariable + ".\n" +
			"What the server has already is skipped, so the same command finishes a run that was cut short.",
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := flags.complete(&batch); err != nil {
				return wrongCall{err}
			}
			return runUpload(cmd, &batch, paths, flags.wait)
		},
	}
	cmd.Flags().StringVar(&flags.url, "url", "", "the server's `URL`, such as http://127.0.0.1:8080")
	cmd.Flags().StringVar(&flags.player, "player", "", "the `ID` of the player whose hands these are")
	cmd.Flags().StringVar(&flags.club, "club", "", "the `ID` of the club whose nights these are")
	addHeroFlag(cmd, &batch.Options.Hero)
	addEncodingFlag(cmd, &batch.Options.Encoding)
	addTableFlags(cmd, &batch.Options)
	cmd.Flags().IntVar(&batch.Parallel, "parallel", 8, "send `N` files at once")
	cmd.Flags().IntVar(&batch.Retry.Times, "retries", 7, "repeat a failed request `N` times, with longer and longer pauses")
	cmd.Flags().DurationVar(&flags.wait, "wait", 30*time.Minute, "how long to wait for the outcomes, once all is sent")
	cmd.MarkFlagsOneRequired("player", "club")
	cmd.MarkFlagsMutuallyExclusive("player", "club")
	cmd.MarkFlagsMutuallyExclusive("player", "date-order")
	cmd.MarkFlagsMutuallyExclusive("player", "columns")
	cmd.MarkFlagsMutuallyExclusive("player", "date")
	cmd.MarkFlagsMutuallyExclusive("club", "hero")
	return cmd
}

// complete checks the call, and gives batch its client.
func (f *uploadFlags) complete(batch *client.Batch) (err error) {
	ref := account.Ref{Kind: account.Player, ID: f.player}
	if f.club != "" {
		ref = account.Ref{Kind: account.Club, ID: f.club}
	}
	batch.Client = &client.Client{URL: strings.TrimRight(f.url, "/"), Account: ref, Token: strings.TrimSpace(os.Getenv(tokenVariable))}
	switch {
	case !isServerURL(f.url):
		return errors.New("give --url the server's address, such as https://poker.example.com")
	case !account.ValidID(ref.ID) && ref.ID != "me":
		return fmt.Errorf("--%s takes the id that came with the token, or me", ref.Kind.Noun())
	case batch.Client.Token == "":
		return fmt.Errorf("set %s to a token of the %s's", tokenVariable, ref.Kind.Noun())
	case batch.Parallel < 1 || batch.Retry.Times < 0 || f.wait <= 0:
		return errors.New("--parallel and --wait must be above zero, and --retries must not be below it")
	}
	batch.Options, err = club.CheckOptions(batch.Options)
	return err
}

func isServerURL(text string) bool {
	address, err := url.Parse(text)
	if err != nil || strings.ContainsAny(text, "?#") {
		return false
	}
	return address.Host != "" && (address.Scheme == "http" || address.Scheme == "https")
}

func runUpload(cmd *cobra.Command, batch *client.Batch, paths []string, wait time.Duration) error {
	found := finder{stdin: cmd.InOrStdin()}
	defer found.removeCopies()
	for _, path := range paths {
		found.add(path)
	}
	if batch.Options.Date != "" && len(found.files) > 1 {
		return wrongCall{nightfile.DateForMany()}
	}
	ctx, stop := untilInterrupt(cmd)
	defer stop()
	err := sendAndAwait(ctx, batch, found.files, wait, &progress{w: cmd.ErrOrStderr()})
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	total := printOutcomes(cmd.OutOrStdout(), cmd.ErrOrStderr(), found.files, itemOf(batch.Client.Account.Kind))
	return cmp.Or(err, total.failure())
}

// sendAndAwait waits for what was sent even if the rest could not be.
func sendAndAwait(ctx context.Context, batch *client.Batch, files []*client.File, wait time.Duration, p *progress) error {
	defer p.end()
	batch.Retry.Notify = func(err error, pause time.Duration) {
		p.note("Trying again in %s: %v", pause.Round(100*time.Millisecond), err)
	}
	var size int64
	for _, f := range files {
		size += f.Size
	}
	p.begin("Sending", size, true)
	sendErr := batch.Send(ctx, files, p.add)

	p.begin("Reading", int64(len(files)), false)
	limited, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	awaitErr := batch.Await(limited, files, func() { p.add(1) })
	if limited.Err() != nil {
		awaitErr = nil // the files that are still pending say so
	}
	return cmp.Or(sendErr, awaitErr)
}
