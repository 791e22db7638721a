package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/text"
	"github.com/pokeriq/pokeriq/internal/player/scan"
)

func addEncodingFlag(cmd *cobra.Command, encoding *text.Encoding) {
	const usage = "the `NAME` of the encoding of files that are not Unicode, such as windows-1250 (default a guess)"
	cmd.Flags().Func("encoding", usage, func(name string) (err error) {
		*encoding, err = text.ParseEncoding(name)
		return err
	})
}

func addHeroFlag(cmd *cobra.Command, hero *string) {
	cmd.Flags().StringVar(hero, "hero", "", "your `NAME` at the table, for files that do not mark it")
}

// addScanFlags gives a command the flags for reading hand histories.
func addScanFlags(cmd *cobra.Command, opts *scan.Options) {
	addHeroFlag(cmd, &opts.Hero)
	addEncodingFlag(cmd, &opts.Encoding)
}

func addTableFlags(cmd *cobra.Command, o *uploads.Options) {
	cmd.Flags().StringVar(&o.DateOrder, "date-order", "",
		"the `ORDER` of a date such as 03/04/25, where a club's file does not show it: dmy, mdy or ymd")
	cmd.Flags().StringVar(&o.Columns, "columns", "", "what a club's columns hold, as a `LIST` by title or letter: Stake=buyin,F=ignore")
	cmd.Flags().StringVar(&o.Date, "date", "", "the `DAY`, as 2026-01-31, of a club's one file that has no dates in it")
}

// needPaths checks the arguments of a command that reads files.
func needPaths(_ *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return errors.New("name at least one file or folder, or - for standard input")
	}
	return nil
}
