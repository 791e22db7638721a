package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/awsstore"
	"github.com/pokeriq/pokeriq/internal/store/localstore"
)

func adminCommand() *cobra.Command {
	var site installation
	cmd := &cobra.Command{
		Use:   "admin",
		Short: "Look after an installation: accounts, stuck uploads and rebuilds",
		Long: "Look after an installation, straight on its storage: the folder of a stopped server, or a stack's bucket and table.\n" +
			"For a stack, the credentials and the region are the AWS SDK's usual ones.",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return wrongCall{errors.New("name what to do: create, token, operator-key, redrive or rebuild")}
		},
	}
	cmd.PersistentFlags().StringVar(&site.dir, "data", "", "the `DIR` of a server that is stopped")
	cmd.PersistentFlags().StringVar(&site.bucket, "bucket", "", "the `NAME` of a stack's bucket (default $"+awsstore.BucketVariable+")")
	cmd.PersistentFlags().StringVar(&site.table, "table", "", "the `NAME` of a stack's table (default $"+awsstore.TableVariable+")")
	cmd.MarkFlagsMutuallyExclusive("data", "bucket")
	cmd.MarkFlagsMutuallyExclusive("data", "table")
	cmd.AddCommand(createCommand(&site), tokenCommand(&site), operatorKeyCommand(), redriveCommand(&site), rebuildCommand(&site))
	return cmd
}

// An installation is where an admin command is told to work.
type installation struct{ dir, bucket, table string }

// use opens the installation, and calls do with it.
func (in *installation) use(cmd *cobra.Command, do func(context.Context, *app.App) error) (err error) {
	settings, err := app.ReadSettings(os.Getenv)
	if err != nil {
		return wrongCall{err}
	}
	// An interrupt lets the work give up its lease, so that the next worker need not wait.
	ctx, stop := untilInterrupt(cmd)
	defer stop()
	run := func(s store.Store) error {
		return do(ctx, app.New(s, settings, trace.NewLogger(cmd.ErrOrStderr(), slog.LevelWarn)))
	}
	// An empty --data, as from an unset variable, must not fall back on a stack.
	if !cmd.Flags().Changed("data") {
		s, err := in.openStack(ctx)
		if err != nil {
			return err
		}
		return run(s)
	}
	local, err := in.openFolder()
	if err != nil {
		return err
	}
	return errors.Join(run(local.Store()), local.Close())
}

func (in *installation) openFolder() (*localstore.Local, error) {
	// Opening would make a new store of a mistyped path.
	if _, err := os.Stat(filepath.Join(in.dir, ".pokeriq")); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no data folder at %q; name the one that pokeriq serve was given", in.dir)
	}
	local, err := localstore.Open(in.dir)
	if errors.Is(err, localstore.ErrLocked) {
		return nil, fmt.Errorf("%w; stop the server first", err)
	}
	return local, err
}

func (in *installation) openStack(ctx context.Context) (store.Store, error) {
	bucket, table := cmp.Or(in.bucket, os.Getenv(awsstore.BucketVariable)), cmp.Or(in.table, os.Getenv(awsstore.TableVariable))
	if bucket == "" || table == "" {
		return store.Store{}, wrongCall{errors.New("name a server's folder with --data, or a stack's storage with --bucket and --table")}
	}
	cfg, err := config.LoadDefaultConfig(ctx)
	if err != nil {
		return store.Store{}, fmt.Errorf("loading the AWS configuration: %w", err)
	}
	if cfg.Region == "" {
		return store.Store{}, wrongCall{errors.New("set AWS_REGION to the stack's region")}
	}
	return awsstore.New(cfg, bucket, table), nil
}
