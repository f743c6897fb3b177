package discord

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

const (
	maxThreadName        = 100
	threadArchiveMinutes = 24 * 60
	nonceBytes           = 12 // Discord takes 25 characters
)

var _ chat.Sender = (*Client)(nil)

// Post implements [chat.Sender].
func (c *Client) Post(ctx context.Context, channel chat.ChannelID, key string, message chat.Reply) (chat.MessageID, error) {
	return c.post(ctx, channel, key, message, nil)
}

func (c *Client) post(ctx context.Context, channel chat.ChannelID, key string, reply chat.Reply, to *reference) (chat.MessageID, error) {
	if key == "" {
		key = rand.Text()
	}
	digest := sha256.Sum256([]byte(string(channel) + "/" + key))
	var posted message
	err := withFallback(reply, func(reply chat.Reply) error {
		body := encodeMessage(reply)
		body.AllowedMentions.Users, body.AllowedMentions.Roles = reply.Pings.Users, reply.Pings.Roles
		body.Reference, body.Nonce, body.EnforceNonce = to, hex.EncodeToString(digest[:nonceBytes]), true
		return c.api.Do(ctx, rest.Call{Method: http.MethodPost, Path: messagesPath(channel), Body: body, Files: reply.Files}, &posted)
	})
	return posted.ID, err
}

// Edit implements [chat.Sender].
func (c *Client) Edit(ctx context.Context, channel chat.ChannelID, id chat.MessageID, message chat.Reply) error {
	return withFallback(message, func(reply chat.Reply) error {
		return c.api.Do(ctx, rest.Call{
			Method: http.MethodPatch,
			Path:   messagesPath(channel) + "/" + string(id),
			Bucket: messagesPath(channel) + "/edits",
			Body:   encodeMessage(reply),
			Files:  reply.Files,
		}, nil)
	})
}

// StartThread implements [chat.Sender].
func (c *Client) StartThread(ctx context.Context, channel chat.ChannelID, under chat.MessageID, name string) (chat.ChannelID, error) {
	err := c.api.Do(ctx, rest.Call{
		Method: http.MethodPost,
		Path:   messagesPath(channel) + "/" + string(under) + "/threads",
		Bucket: messagesPath(channel) + "/threads",
		Body: struct {
			Name           string `json:"name"`
			ArchiveMinutes int    `json:"auto_archive_duration"`
		}{chat.Clip(name, maxThreadName), threadArchiveMinutes},
	}, nil)
	if err != nil && !rest.HasCode(err, discordgo.ErrCodeThreadAlreadyCreatedForThisMessage) {
		return "", err
	}
	return chat.ChannelID(under), nil // A thread has the id of its message.
}

// DirectChannel implements [chat.Sender].
func (c *Client) DirectChannel(ctx context.Context, user chat.UserID) (chat.ChannelID, error) {
	var direct channel
	body := map[string]chat.UserID{"recipient_id": user}
	err := c.api.Do(ctx, rest.Call{Method: http.MethodPost, Path: "/users/@me/channels", Body: body}, &direct)
	return direct.ID, err
}

func messagesPath(channel chat.ChannelID) string { return "/channels/" + string(channel) + "/messages" }

// withFallback sends a reply, and sends it again as text if its files are refused.
func withFallback(reply chat.Reply, send func(chat.Reply) error) error {
	err := send(reply)
	refused := rest.HasCode(err, discordgo.ErrCodeMissingPermissions) ||
		(errors.Is(err, chat.ErrTooLarge) && reply.Fallback != "")
	if plain := reply.WithoutFiles(); refused && len(reply.Files) > 0 && !plain.Silent() {
		return send(plain)
	}
	return err
}
