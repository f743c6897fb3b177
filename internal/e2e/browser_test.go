package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"example.com/sudokubot/internal/testing/sharedtest"
)

// needs skips a test for what it lacks, unless the environment says that all must be there.
func needs(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("SUDOKUBOT_TEST_BROWSER") != "" {
		t.Fatal("it needs " + what)
	}
	t.Skip("skipped: it needs " + what)
}

func nodeModule(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(sharedtest.Root(), "node_modules", name)
	if _, err := os.Stat(path); err != nil {
		needs(t, "npm ci")
	}
	return path
}

// chromium is a running browser that reaches nothing but loopback.
type chromium struct{ ctx context.Context }

func startChromium(t *testing.T) chromium {
	t.Helper()
	var path string
	for _, name := range []string{os.Getenv("SUDOKUBOT_TEST_BROWSER"), "chromium", "google-chrome", "chromium-browser"} {
		if found, err := exec.LookPath(name); err == nil && path == "" {
			path = found
		}
	}
	if path == "" {
		needs(t, "Chromium")
	}
	allocator, free := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.NoSandbox, chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience), chromedp.StartTimeout(patience),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)...)
	browser, quit := chromedp.NewContext(allocator)
	t.Cleanup(func() {
		quit()
		free()
	})
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return chromium{browser}
}

// tab is a page in a browser profile of its own. When the test ends, it fails if a script has
// thrown, or the page has broken its own policy.
type tab struct {
	t   *testing.T
	ctx context.Context
	// touched is when the page believes that it was last touched.
	touched time.Time
}

const noteFaults = `window.faults = [];
	addEventListener("error", (e) => faults.push(e.message));
	addEventListener("unhandledrejection", (e) => faults.push(String(e.reason)));
	addEventListener("securitypolicyviolation", (e) => faults.push(e.violatedDirective));`

// noteToasts keeps each toast, as it may be gone before a busy machine looks. One that covers a key, a cell or
// a countdown is a fault.
const noteToasts = `window.toasts = [];
	addEventListener("DOMContentLoaded", () => {
		const toast = document.getElementById("toast");
		if (toast) new MutationObserver(() => {
			const own = toast.getBoundingClientRect(), words = toast.textContent;
			const needed = document.querySelectorAll("#deck button, .round, [role=grid], [data-counts-down]");
			const covered = [...needed].find((e) => {
				const { width, left, right, top, bottom } = e.getBoundingClientRect();
				return width && left < own.right && right > own.left && top < own.bottom && bottom > own.top;
			});
			if (words) toasts.push(words);
			if (words && covered) faults.push(words + " covers " + (covered.ariaLabel ?? covered.innerText));
		}).observe(toast, { childList: true });
	});`

// bePatient keeps the page from taking a stalled machine for a lost connection. Only that wait is so long.
const bePatient = `{
	const inTime = setTimeout;
	window.setTimeout = (act, wait, ...more) => inTime(act, wait >= 6000 ? 100 * wait : wait, ...more);
}`

// phone opens a link on a small touch screen.
func (w *world) phone(browser chromium, link string) *tab {
	w.t.Helper()
	ctx, closeTab := chromedp.NewContext(browser.ctx, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
	w.check(chromedp.Do(ctx))
	bounded, cancel := context.WithTimeout(ctx, patience)
	b := &tab{t: w.t, ctx: bounded}
	w.t.Cleanup(func() {
		if faults, _ := chromedp.Run(bounded, chromedp.Evaluate[[]string]("faults")); len(faults) > 0 {
			w.t.Errorf("the page had faults: %q", faults)
		}
		cancel()
		closeTab()
	})
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: noteFaults + noteToasts + bePatient}
	_, err := chromedp.Call(bounded, page.AddScriptToEvaluateOnNewDocument, script)
	w.check(err)
	b.setScreen(360, 640)
	b.theme("light")
	b.do(chromedp.Navigate(link))
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", script, err)
	}
	return result
}

// resize waits until the page has its new size.
func (b *tab) resize(width, height int64) {
	b.t.Helper()
	b.setScreen(width, height)
	b.await(`innerWidth + "x" + innerHeight`, fmt.Sprintf("%dx%d", width, height))
}

func (b *tab) setScreen(width, height int64) {
	b.t.Helper()
	options := []chromedp.EmulateViewportOption{chromedp.EmulateTouch}
	if width < 1000 {
		options = append(options, chromedp.EmulateMobile)
	}
	if screenshots != "" && width < 1000 {
		options = append(options, chromedp.EmulateScale(2))
	}
	b.do(chromedp.EmulateViewport(width, height, options...))
}

func (b *tab) theme(name string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: name}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	if err != nil {
		b.t.Fatal(err)
	}
}

// inPage is the board's document, also where that is in a frame.
const inPage = `(frames[0] ?? window).document`

// await waits until a script gives a text that holds want, and returns that. One that throws gives nothing.
func (b *tab) await(script, want string) string {
	b.t.Helper()
	var last string
	overdue := time.After(patience / 4)
	for {
		got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")"))
		if err == nil && strings.Contains(got, want) {
			return got
		} else if err == nil {
			last = got
		}
		select {
		case <-overdue:
			b.t.Fatalf("%q never came. It was:\n%s", want, last)
		case <-time.After(25 * time.Millisecond):
		}
	}
}

func (b *tab) awaitText(text string) { b.t.Helper(); b.await(inPage+".body.innerText", text) }

func (b *tab) awaitToast(text string) { b.t.Helper(); b.await("toasts", text) }

// cellNames are the names that a screen reader has for the cells.
const cellNames = `[...` + inPage + `.querySelectorAll("[role=grid] [role=gridcell]")].map((cell) => cell.ariaLabel)`

