package api

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pokeriq/pokeriq/internal/base/refusal"
	"github.com/pokeriq/pokeriq/internal/base/trace"
)

const failureType = "application/problem+json"

// A failure is the body of every error reply, in the form of RFC 9457.
type failure struct {
	Type      string       `json:"type" doc:"Always about:blank; go by code."`
	Title     string       `json:"title" doc:"The status in words."`
	Status    int          `json:"status"`
	Code      string       `json:"code" doc:"A stable name for the cause."`
	Detail    string       `json:"detail" doc:"The cause in plain words, fit to show."`
	Errors    []inputError `json:"errors,omitempty" doc:"Each thing that is wrong with the input."`
	RequestID string       `json:"request_id" doc:"Finds the request in the operator's logs."`
}

type inputError struct {
	Location string `json:"location" doc:"Such as query.limit or body.name."`
	Message  string `json:"message"`
}

func newFailure(status int, code, detail string) *failure {
	return &failure{Type: "about:blank", Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

// invalidInput words what huma's validation found.
func invalidInput(objection *huma.ErrorModel) *failure {
	f := newFailure(objection.Status, "invalid_request", "The request is not valid: "+objection.Detail+".")
	const mostListed = 20
	var causes []string
	for _, e := range objection.Errors[:min(len(objection.Errors), mostListed)] {
		if e != nil {
			cause := inputError{Location: fmt.Sprintf("%.200s", e.Location), Message: fmt.Sprintf("%.500s", e.Message)}
			f.Errors, causes = append(f.Errors, cause), append(causes, cause.Location+": "+cause.Message)
		}
	}
	if len(causes) > 0 {
		f.Detail = "The request is not valid: " + strings.Join(causes, "; ") + "."
	}
	return f
}

var statusOf = [...]int{
	refusal.Invalid:         http.StatusUnprocessableEntity,
	refusal.Unauthenticated: http.StatusUnauthorized,
	refusal.Forbidden:       http.StatusForbidden,
	refusal.NotFound:        http.StatusNotFound,
	refusal.Conflict:        http.StatusConflict,
	refusal.TooLarge:        http.StatusRequestEntityTooLarge,
	refusal.OverQuota:       http.StatusTooManyRequests,
	refusal.Incomplete:      http.StatusBadRequest,
	refusal.WrongMethod:     http.StatusMethodNotAllowed,
	refusal.WrongMediaType:  http.StatusUnsupportedMediaType,
	refusal.Busy:            http.StatusServiceUnavailable,
}

// writeError is the one place where errors become replies. It returns the status.
func (s *server) writeError(w http.ResponseWriter, r *http.Request, err error) int {
	f := s.failureOf(r, err)
	f.RequestID = trace.ID(r.Context())
	if refused, ok := errors.AsType[*refusal.Error](err); ok && refused.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(refused.RetryAfter.Seconds()))))
	}
	if f.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	w.Header().Set("Cache-Control", "no-store")
	data, _ := marshal(f) // it holds only strings and numbers
	send(w, f.Status, file{contentType: failureType, data: data})
	return f.Status
}

func (s *server) failureOf(r *http.Request, err error) *failure {
	if objection, ok := errors.AsType[*huma.ErrorModel](err); ok {
		return invalidInput(objection)
	}
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		f := newFailure(statusOf[refused.Kind], refused.Code, refused.Message)
		if refused.Parameter != "" {
			f.Errors = []inputError{{"query." + refused.Parameter, refused.Message}}
		} else if refused.Field != "" && !isRead(r) {
			f.Errors = []inputError{{"body." + refused.Field, refused.Message}}
		}
		return f
	}
	ctx := r.Context()
	if errors.Is(ctx.Err(), context.Canceled) {
		const clientClosedRequest = 499
		return newFailure(clientClosedRequest, "cancelled", "The request was cancelled.")
	}
	s.Log.ErrorContext(ctx, "request failed", "error", err)
	return newFailure(http.StatusInternalServerError, "internal",
		fmt.Sprintf("Something went wrong on our side. Try again; if it lasts, tell the operator of request %s.", trace.ID(ctx)))
}
