package discord

import (
	"context"
	"errors"
	"net/http"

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
		Method: http.MethodDelete,
		URL:    discordgo.EndpointChannelMessage(string(channel), string(id)),
		Bucket: messagesURL(channel) + "/removals",
	}, nil)
	if errors.Is(err, chat.ErrMessageGone) {
		return nil
	}
	return err
}

// AddToThread implements [chat.Sender].
func (c *Client) AddToThread(ctx context.Context, thread chat.ChannelID, user chat.UserID) error {
	return forGood(c.api.Do(ctx, rest.Call{
		Method: http.MethodPut,
		URL:    discordgo.EndpointThreadMember(string(thread), string(user)),
		Bucket: discordgo.EndpointThreadMembers(string(thread)),
	}, nil))
}

// forGood makes any refusal a lasting one, for calls that a night can do without.
func forGood(err error) error {
	if err == nil || rest.Transient(err) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return errors.Join(chat.ErrForbidden, err)
}
