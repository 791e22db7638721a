//go:build browser

package browsertest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pokeriq/pokeriq/internal/account"
	"github.com/pokeriq/pokeriq/internal/app/apptest"
	"github.com/pokeriq/pokeriq/internal/club/clubsample"
	"github.com/pokeriq/pokeriq/internal/club/rating"
	"github.com/pokeriq/pokeriq/internal/web"
)

// hostStyles would wreck a widget that let them in.
const hostStyles = `html { font-size: 40px }
* { color: red !important; font: italic 40px serif !important; text-transform: uppercase; --ink: red; --card: red }
p, svg, table { display: none }`

// startWebsite serves a page from another origin, under styles of its own and
// the policy that docs/widget.md says is enough.
func startWebsite(t *testing.T, api, body string) string {
	t.Helper()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			w.Header().Set("Content-Type", "text/css")
			_, _ = io.WriteString(w, hostStyles)
			return
		}
		w.Header().Set("Content-Security-Policy", strings.ReplaceAll("default-src 'self'; script-src API; connect-src API; "+
			"frame-src API; img-src 'self' API; require-trusted-types-for 'script'", "API", api))
		fmt.Fprintf(w, `<!doctype html><title>A website</title><link rel="stylesheet" href="/site.css">%s`, body)
	}))
	t.Cleanup(site.Close)
	return site.URL
}

func embedLine(club *apptest.Account, attributes string) string {
	return fmt.Sprintf(`<script src="%s/embed.js" async></script><club-iq club="%s" %s></club-iq>`, club.URL, club.Account.ID, attributes)
}

func TestWidgetOnAnotherOrigin(t *testing.T) {
	club := publish(smallClub(t), account.Full)
	iq := apptest.Get[rating.ClubIQ](club, "/clubiq")
	b := newBrowser(t)
	const globals = "Object.keys(globalThis).sort().join()"
	b.open(startWebsite(t, club.URL, ""))
	without := eval[string](b, globals)
	b.open(startWebsite(t, club.URL, embedLine(club, `show="players standings" theme="light"`)+embedLine(club, `theme="dark"`)))
	b.seePicture(fmt.Sprintf("ClubIQ %.1f", *iq.Value))
	b.seePicture("ClubIQ after each of the last 3 nights, against the baseline of 100")
	b.see(*iq.Level, "Active in 90 days 5 Rated all-time 4 Nights counted 3", "Standings", "2 Bo 3")
	b.seeMarkupAsText(" club")
	b.seeMarkupAsText(" ±")
	b.press("How ClubIQ works")
	b.see("cannot compare two")

	looks := eval[string](b, `driver.all(".widget").map(getComputedStyle)
		.map((s) => [s.color, s.backgroundColor, s.fontSize, s.fontStyle, s.textTransform].join(" ")).join("; ")`)
	if want := "rgb(21, 33, 27) rgb(255, 255, 255) 15px normal none; rgb(237, 243, 239) rgb(21, 30, 26) 15px normal none"; looks != want {
		t.Errorf("the light and the dark widget look\n%s, want\n%s", looks, want)
	}
	if with := eval[string](b, globals); with != without {
		t.Errorf("the widget's names reach the host, which has\n%s, and without it\n%s", with, without)
	}
}

func TestWidgetShowsOnlyWhatIsPublished(t *testing.T) {
	club := smallClub(t)
	b := newBrowser(t)
	site := startWebsite(t, club.URL, embedLine(club, `show="players standings"`))

	b.expect(unauthorized)
	b.open(site)
	b.await("driver.text().trim() === %s", "CLUBIQ This club has not published its results.")

	publish(club, account.Summary)
	b.open(site)
	b.see("Nights counted 3")
	content := eval[string](b, `document.querySelector("club-iq").shadowRoot.textContent`)
	for _, name := range []string{"Bo", "Cy", "Di", "Eva"} {
		if strings.Contains(content, name) {
			t.Errorf("a summary names %s: %s", name, content)
		}
	}
}

