//go:build browser

package browsertest

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/app/apptest"
)

// newPhone is newBrowser with a narrow window.
func newPhone(t *testing.T) *browser {
	t.Helper()
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(360, 700))
	return b
}

// openOnPhone opens an account's page by its private link.
func openOnPhone(t *testing.T, a *apptest.Account) *browser {
	t.Helper()
	b := newPhone(t)
	b.open(a.URL + "/" + a.Account.Kind.Noun() + "#token=" + a.Token)
	return b
}

func (b *browser) fitsWindow(name string) {
	b.t.Helper()
	if overflow := eval[int](b, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); overflow > 0 {
		b.t.Errorf("%s is %d pixels too wide", name, overflow)
	}
}

// inspect checks that the page fits its window, and saves a picture of it if
// SCREENSHOTS names a folder.
func (b *browser) inspect(name string) {
	b.t.Helper()
	b.fitsWindow(name)
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		picture, err := try(b, chromedp.FullScreenshot(100))
		b.check(err)
		writeFile(b.t, dir, name+".png", picture)
	}
}

// fitsPhone checks the page, and each table that is not meant to scroll.
func (b *browser) fitsPhone() {
	b.t.Helper()
	b.await("driver.idle()")
	cut := eval[[]string](b, `[document.documentElement, ...driver.all(".scroller:not(.pinned *)").filter((each) => each.checkVisibility())]
		.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.ariaLabel ?? location.href)`)
	if len(cut) > 0 {
		b.t.Errorf("these are cut off: %q", cut)
	}
}
