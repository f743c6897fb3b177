package e2e

import (
	"testing"

	"example.com/sudokubot/internal/testing/discordtest"
)

func (w *world) replyWith(text string, to discordtest.Message) discordtest.Message {
	w.t.Helper()
	return w.replyTo(w.channel, w.ada.Post(discordtest.Post{Content: text, ReplyTo: to.ID}))
}

func TestAConversationGoesOnInAnotherProcess(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	bot := w.start()
	nudge := w.answer(w.ada.Slash("hint", discordtest.String("puzzle", easy)))
	wantText(t, w.replyWith("why?", nudge).Content, "Where can 8 go in box 2?")

	bot.terminate()
	w.start()
	digit := w.replyTo(w.channel, w.ada.Say(w.Bot().Mention()+" next"))
	wantText(t, digit.Content, "r1c6 is 8")
	wantText(t, w.replyWith("thanks!", digit).Content, "welcome")
	wantText(t, w.replyWith("next", nudge).Content, "A digit has only one place left")
}

func TestAReplyThatDiscordKeepsBackGetsButtons(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{DenyMessageContent: true})
	w.start()
	nudge := w.answer(w.ada.Slash("hint", discordtest.String("puzzle", easy)))
	offer := w.replyWith("why?", nudge)
	wantText(t, offer.Content, "doesn't show me what you wrote")
	wantText(t, w.replyWith("why?", offer).Content, "Where can 8 go in box 2?")
}
