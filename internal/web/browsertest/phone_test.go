//go:build browser

package browsertest

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

// openOnPhone opens an account's page, by its private link, in a narrow window.
func openOnPhone(t *testing.T, a *apptest.Account) *browser {
	t.Helper()
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(375, 700))
	b.open(a.URL + "/" + a.Account.Kind.Noun() + "#token=" + a.Token)
	return b
}

// inspect checks that the page fits its window, and saves a picture of it if
// SCREENSHOTS names a folder.
func (b *browser) inspect(name string) {
	b.t.Helper()
	if overflow := eval[int](b, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); overflow > 0 {
		b.t.Errorf("%s is %d pixels too wide", name, overflow)
	}
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		picture, err := try(b, chromedp.FullScreenshot(100))
		b.check(err)
		writeFile(b.t, dir, name+".png", picture)
	}
}
