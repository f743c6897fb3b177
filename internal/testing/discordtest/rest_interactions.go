package discordtest

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"
)

const (
	tokenLifetime        = 15 * time.Minute
	userInstallFollowUps = 5
)

func (s *Server) respond(c *call) (any, *denial) {
	in := s.interactions[c.PathValue("interaction_token")]
	switch {
	case in == nil || in.ID != c.id("interaction_id"):
		return nil, unknownInteraction
	case in.ack.Type != 0:
		return nil, alreadyAnswered
	case in.age() > s.cfg.AckWindow:
		return nil, unknownInteraction
	}
	var body struct {
		Type Callback        `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	if d := decode(c.body, &body); d != nil {
		return nil, d
	}
	if !in.accepts(body.Type) {
		return nil, invalid("type", "callback %d cannot answer this interaction of type %d", body.Type, in.kind)
	}
	if d := in.perform(c, body.Type, body.Data); d != nil {
		return nil, d
	}
	in.ack.Type, in.ack.After = body.Type, in.age()
	in.changed.notify()
	if c.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	resource := object{"type": body.Type}
	if in.original != nil {
		resource["message"] = in.channel.overREST(in.original)
	}
	return object{"interaction": object{"id": in.ID, "type": in.kind}, "resource": resource}, nil
}

func (in *Interaction) accepts(callback Callback) bool {
	switch callback {
	case CallbackMessage, CallbackDefer:
		return in.kind != kindAutocomplete
	case CallbackUpdate, CallbackDeferUpdate:
		return in.host != nil
	case CallbackChoices:
		return in.kind == kindAutocomplete
	case CallbackLaunch:
		return in.kind != kindAutocomplete && in.srv.cfg.Activity
	case CallbackModal:
		return in.kind == kindCommand || in.kind == kindComponent
	}
	return false
}

func (in *Interaction) perform(c *call, callback Callback, data []byte) *denial {
	if callback == CallbackChoices {
		return in.suggest(data)
	}
	if callback == CallbackLaunch {
		return nil
	}
	if callback == CallbackModal {
		return in.openModal(data)
	}
	b, d := c.message(data)
	switch {
	case d != nil:
	case in.channel.deleted():
		d = unknownChannel
	case callback == CallbackMessage:
		in.original, d = in.send(b)
	case callback == CallbackDefer:
		d = in.think(b.Flags)
	case callback == CallbackUpdate:
		in.original, d = in.host, in.edit(in.host, b)
	default:
		in.original = in.host
	}
	return d
}

func (in *Interaction) suggest(data []byte) *denial {
	var body struct {
		Choices []Choice `json:"choices"`
	}
	if d := decode(data, &body); d != nil {
		return d
	}
	if body.Choices == nil {
		return invalid("data.choices", "is required, even if empty")
	}
	d := checkChoices(body.Choices)
	if d == nil {
		in.ack.Choices = body.Choices
	}
	return d
}

func (in *Interaction) openModal(data []byte) *denial {
	modal := Modal{from: in}
	if d := decode(data, &modal); d != nil {
		return d
	}
	d := modal.check()
	if d == nil {
		in.ack.Modal = modal
	}
	return d
}

func (in *Interaction) newMessage(flags Flags) *Message {
	m := in.channel.newMessage(in.srv.bot)
	m.WebhookID = in.srv.bot.ID
	if in.kind == kindCommand && in.ack.Type == 0 {
		m.Type = messageSlashAnswer
	}
	if flags&Ephemeral != 0 || in.forcedEphemeral() {
		m.Flags, m.VisibleTo = Ephemeral, in.user.ID
	}
	return m
}

func (in *Interaction) think(flags Flags) *denial {
	if flags&^Ephemeral != 0 {
		return invalid("data.flags", "a deferral takes no flag but ephemeral")
	}
	in.original = in.newMessage(flags)
	in.original.Flags |= Loading
	in.add(in.original)
	return nil
}

func (in *Interaction) add(m *Message) {
	in.sent = append(in.sent, m)
	in.channel.add(m)
}

func (in *Interaction) send(b *messageBody) (*Message, *denial) {
	m := in.newMessage(b.Flags)
	if d := in.channel.apply(m, b, pingUsers); d != nil {
		return nil, d
	}
	in.add(m)
	in.answered(m)
	return m, nil
}

func (in *Interaction) edit(m *Message, b *messageBody) *denial {
	if !in.exists(m) {
		return unknownMessage
	}
	d := in.channel.edit(m, b, pingUsers)
	if d == nil {
		in.answered(m)
	}
	return d
}

func (in *Interaction) exists(m *Message) bool { return m != nil && in.channel.messages[m.ID] != nil }

func (in *Interaction) answered(m *Message) {
	in.answer = cmp.Or(in.answer, m)
	in.changed.notify()
}

func (s *Server) webhookOf(c *call) (*Interaction, *denial) {
	in := s.interactions[c.PathValue("webhook_token")]
	switch {
	case in == nil || in.ack.Type == 0 || in.kind == kindAutocomplete || c.id("webhook_id") != s.bot.ID:
		return nil, unknownWebhook
	case in.age() > tokenLifetime:
		return nil, expiredToken
	case in.channel.deleted():
		return nil, unknownChannel
	}
	return in, nil
}

func (s *Server) responseOf(c *call) (*Interaction, *Message, *denial) {
	in, d := s.webhookOf(c)
	if d != nil {
		return nil, nil, d
	}
	m := in.channel.messages[c.id("message_id")]
	if c.PathValue("message_id") == "@original" {
		m = in.original
	}
	if !in.exists(m) || m != in.original && !slices.Contains(in.sent, m) {
		return nil, nil, unknownMessage
	}
	return in, m, nil
}

func (s *Server) followUp(c *call) (any, *denial) {
	in, missing := s.webhookOf(c)
	b, malformed := c.message(c.body)
	if d := cmp.Or(missing, malformed); d != nil {
		return nil, d
	}
	// The first follow-up to a deferral fills it in, and so cannot change who sees it.
	if m := in.original; in.exists(m) && m.Flags&Loading != 0 {
		d := in.edit(m, b)
		return in.channel.overREST(m), d
	}
	if !in.channel.hasBot() && in.followUps == userInstallFollowUps {
		return nil, tooManyFollowUps
	}
	m, d := in.send(b)
	if d != nil {
		return nil, d
	}
	in.followUps++
	return in.channel.overREST(m), nil
}

func (s *Server) getResponse(c *call) (any, *denial) {
	in, m, d := s.responseOf(c)
	if d != nil {
		return nil, d
	}
	return in.channel.overREST(m), nil
}

func (s *Server) editResponse(c *call) (any, *denial) {
	in, m, missing := s.responseOf(c)
	b, malformed := c.message(c.body)
	if d := cmp.Or(missing, malformed); d != nil {
		return nil, d
	}
	d := in.edit(m, b)
	return in.channel.overREST(m), d
}

func (s *Server) deleteResponse(c *call) (any, *denial) {
	in, m, d := s.responseOf(c)
	if d == nil {
		in.channel.remove(m)
	}
	return nil, d
}
