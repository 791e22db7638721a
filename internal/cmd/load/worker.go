package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"

	"github.com/pokeriq/pokeriq/internal/account/jobs"
	"github.com/pokeriq/pokeriq/internal/app"
	"github.com/pokeriq/pokeriq/internal/app/server/servertest"
	"github.com/pokeriq/pokeriq/internal/base/parallel"
	"github.com/pokeriq/pokeriq/internal/base/trace"
	"github.com/pokeriq/pokeriq/internal/store"
	"github.com/pokeriq/pokeriq/internal/store/awsstore"
	"github.com/pokeriq/pokeriq/internal/store/awstest"
)

const workerFlag = "worker"

// An order is work for the ingest function.
type order struct {
	Stack  awstest.Stack
	Events []store.Object
	AtOnce int
	Sweep  bool // afterwards
}

// carryOut gives an order to a process of its own, so that the time and memory
// on the bill are nobody else's.
func carryOut(ctx context.Context, o order) (b bill, err error) {
	input, err := json.Marshal(o)
	if err != nil {
		return b, err
	}
	self, err := os.Executable()
	if err != nil {
		return b, err
	}
	cmd := exec.CommandContext(ctx, self, "-"+workerFlag)
	cmd.Stdin, cmd.Stderr, cmd.Env = bytes.NewReader(input), os.Stderr, append(os.Environ(), o.Stack.Env()...)
	output, err := cmd.Output()
	if err != nil {
		return b, fmt.Errorf("the ingesting process: %w", err)
	}
	err = json.Unmarshal(output, &b)
	b.CPU = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return b, err
}

// work is the other end of carryOut.
func work(ctx context.Context, in io.Reader, out io.Writer) error {
	var o order
	if err := json.NewDecoder(in).Decode(&o); err != nil {
		return err
	}
	m, config := &meter{client: awshttp.NewBuildableClient(), sizes: map[[2]string]int{}}, o.Stack.Config()
	config.HTTPClient = m
	a := app.New(awsstore.New(config, o.Stack.Bucket, o.Stack.Table), app.Settings{}, trace.NewLogger(os.Stderr, slog.LevelWarn))

	var invocations atomic.Int64
	invoke := func(handle func(context.Context) error) (err error) {
		const attempts = 3 // as Lambda makes
		for range attempts {
			invocations.Add(1)
			limited, cancel := context.WithTimeout(ctx, jobs.WorkerLifetime)
			err = handle(limited)
			cancel()
			if err == nil {
				break
			}
		}
		return err
	}
	began := time.Now()
	err := parallel.Each(ctx, o.AtOnce, o.Events, func(_ context.Context, event store.Object) error {
		return invoke(func(ctx context.Context) error { return a.Worker.Ingest(ctx, event.Key, event.Version) })
	})
	if err != nil {
		return err
	}
	if o.Sweep {
		a.Accounts.Clock = func() time.Time { return time.Now().Add(time.Hour) } // when tidying is due
		if err := invoke(a.Worker.Sweep); err != nil {
			return err
		}
	}
	m.bill.Invocations, m.bill.Wall = int(invocations.Load()), time.Since(began)
	m.bill.PeakMemory, err = servertest.PeakMemory(os.Getpid())
	if err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(m.bill)
}
