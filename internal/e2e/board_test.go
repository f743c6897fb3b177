package e2e

import (
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	_ "modernc.org/sqlite"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/internal/testing/postgrestest"
)

const openBoard = "Open board"

// The tests share one browser, and take turns, so that they are quick also on a busy machine.
func TestInABrowser(t *testing.T) {
	t.Parallel()
	nodeModule(t, "axe-core")
	browser := startChromium(t)
	for _, test := range []struct {
		name string
		run  func(*testing.T, chromium)
	}{
		{"game", playAWholeGame}, {"last digit", correctTheLastDigit}, {"tools", useTheTools}, {"daily", playADaily}, {"race", runARace}, {"coop", solveTogether},
		{"breaks", playThroughBreaks}, {"links", tryBadLinks}, {"activity", playInsideDiscord}, {"sizes", showOtherPuzzles},
		{"drill", answerADrill}, {"theme", followTheSystemTheme},
		{"night", followANight}, {"behind", findOneselfInARace}, {"double taps", tapEveryButtonTwice},
		{"new button", tapANewButtonTwice}, {"mending", mendAMistake},
		{"reload", reloadWithoutANetwork}, {"removals", applyAHint}, {"zeros", enterZeros},
		{"drawings", showASettersDrawings}, {"blocked cells", seeWhyCellsAreBlocked},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, browser) })
	}
}

func blanksOf(puzzle string) (cells []int) {
	for cell, sign := range puzzle {
		if sign == '.' {
			cells = append(cells, cell)
		}
	}
	return cells
}

// solvedBut returns nightSolution with some cells open.
func solvedBut(cells ...int) string {
	line := []byte(nightSolution)
	for _, cell := range cells {
		line[cell] = '.'
	}
	return string(line)
}

func boardWorld(t *testing.T) (*world, *front, *process) {
	t.Helper()
	w := newWorld(t, discordtest.Config{})
	f := w.newFront()
	return w, f, f.leadTo(w.start(f.env()...))
}

func (w *world) play(puzzle string) (message discordtest.Message, link string) {
	w.t.Helper()
	message = w.answer(w.ada.Slash("play", discordtest.String("puzzle", puzzle)))
	return message, w.boardLink(w.ada, message, openBoard)
}

func (w *world) awaitMessage(part string) discordtest.Message {
	w.t.Helper()
	return (&night{world: w}).await(w.channel, part)
}

func playAWholeGame(t *testing.T, browser chromium) {
	w, _, bot := boardWorld(t)
	message, link := w.play(nightPuzzle)
	b, open := w.phone(browser, link), blanksOf(nightPuzzle)
	b.awaitDigits(nightPuzzle)
	b.inspect("start")

	// The message and the page are one game.
	b.enter(nightSolution, open[0])
	b.awaitSaved()
	message = w.answer(w.ada.Choose(message, "Pick a cell in rows 1–3", "r1c4"))
	wantText(t, w.answer(w.ada.Press(message, "6")).Content, "49 cells to go")
	b.awaitDigits(solvedBut(open[2:]...))

	// A digit, and then its cells.
	b.touch(b.middleOf(`document.getElementById("title")`))
	for _, digit := range "123456789" {
		b.press(string(digit))
		for _, cell := range open[2:] {
			if rune(nightSolution[cell]) == digit {
				b.tapCell(cell)
			}
		}
	}
	b.awaitText("Solved in")
	b.inspect("solved")
	b.press("Share result")
	shared := w.awaitMessage("🟩🟩🟩\n🟩🟩🟩\n🟩🟩🟩")
	wantText(t, shared.Content, w.user.Mention(), "Solved in")
	if _, token, _ := strings.Cut(link, "#"); strings.Contains(bot.log(), token) {
		t.Error("the link is in the log")
	}
}

func correctTheLastDigit(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	_, link := w.play(solvedBut(0))
	b := w.phone(browser, link)
	b.awaitDigits(solvedBut(0))
	b.tapCell(0)
	b.press(nightSolution[1:2])
	b.awaitToast("The grid is full")
	b.press(nightSolution[:1])
	b.awaitText("Solved in")
	if text := evaluate[string](b, `document.getElementById("toast").textContent`); text != "" {
		t.Errorf("the solved board still says %q", text)
	}
}

