package api

import (
	"context"
	"net/http"
	"strings"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/account/webhooks"
	"github.com/pokeriq/pokeriq/internal/base/refusal"
)

func (s *server) webhookRoutes(kind account.Kind) []*route {
	name, base := title(kind), accountPath(kind)+"/webhooks"
	tag := name + " webhooks"
	return []*route{
		define(operation{
			id: "create" + name + "Webhook", tag: tag, method: http.MethodPost, path: base,
			status: http.StatusCreated, summary: "Create a webhook",
			description: "Its messages are signed as Standard Webhooks lays down, and retried for about three days until one is answered with 2xx.",
		}, s.createWebhook),
		define(operation{
			id: "list" + name + "Webhooks", tag: tag, method: http.MethodGet, path: base,
			summary: "List the webhooks, oldest first",
		}, func(ctx context.Context, c *call, in *Paging) (list[webhooks.Webhook], error) {
			all, err := s.Webhooks.List(ctx, c.head.Ref)
			if err != nil {
				return list[webhooks.Webhook]{}, err
			}
			return pageOf(all, *in)
		}),
		define(operation{
			id: "test" + name + "Webhook", tag: tag, method: http.MethodPost, path: base + "/{webhook}/test",
			status: http.StatusAccepted, summary: "Send a test message", description: "The webhook's latest_attempt then says how it went.",
		}, func(ctx context.Context, c *call, _ *none) (none, error) {
			return none{}, s.Webhooks.SendTest(ctx, c.head.Ref, c.request.PathValue("webhook"))
		}),
		define(operation{
			id: "delete" + name + "Webhook", tag: tag, method: http.MethodDelete, path: base + "/{webhook}",
			status: http.StatusNoContent, summary: "Delete a webhook, and its messages that are waiting",
		}, func(ctx context.Context, c *call, _ *none) (none, error) {
			return none{}, s.Webhooks.Delete(ctx, c.head.Ref, c.request.PathValue("webhook"))
		}),
	}
}

type webhookRequest struct {
	URL    string           `json:"url" maxLength:"2000" doc:"A public https address, unless the operator allows others."`
	Events []webhooks.Event `json:"events,omitempty" maxItems:"10" enum:"upload.finished,club.results" doc:"By default, all that the account has."`
}

type newWebhook struct {
	webhooks.Webhook
	Secret string `json:"secret" doc:"Signs its messages. It is shown only this once."`
}

func (s *server) createWebhook(ctx context.Context, c *call, in *struct{ Body webhookRequest }) (newWebhook, error) {
	if c.token.Expires != nil {
		return newWebhook{}, refusal.New(refusal.Forbidden, "insufficient_scope", "A token that expires cannot create a webhook, which would outlast it.")
	}
	created, secret, err := s.Webhooks.Create(ctx, c.head, strings.TrimSpace(in.Body.URL), in.Body.Events)
	return newWebhook{created, secret}, err
}
