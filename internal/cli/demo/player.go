package demo

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/api/client"
	"github.com/pokeriq/pokeriq/internal/cli/report"
	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

func (d Demo) player(ctx context.Context) (*client.Client, error) {
	c, err := d.open(ctx, account.Player, "Sample player")
	if err != nil {
		return nil, err
	}
	err = errors.Join(
		uploadHistory(ctx, c, "sample-cash.txt.gz", sample.Options{Site: poker.GGPoker, Seed: 1, Count: 8000}),
		uploadHistory(ctx, c, "sample-tournaments.txt.gz", sample.Options{Site: poker.PokerStars, Tournament: true, Seed: 2, Count: 1500}),
		upload(ctx, c, "sample-summaries.txt", sample.Summaries(sample.Options{Seed: 2, Count: 12_000})),
	)
	if err != nil {
		return nil, err
	}
	var track score.Track
	if err := c.Call(ctx, http.MethodGet, "/score", nil, &track); err != nil {
		return nil, err
	}
	sessions, err := client.List[score.Session](ctx, c, "/sessions")
	if err != nil {
		return nil, err
	}
	fmt.Fprint(d.Out, "\nA made-up player's hands have been uploaded and scored.\n\n")
	if err := report.Track(d.Out, &track, sessions, d.Colour); err != nil {
		return nil, err
	}
	d.printCurl(c, "/score")
	return c, nil
}

func uploadHistory(ctx context.Context, c *client.Client, filename string, history sample.Options) error {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := errors.Join(sample.Write(w, history), w.Close()); err != nil {
		return err
	}
	return upload(ctx, c, filename, packed.Bytes())
}