func TestIframeOnAnotherOrigin(t *testing.T) {
	club := publish(smallClub(t), account.Full)
	b := newBrowser(t)
	frame := fmt.Sprintf(`<iframe src="%s%s?club=%s&amp;show=standings"></iframe>`, club.URL, web.FramePath, club.Account.ID)
	b.open(startWebsite(t, club.URL, frame))
	b.do(chromedp.WaitReady(chromedp.Search("How points are given")))
}

func TestBadgeKeepsMarkupAsText(t *testing.T) {
	club := publish(smallClub(t), account.Summary)
	badge := club.AccountURL("/badge.svg")
	b := newBrowser(t)
	b.open(startWebsite(t, club.URL, `<img src="`+badge+`">`))
	b.await("document.images[0].naturalWidth === 360")

	b.expect("favicon.ico")
	b.open(badge)
	b.await(`document.querySelector("title").textContent.startsWith(%s) && driver.all("[onerror]").length === 0`, markup+" club")
}

func TestWidgetInANarrowColumnOfAPageWithNoDoctype(t *testing.T) {
	club := sampleClub(t)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = io.WriteString(w, `<body style="margin:0;color:white;font-size:40px">`+
			embedLine(club, `show="standings players nights records" season="choose" panel="none" theme="light"`))
	}))
	defer host.Close()
	b := newBrowser(t)
	for _, width := range []int64{240, 300} {
		b.do(chromedp.EmulateViewport(width, 700))
		b.open(host.URL)
		b.see("Past champions")
		b.fitsPhone()
	}
	b.seeNo("Nights counted")
	if got := eval[string](b, `getComputedStyle(driver.all("tbody th")[0]).color`); got != "rgb(21, 33, 27)" {
		t.Errorf("a name has the colour %s", got)
	}
	b.press("Marisol Quint")
	b.see("Head to head")
	b.fitsPhone()
	b.press("‹ Back")
	b.see("Past champions")
}

func TestWidgetOutlivesANightThatCannotBeScored(t *testing.T) {
	club := publish(newAccount(t, account.Club), account.Full)
	club.Must(http.MethodPost, "/seasons", map[string]any{"expression": "pool / buyin"}, nil)
	const freeNight = "2024-02-01,A,1\n2024-02-01,B,2\n2024-02-01,C,3\n2024-02-01,D,4\n"
	club.Upload("results.csv", append(clubsample.CSV(clubsample.Options{Count: 3}), freeNight...))
	b := newBrowser(t)
	b.open(startWebsite(t, club.URL, embedLine(club, `show="standings"`)))
	b.see("Nights counted 4", "1 night could not be scored", "Rank Player")
}

func TestTheIframeIsHighEnough(t *testing.T) {
	club := sampleClub(t)
	b := openClub(t, club, "Publish")
	frame := regexp.MustCompile(`src="([^"]+)".* height="(\d+)"`)
	var frames [][]string
	for _, choice := range []string{
		"Show the standings", "Leave out ClubIQ", "Show the players", "Show the nights", "Show the records", "Let visitors choose the season",
	} {
		b.tick(choice)
		frames = append(frames, frame.FindStringSubmatch(eval[string](b, `driver.all("pre")[2].textContent.replaceAll("&amp;", "&")`)))
	}
	for _, f := range frames {
		height, _ := strconv.ParseInt(f[2], 10, 64)
		b.do(chromedp.EmulateViewport(340, 100))
		b.open(f[1])
		b.see("How points are given")
		// The height allows for a wide font's wrapped lines. With Inter installed, a quarter of it is spare.
		if needed := eval[int64](b, "document.documentElement.scrollHeight"); needed > height || needed < height*7/10 {
			t.Errorf("%s needs %d pixels and gets %d", f[1], needed, height)
		}
	}
}
