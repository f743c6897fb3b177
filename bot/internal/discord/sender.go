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

func (c *Client) post(ctx context.Context, channel chat.ChannelID, key string, reply chat.Reply, to *discordgo.MessageReference) (chat.MessageID, error) {
	if key == "" {
		key = rand.Text()
	}
	digest := sha256.Sum256([]byte(string(channel) + "/" + key))
	var posted message
	err := withFallback(reply, func(reply chat.Reply) error {
		body := encodeMessage(reply)
		body.AllowedMentions.Users, body.AllowedMentions.Roles = asText(reply.Pings.Users), asText(reply.Pings.Roles)
		body.Reference, body.Nonce, body.EnforceNonce = to, hex.EncodeToString(digest[:nonceBytes]), true
		call := rest.Call{Method: http.MethodPost, URL: messagesURL(channel), Body: body, Files: reply.Files}
		return c.api.Do(ctx, call, &posted)
	})
	return posted.ID, err
}

// Edit implements [chat.Sender].
func (c *Client) Edit(ctx context.Context, channel chat.ChannelID, id chat.MessageID, message chat.Reply) error {
	return withFallback(message, func(reply chat.Reply) error {
		return c.api.Do(ctx, rest.Call{
			Method: http.MethodPatch,
			URL:    discordgo.EndpointChannelMessage(string(channel), string(id)),
			Bucket: messagesURL(channel) + "/edits",
			Body:   encodeMessage(reply),
			Files:  reply.Files,
		}, nil)
	})
}

// StartThread implements [chat.Sender].
func (c *Client) StartThread(ctx context.Context, channel chat.ChannelID, under chat.MessageID, name string) (chat.ChannelID, error) {
	err := c.api.Do(ctx, rest.Call{
		Method: http.MethodPost,
		URL:    discordgo.EndpointChannelMessageThread(string(channel), string(under)),
		Bucket: messagesURL(channel) + "/threads",
		Body:   discordgo.ThreadStart{Name: chat.Clip(name, maxThreadName), AutoArchiveDuration: threadArchiveMinutes},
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
	call := rest.Call{Method: http.MethodPost, URL: discordgo.EndpointUserChannels("@me"), Body: body}
	err := c.api.Do(ctx, call, &direct)
	return direct.ID, err
}

func messagesURL(channel chat.ChannelID) string {
	return discordgo.EndpointChannelMessages(string(channel))
}

func asText[ID ~string](ids []ID) (texts []string) {
	for _, id := range ids {
		texts = append(texts, string(id))
	}
	return texts
}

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
