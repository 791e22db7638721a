//go:build browser

// Package browsertest drives the pages and the widget in headless Chromium, by
// keyboard, against a real server.
package browsertest

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

//go:embed driver.js
var driver string

// patience bounds one step. Only a failing test waits that long.
const patience = 90 * time.Second

// A browser is one tab. Whatever reaches its console, a breach of a page's
// Content-Security-Policy included, fails the test.
type browser struct {
	t   *testing.T
	ctx context.Context

	mu         sync.Mutex
	complaints []string
	expected   []string
}

func chromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{cmp.Or(os.Getenv("CHROMIUM"), "chromium"), "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal("install Chromium, or set CHROMIUM to its path")
	return ""
}

func newBrowser(t *testing.T) *browser {
	t.Helper()
	// chromedp adds --no-sandbox itself, and only for root.
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium(t)), chromedp.DisableGPU, chromedp.WindowSize(1280, 900), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)...)
	t.Cleanup(stop)
	return newTab(ctx, t)
}

// newTab opens a tab in the browser of ctx.
func newTab(ctx context.Context, t *testing.T) *browser {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)

	b := &browser{t: t, ctx: ctx}
	b.check(chromedp.Listen(ctx, b.note))
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: driver})
	b.check(err)
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.check(err)
	t.Cleanup(b.checkConsole)
	return b
}

func (b *browser) note(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		b.complaints = append(b.complaints, "a call of console."+string(e.Type))
	case *cdplog.EventEntryAdded:
		if e.Entry.Level == cdplog.EntryLevelError || e.Entry.Level == cdplog.EntryLevelWarning {
			b.complaints = append(b.complaints, e.Entry.Text+" "+e.Entry.URL)
		}
	}
}

// expect lets the console say this, as it does of each request that is refused.
func (b *browser) expect(complaint string) { b.expected = append(b.expected, complaint) }

func (b *browser) checkConsole() {
	eval[bool](b, "true") // its reply comes after every earlier event
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, complaint := range b.complaints {
		if !slices.ContainsFunc(b.expected, func(expected string) bool { return strings.Contains(complaint, expected) }) {
			b.t.Errorf("the console says: %s", complaint)
		}
	}
}

func (b *browser) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func try[T any](b *browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	_, err := try(b, chromedp.Steps(steps...))
	b.check(err)
}

func eval[T any](b *browser, expression string) T {
	b.t.Helper()
	value, err := try(b, chromedp.Evaluate[T](expression))
	b.check(err)
	return value
}

// await waits until an expression is true. Each %s in it is a string of args.
func (b *browser) await(format string, args ...string) {
	b.t.Helper()
	literals := make([]any, len(args))
	for i, arg := range args {
		literals[i], _ = json.Marshal(arg) // a string always has a form
	}
	expression := fmt.Sprintf(format, literals...)
	for deadline, ticks := time.Now().Add(patience), time.Tick(20*time.Millisecond); ; <-ticks {
		holds, err := try(b, chromedp.Evaluate[bool](expression)) // it fails while a page is being replaced
		if holds {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("never true: %s (%v)\nThe page shows: %s", expression, err, eval[string](b, "driver.text()"))
		}
	}
}