// needsAChain has no single to begin with.
const needsAChain = "945871236..2934517173256984419625378328497651756318492.31......2....316.5..1....3"

func useTheTools(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	_, link := w.play(nightPuzzle)
	b := w.phone(browser, link)
	b.resize(390, 760)
	b.awaitDigits(nightPuzzle)
	b.enter(nightSolution, 40, 2, 3, 78)

	b.touch(b.middleOf(cellElement(6)), b.middleOf(cellElement(8)))
	b.press("1")
	b.awaitCell(7, "notes 1, empty")
	b.press("Undo")
	b.awaitCell(7, "column 8, empty")
	b.press("Redo", "Corner", "9")
	b.awaitCell(7, "notes 1 9, empty")
	b.touch(b.middleOf(cellElement(10)), b.middleOf(cellElement(11)))
	b.press("Centre", "2", "7", "Colour", "3")
	b.awaitCell(11, "yellow, candidates 2 7, empty")
	b.touch(b.middleOf(cellElement(54)), b.middleOf(cellElement(63)))
	b.press("5", "Digit")
	b.tapCell(40)
	b.inspect("phone-light")
	b.theme("dark")
	b.await("document.documentElement.dataset.theme", "dark")
	b.inspect("phone-dark")

	// The keyboard, a clash, and the check with its reason.
	b.resize(1280, 800)
	b.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowLeft + "7"))
	b.await(cellElement(48)+".ariaInvalid", "true")
	b.inspect("desktop-dark")
	b.press("Check")
	b.awaitText("There is a mistake")
	b.press("Show where")
	b.awaitText("r6c4 can't be 7, because it sees the 7 in r6c1")
	b.awaitCell(48, "wrong, 7")
	b.theme("light")
	b.await("document.documentElement.dataset.theme", "light")
	b.inspect("desktop-check")
	b.do(chromedp.KeyEvent(kb.Delete))
	b.press("Candidates")
	b.awaitCell(48, "candidates 9, empty")
	b.inspect("desktop-light")

	// All of it outlasts the page.
	b.awaitSaved()
	b.resize(360, 640)
	b.do(chromedp.Reload())
	b.awaitCell(11, "yellow, candidates 2 7, empty")
	b.press("Hint", "Which technique?", "Why?")
	const sketched = `document.querySelector(".sketch").childElementCount > 0 ? "some" : "none"`
	b.await(sketched, "some")
	b.inspect("hint")
	b.press("Show the digit", "Enter it")
	b.await(sketched, "none")
	b.awaitSaved()
	wantText(t, w.answer(w.ada.Slash("play")).Content, "46 cells to go, 1 hint used")
	b.press("Rules and settings")
	b.inspect("menu")
}

// The board is drawn again all the time, so that some drawing falls between a change and its event.
func followTheSystemTheme(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	_, link := w.play(nightPuzzle)
	b := w.phone(browser, link)
	b.awaitDigits(nightPuzzle)
	b.tapCell(2)
	evaluate[int](b, `setInterval(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true })))`)
	for _, theme := range slices.Repeat([]string{"dark", "light"}, 5) {
		b.theme(theme)
		b.await("document.documentElement.dataset.theme", theme)
	}
}

func playADaily(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageGuild})
	w.startDaily()
	post := w.awaitMessage("Daily sudoku #1")
	w.user.Locale = "de"
	b := w.phone(browser, w.boardLink(w.ada, w.answer(w.ada.Press(post, "Reveal")), "Brett öffnen"))
	b.awaitCell(0, "Zeile 1, Spalte 1")
	puzzle := evaluate[string](b, cellNames+`.map((name) => /\d$/.exec(name)?.[0] ?? ".").join("")`)
	solution := strings.TrimSpace(w.output("solve", "--format", "line", puzzle))
	b.inspect("german")

	b.press("Prüfen")
	b.awaitText("eine Minute und 2 Punkte")
	b.press("Abbrechen", "Tipp", "Tipp nehmen", "Welche Technik?")
	b.inspect("german-hint")
	b.enter(solution, blanksOf(puzzle)...)
	b.awaitText("8 Punkte")
	b.inspect("german-solved")
	wantText(t, w.awaitMessage("One player has solved it so far").Content, w.user.Mention(), "1 hint")
}

