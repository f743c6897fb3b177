package discord

import (
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

// SaveEvent implements [chat.Sender]. An event cannot be in a text channel, so its place is the
// address of its announcement.
func (c *Client) SaveEvent(ctx context.Context, e chat.Event) (chat.EventID, error) {
	events, body := discordgo.EndpointGuildScheduledEvents(string(e.Server)), encodeEvent(e)
	if e.ID == "" { // Discord takes no nonce here, so look for what an earlier try has made.
		var listed []discordgo.GuildScheduledEvent
		if err := c.api.Do(ctx, rest.Get(events), &listed); err != nil {
			return "", forGood(err)
		}
		i := slices.IndexFunc(listed, func(other discordgo.GuildScheduledEvent) bool {
			return other.EntityMetadata == *body.EntityMetadata
		})
		if i < 0 {
			var made discordgo.GuildScheduledEvent
			err := c.api.Do(ctx, rest.Call{Method: http.MethodPost, URL: events, Body: body, Once: true}, &made)
			return chat.EventID(made.ID), forGood(err)
		}
		e.ID = chat.EventID(listed[i].ID)
	}
	if e.Running {
		body = discordgo.GuildScheduledEventParams{ScheduledEndTime: body.ScheduledEndTime}
	}
	err := c.changeEvent(ctx, e.Server, e.ID, rest.Call{Method: http.MethodPatch, Body: body})
	if err == nil && e.Running && !e.Extended { // This is a call of its own, as Discord may have begun it already.
		body = discordgo.GuildScheduledEventParams{Status: discordgo.GuildScheduledEventStatusActive}
		err = c.changeEvent(ctx, e.Server, e.ID, rest.Call{Method: http.MethodPatch, Body: body})
	}
	return e.ID, err
}

func encodeEvent(e chat.Event) discordgo.GuildScheduledEventParams {
	place := "https://discord.com/channels/" + string(e.Server) + "/" + string(e.Channel) + "/" + string(e.Announcement)
	return discordgo.GuildScheduledEventParams{
		Name:               chat.Clip(e.Name, maxEventName),
		Description:        chat.Clip(e.Description, maxEventDescription),
		ScheduledStartTime: new(e.Start.UTC()),
		ScheduledEndTime:   new(e.End.UTC()),
		PrivacyLevel:       discordgo.GuildScheduledEventPrivacyLevelGuildOnly,
		EntityType:         discordgo.GuildScheduledEventEntityTypeExternal,
		EntityMetadata:     &discordgo.GuildScheduledEventEntityMetadata{Location: place},
	}
}

// RemoveEvent implements [chat.Sender].
func (c *Client) RemoveEvent(ctx context.Context, server chat.ServerID, id chat.EventID) error {
	return c.changeEvent(ctx, server, id, rest.Call{Method: http.MethodDelete})
}

func (c *Client) changeEvent(ctx context.Context, server chat.ServerID, id chat.EventID, call rest.Call) error {
	call.URL = discordgo.EndpointGuildScheduledEvent(string(server), string(id))
	call.Bucket = discordgo.EndpointGuildScheduledEvents(string(server))
	return forGood(c.api.Do(ctx, call, nil))
}
