package api

import (
	"context"
	"net/http"

	"github.com/pokeriq/pokeriq/internal/player/score"
)

type health struct {
	Status       string `json:"status" enum:"ok"`
	RulesVersion int    `json:"rules_version" doc:"Of Poker IQ and the leak detectors."`
	OpenSignUp   bool   `json:"open_signup" doc:"Whether the caller may create an account without the operator key."`
}

func (s *server) serviceRoutes() []*route {
	const tag = "Service"
	return []*route{
		define(operation{
			id: "getHealth", tag: tag, method: http.MethodGet, path: "/healthz", access: everyone,
			summary: "Check that the API answers",
		}, func(_ context.Context, c *call, _ *none) (health, error) {
			return health{Status: "ok", RulesVersion: score.RulesVersion, OpenSignUp: s.SignUp.admits(c.request)}, nil
		}),
		define(operation{
			id: "getOpenAPI", tag: tag, method: http.MethodGet, path: "/openapi.json", access: everyone,
			summary: "Get this description of the API", produces: []string{jsonType},
		}, func(context.Context, *call, *none) (file, error) {
			data, err := s.document()
			return file{contentType: jsonType, data: data}, err
		}),
	}
}
