package e2e

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

func TestTheInviteAsksForWhatSettingsSayIsMissing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	bot := w.start()
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageGuild})
	wantText(t, w.answer(w.ada.Slash("settings show")).Content, "lack in this channel:** Create Events, Manage Messages.")
	asked, err := strconv.ParseUint(regexp.MustCompile(`permissions=(\d+)`).FindStringSubmatch(bot.log())[1], 10, 64)
	w.check(err)
	w.channel.SetBotPermissions(discordtest.Permissions(asked))
	if shown := w.answer(w.ada.Slash("settings show")).Content; strings.Contains(shown, "lack") {
		t.Errorf("after the invite: %s", shown)
	}
}

func TestARoleThatCannotBePingedIsRefusedWhenItIsChosen(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.start()
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageGuild})
	role := w.guild.NewRole()
	for command, options := range map[string][]discordtest.Option{
		"settings ping":  {discordtest.QuietRoleOption("role", role)},
		"settings daily": {discordtest.QuietRoleOption("ping", role)},
		"night create":   {discordtest.QuietRoleOption("ping", role), discordtest.String("mode", "race")},
	} {
		wantText(t, w.answer(w.ada.Slash(command, options...)).Content, "I can't ping")
	}
	wantText(t, w.answer(w.ada.Slash("settings ping", discordtest.RoleOption("role", role))).Content, "may ping")
	w.channel.SetBotPermissions(discordtest.DefaultPermissions | discordtest.MentionEveryone)
	wantText(t, w.answer(w.ada.Slash("settings ping", discordtest.QuietRoleOption("role", role))).Content, "may ping")
}

func TestARunningEventEndsWithItsNight(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.start()
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageEvents})
	w.channel.SetBotPermissions(discordtest.DefaultPermissions | discordtest.CreateEvents)
	await := func(status int, endsAfter time.Duration) {
		t.Helper()
		for !slices.ContainsFunc(w.guild.Events(), func(e discordtest.Event) bool {
			return e.Status == status && time.Until(e.End) > endsAfter
		}) {
			w.check(w.ctx.Err())
			time.Sleep(20 * time.Millisecond)
		}
	}
	own, hour := discordtest.String("puzzle", nightPuzzle), discordtest.Int("minutes", 60)
	w.answer(w.ada.Slash("night create", own, discordtest.String("mode", "race"), discordtest.String("start", "in 2 minutes")))
	await(discordtest.EventScheduled, 0)
	w.answer(w.ada.Slash("night start"))
	await(discordtest.EventActive, 0)
	w.answer(w.ada.Slash("night extend", hour))
	await(discordtest.EventActive, 75*time.Minute)
	w.answer(w.ada.Slash("night add", discordtest.String("difficulty", "easy"), hour))
	await(discordtest.EventActive, 135*time.Minute)
}

func TestPlayInDiscordIsOfferedOnlyWhereItOpens(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{Activity: true})
	n := startNight(w, "race", w.newFront().env("SUDOKUBOT_DISCORD_CLIENT_SECRET="+w.ClientSecret()))
	bo := w.AddUser("bo")
	inThread := w.answer(bo.In(n.thread).Press(n.puzzle, openBoard))
	if wantText(t, inThread.Content, "/night status", w.channel.ID.String()); len(inThread.Controls()) != 1 {
		t.Errorf("a thread offers %v", inThread.Controls())
	}
	inChannel := bo.In(w.channel)
	status := w.answer(inChannel.Slash("night status"))
	wantText(t, status.Content, "Round 1 of")
	launch, err := inChannel.Press(w.answer(inChannel.Press(status, openBoard)), "Play in Discord")
	w.check(err)
	if ack, err := launch.Ack(w.ctx); err != nil || ack.Type != discordtest.CallbackLaunch {
		t.Errorf("the button was answered with %d: %v", ack.Type, err)
	}
}

func TestPlayTakesAFile(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.start()
	file := discordtest.File{Name: "puzzle.txt", Data: []byte(nightPuzzle)}
	wantText(t, w.answer(w.ada.Slash("play", discordtest.FileOption("file", file))).Content, "51 cells to go")
}

func TestAHostsPictureReachesTheRoundAndItsStatus(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.start()
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageEvents})
	picture := discordtest.File{Name: "mine.png", Data: readBytes(t, "bot/testdata/pictures/sky.png")}
	w.answer(w.ada.Slash("night create", discordtest.String("mode", "race"), discordtest.String("answer", "blue"),
		discordtest.String("title", "discord.gg/abc"), discordtest.FileOption("image", picture)))
	n := &night{world: w}
	if announced := n.await(w.channel, "It is running in").Content; strings.Contains(announced, "discord.gg/") {
		t.Errorf("the title is an invite: %s", announced)
	}
	for _, m := range []discordtest.Message{n.await(w.channel.Threads()[0], "Round 1 of"), w.answer(w.ada.Slash("night status"))} {
		if len(m.Attachments) != 1 || !slices.Equal(m.Attachments[0].Data, picture.Data) {
			t.Errorf("%q lacks the picture", m.Content)
		}
	}
}
