package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/server"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/cli/demo"
)

const defaultDataDir = "pokeriq-data"

func serveCommand() *cobra.Command {
	var opts server.Options
	var withDemo bool
	var signUp string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the whole system on this machine, with no AWS account",
		Long: "Run the whole system on this machine, with no AWS account.\n" +
			"The POKERIQ_ environment variables in docs/operations.md set the operator key, sign-in, origins and quotas.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			opts.Settings, err = app.ReadSettings(func(name string) string {
				if name == app.SignUpVariable && signUp != "" {
					return signUp
				}
				return os.Getenv(name)
			})
			if err != nil {
				return wrongCall{err}
			}
			return serve(cmd, opts, withDemo)
		},
	}
	cmd.Flags().StringVar(&opts.Addr, "addr", "127.0.0.1:8080", "the `HOST:PORT` to listen on")
	cmd.Flags().StringVar(&opts.Dir, "data", defaultDataDir, "the `DIR` that holds everything stored")
	cmd.Flags().BoolVar(&withDemo, "demo", false, "upload a sample player and club, and print their results")
	cmd.Flags().StringVar(&signUp, "signup", "", "`open` or closed (default open on loopback only)")
	return cmd
}

func serve(cmd *cobra.Command, opts server.Options, withDemo bool) (err error) {
	ctx, stop := untilInterrupt(cmd)
	defer stop()
	var level slog.LevelVar
	if withDemo {
		level.Set(slog.LevelWarn) // or the demo's own requests would bury its report
	}
	opts.Log = trace.NewLogger(cmd.ErrOrStderr(), &level)

	// While an ingest holds all of Go's threads, a request waits up to 10 ms to be
	// noticed. With some to spare, the kernel runs it at once.
	const spareThreads = 2
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + spareThreads)
	defer runtime.GOMAXPROCS(cores)
	opts.Settings.ScanWorkers = cores

	s, err := server.Start(opts)
	if err != nil {
		return err
	}
	defer func() {
		stop() // a second interrupt ends the process at once
		err = errors.Join(err, s.Close())
	}()

	out := cmd.OutOrStdout()
	if withDemo {
		if err := (demo.Demo{Server: s, Out: out, Colour: wantsColour(out)}).Run(ctx); err != nil {
			return fmt.Errorf("the demo: %w", err)
		}
		level.Set(slog.LevelInfo)
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "Serving on %s with the data in %s. Press Ctrl+C to stop.\n", s.URL, opts.Dir)
	return s.Wait(ctx)
}
