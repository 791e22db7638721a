//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"github.com/aws/aws-lambda-go/events"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/player/sample"
	"github.com/pokeriq/pokeriq/internal/store/awstest"
)

// These times are short and spread widely, so each is taken more often.
const (
	coldStartsPerRun = 6
	warmReadsPerRun  = 100
)

// lambda measures the read function under the runtime emulator, on loopback.
func (b *bench) lambda(ctx context.Context) error {
	servers, err := awstest.Start(ctx)
	if err != nil {
		return err
	}
	defer servers.Close()
	stack, err := servers.Create(ctx, "bench", "bench")
	if err != nil {
		return err
	}
	small, err := scoreRequest(ctx, stack, 10_000)
	if err != nil {
		return err
	}
	if err := b.coldStarts(ctx, stack, small); err != nil {
		return err
	}
	large, err := scoreRequest(ctx, stack, 1_000_000)
	if err != nil {
		return err
	}
	return b.warmReads(ctx, stack, small, large)
}

func (b *bench) coldStarts(ctx context.Context, stack awstest.Stack, score request) error {
	firstReply := func(program string, r request) trial {
		return func(ctx context.Context) (cost, error) {
			function, err := b.startFunction(ctx, stack, program)
			if err != nil {
				return cost{}, err
			}
			defer function.Close()
			return r.time(ctx, function)
		}
	}
	health := get("/healthz", "")
	costs, err := medians(ctx, coldStartsPerRun*b.runs,
		firstReply("empty", health), firstReply("read", health), firstReply("read", score))
	if err != nil {
		return err
	}
	printHeading("The read function's first reply, over that of an empty function")
	for i, name := range []string{"health check", "score, from dynalite"} {
		printElapsed(name, costs[i+1], costs[0])
	}
	return nil
}

func (b *bench) warmReads(ctx context.Context, stack awstest.Stack, small, large request) error {
	function, err := b.startFunction(ctx, stack, "read")
	if err != nil {
		return err
	}
	defer function.Close()
	costs, err := medians(ctx, warmReadsPerRun*b.runs,
		func(ctx context.Context) (cost, error) { return small.time(ctx, function) },
		func(ctx context.Context) (cost, error) { return large.time(ctx, function) })
	if err != nil {
		return err
	}
	printHeading("A score read at a million hands, over one at 10,000")
	printElapsed("warm function", costs[1], costs[0])
	return nil
}

func (b *bench) startFunction(ctx context.Context, stack awstest.Stack, program string) (*awstest.Function, error) {
	path, err := filepath.Abs(filepath.Join(b.programs, program, "bootstrap"))
	if err != nil {
		return nil, err
	}
	return stack.StartFunction(ctx, path, stack.Env())
}

// scoreRequest makes a player with so many hands, and returns the request for the score.
func scoreRequest(ctx context.Context, stack awstest.Stack, hands int) (request, error) {
	const handsPerFile = 100_000
	s := stack.Store()
	a := app.New(s, app.Settings{}, slog.New(slog.DiscardHandler))
	head, token, err := a.Accounts.Create(ctx, account.Player, account.Profile{Name: "Bench"})
	if err != nil {
		return request{}, err
	}
	for first := 0; first < hands; first += handsPerFile {
		key := fmt.Sprint(head.Inbox(), first, ".txt")
		text := sample.Text(sample.Options{First: first, Count: min(handsPerFile, hands-first)})
		if err := s.Objects.Put(ctx, key, bytes.NewReader(text)); err != nil {
			return request{}, err
		}
		if err := a.Worker.Ingest(ctx, key, ""); err != nil {
			return request{}, err
		}
	}
	r := get("/v1/"+head.String()+"/score", token)
	r.want = fmt.Sprintf(`"hands":%d,`, hands)
	return r, nil
}

// A request is an event from the gateway.
type request struct {
	event events.APIGatewayV2HTTPRequest
	want  string // in the reply's body
}

func get(path, token string) (r request) {
	r.event.Version, r.event.RawPath, r.event.RequestContext.HTTP.Method = "2.0", path, http.MethodGet
	if token != "" {
		r.event.Headers = map[string]string{"authorization": "Bearer " + token}
	}
	return r
}

// time returns how long the function takes to give the right reply.
func (r request) time(ctx context.Context, function *awstest.Function) (cost, error) {
	event, err := json.Marshal(r.event)
	if err != nil {
		return cost{}, err
	}
	began := time.Now()
	payload, err := function.Invoke(ctx, event)
	took := time.Since(began)
	if err != nil {
		return cost{}, err
	}
	var reply events.APIGatewayV2HTTPResponse
	if json.Unmarshal(payload, &reply) != nil || reply.StatusCode != http.StatusOK || !strings.Contains(reply.Body, r.want) {
		return cost{}, fmt.Errorf("GET %s: the reply is %s", r.event.RawPath, payload)
	}
	return cost{elapsed: took}, nil
}
