package cli

import (
	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/base/text"
)

func addEncodingFlag(cmd *cobra.Command, encoding *text.Encoding) {
	const usage = "the `NAME` of the encoding of files that are not Unicode, such as windows-1250 (default a guess)"
	cmd.Flags().Func("encoding", usage, func(name string) (err error) {
		*encoding, err = text.ParseEncoding(name)
		return err
	})
}