func runARace(t *testing.T, browser chromium) {
	w := newWorld(t, discordtest.Config{})
	f := w.newFront()
	n := startNight(w, "race", f.env())
	f.leadTo(n.bot)
	const markup = "<img src=x>**bob**"
	bob, cy, open := w.AddUser(markup), w.AddUser("cy"), blanksOf(nightPuzzle)
	his, hers := w.phone(browser, w.boardLink(bob.In(n.thread), n.puzzle, openBoard)), w.phone(browser, w.boardLink(cy.In(n.thread), n.puzzle, openBoard))

	his.enter(nightSolution, open[:13]...)
	hers.awaitText(markup + "\n25%")
	hers.awaitDigits(nightPuzzle)
	hers.press("Hint", "Take the hint")
	hers.awaitText("Hint 1 of 3")
	hers.inspect("race")

	his.enter(nightSolution, open[13:]...)
	his.awaitText("Finished in")
	his.awaitText("The round ends in")
	hers.awaitText(markup + "\n✓")
	wantText(t, w.answer(bob.In(n.thread).Slash("answer", discordtest.String("grid", nightSolution))).Content, "Correct")
	w.answer(w.ada.Slash("night end"))
	hers.awaitText("is over")
	his.awaitText("That's place 1")
}

func solveTogether(t *testing.T, browser chromium) {
	w := newWorld(t, discordtest.Config{})
	one, other, database := w.newFront(), w.newFront(), "SUDOKUBOT_DATABASE_URL="+postgrestest.URL(t)
	n := startNight(w, "coop", one.env(database))
	one.leadTo(n.bot)
	other.leadTo(w.launch(other.env(database, "SUDOKUBOT_DISCORD_GATEWAY=false", "SUDOKUBOT_INTERACTIONS_ADDR=127.0.0.1:0")...))
	bob, cy, open := w.AddUser("bob").In(n.thread), w.AddUser("cy").In(n.thread), blanksOf(nightPuzzle)
	his := w.phone(browser, w.boardLink(bob, n.puzzle, openBoard))
	hers := w.phone(browser, strings.Replace(w.boardLink(cy, n.puzzle, openBoard), one.URL, other.URL, 1))
	hers.awaitDigits(nightPuzzle)

	his.enter(nightSolution, open[:3]...)
	hers.enter(nightSolution, open[3:5]...)
	for _, b := range []*tab{his, hers} {
		b.awaitDigits(solvedBut(open[5:]...))
	}
	his.tapCell(40)
	hers.await(`document.querySelector(".pointers").textContent + document.querySelector(".pointers path").getAttribute("d")`, "bobM403.5")
	hers.tapCell(open[5])
	hers.press("4")
	hers.awaitToast("r1c9=4: not right")
	hers.awaitCell(open[5], "empty")
	hers.inspect("coop")

	// The chat plays too.
	var moves []string
	for _, cell := range open[6:] {
		moves = append(moves, string([]byte{'1' + byte(cell/9), '1' + byte(cell%9), nightSolution[cell]}))
	}
	w.answer(w.user.In(n.thread).Slash("answer", discordtest.String("grid", strings.Join(moves, " "))))
	hers.awaitDigits(solvedBut(open[5]))
	hers.enter(nightSolution, open[5])
	his.awaitText("Solved together! Digits placed: 3")
}

