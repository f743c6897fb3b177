package discordtest

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

const nonceWindow = 3 * time.Minute

func (s *Server) channelOf(c *call) (*Channel, *denial) {
	ch := s.channels[c.id("channel_id")]
	switch {
	case ch == nil:
		return nil, unknownChannel
	case !ch.visible():
		return nil, missingAccess
	}
	return ch, nil
}

func (s *Server) messageOf(c *call) (*Channel, *Message, *denial) {
	ch, d := s.channelOf(c)
	if d != nil {
		return nil, nil, d
	}
	m := ch.public(c.id("message_id"))
	if m == nil {
		return nil, nil, unknownMessage
	}
	return ch, m, nil
}

// public finds a message that everyone in the channel sees.
func (ch *Channel) public(id ID) *Message {
	if m := ch.messages[id]; m != nil && !m.Ephemeral() {
		return m
	}
	return nil
}

// overREST shows a message as REST does, where the Developer Portal alone decides on content.
func (ch *Channel) overREST(m *Message) wireMessage {
	return ch.render(m, !ch.srv.cfg.DenyMessageContent)
}

func (s *Server) writableChannelOf(c *call) (*Channel, *denial) {
	ch, d := s.channelOf(c)
	switch {
	case d != nil:
		return nil, d
	case !ch.permissions().has(ch.sendPermission()):
		return nil, missingPermissions
	case ch.locked:
		return nil, threadLocked
	case ch.recipient != nil && ch.recipient.RefusesDMs:
		return nil, cannotDM
	}
	return ch, nil
}

func (s *Server) getChannel(c *call) (any, *denial) {
	ch, d := s.channelOf(c)
	if d != nil {
		return nil, d
	}
	return ch.wire(), nil
}

func (s *Server) startTyping(c *call) (any, *denial) {
	_, d := s.writableChannelOf(c)
	return nil, d
}

func (s *Server) createDM(c *call) (any, *denial) {
	var body struct {
		Recipient ID `json:"recipient_id"`
	}
	if d := decode(c.body, &body); d != nil {
		return nil, d
	}
	u := s.users[body.Recipient]
	if u == nil {
		return nil, unknownUser
	}
	return u.openDM().wire(), nil
}

func (s *Server) createMessage(c *call) (any, *denial) {
	ch, denied := s.writableChannelOf(c)
	b, malformed := c.message(c.body)
	nonce := strings.Trim(strings.TrimPrefix(string(b.Nonce), "null"), `"`)
	if d := cmp.Or(denied, malformed, checkLength("nonce", nonce, 0, 25)); d != nil {
		return nil, d
	}
	if first := ch.messages[ch.nonces[nonce]]; first != nil && b.EnforceNonce && s.cfg.Now().Sub(first.Timestamp) < nonceWindow {
		return ch.overREST(first), nil
	}
	if b.Flags&Ephemeral != 0 {
		return nil, invalid("flags", "only an answer to an interaction can be ephemeral")
	}
	m := ch.newMessage(s.bot)
	if d := ch.link(m, b); d != nil {
		return nil, d
	}
	if d := ch.apply(m, b, pingAll); d != nil {
		return nil, d
	}
	if nonce != "" {
		ch.nonces[nonce] = m.ID
	}
	ch.add(m)
	return ch.overREST(m), nil
}

// link makes m a reply, if the body asks for one.
func (ch *Channel) link(m *Message, b *messageBody) *denial {
	switch ref := b.Reference; {
	case ref == nil:
	case !ch.permissions().has(ReadMessageHistory):
		return replyNeedsHistory
	case ch.public(ref.MessageID) != nil:
		m.replyTo(ref.MessageID)
	case ref.MustExist == nil || *ref.MustExist:
		return invalid("message_reference", "MESSAGE_REFERENCE_UNKNOWN_MESSAGE")
	}
	return nil
}

func (m *Message) replyTo(target ID) {
	m.Type, m.Reference = messageReply, &Reference{MessageID: target, ChannelID: m.ChannelID}
}

func (s *Server) getMessage(c *call) (any, *denial) {
	ch, m, d := s.messageOf(c)
	if d != nil {
		return nil, d
	}
	if !ch.permissions().has(ReadMessageHistory) {
		return nil, missingAccess
	}
	return ch.overREST(m), nil
}

func (s *Server) editMessage(c *call) (any, *denial) {
	ch, m, missing := s.messageOf(c)
	b, malformed := c.message(c.body)
	if d := cmp.Or(missing, malformed); d != nil {
		return nil, d
	}
	if m.Author.ID != s.bot.ID {
		return nil, notTheAuthor
	}
	d := ch.edit(m, b, pingAll)
	return ch.overREST(m), d
}

func (s *Server) deleteMessage(c *call) (any, *denial) {
	ch, m, d := s.messageOf(c)
	if d != nil {
		return nil, d
	}
	if m.Author.ID != s.bot.ID && !ch.permissions().has(ManageMessages) {
		return nil, missingPermissions
	}
	ch.remove(m)
	return nil, nil
}

type threadBody struct {
	Name    string `json:"name"`
	Type    int    `json:"type"`
	Archive int    `json:"auto_archive_duration"`
}

func (b threadBody) check() *denial {
	switch {
	case !slices.Contains([]int{0, 60, 1440, 4320, 10080}, b.Archive):
		return invalid("auto_archive_duration", "must be 60, 1440, 4320 or 10080")
	case !slices.Contains([]int{0, channelPublicThread, channelPrivateThread}, b.Type):
		return invalid("type", "%d is no type of thread", b.Type)
	}
	return checkLength("name", b.Name, 1, 100)
}

func (s *Server) createThread(c *call) (any, *denial) {
	var body threadBody
	ch, missing := s.channelOf(c)
	malformed := decode(c.body, &body)
	if d := cmp.Or(missing, malformed, body.check()); d != nil {
		return nil, d
	}
	id, kind, needs := s.newID(), cmp.Or(body.Type, channelPrivateThread), CreatePublicThreads
	if c.PathValue("message_id") != "" {
		if id, kind = c.id("message_id"), channelPublicThread; ch.public(id) == nil {
			return nil, unknownMessage
		}
	}
	if kind == channelPrivateThread {
		needs = CreatePrivateThreads
	}
	switch {
	case ch.guild == nil || ch.parent != nil:
		return nil, wrongChannelType
	case !ch.permissions().has(needs):
		return nil, missingPermissions
	case s.channels[id] != nil:
		return nil, threadExists
	}
	return ch.addThread(id, body.Name, kind).wire(), nil
}
