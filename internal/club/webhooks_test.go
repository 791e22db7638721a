package club_test

import (
	"testing"

	"github.com/pokeriq/pokeriq/internal/account/webhooks"
	"github.com/pokeriq/pokeriq/internal/api"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/store/storetest"
)

func TestAWebhookGivesClubIQAsItsRouteDoes(t *testing.T) {
	o := join(t, apptest.Start(t, storetest.New(t), app.Settings{SignUp: api.SignUpOpen, WebhookNetworks: apptest.Loopback}))
	receiver := o.NewReceiver()
	o.Upload("results.csv", sample(0, 8))
	check(t, o.in.Webhooks.DeliverAll(t.Context()))
	var told []any
	for _, m := range receiver.Take() {
		if m.Type == webhooks.ClubResults {
			told = append(told, m.Data.ClubIQ)
		}
	}
	same(t, "ClubIQ", told, []any{read[any](o, "/clubiq")})
}
