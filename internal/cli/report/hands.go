package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/pokeriq/pokeriq/internal/player/search"
)

// Hands writes one page of a search, which must have been asked for its total.
func Hands(w io.Writer, page search.HandPage) error {
	if len(page.Items) == 0 {
		_, err := fmt.Fprintln(w, "No hand matches.")
		return err
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Played (UTC)\tHand\tSeat\tCards\tBoard\t     Won\t  In bb\tMistake, bb")
	for _, row := range page.Items {
		mistake := ""
		if row.Loss != nil && *row.Loss > 0 {
			mistake = fmt.Sprintf("%.2f", *row.Loss)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%+8.2f %s\t%+7.1f\t%s\n",
			row.PlayedAt.Format("2006-01-02 15:04"), printable(row.HandID), strings.ToUpper(row.Position),
			strings.Join(row.Cards, ""), strings.Join(row.Board, " "), row.Net, *cmp.Or(row.Currency, new("")), row.NetBB, mistake)
	}
	fmt.Fprintf(table, "\n%d of %s that match. Together they won %+.1f bb, and their mistakes cost %.1f bb.\n",
		len(page.Items), counted(page.Total.Hands, "hand"), page.Total.NetBB, page.Total.Loss)
	return table.Flush()
}