func playThroughBreaks(t *testing.T, browser chromium) {
	w, f, bot := boardWorld(t)
	message, link := w.play(nightPuzzle)
	b, open := w.phone(browser, link), blanksOf(nightPuzzle)
	b.enter(nightSolution, open[:4]...)
	b.awaitSaved()

	// Undo reaches the bot, but its answer is lost. If it counted again, another digit would go.
	f.deaf.Store(true)
	b.press("Undo")
	for !strings.Contains(w.answer(w.ada.Slash("play")).Content, "48 cells to go") {
		continue
	}
	f.cut()
	b.enter(nightSolution, open[3:6]...)
	b.awaitDigits(solvedBut(open[6:]...))
	b.awaitText("Offline · 4 kept")
	b.inspect("offline")

	// The page is closed in the tunnel, and a new link finds what it has kept.
	b.do(chromedp.Navigate("about:blank"))
	f.leadTo(bot)
	b.do(chromedp.Navigate(w.boardLink(w.ada, message, openBoard)))
	b.awaitSaved()
	wantText(t, w.answer(w.ada.Slash("play")).Content, "45 cells to go")

	b.enter(nightSolution, open[6:9]...)
	b.awaitSaved()
	bot.kill()
	b.enter(nightSolution, open[9])
	f.leadTo(bot.restart())
	b.awaitSaved()
	w.phone(browser, link).awaitDigits(solvedBut(open[10:]...))
}

func tryBadLinks(t *testing.T, browser chromium) {
	w, f, _ := boardWorld(t)
	_, link := w.play(nightPuzzle)
	_, another := w.play(solvedBut(0, 1))
	board, secret := link[:strings.LastIndex(link, ".")], link[strings.LastIndex(link, "."):]
	b := w.phone(browser, f.URL)
	b.awaitText("to get your link")
	refused := func(link string) {
		t.Helper()
		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
		b.awaitText("This link has expired, or it is not complete")
		if evaluate[int](b, cellNames+".length") > 0 {
			t.Errorf("%s shows a board", link)
		}
	}
	refused(board + "." + strings.Repeat("A", len(secret)-1))
	refused(board + another[strings.LastIndex(another, "."):])
	b.inspect("refused")

	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
	b.awaitDigits(nightPuzzle)
	db, err := sql.Open("sqlite", filepath.Join(w.dir, "sudokubot.db")+"?_pragma=busy_timeout(10000)")
	w.check(err)
	defer db.Close()
	_, err = db.ExecContext(w.ctx, `UPDATE passes SET expires_at = expires_at - 24 * 3600 * 1000`)
	w.check(err)
	refused(link)
}

func playInsideDiscord(t *testing.T, browser chromium) {
	w := newWorld(t, discordtest.Config{Activity: true})
	f := w.newFront()
	f.leadTo(w.start(f.env("SUDOKUBOT_DISCORD_CLIENT_SECRET=" + w.ClientSecret())...))
	if !slices.ContainsFunc(w.Commands(), func(c discordtest.Command) bool { return c.Handler == 2 && c.NameLocalizations["de"] == "starten" }) {
		t.Error("the Entry Point command is gone")
	}
	window := func(page, instance, code string) string {
		return f.URL + "/testdata/discord.html?" + url.Values{"page": {page}, "instance": {instance}, "code": {code}, "application": {w.Bot().ID.String()}}.Encode()
	}
	message := w.answer(w.ada.Slash("play", discordtest.String("puzzle", nightPuzzle)))
	w.answer(w.ada.Slash("play", discordtest.String("difficulty", "easy")))
	launch, err := w.ada.Press(w.answer(w.ada.Press(message, openBoard)), "Play in Discord")
	w.check(err)
	if ack, err := launch.Ack(w.ctx); err != nil || ack.Type != discordtest.CallbackLaunch {
		t.Fatalf("the button was answered with %d: %v", ack.Type, err)
	}

	instance, code := w.ada.OpenActivity()
	b := w.phone(browser, window("/", instance, code))
	b.enter(nightSolution, 2)
	b.awaitDigits(solvedBut(blanksOf(nightPuzzle)[1:]...))
	b.awaitSaved()

	// Discord's own SDK gets as far with the same window, and says the same to it.
	const said = `JSON.stringify(heard.map(([opcode, { v, encoding, client_id, frame_id, cmd, args }]) =>
		[opcode, v, encoding, client_id, frame_id, cmd, Object.entries(args ?? {}).filter(([name]) => name !== "access_token").sort()]))`
	ours := evaluate[string](b, said)
	instance, code = w.ada.OpenActivity()
	b.do(chromedp.Navigate(window("/testdata/sdk.html", instance, code)))
	b.await("window.signedIn", "ada")
	if theirs := evaluate[string](b, said); ours != theirs {
		t.Errorf("the page says\n%s\nbut the SDK says\n%s", ours, theirs)
	}

	// Who comes by the Entry Point gets a new game, but nobody gets into another's instance.
	bob := w.AddUser("bob").In(w.channel)
	own, code := bob.OpenActivity()
	b.do(chromedp.Navigate(window("/", own, code)))
	b.awaitText("Medium")
	_, code = bob.OpenActivity()
	b.do(chromedp.Navigate(window("/", instance, code)))
	b.awaitText("Discord didn't confirm who you are")
}