func (b *tab) awaitDigits(line string) {
	b.t.Helper()
	b.await(cellNames+`.map((name) => /, (\w)$/.exec(name)?.[1] ?? ".").join("")`, line)
}

func (b *tab) awaitCell(cell int, name string) {
	b.t.Helper()
	b.await(fmt.Sprintf("%s[%d]", cellNames, cell), name)
}

func (b *tab) awaitSaved() {
	b.t.Helper()
	b.await(inPage+`.getElementById("app").dataset.unconfirmed === "0"`, "true")
}

// middleOf finds an element where a finger can reach it.
func (b *tab) middleOf(element string) *input.TouchPoint {
	b.t.Helper()
	const middle = `((box) => box.width && [box.x + box.width / 2, box.y + box.height / 2])`
	var at input.TouchPoint
	place := b.await(middle+"("+element+".getBoundingClientRect())", ",")
	if _, err := fmt.Sscanf(place, "%g,%g", &at.X, &at.Y); err != nil {
		b.t.Fatal(err)
	}
	return &at
}

func cellElement(cell int) string {
	return fmt.Sprintf(`%s.querySelectorAll("[role=gridcell]")[%d]`, inPage, cell)
}

func buttonElement(name string) string {
	return fmt.Sprintf(`[...%s.querySelectorAll("button")].find((b) => b.offsetWidth && (b.ariaLabel ?? b.innerText.trim()) === %q)`, inPage, name)
}

// The times between two touches. The page is told these, so that a busy machine changes nothing.
const (
	deliberately = time.Second
	slowDouble   = 650 * time.Millisecond
)

// touch puts a finger down on the first point, and moves it through the others.
func (b *tab) touch(points ...*input.TouchPoint) { b.t.Helper(); b.touchAfter(deliberately, points...) }

func (b *tab) touchAfter(gap time.Duration, points ...*input.TouchPoint) {
	b.t.Helper()
	if b.touched = b.touched.Add(gap); gap == deliberately && b.touched.Before(time.Now()) {
		b.touched = time.Now()
	}
	for i := range len(points) + 1 {
		b.touched = b.touched.Add(20 * time.Millisecond)
		event := input.DispatchTouchEventParams{
			Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: points[i:min(i+1, len(points))],
			Timestamp: input.TimeSinceEpoch(float64(b.touched.UnixMilli()) / 1000),
		}
		switch i {
		case 0:
			event.Type = input.DispatchTouchEventTypeTouchStart
		case len(points):
			event.Type = input.DispatchTouchEventTypeTouchEnd
		}
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event); err != nil {
			b.t.Fatal(err)
		}
	}
}

func (b *tab) tapCell(cell int) { b.t.Helper(); b.click(b.middleOf(cellElement(cell)), deliberately) }

// press taps buttons by their names.
func (b *tab) press(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.click(b.middleOf(buttonElement(name)), deliberately)
	}
}

// click taps, and waits for the click that follows a moment later.
func (b *tab) click(at *input.TouchPoint, gap time.Duration) {
	b.t.Helper()
	evaluate[bool](b, inPage+`.defaultView.addEventListener("click", () => (window.clicked = true), { once: true, capture: true }),
		window.clicked = false`)
	b.touchAfter(gap, at)
	b.await(fmt.Sprintf("window.clicked || document.elementFromPoint(%f, %f).disabled", at.X, at.Y), "true")
}

// enter taps the solution's digit into each of the cells.
func (b *tab) enter(solution string, cells ...int) {
	b.t.Helper()
	for _, cell := range cells {
		b.tapCell(cell)
		b.press(solution[cell : cell+1])
	}
}

// screenshots names a folder for pictures of the pages that are inspected.
var screenshots = os.Getenv("SUDOKUBOT_TEST_SCREENSHOTS")

// inspectBothWays inspects the page in landscape too.
func (b *tab) inspectBothWays(name string) {
	b.t.Helper()
	b.inspect(name)
	b.resize(640, 360)
	b.inspect(name + "-sideways")
	b.resize(360, 640)
}

// inspect holds the page as it is to axe-core, and to the size of its screen.
func (b *tab) inspect(name string) {
	b.t.Helper()
	if screenshots != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		if err != nil || os.WriteFile(filepath.Join(screenshots, name+".png"), picture, 0o600) != nil {
			b.t.Fatalf("no screenshot in %s: %v", screenshots, err)
		}
	}
	if outside := evaluate[[]string](b, `[...document.querySelectorAll("#app > * :is(button, a):not(dialog *), [role=grid]")].filter((e) => {
		const box = e.getBoundingClientRect(), room = (e.closest("#card, #deck") ?? document.body).getBoundingClientRect();
		const out = box.left < room.left - 1 || box.top < room.top - 1 || box.right > room.right + 1 || box.bottom > room.bottom + 1;
		return box.width && (out || box.right > innerWidth || box.bottom > innerHeight || e.scrollWidth > e.clientWidth + 1);
	}).map((e) => e.ariaLabel ?? e.innerText)`); len(outside) > 0 {
		b.t.Errorf("%s: %q do not fit", name, outside)
	}
	if !evaluate[bool](b, `"axe" in window`) {
		axe, err := os.ReadFile(nodeModule(b.t, "axe-core/axe.min.js"))
		if err != nil {
			b.t.Fatal(err)
		}
		evaluate[bool](b, string(axe)+"; true")
	}
	if found := evaluate[[]string](b, `axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) =>
		violations.map((v) => v.impact + " " + v.id + ": " + v.nodes.map((n) => n.target).join()))`); len(found) > 0 {
		b.t.Errorf("%s: axe-core finds %q", name, found)
	}
}
