package e2e

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

func TestAGameGoesOnFromABackup(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	bot := w.start()
	board := w.answer(w.ada.Slash("play", discordtest.String("puzzle", easy)))
	board = w.answer(w.ada.Choose(board, "Pick a cell in rows 1–3", "r1c3"))
	board = w.answer(w.ada.Press(board, "4"))
	wantText(t, board.Content, "50 cells to go")

	backup := filepath.Join(t.TempDir(), "backup.db")
	if p := w.run([]string{"backup", backup}); p.wait() != 0 {
		t.Fatal(p.log())
	}
	bot.kill()
	w.start("SUDOKUBOT_DATABASE_URL=" + backup)

	press, err := w.ada.Press(board, "Type moves")
	w.check(err)
	ack, err := press.Ack(w.ctx)
	w.check(err)
	after := w.answer(w.ada.Submit(ack.Modal, map[string]string{"moves": "146 r1c6=8"}))
	wantText(t, after.Content, "48 cells to go")
	if after.ID != board.ID || len(after.Attachments) != 1 {
		t.Errorf("the board is not one message with one picture: %+v", after)
	}
}

// startDaily has a daily posted at once, in a zone where the day lasts for an hour more at least.
func (w *world) startDaily() {
	w.t.Helper()
	zone := "UTC"
	if time.Now().UTC().Hour() == 23 {
		zone = "Asia/Tokyo"
	}
	text := discordtest.String
	w.answer(w.ada.Slash("settings daily", text("time", "0:00"), text("zone", zone), text("difficulty", "easy")))
}

func TestADailyIsPostedAndRevealed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageGuild})
	w.start()
	w.startDaily()
	post, err := w.channel.WaitMessage(w.ctx, func(m discordtest.Message) bool { return strings.Contains(m.Content, "Daily sudoku #1") })
	w.check(err)
	board := w.answer(w.ada.Press(post, "Reveal"))
	wantText(t, board.Content, "Your clock started")
	if !board.Ephemeral() {
		t.Error("the daily was revealed to everyone")
	}
}

func TestChannelsRolesAndUsersAsOptions(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	quiet, hosts, bob := w.guild.AddChannel("quiet"), w.guild.NewRole(), w.AddUser("bob")
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageGuild})
	w.start()
	w.answer(w.ada.Slash("settings hosts", discordtest.RoleOption("role", hosts)))
	settings := w.answer(w.ada.Slash("settings channel", discordtest.ChannelOption("channel", quiet), discordtest.String("posted", "nothing")))
	wantText(t, settings.Content, "<@&"+hosts.String()+">", "<#"+quiet.ID.String()+">: No answer")
	wantText(t, w.answer(w.ada.Slash("stats", discordtest.UserOption("user", bob))).Content, bob.Mention())
}
