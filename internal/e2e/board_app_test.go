package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/solver/notation"
)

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

func seeWhyCellsAreBlocked(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	_, link := w.play(".......2...43...965....21..1.....7........432....5..1..6.........597...8.9.68....")
	b := w.phone(browser, link)
	b.press("Hint", "Which technique?", "Why?")
	b.await(`document.querySelector(".marks").textContent`, "555")
	b.inspect("blocked-by-a-box")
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

// mendAMistake reads German, whose buttons are wider.
func mendAMistake(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	w.user.Locale = "de"
	message := w.answer(w.ada.Slash("play", discordtest.String("puzzle", solvedBut(0))))
	b := w.phone(browser, w.boardLink(w.ada, message, "Brett öffnen"))
	b.tapCell(0)
	b.press("3", "Prüfen")
	b.awaitText("Fehler")
	b.awaitToast("Das Gitter ist voll")
	b.inspectBothWays("mistake")
	b.press("Rückgängig")
	b.awaitCell(0, "leer")
	b.press("4", "Prüfen", "Zeig mir, wo")
	b.awaitCell(0, "falsch, 4")
	b.inspect("mistake-shown")
	b.press("Löschen")
	b.awaitCell(0, "leer")
}
