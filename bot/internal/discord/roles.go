package discord

import (
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

// noPermissions is the empty set, as Discord writes it. One that is absent is not known to be empty.
const noPermissions permissions = "0"

// rankedRole is a role with what decides who may hand it out.
type rankedRole struct {
	ID          chat.RoleID `json:"id"`
	Position    int         `json:"position"`
	Permissions permissions `json:"permissions"`
	// Managed roles belong to a bot, a subscription or the like.
	Managed bool `json:"managed"`
}

// guardedChannel is a channel with what it allows to roles and members.
type guardedChannel struct {
	Overwrites []struct {
		ID    chat.RoleID `json:"id"`
		Allow permissions `json:"allow"`
	} `json:"permission_overwrites"`
}

// Role implements [chat.Roles].
func (c *Client) Role(ctx context.Context, server chat.ServerID, id chat.RoleID) (facts chat.RoleFacts, err error) {
	var guild struct {
		Owner chat.UserID  `json:"owner_id"`
		Roles []rankedRole `json:"roles"`
	}
	if err := c.api.Do(ctx, rest.Get(discordgo.EndpointGuild(string(server))), &guild); err != nil {
		return facts, forGood(err)
	}
	i := slices.IndexFunc(guild.Roles, func(r rankedRole) bool { return r.ID == id })
	if i < 0 {
		return facts, nil
	}
	role, everyone := guild.Roles[i], chat.RoleID(server)
	own, err := c.ownRoles(ctx, server)
	if err != nil {
		return facts, forGood(err)
	}
	bot := chat.User{Roles: append(own, everyone)}
	for _, other := range guild.Roles {
		if other.Position > role.Position {
			facts.Above = append(facts.Above, other.ID)
		}
		if bot.HasRole(other.ID) && other.Permissions.allow(discordgo.PermissionManageRoles) {
			bot.ManagesRoles = true
		}
	}
	opens, err := c.opensAChannel(ctx, server, id)
	facts.Owner = guild.Owner
	facts.BotMayGive = bot.ManagesRoles && slices.ContainsFunc(facts.Above, bot.HasRole)
	facts.Plain = err == nil && !opens && role.Permissions == noPermissions && !role.Managed && id != everyone
	return facts, forGood(err)
}

func (c *Client) ownRoles(ctx context.Context, server chat.ServerID) ([]chat.RoleID, error) {
	var self discordgo.User
	var own member
	err := c.api.Do(ctx, rest.Get(discordgo.EndpointUser("@me")), &self)
	if err == nil {
		err = c.api.Do(ctx, rest.Get(discordgo.EndpointGuildMember(string(server), self.ID)), &own)
	}
	return own.Roles, err
}

// opensAChannel reports whether some channel allows a role anything, such as to see it.
func (c *Client) opensAChannel(ctx context.Context, server chat.ServerID, role chat.RoleID) (bool, error) {
	var channels []guardedChannel
	err := c.api.Do(ctx, rest.Get(discordgo.EndpointGuildChannels(string(server))), &channels)
	for _, channel := range channels {
		for _, overwrite := range channel.Overwrites {
			if overwrite.ID == role && overwrite.Allow != noPermissions {
				return true, err
			}
		}
	}
	return false, err
}

// SetRole implements [chat.Roles].
func (c *Client) SetRole(
	ctx context.Context, server chat.ServerID, user chat.UserID, role chat.RoleID, held bool,
) error {
	call := rest.Call{
		Method: http.MethodDelete,
		URL:    discordgo.EndpointGuildMemberRole(string(server), string(user), string(role)),
		Bucket: discordgo.EndpointGuildMembers(string(server)) + "/roles",
	}
	if held {
		call.Method = http.MethodPut
	}
	err := c.api.Do(ctx, call, nil)
	if rest.HasCode(err, discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownRole) {
		return nil
	}
	return forGood(err)
}