func showOtherPuzzles(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	_, link := w.play(needsAChain)
	b := w.phone(browser, link)
	b.resize(390, 760)
	b.press("Hint", "Which technique?", "Why?")
	b.await(`document.querySelectorAll(".arrows g").length > 1`, "true")
	b.inspect("chain")
	b.theme("dark")
	b.await("document.documentElement.dataset.theme", "dark")
	b.resize(740, 360)
	b.inspect("sideways-hint")
	b.press("Close")
	b.inspect("sideways")
	b.resize(360, 640)
	for _, kind := range []struct {
		variant string
		size    int
	}{{"killer", 9}, {"kropki", 6}, {"thermo", 9}, {"jigsaw", 4}, {"diagonal", 16}} {
		message := w.answer(w.ada.Slash("play", discordtest.String("difficulty", "easy"), discordtest.String("variant", kind.variant), discordtest.Int("size", kind.size)))
		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(w.boardLink(w.ada, message, openBoard)))
		b.awaitCell(kind.size*kind.size-1, fmt.Sprintf("Row %d, column %[1]d", kind.size))
		b.press("Candidates")
		b.await(cellNames, "candidates")
		b.inspect(kind.variant)
		b.press("Hint", "Which technique?")
		b.awaitText("Look at")
	}
}

func answerADrill(t *testing.T, browser chromium) {
	w, _, _ := boardWorld(t)
	lesson := w.answer(w.ada.Slash("learn", discordtest.String("technique", "x-wing")))
	drill := w.answer(w.ada.Press(lesson, "Practise"))
	b := w.phone(browser, w.boardLink(w.ada, drill, openBoard))
	b.awaitText("X-Wing")
	b.inspect("drill")
	b.missTheDrill()
	b.awaitText("Try again")
	b.inspect("drill-missed")
	b.press("Try again")
	b.awaitText("Tap the cell, then the digit")

	given := evaluate[string](b, cellNames+`.map((name) => /, (\d)$/.exec(name)?.[1] ?? ".").join("")`)
	b.solveTheDrill(w.answer(w.ada.Press(drill, "Show me")).Content)
	b.press("Next drill")
	b.await(cellNames+`.map((name) => /, (\d)$/.exec(name)?.[1] ?? ".").join("") !== "`+given+`"`, "true")
	b.awaitText("Tap the cell, then the digit")
}

func TestDoctorTriesTheBoard(t *testing.T) {
	t.Parallel()
	w, f, bot := boardWorld(t)
	doctor := func(env ...string) string {
		p := w.run([]string{"doctor"}, env...)
		if p.wait() != 0 {
			t.Errorf("doctor fails:\n%s", p.log())
		}
		return p.log()
	}
	wantText(t, doctor(f.env("SUDOKUBOT_DISCORD_CLIENT_SECRET=secret")...), "has the page and its websocket", "Activities are off")
	wantText(t, doctor(), "the web board is off")
	bot.terminate()
	wantText(t, doctor(f.env()...), "does not lead to a running bot")
}
