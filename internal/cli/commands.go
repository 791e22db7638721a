package cli

import "github.com/spf13/cobra"

func commands() []*cobra.Command {
	return []*cobra.Command{
		serveCommand(),
		scoreCommand(),
		handsCommand(),
		searchCommand(),
		decisionsCommand(),
		clubCommand(),
		backtestCommand(),
		uploadCommand(),
		adminCommand(),
	}
}
