//go:build browser

package browsertest

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

func TestAWebhookIsMadeTestedAndDeleted(t *testing.T) {
	receiver := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer receiver.Close()
	club := apptest.SignUp(t, startServer(t, app.Settings{WebhookNetworks: apptest.Loopback}), account.Club)
	b := openOnPhone(t, club)
	b.tab("Account")
	create := func() {
		b.press("New webhook")
		b.write("Address", receiver.URL)
		b.tick("A file has been read")
		b.press("Make the webhook")
	}
	create()
	b.see("whsec_")
	b.press("Close")
	b.press("Send a test")
	b.see("The results have changed Delivered", "The receiver answered 200.")
	b.seeNo("A file has been read")
	b.inspect("webhooks")

	b.expect("status of 409")
	create()
	b.see("There is a webhook for this address already")
	b.press("Close")
	b.press("Delete the webhook to " + receiver.URL)
	b.press("Delete the webhook")
	b.await("!driver.text().includes(%s)", receiver.URL)

	create()
	b.see("whsec_")
	b.press("Close")
	b.press("Delete the webhook to " + receiver.URL)
	club.Must(http.MethodDelete, "/webhooks/"+apptest.List[struct{ ID string }](club, "/webhooks")[0].ID, nil, nil) // on another device
	b.expect("status of 404")
	b.press("Delete the webhook")
	b.await("!driver.text().includes(%s)", receiver.URL)
}
