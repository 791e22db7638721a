//go:build browser

package browsertest

import (
	"os"
	"path/filepath"
	"strings"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// open loads a page anew, even if only the fragment differs.
func (b *browser) open(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
	b.await("driver.idle()")
}

func (b *browser) see(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.await("driver.shows(%s)", text)
	}
}

// seeNo is to follow a call that has waited for the page to change.
func (b *browser) seeNo(text string) {
	b.t.Helper()
	if shown := eval[string](b, "driver.text()"); strings.Contains(shown, text) {
		b.t.Errorf("the page shows %q: %s", text, shown)
	}
}

func (b *browser) seePicture(label string) {
	b.t.Helper()
	b.await("driver.pictures(%s)", label)
}

func (b *browser) seeErrorInDialog() {
	b.t.Helper()
	b.await(`document.querySelector("dialog [role=alert]:not([hidden])") !== null`)
}

// key focuses a control by its name, and presses keys.
func (b *browser) key(name, keys string) {
	b.t.Helper()
	b.await("driver.focus(%s)", name)
	b.strike(keys)
}

// strike types as a keyboard does. chromedp.KeyEvent sends each character apart
// from its keydown, where a page cannot prevent it.
func (b *browser) strike(keys string) {
	b.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		down.Text = events[1].Text
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, *event)
			b.check(err)
		}
	}
}

func (b *browser) press(name string) { b.t.Helper(); b.key(name, kb.Enter) }
func (b *browser) tick(name string)  { b.t.Helper(); b.key(name, " ") }

func (b *browser) tab(name string) {
	b.t.Helper()
	b.press(name)
	b.await(`document.querySelector(".tabs [aria-current]").text === %s && driver.idle()`, name)
}

// write replaces what a field holds.
func (b *browser) write(name, text string) {
	b.t.Helper()
	b.await("driver.focus(%s)", name)
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	b.check(err)
}

func (b *browser) choose(name, value string) {
	b.t.Helper()
	b.await("driver.choose(%s, %s)", name, value)
}

// pick gives files to the page as its file chooser does.
func (b *browser) pick(paths ...string) {
	b.t.Helper()
	b.await("driver.idle()")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), paths))
}

// download presses a button, and returns the file that the browser saves.
func (b *browser) download(name string) string {
	b.t.Helper()
	dir := b.t.TempDir()
	_, err := chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allowAndName", DownloadPath: dir, EventsEnabled: new(true),
	})
	b.check(err)
	b.await("driver.focus(%s)", name)
	saved, err := try(b, chromedp.WaitEvent(cdpbrowser.DownloadProgress,
		func(e cdpbrowser.EventDownloadProgress) bool { return e.State == "completed" }, chromedp.KeyEvent(kb.Enter)))
	b.check(err)
	content, err := os.ReadFile(filepath.Join(dir, saved.GUID))
	b.check(err)
	return string(content)
}

// drop drags files or folders from the desktop onto the page.
func (b *browser) drop(paths ...string) {
	b.t.Helper()
	b.await("driver.idle()")
	const copying = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: copying}
	for _, stage := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: stage, X: 200, Y: 300, Data: data})
		b.check(err)
	}
}
