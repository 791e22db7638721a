package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/club"
)

func createCommand(site *installation) *cobra.Command {
	var timezone string
	cmd := &cobra.Command{
		Use:     "create (player | club) NAME",
		Short:   "Create an account, and print its id and first token as JSON",
		Example: "  pokeriq admin --data pokeriq-data create club 'Friday game' --timezone Europe/Stockholm",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			kind := account.Kind(args[0] + "s")
			profile, err := newProfile(kind, strings.TrimSpace(args[1]), timezone)
			if err != nil {
				return wrongCall{err}
			}
			return site.use(cmd, func(ctx context.Context, a *app.App) error {
				head, secret, err := a.Accounts.Create(ctx, kind, profile)
				if err != nil {
					return err
				}
				return printJSON(cmd.OutOrStdout(), map[string]string{"id": head.ID, "token": secret})
			})
		},
	}
	cmd.Flags().StringVar(&timezone, "timezone", "", "the `ZONE` that a club plays in (default UTC)")
	return cmd
}

func newProfile(kind account.Kind, name, timezone string) (account.Profile, error) {
	const longestName = 100
	switch {
	case kind == account.Club:
		return club.NewProfile(name, timezone)
	case kind != account.Player:
		return account.Profile{}, errors.New("an account is a player or a club")
	case name == "" || utf8.RuneCountInString(name) > longestName:
		return account.Profile{}, fmt.Errorf("a name has 1 to %d characters", longestName)
	case timezone != "":
		return account.Profile{}, errors.New("only a club has a --timezone")
	}
	return account.Profile{Name: name}, nil
}

func tokenCommand(site *installation) *cobra.Command {
	var scope string
	cmd := &cobra.Command{
		Use:   "token ACCOUNT",
		Short: "Print a new token, for an owner who has lost theirs",
		Long:  "Print a new token for an account, named by its id. Its other tokens stay valid until its owner revokes them.",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			scopes := []account.Scope{account.FullScope, account.EditScope, account.ReadScope, account.UploadScope}
			if !slices.Contains(scopes, account.Scope(scope)) {
				return wrongCall{errors.New("--scope is full, edit, read or upload")}
			}
			return site.use(cmd, func(ctx context.Context, a *app.App) error {
				ref, err := findAccount(ctx, a.Accounts, args[0])
				if err != nil {
					return err
				}
				_, secret, err := a.Accounts.Issue(ctx, ref, account.Scope(scope), "issued by the operator")
				if err == nil {
					_, err = fmt.Fprintln(cmd.OutOrStdout(), secret)
				}
				return err
			})
		},
	}
	cmd.Flags().StringVar(&scope, "scope", string(account.FullScope), "what the token may do: `full`, edit, read or upload")
	return cmd
}

// findAccount takes an id, alone or as logs give it: players/ID or clubs/ID.
func findAccount(ctx context.Context, accounts *account.Accounts, name string) (account.Ref, error) {
	candidates := []account.Ref{{Kind: account.Player, ID: name}, {Kind: account.Club, ID: name}}
	if ref, ok := account.ParseRef(name); ok {
		candidates = []account.Ref{ref}
	} else if !account.ValidID(name) {
		return ref, wrongCall{fmt.Errorf("%q is not an account's id, which is 20 letters and digits", name)}
	}
	for _, ref := range candidates {
		if _, err := accounts.Get(ctx, ref); !refusal.Is(err, refusal.NotFound) {
			return ref, err
		}
	}
	return account.Ref{}, fmt.Errorf("there is no account %s", name)
}

func operatorKeyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "operator-key",
		Short: "Make up an operator key, and print it with its hash as JSON",
		Long: "Make up an operator key, and print it with its hash as JSON. Nothing is stored.\n" +
			"Keep the key. Give the hash to a stack as OperatorKeySha256, or to a server as " + app.OperatorKeyVariable + ".",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			key := "piq_operator_" + rand.Text() + rand.Text()
			return printJSON(cmd.OutOrStdout(), map[string]string{"key": key, "sha256": account.HashSecret(key)})
		},
	}
}
