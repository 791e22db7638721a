package webhooks

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

// patience is how long a receiver has to answer.
const patience = 10 * time.Second

// A Payload is the body that a receiver gets.
type Payload struct {
	Type      Event       `json:"type" enum:"upload.finished,club.results,webhook.test"`
	Timestamp time.Time   `json:"timestamp" doc:"When the event happened."`
	Data      PayloadData `json:"data" doc:"As things stand when the message is sent."`
}

// PayloadData is what a message is about.
type PayloadData struct {
	AccountID string          `json:"account_id" doc:"The player's or the club's."`
	Upload    *uploads.Upload `json:"upload,omitempty" doc:"For upload.finished."`
	ClubIQ    any             `json:"clubiq,omitempty" doc:"For club.results, as the route of that name gives it."`
}

// bodyOf gives a refusal of the kind NotFound if there is nothing left to tell.
func (s *Webhooks) bodyOf(ctx context.Context, ref account.Ref, m *message) ([]byte, error) {
	head, err := s.Accounts.Get(ctx, ref)
	if err != nil {
		return nil, err
	}
	data := PayloadData{AccountID: ref.ID}
	switch m.Event {
	case UploadFinished:
		data.Upload, err = s.finishedUpload(ctx, head, m.Upload)
	case ClubResults:
		data.ClubIQ, err = s.Clubs.Strength(head)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(Payload{Type: m.Event, Timestamp: m.Created, Data: data})
}

func (s *Webhooks) finishedUpload(ctx context.Context, head *account.Head, id string) (*uploads.Upload, error) {
	u, err := s.Uploads.Get(ctx, head.Ref, id)
	if err != nil {
		return nil, err
	}
	if u.Status == uploads.Pending {
		return nil, refusal.Missing("outcome") // it is being read again, and another message will follow
	}
	shown := []uploads.Upload{u}
	if head.Kind == account.Club {
		err = s.Clubs.Outcomes(ctx, head, account.FullScope, shown)
	}
	return &shown[0], err
}

func (s *Webhooks) send(ctx context.Context, h *hook, m *message, body []byte) (*Attempt, error) {
	signer, err := standardwebhooks.NewWebhook(h.Secret)
	if err != nil {
		return nil, err
	}
	id, now := "msg_"+m.ID, s.Accounts.Now()
	signature, err := signer.Sign(id, now, body)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, h.URL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "pokeriq-webhooks")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)

	attempt := &Attempt{At: now, Event: m.Event}
	reply, err := s.client().Do(request)
	if err != nil {
		attempt.Detail = inWords(err)
		return attempt, ctx.Err()
	}
	defer reply.Body.Close()
	attempt.Delivered, attempt.Detail = reply.StatusCode/100 == 2, fmt.Sprintf("The receiver answered %d.", reply.StatusCode)
	if reply.StatusCode/100 == 3 {
		attempt.Detail += " Redirects are not followed."
	}
	return attempt, nil
}

// client takes no proxy and follows no redirect: either would get round the guard.
func (s *Webhooks) client() *http.Client {
	return &http.Client{
		Timeout:       patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:            (&net.Dialer{Control: s.Guard.control, Timeout: patience}).DialContext,
			TLSHandshakeTimeout:    patience,
			DisableKeepAlives:      true,
			MaxResponseHeaderBytes: 64 << 10,
		},
	}
}

// inWords leaves out the error's own text, which would describe the operator's network.
func inWords(err error) string {
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "The receiver's certificate is not valid."
	}
	switch {
	case errors.Is(err, errNotAllowed):
		return privateAddress
	case os.IsTimeout(err):
		return fmt.Sprintf("The receiver did not answer within %.0f seconds.", patience.Seconds())
	}
	return "The receiver could not be reached."
}
