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
	// credential makes all calls after the first response share a rate limit, as they do at Discord.
	credential *rest.Credential
	// inline is set if the first response went without a receipt, so that a call may overtake it.
	inline bool
}

func newWebhook(api *rest.Client, in *interaction) webhook {
	token := url.PathEscape(in.Token)
	return webhook{api: api, id: in.ID, appID: in.ApplicationID, token: token, credential: rest.Secret(token)}
}

// callback is the respondFunc for an interaction that came over the gateway.
func (w webhook) callback(ctx context.Context, r response) error {
	return w.api.Do(ctx, rest.Call{
		Method: http.MethodPost, URL: discordgo.EndpointInteractionResponse(w.id, w.token),
		Body: r, Files: r.files, With: rest.Secret(w.token),
	}, nil)
}

func (w webhook) editOriginal(ctx context.Context, reply chat.Reply) error {
	body := encodeMessage(reply)
	return w.do(ctx, rest.Call{Method: http.MethodPatch, URL: w.original(), Body: body, Files: reply.Files})
}

func (w webhook) deleteOriginal(ctx context.Context) error {
	err := w.do(ctx, rest.Call{Method: http.MethodDelete, URL: w.original()})
	if errors.Is(err, chat.ErrMessageGone) {
		return nil
	}
	return err
}

func (w webhook) followUpPrivately(ctx context.Context, reply chat.Reply) error {
	return w.do(ctx, rest.Call{
		Method: http.MethodPost, URL: discordgo.EndpointFollowupMessage(w.appID, w.token),
		Body: encodePrivate(reply), Files: reply.Files, Once: true,
	})
}

func (w webhook) original() string {
	return discordgo.EndpointInteractionResponseActions(w.appID, w.token)
}

func (w webhook) do(ctx context.Context, c rest.Call) error {
	c.With = w.credential
	ctx = rest.Patiently(ctx)
	err := w.api.Do(ctx, c, nil)
	// Once only: Discord bans those who keep calling a webhook that it does not know.
	if w.inline && rest.HasCode(err, discordgo.ErrCodeUnknownWebhook) && retry.Sleep(ctx, 4*inlineSettling) == nil {
		return w.api.Do(ctx, c, nil)
	}
	return err
}
