package bot

import (
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/sharedtest"
)

// player drives the commands directly, and holds every reply to the limits of a message.
type player struct {
	t     *testing.T
	bot   chat.Handler
	say   locale.Voice
	reply chat.Reply
}

func newPlayer(t *testing.T, language string) *player {
	return &player{t: t, bot: newStage(t).app.handler, say: locale.For(language)}
}

func (p *player) send(req chat.Request) {
	p.t.Helper()
	// The longest id that Discord can give a user, as it is part of each button's id.
	req.User, req.Locale = chat.User{ID: "18446744073709551615"}, string(p.say.Language())
	plan, _ := p.bot.Plan(req)
	p.reply = plan.Run(p.t.Context())
	if err := p.reply.Check(); err != nil || p.reply.Private {
		p.t.Fatalf("%s: %v: %s", req.Name, err, p.reply.Text)
	}
	if strings.HasSuffix(p.reply.Text, "…") || strings.HasSuffix(p.reply.Fallback, "…") {
		p.t.Fatalf("%s: the reply was cut: %s", req.Name, p.reply.Text)
	}
	if len(p.reply.Files) != 1 || p.reply.Files[0].AltText == "" || len(p.reply.Files[0].Data) > 100_000 {
		p.t.Fatalf("%s: no picture of under 100 KB with alt text: %s", req.Name, p.reply.Text)
	}
}

func (p *player) slash(name, puzzle string) {
	p.send(chat.Request{Kind: chat.Slash, Name: name, Options: map[string]string{"puzzle": puzzle}})
}

// goOn presses the button that leads on, and reports whether there was one.
func (p *player) goOn() bool {
	for _, row := range p.reply.Rows {
		if i := slices.IndexFunc(row.Buttons, func(b chat.Button) bool { return b.Style == chat.Primary && !b.Disabled }); i >= 0 {
			p.send(chat.Request{Kind: chat.Press, Name: row.Buttons[i].ID})
			return true
		}
	}
	return false
}

func (p *player) followHints(puzzle string) {
	const mostPresses = 2000
	p.slash("hint", puzzle)
	for presses := 0; presses < mostPresses && p.goOn(); {
		presses++
	}
	if !strings.HasSuffix(p.reply.Text, p.say.Text(locale.Finished)) {
		p.t.Errorf("%s: the hints end with %q", puzzle, p.reply.Text)
	}
}

func (p *player) turnEveryPage(puzzle string) (pages int) {
	for p.slash("explain", puzzle); p.goOn(); {
		pages++
	}
	return pages
}

// needsWing is nearly finished, and needs more than singles.
const needsWing = ".6.517.98.798635.2...9426.7.4.179283821354976397628154...735..993428176575.496..1"

func TestHintsAloneFinishAPuzzle(t *testing.T) {
	t.Parallel()
	newPlayer(t, "de").followHints(needsWing)
}

func TestHintsAloneFinishRatedPuzzles(t *testing.T) {
	rows := sharedtest.Rows(t, "puzzles/rated.tsv")
	if !sharedtest.Full() {
		t.Skip("skipped: 200 puzzles take minutes; set SUDOKUBOT_TEST_FULL=1")
	}
	for half, language := range []string{"en", "de"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, language)
			for i := half; i < 200; i += 2 {
				p.followHints(rows[i*(len(rows)-1)/199][0])
			}
		})
	}
}

func TestEveryPageOfAWalkthroughFits(t *testing.T) {
	t.Parallel()
	puzzles := []string{needsWing}
	if sharedtest.Full() {
		puzzles = append(puzzles, sharedtest.Rows(t, "puzzles/hardest.txt")[0][0], sharedtest.Rows(t, "puzzles/seventeen.txt")[0][0])
	}
	for _, language := range []string{"en", "de"} {
		p := newPlayer(t, language)
		for _, puzzle := range puzzles {
			if pages := p.turnEveryPage(puzzle); pages == 0 || !strings.Contains(p.reply.Text, p.say.PageHeading(pages, pages)) {
				t.Errorf("%s: after %d pages the walkthrough ends with %q", puzzle, pages, p.reply.Text)
			}
		}
	}
}
