//go:build browser

package browsertest

import (
	"fmt"
	"math"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/player/score"
)

func TestAPlayerSeesWhatTheyWon(t *testing.T) {
	player := apptest.SignUp(t, startServer(t, app.Settings{}), account.Player)
	player.Upload("hands.txt", sample.Text(sample.Options{Count: 900}))
	money := apptest.Get[score.Track](player, "/score").Money[0]
	b := openOnPhone(t, player)
	b.see(fmt.Sprintf("$%.2f at", math.Abs(money.Net)))
	b.tab("Money")
	b.see(fmt.Sprintf("$%.2f", money.Fees), "Jan 2025", "Call a raise in the BB")
	b.inspect("money")
}
