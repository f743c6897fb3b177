package e2e

import (
	"strings"
	"testing"

	"example.com/sudokubot/solver/notation"
)

// drawnFaults lists what is wrong with the picture of showASettersDrawings.
const drawnFaults = `(() => {
	const one = (selector) => document.querySelector(selector), all = (selector) => [...document.querySelectorAll(selector)];
	const isOver = (a, b) => Boolean(b.compareDocumentPosition(a) & Node.DOCUMENT_POSITION_FOLLOWING);
	const clue = all(".drawings text").find((text) => text.textContent === "17"), top = all(".drawings").pop();
	const rowNumbers = all(".coordinates text").slice(4).map((text) => text.getBoundingClientRect().right);
	return Object.entries({
		"dashes": one(".drawings path[stroke-dasharray]"),
		"sum of a cage without an outline": one(".cage-label").getAttribute("fill") === "currentColor",
		"colours over drawings": isOver(one(".colours"), top) && isOver(one(".tints"), top),
		"rim of marks": getComputedStyle(one(".marks text")).stroke !== "none",
		"rim of digits": getComputedStyle(one("[role=gridcell] span")).textShadow !== "none",
		"row numbers clear of clues": Math.max(...rowNumbers) < clue.getBoundingClientRect().left,
	}).filter(([, holds]) => !holds).map(([name]) => name);
})()`

func showASettersDrawings(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	const row = "[{},{},{},{}]"
	long, _ := notation.LongLink(`{"cells":[` + strings.Repeat(row+",", 3) + row + `],
		"metadata":{"rules":"Follow the map.","solution":"1234341221434321","bgimage":"https://pictures.example/map.png"},
		"cages":[{"cells":[[3,3]],"value":81,"outlineC":"#0000"}],
		"lines":[{"wayPoints":[[2.5,0.5],[2.5,3.5]],"color":"#00f","thickness":4,"stroke-dasharray":"8"}],
		"overlays":[{"center":[0.5,0.5],"width":1,"height":1,"backgroundColor":"#000000"},
			{"center":[1.5,-0.3],"text":"17","fontSize":28}]}`)
	_, link := w.play(long)
	b := w.phone(browser, link)
	b.awaitText("background picture")
	b.press("Candidates")
	b.awaitCell(0, "candidates 1 2 3 4, empty")
	if faults := evaluate[[]string](b, drawnFaults); len(faults) > 0 {
		t.Errorf("the picture fails in: %q", faults)
	}
	b.inspect("drawings")
	b.click(b.middleOf(`document.getElementById("rules-line")`), deliberately)
	b.awaitText("Open in SudokuPad")
	b.await(`document.getElementById("elsewhere").href`, "https://sudokupad.app/scl")
	b.inspect("drawings-menu")
}
