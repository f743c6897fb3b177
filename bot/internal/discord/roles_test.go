package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/testing/discordtest"
)

func TestRolesAreJudgedAndGivenByDiscordsRules(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Config{})
	client, server, user := r.newClient(), chat.ServerID(r.guild.ID.String()), chat.UserID(r.user.ID.String())
	add := func(role discordtest.Role) discordtest.ID {
		role.ID = r.guild.NewRole()
		r.guild.SetRole(role)
		return role.ID
	}
	idOf := func(id discordtest.ID) chat.RoleID { return chat.RoleID(id.String()) }
	plain, high := add(discordtest.Role{Position: 2}), add(discordtest.Role{Position: 9})
	door := add(discordtest.Role{Position: 1})
	own := add(discordtest.Role{Position: 5, Permissions: discordtest.ManageRoles, Managed: true})
	r.room.Allow(door, discordtest.ViewChannel)
	if err := client.SetRole(r.ctx, server, user, idOf(plain), true); !errors.Is(err, chat.ErrForbidden) {
		t.Errorf("without Manage Roles: %v", err)
	}
	r.guild.SetBotRoles(own)
	for role, want := range map[discordtest.ID][2]bool{
		plain: {true, true}, high: {true, false}, door: {false, true},
		r.guild.ID: {false, true}, r.guild.NewRole(): {},
		add(discordtest.Role{Position: 1, Permissions: discordtest.ManageMessages}): {false, true},
		add(discordtest.Role{Position: 1, Managed: true}):                           {false, true},
	} {
		facts, err := client.Role(r.ctx, server, idOf(role))
		if err != nil || [2]bool{facts.Plain, facts.BotMayGive} != want {
			t.Errorf("role %v: %+v, %v, want %v", role, facts, err, want)
		}
	}
	facts := must(client.Role(r.ctx, server, idOf(plain)))
	member := func(manages bool, role discordtest.ID) chat.User {
		return chat.User{ID: user, ManagesRoles: manages, Roles: []chat.RoleID{idOf(role)}}
	}
	tooMany := facts.ManagedBy(member(false, high)) || facts.ManagedBy(member(true, plain))
	if !facts.ManagedBy(member(true, high)) || tooMany {
		t.Errorf("who may manage %+v?", facts)
	}
	for _, held := range []bool{true, false} {
		r.check(client.SetRole(r.ctx, server, user, idOf(plain), held))
		if slices.Contains(r.guild.RolesOf(r.user), plain) != held {
			t.Errorf("held should be %t", held)
		}
	}
	r.wantRefusals(1)
	if err := client.SetRole(r.ctx, server, user, idOf(high), true); !errors.Is(err, chat.ErrForbidden) {
		t.Errorf("a role above the bot's: %v", err)
	}
	r.check(client.SetRole(r.ctx, server, "404", idOf(plain), true)) // A member who has left is no fault.
}

func TestOnlyAServerThatWasNotListedIsWelcomed(t *testing.T) {
	var got []string
	client, _ := newMockClient(t)
	work := newTestDispatcher(client, planFunc(func(req chat.Request) (chat.Plan, bool) {
		return chat.Plan{Run: func(context.Context) chat.Reply {
			if req.Kind == chat.Added {
				got = append(got, fmt.Sprint(req.Server, " ", req.Welcomes))
			}
			return chat.Reply{}
		}}, true
	}))
	r := router{decoder: newDecoder("1", client.downloads), work: work, log: client.log}
	r.listed([]*discordgo.Guild{{ID: "5"}}, 0, 1)
	for _, id := range []string{"5", "6", "6"} {
		r.route("GUILD_CREATE", json.RawMessage(`{"id": "`+id+`", "system_channel_id": "9", "channels": [
			{"id": "7", "type": 0, "position": 2}, {"id": "8", "type": 0, "position": 1},
			{"id": "9", "type": 0}, {"id": "3", "type": 2}]}`))
	}
	work.drain(func() {})
	if want := []string{"5 []", "6 [9 8 7]", "6 []"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDiscordTakesASelectOfChannels(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Config{})
	pick := chat.Reply{Text: "Where?", Rows: []chat.Row{{Select: &chat.Select{ID: "where", OfChannels: true}}}}
	must(r.newClient().Post(r.ctx, chat.ChannelID(r.room.ID.String()), "", pick))
	if got := r.room.Messages()[0].Controls()[0].Type; got != discordtest.ChannelSelect {
		t.Errorf("the select is of type %v", got)
	}
}
