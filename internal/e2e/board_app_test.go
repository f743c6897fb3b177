package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/solver/notation"
)

// doubleTapper taps buttons twice, and notes which it has seen.
type doubleTapper struct {
	*tab
	seen, tapped []string
}

// wholePage is all that a tap may change, but for the clock.
const wholePage = `JSON.stringify([` + cellNames + `, document.getElementById("deck").innerText, document.getElementById("menu").open,
	[...document.querySelectorAll("[aria-pressed=true], [aria-selected=true]")].map((e) => e.ariaLabel ?? e.innerText), location.hash])`

// twice lets the first tap have its whole effect, which ends with a script giving a text. Only then does
// the second land, however soon by the page's clock. It reports whether that has changed anything.
func (d *doubleTapper) twice(name, script, want string) (changed bool) {
	d.t.Helper()
	at := d.middleOf(buttonElement(name))
	d.seen = append(d.seen, evaluate[[]string](d.tab, `[...document.querySelectorAll("button")]
		.filter((b) => b.offsetWidth && !b.disabled).map((b) => b.ariaLabel ?? b.innerText.trim())`)...)
	d.tapped = append(d.tapped, name)
	settled := func() string {
		d.awaitSaved()
		d.await(`document.querySelectorAll("[aria-busy=true]").length`, "0")
		return evaluate[string](d.tab, "(document.getElementById('toast').replaceChildren(), "+wholePage+")")
	}
	d.click(at, deliberately)
	d.await(script, want)
	before := settled()
	d.click(at, atOnce)
	return settled() != before
}

// once wants the second tap to do nothing.
func (d *doubleTapper) once(name, text string) {
	d.t.Helper()
	if d.twice(name, "document.body.innerText", text) {
		d.t.Errorf("the second tap on %s has changed the page", name)
	}
}

func tapEveryButtonTwice(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	_, link := w.play(needsAChain)
	d, open := &doubleTapper{tab: w.phone(browser, link)}, blanksOf(needsAChain)
	d.awaitDigits(needsAChain)
	d.tapCell(open[0])

	// These stay under the finger, so they count twice.
	for _, digit := range strings.Split("123456789", "") {
		d.twice(digit, cellNames+"[9]", ", "+digit)
		d.awaitDigits(needsAChain)
	}
	d.twice("Undo", cellNames+"[9]", ", 9")
	d.twice("Redo", cellNames+"[9]", ", 9")
	d.twice("Candidates", cellNames+"[9]", "candidates")
	d.awaitCell(9, "column 1, empty")
	for _, name := range []string{"Corner", "Centre", "Colour", "Digit", "Erase"} {
		d.once(name, "")
	}
	d.once("Check", "No mistakes")
	d.once("Close", "Undo")
	d.once("Pause", "Your clock has stopped")
	d.inspect("paused")
	d.once("Play on", "Undo")
	d.once("Rules and settings", "Dark theme")
	d.do(chromedp.KeyEvent(kb.Escape))
	d.once("Hint", "1/")
	d.press("Which technique?")
	d.once("Back", "1/")
	d.press("Which technique?")
	d.once("Why?", "3/")
	d.once("Remove", "4/")
	d.once("Close", "Undo")
	d.press("Hint")
	if evaluate[bool](d.tab, "Boolean("+buttonElement("Skip to the digit")+")") {
		d.press("Skip to the digit")
	}
	d.once("Enter it", "Undo")

	solution := strings.TrimSpace(w.output("solve", "--format", "line", needsAChain))
	d.enter(solution, evaluate[[]int](d.tab, cellNames+`.flatMap((name, cell) => name.endsWith("empty") ? cell : [])`)...)
	d.once("Share result", "Shared")
	d.once("New puzzle", "Medium")
	d.tapCell(0)
	d.press("Hint")
	d.once("Skip to the digit", "Enter it")
	d.tapped = append(d.tapped, "Which technique?", "Next hint") // These are the button Why? by other names.
	for _, name := range d.seen {
		if !slices.Contains(d.tapped, name) {
			t.Errorf("%s was never tapped twice", name)
		}
	}
}

func reloadWithoutANetwork(t *testing.T, browser chromium) {
	w, f, bot := boardWorld(t)
	_, link := w.play(nightPuzzle)
	b, open := w.phone(browser, link), blanksOf(nightPuzzle)
	b.enter(nightSolution, open[:2]...)
	b.awaitSaved()
	evaluate[bool](b, `navigator.serviceWorker.ready.then(() => true)`)

	f.cut()
	f.gone.Store(true)
	b.enter(nightSolution, open[2])
	b.do(chromedp.Reload())
	b.awaitDigits(solvedBut(open[3:]...))
	b.enter(nightSolution, open[3])
	b.awaitText("Offline · 2 kept")
	f.gone.Store(false)
	f.leadTo(bot)
	b.awaitSaved()
	wantText(t, w.answer(w.ada.Slash("play")).Content, "47 cells to go")
}

// stuckOnAChain is a position whose next step removes 1 from r5c8.
const stuckOnAChain = "....72645562.439.7.7.6.53.22.6.3..7.9...2...8.5..1.2.96.57.4.23...25..9682.36..5."

func applyAHint(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	_, link := w.play(stuckOnAChain)
	b := w.phone(browser, link)
	const r5c8, card = 43, `document.getElementById("card-words").innerText`
	b.tapCell(r5c8)
	b.press("Candidates", "Corner", "1", "4", "Digit")
	b.inspect("notes-and-candidates")
	b.do(chromedp.KeyEvent("h"))
	b.await("document.activeElement.innerText", "Which technique?")
	b.press("Which technique?", "Why?")
	b.await(card, "\nRemove 1 from r5c8.")
	b.inspectBothWays("removal")
	b.press("1", "Close")
	b.await(cellNames+"[43].includes('1')", "false")
	b.do(chromedp.Reload())
	b.awaitCell(r5c8, "notes 4, empty")
	b.press("Hint", "Which technique?", "Why?")
	if words := evaluate[string](b, card); strings.Contains(words, "Remove 1 from r5c8") {
		t.Errorf("the next hint is %q", words)
	}

	w.user.Locale = "de"
	message := w.answer(w.ada.Slash("play", discordtest.String("puzzle", needsAChain)))
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(w.boardLink(w.ada, message, "Brett öffnen")))
	b.awaitDigits(needsAChain)
	b.inspectBothWays("german-tools")
	b.press("Tipp", "Welche Technik?", "Warum?")
	b.await(card, "Streich")
	b.inspectBothWays("german-chain")
}

func enterZeros(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	const answer = "0123230110323210"
	row := "[{},{},{},{}]"
	long, _ := notation.LongLink(`{"cells":[` + strings.Repeat(row+",", 3) + row + `],` +
		`"metadata":{"rules":"Use the digits 0 to 3.","norowcol":true,"solution":"` + answer + `"}}`)
	_, link := w.play(long)
	b := w.phone(browser, link)
	b.enter(answer, 0, 1, 6)
	b.press("Candidates")
	b.awaitCell(2, "candidates 2 3 4, empty")
	b.tapCell(3)
	b.press("0")
	b.await("getComputedStyle("+cellElement(3)+".firstChild).textDecorationLine", "underline")
	b.inspect("zeros")
	b.press("Check", "Show where")
	b.awaitCell(3, "wrong, 0")
	b.enter(answer, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14)
	b.awaitText("Solved in")
}
