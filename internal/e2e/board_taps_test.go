package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/sudokubot/internal/testing/discordtest"
)

// doubleTapper taps twice whatever buttons it finds, so a new one needs no line here. It notes which it has seen.
type doubleTapper struct {
	*tab
	seen, tapped []string
}

// wholePage is all that a tap may change, but for the clock.
const wholePage = `JSON.stringify([` + cellNames + `, document.getElementById("deck").innerText, location.hash,
	document.getElementById("menu").open,
	[...document.querySelectorAll("[aria-pressed=true], [aria-selected=true]")].map((e) => e.ariaLabel ?? e.innerText)])`

// settled returns the whole page, once the server has dealt with all that it has sent.
func (d *doubleTapper) settled() string {
	d.t.Helper()
	const idle = `document.querySelector("#app[data-unconfirmed='0']:not([hidden], [data-asked])")`
	return d.await(idle+" && "+wholePage, "Row")
}

// buttons names those that a finger can reach.
func (d *doubleTapper) buttons() []string {
	d.t.Helper()
	d.settled()
	names := evaluate[[]string](d.tab, `[...(document.querySelector("dialog[open]") ?? document)
		.querySelectorAll("button")].filter((b) => b.offsetWidth && !b.disabled)
		.map((b) => b.ariaLabel ?? b.innerText.trim())`)
	d.seen = append(d.seen, names...)
	return names
}

// twice lets the first tap have its whole effect. Only then does the second land, however soon by the
// page's clock. It may count only if the same button is still under the finger.
func (d *doubleTapper) twice(name string) {
	d.t.Helper()
	d.tapped = append(d.tapped, name)
	at := d.middleOf(buttonElement(name))
	underFinger := fmt.Sprintf(`document.elementFromPoint(%f, %f).closest("button")`, at.X, at.Y)
	evaluate[bool](d.tab, "Boolean(window.first = "+underFinger+")")
	d.click(at, deliberately)
	before, stays := d.settled(), evaluate[bool](d.tab, "first === "+underFinger)
	d.click(at, slowDouble)
	if d.settled() != before && !stays {
		d.t.Errorf("the second tap on %s has changed the page", name)
	}
}

// eachAfter presses some buttons, and then taps twice one that it has not tapped yet. It goes on until
// none is left, and closes what has opened in between.
func (d *doubleTapper) eachAfter(presses ...string) {
	d.t.Helper()
	for left := 2; left > 1; {
		d.press(presses...)
		names := slices.DeleteFunc(d.buttons(), func(name string) bool { return slices.Contains(d.tapped, name) })
		if left = len(names); left > 0 {
			d.twice(names[0])
		}
		if slices.Contains(d.buttons(), "Play on") {
			d.twice("Play on")
		}
		d.do(chromedp.KeyEvent(kb.Escape))
	}
}

func tapEveryButtonTwice(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	_, link := w.play(needsAChain)
	d := &doubleTapper{tab: w.phone(browser, link)}
	visit := func(link string) { d.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link)) }
	d.tapCell(9)
	d.eachAfter()
	d.eachAfter("Rules and settings")
	d.tapCell(9)
	d.press("Digit", "1")
	d.eachAfter("Check")

	_, link = w.play(stuckOnAChain)
	visit(link)
	d.press("Hint")
	for _, name := range []string{"Which technique?", "Back", "Which technique?", "Why?", "Remove", "Close"} {
		d.twice(name)
	}
	d.press("Hint")
	for names := d.buttons(); !slices.Contains(names, "Enter it"); names = d.buttons() {
		d.twice(evaluate[string](d.tab, `document.querySelector("#card .main").innerText`))
	}
	d.twice("Enter it")

	_, link = w.play(solvedBut(0))
	visit(link)
	d.press("Hint")
	d.twice("Skip to the digit")
	d.press("Enter it")
	d.awaitText("Solved in")
	d.eachAfter()

	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageGuild})
	w.startDaily()
	visit(w.boardLink(w.ada, w.answer(w.ada.Press(w.awaitMessage("Daily sudoku #1"), "Reveal")), openBoard))
	d.eachAfter("Check")
	puzzle := evaluate[string](d.tab, cellNames+`.map((name) => /\d$/.exec(name)?.[0] ?? ".").join("")`)
	// Until the board changes, the check has paid for the hint too.
	d.enter(w.output("solve", "--format", "line", puzzle), blanksOf(puzzle)[0])
	d.eachAfter("Hint")

	drill := w.answer(w.ada.Press(w.answer(w.ada.Slash("learn", discordtest.String("technique", "x-wing"))), "Practise"))
	visit(w.boardLink(w.ada, drill, openBoard))
	d.missTheDrill()
	for _, name := range []string{"Try again", "Nudge", "Show me"} {
		d.buttons()
		d.twice(name)
	}
	d.eachAfter()

	for _, name := range d.seen {
		if !slices.Contains(d.tapped, name) {
			t.Errorf("%s was never tapped twice", name)
		}
	}
	wantText(t, strings.Join(d.tapped, "\n"),
		"Cancel", "Take the hint", "Check anyway", "Show where", "Try again", "Next drill")
}

// missTheDrill picks a digit that is no candidate, and so never the answer.
func (b *tab) missTheDrill() {
	b.t.Helper()
	b.awaitText("Tap the cell, then the digit")
	pick := evaluate[[2]int](b, `{ const names = `+cellNames+`;
		const cell = names.findIndex((name) => name.includes("candidates"));
		[cell, [1, 2, 3, 4, 5, 6, 7, 8, 9].find((digit) => !names[cell].split("candidates")[1].includes(digit))] }`)
	b.tapCell(pick[0])
	b.press(fmt.Sprint(pick[1]))
}

// solveTheDrill picks the first removal that an explanation names.
func (b *tab) solveTheDrill(explanation string) {
	b.t.Helper()
	removal := regexp.MustCompile(`(\d) from r(\d)c(\d)`).FindStringSubmatch(explanation)
	b.tapCell(int(removal[2][0]-'1')*9 + int(removal[3][0]-'1'))
	b.press(removal[1])
}

// tapANewButtonTwice lays a button that the page knows nothing of over a key. It goes when it is tapped.
func tapANewButtonTwice(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	_, link := w.play(nightPuzzle)
	d := &doubleTapper{tab: w.phone(browser, link)}
	d.tapCell(2)
	at := d.middleOf(buttonElement("4"))
	evaluate[bool](d.tab, fmt.Sprintf(`{
		const button = Object.assign(document.createElement("button"), { textContent: "New" });
		button.onclick = () => button.remove();
		Object.assign(button.style, { position: "fixed", left: "%fpx", top: "%fpx", translate: "-50%% -50%%" });
		Boolean(document.body.appendChild(button));
	}`, at.X, at.Y))
	d.twice("New")
	d.click(at, deliberately)
	d.awaitCell(2, ", 4")
}
