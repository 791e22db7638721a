// Package demo gives a running server sample accounts, through its own API.
package demo

import (
	"context"
	"fmt"
	"io"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/app/server"
	"github.com/pokeriq/pokeriq/internal/web"
)

// A Demo is a server to load, and a terminal to report to.
type Demo struct {
	Server *server.Server
	Out    io.Writer
	Colour bool
}

// Run uploads the samples, and prints their results and how to get them again.
func (d Demo) Run(ctx context.Context) error {
	player, err := d.player(ctx)
	if err != nil {
		return err
	}
	club, err := d.club(ctx)
	if err == nil {
		d.printLinks(player, club)
	}
	return err
}

const tokenLabel = "demo"

// open returns a sample account, which is the same one each time that a folder
// is served. Secrets are not stored, so its token is new.
func (d Demo) open(ctx context.Context, kind account.Kind, name string) (*client.Client, error) {
	accounts := d.Server.App.Accounts
	head, err := accounts.ForIdentity(ctx, kind, tokenLabel, name, true)
	if err == nil && head.Name == "" {
		_, err = accounts.Edit(ctx, head.Ref, func(g *account.Generation) error {
			g.Head.Name = name
			return nil
		})
	}
	if err != nil {
		return nil, err
	}
	tokens, err := accounts.Tokens(ctx, head.Ref)
	for _, token := range tokens {
		if err == nil && token.Label == tokenLabel {
			err = accounts.Revoke(ctx, head.Ref, token.ID, true)
		}
	}
	if err != nil {
		return nil, err
	}
	_, secret, err := accounts.Issue(ctx, head.Ref, account.FullScope, tokenLabel)
	return &client.Client{URL: d.Server.URL, Account: head.Ref, Token: secret}, err
}

func upload(ctx context.Context, c *client.Client, filename string, content []byte) error {
	u, err := c.Send(ctx, filename, uploads.Options{}, content)
	if err == nil {
		u, err = c.Await(ctx, u.ID)
	}
	if err == nil && u.Status != uploads.Done {
		err = fmt.Errorf("%s is %s: %v", filename, u.Status, u.Problems)
	}
	return err
}

func (d Demo) printCurl(c *client.Client, path string) {
	fmt.Fprintf(d.Out, "\nThe same as JSON:\n  curl -H 'Authorization: Bearer %s' %s\n", c.Token, c.AccountURL(path))
}

// printLinks puts each token in a fragment, which a browser sends to no server.
func (d Demo) printLinks(player, club *client.Client) {
	fmt.Fprint(d.Out, "\nIn a browser:\n")
	for _, link := range [...]struct{ what, path string }{
		{"The sample player", web.PlayerPath + "#token=" + player.Token},
		{"The sample club", web.ClubPath + "#token=" + club.Token},
		{"Its public site", web.SitePath + club.Account.ID},
		{"Its widget on a website", web.SamplePath + "?club=" + club.Account.ID},
		{"The API reference", web.ReferencePath},
	} {
		fmt.Fprintf(d.Out, "  %-24s %s%s\n", link.what, d.Server.URL, link.path)
	}
}
