package e2e

import (
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/discordtest"
)

func troubledRace(t *testing.T) (*night, *discordtest.User) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.expectRefusals = true
	n := startNight(w, "race", nil)
	first := n.solve("first", n.thread)
	n.await(n.thread, "Standings", first.Mention())
	return n, first
}

func TestDeletedStandingsArePostedAgain(t *testing.T) {
	n, first := troubledRace(t)
	n.thread.DeleteMessage(n.await(n.thread, "Standings").ID)
	second := n.solve("second", n.thread)
	n.await(n.user.DM(), "was deleted")
	n.await(n.thread, "Standings", first.Mention(), second.Mention())
	n.wantRows(n.export(n.thread), first, second)
}

func TestANightWhoseThreadIsDeletedGoesOnInItsChannel(t *testing.T) {
	n, first := troubledRace(t)
	n.user.RefusesDMs = true
	n.thread.Delete()
	second := n.solve("second", n.channel)
	n.await(n.channel, n.user.Mention(), "can't use the thread")
	n.await(n.channel, "Round 1 of 1")
	n.answer(n.ada.Slash("night end"))
	n.await(n.channel, "Final results", first.Mention(), second.Mention())
	n.wantRows(n.export(n.channel), first, second)
}

func TestADeletedChannelLosesNoResult(t *testing.T) {
	n, first := troubledRace(t)
	second := n.solve("second", n.channel)
	n.answer(n.ada.Slash("night end"))
	n.channel.Delete()
	n.await(n.user.DM(), "was deleted", "No result is lost")
	n.wantRows(n.await(n.user.DM(), "The results"), first, second)
	elsewhere := n.guild.AddChannel("elsewhere")
	n.wantRows(n.export(elsewhere), first, second)
	wantText(t, n.answer(n.user.In(elsewhere).Slash("leaderboard", discordtest.String("period", "all"))).Content, first.Mention(), second.Mention())
}

func TestALostPermissionLosesNoResult(t *testing.T) {
	n, first := troubledRace(t)
	n.channel.SetBotPermissions(0)
	second := n.solve("second", n.channel)
	n.await(n.user.DM(), "not allowed to post")
	wantText(t, n.export(n.channel).Content, "direct message", second.ID.String())
	n.wantRows(n.await(n.user.DM(), "The results"), first, second)

	n.channel.SetBotPermissions(discordtest.DefaultPermissions)
	n.answer(n.ada.Slash("night end"))
	n.await(n.thread, "Final results", first.Mention(), second.Mention())
}

func TestANightIsKeptFromStrangers(t *testing.T) {
	t.Parallel()
	n := startNight(newWorld(t, discordtest.Config{}), "race", nil, discordtest.Int("rounds", 2))
	names := map[string]string{`=HYPERLINK("x")`: `'=HYPERLINK("x")`, "@x;-1,\"2": "'@x;'-1,\"2", "\t+1": "' +1", "Jo-Ann": "Jo-Ann"}
	var players []*discordtest.User
	for name := range names {
		players = append(players, n.solve(name, n.channel))
	}
	rows := n.wantRows(n.export(n.channel), players...)
	for _, p := range players {
		if got := rows[p.ID.String()][2]; got != names[p.Username] {
			t.Errorf("%q is exported as %q", p.Username, got)
		}
	}

	member := n.AddUser("member").In(n.thread)
	for _, command := range []string{"extend", "end", "cancel", "export"} {
		wantText(t, n.answer(member.Slash("night "+command)).Content, "Only hosts")
		wantText(t, n.answer(member.PressForged(n.puzzle, "night "+command)).Content, "don't know this button")
	}
	hint := n.puzzle.Controls()[1].CustomID
	for _, forged := range []string{strings.TrimSuffix(hint, "1") + "2", strings.Replace(hint, "night-hint", "night-pick", 1) + ":5", "1:nhint", "1:nhint:0:1"} {
		wantText(t, n.answer(member.PressForged(n.puzzle, forged)).Content, "don't know this button")
	}

	abroad := n.AddGuild("Others")
	abroad.SetMember(n.user, discordtest.Member{Permissions: discordtest.Administrator})
	visitor := n.user.In(abroad.AddChannel("general"))
	none := n.answer(visitor.Slash("night export"))
	wantText(t, none.Content, "no night")
	wantText(t, n.answer(visitor.PressForged(none, hint)).Content, "don't know this button")
	wantText(t, n.answer(member.Press(n.puzzle, "Hint")).Content, "Hint 1 of 3")
}
