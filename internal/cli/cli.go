// Package cli is the pokeriq command line, one file for each command.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/player/score"
)

// Streams are a process's standard streams.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// The exit codes.
const (
	exitOK        = 0
	exitFailed    = 1 // nothing was read, or the work could not be done
	exitWrongCall = 2
)

// A wrongCall is a mistake in the arguments that only a command can see.
type wrongCall struct{ error }

// Run runs the command that args name, and returns the exit code.
func Run(ctx context.Context, args []string, streams Streams) int {
	started := false
	root := &cobra.Command{
		Use:           "pokeriq",
		Short:         "How good are you at poker, and how strong is your club?",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		// Cobra has checked the arguments and flags by the time that this runs.
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
			started = err == nil
			return err
		},
	}
	root.AddCommand(
		serveCommand(), scoreCommand(), handsCommand(), searchCommand(), decisionsCommand(),
		clubCommand(), backtestCommand(), uploadCommand(), adminCommand(),
	)
	root.SetArgs(args)
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)

	cmd, err := root.ExecuteContextC(ctx)
	_, isWrongCall := errors.AsType[wrongCall](err)
	switch {
	case err == nil && cmd == root && len(args) == 0:
		return exitWrongCall
	case err == nil:
		return exitOK
	case isWrongCall || !started:
		fmt.Fprintf(streams.Err, "pokeriq: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitWrongCall
	default:
		fmt.Fprintf(streams.Err, "pokeriq: %v\n", err)
		return exitFailed
	}
}

// version names the commit that Go stamped into the binary, and the scoring rules.
func version() string {
	build := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		build = cmp.Or(info.Main.Version, build)
	}
	return fmt.Sprintf("%s, rules_version %d", build, score.RulesVersion)
}

// untilInterrupt returns a context that ends at Ctrl+C or SIGTERM.
func untilInterrupt(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
}
