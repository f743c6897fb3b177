package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/bot/internal/discord/retry"
)

// response is the first answer to an interaction, which is due within three seconds.
type response struct {
	Type  discordgo.InteractionResponseType `json:"type"`
	Data  any                               `json:"data,omitempty"` // the body that Type calls for
	files []chat.File
}

func (r response) defers() bool {
	return r.Type == discordgo.InteractionResponseDeferredChannelMessageWithSource ||
		r.Type == discordgo.InteractionResponseDeferredMessageUpdate
}

// respondFunc carries a first response to Discord, by whatever way the interaction calls for.
type respondFunc func(context.Context, response) error

// webhook makes the calls that an interaction's token allows for fifteen minutes.
type webhook struct {
	api              *rest.Client
	id, appID, token string
	// inline is set if the first response went without a receipt, so that a call may overtake it.
	inline bool
}

func newWebhook(api *rest.Client, in *interaction) webhook {
	return webhook{api: api, id: in.ID, appID: in.ApplicationID, token: url.PathEscape(in.Token)}
}

// callback is the respondFunc for an interaction that came over the gateway.
func (w webhook) callback(ctx context.Context, r response) error {
	path := "/interactions/" + w.id + "/" + w.token + "/callback"
	return w.api.Do(ctx, rest.Call{Method: http.MethodPost, Path: path, Secret: w.token, Body: r, Files: r.files}, nil)
}

func (w webhook) editOriginal(ctx context.Context, reply chat.Reply) error {
	return w.do(ctx, rest.Call{Method: http.MethodPatch, Path: w.originalPath(), Body: encodeMessage(reply), Files: reply.Files})
}

func (w webhook) deleteOriginal(ctx context.Context) error {
	err := w.do(ctx, rest.Call{Method: http.MethodDelete, Path: w.originalPath()})
	if errors.Is(err, chat.ErrMessageGone) {
		return nil
	}
	return err
}

func (w webhook) followUpPrivately(ctx context.Context, reply chat.Reply) error {
	return w.do(ctx, rest.Call{Method: http.MethodPost, Path: w.path(), Body: encodePrivate(reply), Files: reply.Files, Once: true})
}

func (w webhook) path() string         { return "/webhooks/" + w.appID + "/" + w.token }
func (w webhook) originalPath() string { return w.path() + "/messages/@original" }

func (w webhook) do(ctx context.Context, c rest.Call) error {
	c.Secret, c.Bucket = w.token, w.path() // Discord counts all calls to one webhook together.
	ctx = rest.Patiently(ctx)
	err := w.api.Do(ctx, c, nil)
	// Once only: Discord bans those who keep calling a webhook that it does not know.
	if w.inline && rest.HasCode(err, discordgo.ErrCodeUnknownWebhook) && retry.Sleep(ctx, 4*inlineSettling) == nil {
		return w.api.Do(ctx, c, nil)
	}
	return err
}
