package discord

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

var (
	errLateForm    = errors.New("a form can only be the first response, and not to another form")
	errNeedsAttach = errors.New("the reply is nothing but files, which may not be attached here")
)

// launchActivity is a kind of response that discordgo does not name.
const launchActivity discordgo.InteractionResponseType = 12

// responder delivers the reply to one interaction. It is not safe for concurrent use.
type responder struct {
	req      chat.Request
	delivery chat.Delivery
	respond  respondFunc
	hook     webhook
	deferred bool
}

func newResponder(req chat.Request, planned chat.Delivery, hook webhook, respond respondFunc) *responder {
	r := &responder{req: req, delivery: planned, respond: respond, hook: hook}
	switch {
	case planned == chat.InPlace && !r.fromControl():
		r.delivery = chat.Public
	case planned > chat.InPlace:
		r.delivery = chat.Private
	}
	return r
}

// fromControl reports whether there is a message that the response could replace.
func (r *responder) fromControl() bool {
	return r.req.Kind == chat.Press || (r.req.Kind == chat.Submit && r.req.Message.ID != "")
}

// deferReply tells Discord that the reply will take a while. That fixes who will see it.
func (r *responder) deferReply(ctx context.Context) error {
	first := response{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}
	switch r.delivery {
	case chat.InPlace:
		first.Type = discordgo.InteractionResponseDeferredMessageUpdate
	case chat.Private:
		first.Data = map[string]discordgo.MessageFlags{"flags": discordgo.MessageFlagsEphemeral}
	case chat.Public:
	}
	err := r.respond(ctx, first)
	if rest.Transient(err) {
		err = nil // It may have arrived all the same, which the next call will show.
	}
	r.deferred = err == nil
	return err
}

// note shows a text until the reply replaces it. A message whose control was used stays as it is.
func (r *responder) note(ctx context.Context, text string) {
	switch {
	case !r.deferred:
	case r.delivery == chat.InPlace:
		_ = r.hook.followUpPrivately(ctx, chat.Reply{Text: text})
	default:
		_ = r.hook.editOriginal(ctx, chat.Reply{Text: text})
	}
}

func (r *responder) deliver(ctx context.Context, reply chat.Reply) error {
	switch {
	case r.req.Kind == chat.Typing:
		return r.respond(ctx, response{
			Type: discordgo.InteractionApplicationCommandAutocompleteResult,
			Data: encodeSuggestions(reply.Suggestions),
		})
	case reply.Form != nil && (r.deferred || r.req.Kind == chat.Submit):
		return errLateForm
	case reply.Form != nil:
		return r.respond(ctx, response{Type: discordgo.InteractionResponseModal, Data: encodeForm(reply.Form)})
	case reply.Launch && !r.deferred:
		return r.respond(ctx, response{Type: launchActivity})
	case reply.Silent():
		return r.saySilence(ctx)
	}
	if !r.req.Can.Attach {
		reply = reply.WithoutFiles()
		if reply.Silent() {
			return errNeedsAttach
		}
	}
	if !r.deferred && chat.SizeToLoad(reply.Files) > 0 { // It may have to wait for its turn.
		if reply.Private {
			r.delivery = chat.Private
		}
		if err := r.deferReply(ctx); err != nil {
			return err
		}
	}
	send := r.sendAtOnce
	if r.deferred {
		send = r.sendDeferred
	}
	return withFallback(reply, func(reply chat.Reply) error { return send(ctx, reply) })
}

// saySilence leaves no message, yet answers, since Discord shows an error otherwise.
func (r *responder) saySilence(ctx context.Context) error {
	if !r.deferred {
		r.delivery = chat.Private
		if r.fromControl() {
			r.delivery = chat.InPlace
		}
		if err := r.deferReply(ctx); err != nil {
			return err
		}
	}
	if r.delivery == chat.InPlace {
		return nil
	}
	return r.hook.deleteOriginal(ctx)
}

func (r *responder) sendAtOnce(ctx context.Context, reply chat.Reply) error {
	first := response{Type: discordgo.InteractionResponseChannelMessageWithSource, Data: encodeMessage(reply), files: reply.Files}
	switch {
	case reply.Private || r.delivery == chat.Private:
		first.Data = encodePrivate(reply)
	case r.delivery == chat.InPlace:
		first.Type = discordgo.InteractionResponseUpdateMessage
	}
	return r.respond(ctx, first)
}

func (r *responder) sendDeferred(ctx context.Context, reply chat.Reply) error {
	switch {
	case !reply.Private || r.delivery == chat.Private:
		return r.hook.editOriginal(ctx, reply)
	case r.delivery == chat.InPlace:
		return r.hook.followUpPrivately(ctx, reply)
	}
	// A follow-up would fill the public "thinking" message, whatever its flags. So that message
	// is filled with something else first, and removed once the private one is there.
	if err := r.hook.editOriginal(ctx, chat.Reply{Text: "…"}); err != nil {
		return err
	}
	if err := r.hook.followUpPrivately(ctx, reply); err != nil {
		return err
	}
	return r.hook.deleteOriginal(ctx)
}
