package e2e

import (
	"regexp"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	easy       = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	easyRow    = "1 | 5 3 4 | 6 7 8 | 9 1 2 |"
	hard       = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	hardRow    = "1 | 8 1 2 | 7 5 3 | 6 4 9 |"
	ambiguous  = "349618572782359...651742389273895...195476238864231957527164893918523764436987125"
	unresolved = "6 cells are unresolved"
)

func (w *world) solve(puzzle string, options ...discordtest.Option) discordtest.Message {
	w.t.Helper()
	return w.answer(w.ada.Slash("solve", append(options, discordtest.String("puzzle", puzzle))...))
}

func TestSlashCommand(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.start()

	solved := w.solve(easy)
	wantText(t, solved.Content, "```", easyRow, "Solved")
	if solved.Ephemeral() || strings.Contains(solved.Content, "||") {
		t.Errorf("an answer that was asked for is hidden: %+v", solved)
	}
	wantText(t, w.solve(ambiguous).Content, "2 | 7 8 2 | 3 5 9 | . . . |", unresolved, "r2c7 `46`")
	// The stand-in refuses a message that is too long.
	wantText(t, w.solve(strings.Repeat(".", 81)).Content, "81 cells are unresolved", "r1c1", "r9c9")

	short := w.solve(easy[:80])
	wantText(t, short.Content, "80 cells")
	if private := w.solve(easy, discordtest.Bool("private", true)); !private.Ephemeral() || !short.Ephemeral() {
		t.Error("a private answer or a complaint is shown to everyone")
	}
	wantText(t, w.answer(w.ada.Slash("help")).Content, "/solve")
}

var spoilers = regexp.MustCompile(`(?s)\|\|.*?\|\|`)

func TestPlainMessage(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.start()
	thread := w.channel.AddThread("help")
	for _, tc := range []struct {
		name, prefix string
		channel      *discordtest.Channel
		hidden       bool
	}{
		{"channel", "", w.channel, true},
		{"thread", "", thread, true},
		{"mention", w.Bot().Mention() + " ", w.channel, false},
		{"direct", "", w.user.DM(), false},
	} {
		for puzzle, want := range map[string]struct{ verdict, answer string }{
			easy:      {"Solved", easyRow},
			ambiguous: {unresolved, "r2c7 `46`"},
		} {
			reply := w.replyTo(tc.channel, w.user.In(tc.channel).Say(tc.prefix+puzzle))
			visible := spoilers.ReplaceAllString(reply.Content, "")
			wantText(t, reply.Content, want.answer)
			wantText(t, visible, want.verdict)
			if strings.Contains(visible, want.answer) == tc.hidden || strings.Contains(visible, "```") == tc.hidden {
				t.Errorf("%s: want hidden = %v in:\n%s", tc.name, tc.hidden, reply.Content)
			}
		}
	}
}

func TestWithoutHistoryPermission(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.expectRefusals = true
	w.channel.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.ReadMessageHistory)
	w.start()
	reply, err := w.channel.WaitReply(w.ctx, w.ada.Say(easy))
	w.check(err)
	wantText(t, reply.Content, easyRow)
}

func TestRevealWorksAfterARestart(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	bot := w.start()
	stuck := w.solve(hard)
	bot.restart()
	revealed := w.answer(w.AddUser("bob").In(w.channel).Press(stuck, "Reveal"))
	wantText(t, revealed.Content, hardRow, "search")
	if !revealed.Ephemeral() {
		t.Error("the solution is shown to everyone")
	}
}

func TestGerman(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.user.Locale = "de"
	w.start()
	wantText(t, w.solve(ambiguous).Content, "6 Felder sind offen")
	direct := w.user.DM()
	wantText(t, w.replyTo(direct, w.user.In(direct).Say(easy)).Content, "Gelöst")

	wantText(t, w.replyTo(w.channel, w.ada.Say(easy)).Content, "Solved")
	w.guild.SetLocale("de")
	wantText(t, w.replyTo(w.channel, w.ada.Say(easy)).Content, "Gelöst")

	for _, command := range w.Commands() {
		if command.Description != "" && command.DescriptionLocalizations["de"] == "" {
			t.Errorf("/%s has no German description", command.Name)
		}
	}
}

func TestSilentOnChatAndToBots(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	bot := w.start()
	other := w.AddUser("other")
	other.Bot = true
	w.ada.Say("good morning, I scored 123 points")
	other.In(w.channel).Say(w.Bot().Mention() + " " + easy)
	w.ada.Post(discordtest.Post{Content: easy, Webhook: true})
	// Events are taken in order and finished before the exit, so nothing can come later.
	w.replyTo(w.channel, w.ada.Say(easy))
	bot.terminate()
	if said := w.botMessages(w.channel); len(said) != 1 {
		t.Errorf("the bot spoke %d times: %+v", len(said), said)
	}
}

func TestUnknownComponentDoesNoHarm(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.start()
	odd := w.ada.Post(discordtest.Post{Content: easy, Components: []discordtest.Component{{Type: 99}}})
	wantText(t, w.replyTo(w.channel, odd).Content, easyRow)
	wantText(t, w.solve(easy).Content, easyRow)
}
