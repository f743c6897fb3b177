package e2e

import (
	"fmt"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/solver/notation"
)

const (
	smallPuzzle   = "1234341221.3...1"
	smallSolution = "1234341221434321"
)

// fogLink is a 4x4 of which only r1c1 shows. Under its fog are a given in r4c4, and a cage with a 7.
func fogLink(t *testing.T) string {
	link, ok := notation.LongLink(`{"cells":[[{"value":1},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{"value":1}]],` +
		`"regions":[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],` +
		`"cages":[{"cells":[[3,0],[3,1]],"value":"7"}],"foglight":[[0,0]],` +
		`"metadata":{"title":"Mist","rules":"A cage shows its sum.","solution":"` + smallSolution + `"}}`)
	if !ok {
		t.Fatal("there is no link")
	}
	return link
}

// followANight has two players stay on the page from the lobby to the podium. One of them reads German.
func followANight(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	n, text := &night{world: w}, discordtest.String
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageEvents})
	host := func(command string, options ...discordtest.Option) { w.answer(w.ada.Slash(command, options...)) }
	endRound := func() { host("night end", discordtest.Bool("round", true)) }
	host("night create", text("mode", "race"), text("puzzle", warmUp), text("start", "in 2h"), discordtest.Int("teams", 2))
	host("night add", text("mode", "coop"), text("puzzle", smallPuzzle))
	host("night add", text("mode", "race"), text("puzzle", fogLink(t)))
	host("night add", text("mode", "quiz"), text("puzzle", nightPuzzle), discordtest.Int("minutes", 20))
	announcement, bob, cy := n.await(w.channel, "`4.` Quiz"), w.AddUser("bob"), w.AddUser("cy")
	cy.Locale = "de"
	his := w.phone(browser, w.boardLink(bob.In(w.channel), announcement, openBoard))
	hers := w.phone(browser, w.boardLink(cy.In(w.channel), announcement, openBoard))
	his.awaitText("2 PLAYERS HAVE JOINED")
	his.awaitText("Race · Round 1 of 4 starts in 1:5")
	evaluate[bool](his, "window.stayed = true")
	hers.inspectBothWays("lobby")

	host("night start")
	his.awaitDigits(warmUp)
	his.enter(warmUpSolution, blanksOf(warmUp)...)
	his.awaitText("The round ends in")
	endRound()
	his.awaitText("That's place 1")
	his.awaitText("Co-op · Round 2 of 4 starts in")
	host("night extend") // A busy machine may need longer than the break.
	hers.awaitText("bob")
	hers.inspectBothWays("between")

	host("night start")
	his.awaitDigits(smallPuzzle)
	hers.awaitDigits(smallPuzzle)
	his.enter(smallSolution, blanksOf(smallPuzzle)...)
	his.awaitText("Red has won the round")
	hers.awaitText("Rot\n✓")
	hers.inspectBothWays("teams")
	hers.enter(smallSolution, blanksOf(smallPuzzle)...)
	hers.awaitText("Blau ist fertig, auf Platz 2")
	his.awaitText("Race · Round 3 of 4 starts in")

	host("night start")
	raceThroughFog(his)
	hers.awaitDigits("1...............")
	thread := w.channel.Threads()[0]
	if post := n.await(thread, "Round 3 of 4"); strings.Contains(fmt.Sprint(post.Components), "SudokuPad") {
		t.Error("the round's message leads to all the clues")
	}
	endRound()
	his.awaitText("Quiz · Round 4 of 4 starts in")

	host("night start")
	his.awaitText("What goes in")
	hers.awaitText("Quiz")
	hers.inspectBothWays("quiz")
	asked := evaluate[[2]int](his, `/r(\d)c(\d)/.exec(document.getElementById("card").innerText).slice(1).map(Number)`)
	cell := (asked[0]-1)*9 + asked[1] - 1
	digit := nightSolution[cell : cell+1]
	his.press(digit)
	his.awaitText("Your answer is " + digit)
	his.awaitCell(cell, ", "+digit)
	hers.awaitCell(cell, "leer")
	if strings.Contains(evaluate[string](his, "document.body.innerText"), "right") {
		t.Error("the quiz tells who is right while it runs")
	}
	endRound()
	his.awaitText("You were right")
	his.await(`document.querySelector(".podium").innerText`, "🥇\n🔴 bob")
	his.awaitText("Back to Discord")
	his.inspect("podium-english")
	hers.await(`document.querySelector(".podium").innerText`, "🥈\n🔵 cy")
	hers.awaitCell(cell, ", "+digit)
	hers.inspectBothWays("podium")
	his.await("window.stayed", "true")
}

func raceThroughFog(b *tab) {
	const cage = `document.querySelectorAll(".cage-label").length`
	b.awaitDigits("1...............")
	b.await(cage, "0")
	b.tapCell(1)
	b.press("3")
	b.awaitToast("costs 30 s")
	b.awaitCell(2, "under fog")
	b.enter(smallSolution, 1)
	b.awaitCell(2, "column 3, empty")
	b.press("Candidates")
	b.awaitCell(2, "candidates 3 4, empty")
	b.awaitCell(3, "column 4, under fog, empty")
	b.inspect("fog")
	b.enter(smallSolution, 2, 3, 4, 5, 6, 7, 8)
	b.await(cage, "1")
	b.enter(smallSolution, 9, 10)
	b.awaitCell(15, "given, 1")
	b.enter(smallSolution, 11, 12, 13, 14)
	b.awaitText("Finished in")
}

// findOneselfInARace has so many players ahead that their chips do not all fit.
func findOneselfInARace(t *testing.T, browser chromium) {
	w := newWorld(t, discordtest.Config{})
	f := w.newFront()
	n := startNight(w, "race", f.env())
	f.leadTo(n.bot)
	for _, name := range []string{"Alexandrina", "Bartholomew", "Constantine", "Dorothea"} {
		n.solve(name, n.thread)
	}
	b := w.phone(browser, w.boardLink(w.AddUser("eve").In(n.thread), n.puzzle, openBoard))
	b.awaitText("Dorothea")
	b.tapCell(2)
	f.cut()
	b.awaitText("Offline")
	b.press("Hint", "Take the hint")
	b.awaitToast("This needs a connection")
	b.await(`document.querySelector("#players .me").getBoundingClientRect().right <= innerWidth`, "true")
	b.inspect("race-behind")
}
