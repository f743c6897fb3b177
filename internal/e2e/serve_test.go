package e2e

import (
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

func TestBadToken(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.expectRefusals = true
	wrong := w.Token() + "x"
	bot := w.launch("SUDOKUBOT_DISCORD_TOKEN=" + wrong)
	if status := bot.wait(); status != 2 || strings.Contains(bot.log(), wrong) {
		t.Errorf("exit status %d, or the token is in the log", status)
	}
	wantText(t, bot.log(), "token is not valid", "Reset Token")
}

func TestMessageContentIntentOff(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{DenyMessageContent: true})
	bot := w.start()
	wantText(t, bot.log(), "Privileged Gateway Intents > Message Content Intent")
	wantText(t, w.solve(easy).Content, easyRow)
	wantText(t, w.replyTo(w.channel, w.ada.Say(w.Bot().Mention()+" "+easy)).Content, easyRow)
}

func TestSIGTERMFinishesRepliesInFlight(t *testing.T) {
	t.Parallel()
	// The limit holds the second reply back.
	w := newWorld(t, discordtest.Config{ChannelLimit: discordtest.RateLimit{Requests: 1, Per: 2 * time.Second}})
	bot := w.start()
	w.ada.Say(easy)
	w.ada.Say(ambiguous)
	w.answer(w.user.In(w.user.DM()).Slash("help")) // By now both have arrived.
	bot.terminate()
	if said := w.botMessages(w.channel); len(said) != 2 {
		t.Errorf("%d of 2 replies were sent", len(said))
	}
}

func TestResumesAndAnswersWhatItMissed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	bot := w.start()
	w.Disconnect(4000)
	wantText(t, w.replyTo(w.channel, w.ada.Say(easy)).Content, easyRow)
	bot.waitLog("resumed")
	if stats := w.Gateway(); stats.Identifies != 1 || stats.Resumes != 1 {
		t.Errorf("got %+v, want one Identify and one Resume", stats)
	}
}

func TestLogHoldsNoTokenAndNoText(t *testing.T) {
	t.Parallel()
	// Every response comes too late, and every post is forbidden, so that there are failures to log.
	w := newWorld(t, discordtest.Config{AckWindow: time.Nanosecond})
	w.expectRefusals = true
	w.channel.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.SendMessages)
	bot := w.start("SUDOKUBOT_LOG_LEVEL=debug")
	in, err := w.ada.Slash("solve", discordtest.String("puzzle", easy))
	w.check(err)
	w.ada.Post(discordtest.Post{Content: "my diary " + easy, Components: []discordtest.Component{{Type: 99}}})
	bot.waitLog("code 10062")
	bot.waitLog("code 50013")
	bot.terminate()
	for _, secret := range []string{w.Token(), in.Token, "my diary", easy} {
		if strings.Contains(bot.log(), secret) {
			t.Errorf("%q is in the log", secret)
		}
	}
}
