package e2e

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

func TestARemovalWhileTheBotWasDownIsNoticed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	left := w.AddGuild("Leavers")
	path := filepath.Join(w.dir, "removal.db")
	bot := w.start("SUDOKUBOT_DATABASE_URL=" + path)
	for _, player := range []discordtest.Actor{w.ada, w.user.In(left.AddChannel("general")), w.user.In(w.user.DM())} {
		w.answer(player.Slash("play", discordtest.String("puzzle", easy)))
	}
	bot.terminate()
	left.RemoveBot()
	bot = w.start(bot.env...)
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(5000)")
	w.check(err)
	defer db.Close()
	removed := func() (ids string) {
		w.check(db.QueryRowContext(w.ctx, `SELECT COALESCE(GROUP_CONCAT(server_id), '') FROM servers WHERE removed_at > 0`).Scan(&ids))
		return ids
	}
	for removed() == "" {
		time.Sleep(20 * time.Millisecond)
	}
	bot.terminate()
	if got := removed(); got != left.ID.String() {
		t.Errorf("the bot takes itself for removed from %q, want %v", got, left.ID)
	}
}

func TestTheDailyNeedsAChannelThatTakesPosts(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.start()
	guild := w.AddGuild("Club")
	guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.Administrator})
	manager, closed := w.user.In(guild.AddChannel("general")), guild.AddChannel("closed")
	closed.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.SendMessages)
	if _, err := manager.Slash("settings daily", discordtest.ChannelOption("channel", guild.AddForum("forum"))); err == nil {
		t.Error("a forum is on offer")
	}
	wantText(t, w.answer(manager.Slash("settings daily", discordtest.ChannelOption("channel", closed))).Content, "can't post in that channel")
	stage := guild.AddStage("stage")
	wantText(t, w.answer(manager.Slash("settings daily", discordtest.ChannelOption("channel", stage))).Content, stage.ID.String())
}

func TestDoctorNamesInstallSettingsWithoutTheBot(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{InstallScopes: []string{"applications.commands"}})
	wantText(t, w.output("doctor"), "Default Install Settings")
}
