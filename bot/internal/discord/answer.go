package discord

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

// nonceLife is how long a nonce surely keeps a repeated post from appearing twice.
const nonceLife = 100 * time.Second

// answer replies to a posted message, and outlasts an outage until ctx ends. A post may have been
// made though its receipt was lost, so once the nonce is too old to tell, the channel is asked.
func (c *Client) answer(ctx context.Context, req chat.Request, reply chat.Reply) error {
	ctx = rest.Patiently(ctx)
	for {
		spell, cancel := context.WithTimeout(ctx, nonceLife)
		_, err := c.reply(spell, req, string(req.ID), reply)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil {
			return err
		}
		if c.hasAnswered(ctx, req) {
			return nil
		}
	}
}

// reply posts under a message, or beside it where the bot may not read the history.
func (c *Client) reply(ctx context.Context, req chat.Request, key string, reply chat.Reply) (chat.MessageID, error) {
	to := &discordgo.MessageReference{MessageID: string(req.Message.ID), FailIfNotExists: new(false)}
	id, err := c.post(ctx, req.Channel, key, reply, to)
	if rest.HasCode(err, discordgo.ErrCodeCannotReplyWithoutPermissionToReadMessageHistory) {
		return c.Post(ctx, req.Channel, key, reply)
	}
	return id, err
}

func (c *Client) hasAnswered(ctx context.Context, req chat.Request) bool {
	var later []message
	call := rest.Get(messagesURL(req.Channel) + "?limit=100&after=" + string(req.Message.ID))
	call.Bucket = messagesURL(req.Channel) + "/history"
	return c.api.Do(ctx, call, &later) == nil && slices.ContainsFunc(later, func(m message) bool {
		return m.Author.Bot && m.Author.ID == c.botID && m.RepliesTo != nil && m.RepliesTo.ID == req.Message.ID
	})
}

// answerInPlaceOf turns the note that was posted meanwhile into the answer.
func (c *Client) answerInPlaceOf(ctx context.Context, note chat.MessageID, req chat.Request, reply chat.Reply) error {
	if note != "" {
		if err := c.Edit(rest.Patiently(ctx), req.Channel, note, reply); !errors.Is(err, chat.ErrMessageGone) {
			return err
		}
	}
	return c.answer(ctx, req, reply)
}

// answerPrivately replies to a posted message where only its author sees it.
func (c *Client) answerPrivately(ctx context.Context, req chat.Request, reply chat.Reply) error {
	channel, err := c.DirectChannel(rest.Patiently(ctx), req.User.ID)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(rest.Patiently(ctx), nonceLife)
	defer cancel()
	_, err = c.Post(ctx, channel, string(req.ID), reply)
	return err
}
