package discord

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

const (
	permissionCreateEvents = 1 << 44
	maxEventName           = 100
	maxEventDescription    = 1000
)

// Remove implements [chat.Sender].
func (c *Client) Remove(ctx context.Context, channel chat.ChannelID, id chat.MessageID) error {
	err := c.api.Do(ctx, rest.Call{
		Method: http.MethodDelete, Path: messagesPath(channel) + "/" + string(id), Bucket: messagesPath(channel) + "/removals",
	}, nil)
	if errors.Is(err, chat.ErrMessageGone) {
		return nil
	}
	return err
}

// AddToThread implements [chat.Sender].
func (c *Client) AddToThread(ctx context.Context, thread chat.ChannelID, user chat.UserID) error {
	members := "/channels/" + string(thread) + "/thread-members"
	return forGood(c.api.Do(ctx, rest.Call{Method: http.MethodPut, Path: members + "/" + string(user), Bucket: members}, nil))
}

// forGood makes any refusal a lasting one, for calls that a night can do without.
func forGood(err error) error {
	if err == nil || rest.Transient(err) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return errors.Join(chat.ErrForbidden, err)
}

type scheduledEvent struct {
	ID          chat.EventID                              `json:"id,omitempty"`
	Name        string                                    `json:"name,omitempty"`
	Description string                                    `json:"description,omitempty"`
	Start       time.Time                                 `json:"scheduled_start_time,omitzero"`
	End         time.Time                                 `json:"scheduled_end_time,omitzero"`
	Privacy     discordgo.GuildScheduledEventPrivacyLevel `json:"privacy_level,omitempty"`
	Kind        discordgo.GuildScheduledEventEntityType   `json:"entity_type,omitempty"`
	Status      discordgo.GuildScheduledEventStatus       `json:"status,omitempty"`
	Place       eventPlace                                `json:"entity_metadata,omitzero"`
}

type eventPlace struct {
	Location string `json:"location"`
}

func eventsPath(server chat.ServerID) string {
	return "/guilds/" + string(server) + "/scheduled-events"
}

// SaveEvent implements [chat.Sender]. An event cannot be in a text channel, so its place is the
// address of its announcement.
func (c *Client) SaveEvent(ctx context.Context, e chat.Event) (chat.EventID, error) {
	path, body := eventsPath(e.Server), scheduledEvent{
		Name: chat.Clip(e.Name, maxEventName), Description: chat.Clip(e.Description, maxEventDescription), Start: e.Start.UTC(), End: e.End.UTC(),
		Privacy: discordgo.GuildScheduledEventPrivacyLevelGuildOnly, Kind: discordgo.GuildScheduledEventEntityTypeExternal,
		Place: eventPlace{"https://discord.com/channels/" + string(e.Server) + "/" + string(e.Channel) + "/" + string(e.Announcement)},
	}
	if e.ID == "" { // Discord takes no nonce here, so look for what an earlier try has made.
		var listed []scheduledEvent
		if err := c.api.Do(ctx, rest.Get(path), &listed); err != nil {
			return "", forGood(err)
		}
		i := slices.IndexFunc(listed, func(other scheduledEvent) bool { return other.Place == body.Place })
		if i < 0 {
			var made scheduledEvent
			err := c.api.Do(ctx, rest.Call{Method: http.MethodPost, Path: path, Body: body, Once: true}, &made)
			return made.ID, forGood(err)
		}
		e.ID = listed[i].ID
	}
	if e.Running {
		body = scheduledEvent{Status: discordgo.GuildScheduledEventStatusActive}
	}
	return e.ID, forGood(c.api.Do(ctx, rest.Call{Method: http.MethodPatch, Path: path + "/" + string(e.ID), Bucket: path, Body: body}, nil))
}

// RemoveEvent implements [chat.Sender].
func (c *Client) RemoveEvent(ctx context.Context, server chat.ServerID, id chat.EventID) error {
	return forGood(c.api.Do(ctx, rest.Call{Method: http.MethodDelete, Path: eventsPath(server) + "/" + string(id), Bucket: eventsPath(server)}, nil))
}
