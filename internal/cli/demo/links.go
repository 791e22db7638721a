package demo

import (
	"fmt"

	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/web"
)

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
