package discordtest

import (
	"slices"
	"time"
)

// Flags are a message's flags.
type Flags int

// The flags that the bot may see or set.
const (
	SuppressEmbeds Flags = 1 << 2
	Ephemeral      Flags = 1 << 6
	Loading        Flags = 1 << 7 // "thinking", after a deferral
	Silent         Flags = 1 << 12
)

const (
	messageReply       = 19
	messageSlashAnswer = 20
	referenceForward   = 1
)

// Message is a copy of a message as it was at one moment.
type Message struct {
	ID              ID           `json:"id"`
	Type            int          `json:"type"`
	ChannelID       ID           `json:"channel_id"`
	Author          Author       `json:"author"`
	WebhookID       ID           `json:"webhook_id,omitempty"`
	Content         string       `json:"content"`
	Embeds          []Embed      `json:"embeds"`
	Components      []Component  `json:"components"`
	Attachments     []Attachment `json:"attachments"`
	Flags           Flags        `json:"flags"`
	Mentions        []Author     `json:"mentions"`
	MentionRoles    []ID         `json:"mention_roles"`
	MentionEveryone bool         `json:"mention_everyone"`
	Reference       *Reference   `json:"message_reference,omitempty"`
	Timestamp       time.Time    `json:"timestamp"`
	EditedAt        *time.Time   `json:"edited_timestamp"`
	// VisibleTo is the one user who sees an ephemeral message.
	VisibleTo ID `json:"-"`

	forwarded *Message
}

// Reference points at the message that is replied to or forwarded.
type Reference struct {
	Type      int `json:"type"`
	MessageID ID  `json:"message_id"`
	ChannelID ID  `json:"channel_id"`
}

// Ephemeral reports whether only one user sees the message.
func (m Message) Ephemeral() bool { return m.Flags&Ephemeral != 0 }

// Pinged lists whom the message mentions in earnest: "@everyone", users by
// name, and roles as "&" and their ID.
func (m Message) Pinged() []string {
	var pinged []string
	if m.MentionEveryone {
		pinged = append(pinged, "@everyone")
	}
	for _, user := range m.Mentions {
		pinged = append(pinged, user.Username)
	}
	for _, role := range m.MentionRoles {
		pinged = append(pinged, "&"+role.String())
	}
	return pinged
}

func (m Message) mentions(user ID) bool {
	return slices.ContainsFunc(m.Mentions, func(a Author) bool { return a.ID == user })
}

// wireMessage is a message as the bot receives it.
type wireMessage struct {
	Message
	GuildID    ID           `json:"guild_id,omitempty"`
	Member     object       `json:"member,omitempty"`
	Referenced *wireMessage `json:"referenced_message,omitempty"`
	Snapshots  []object     `json:"message_snapshots,omitempty"`
	Pinned     bool         `json:"pinned"`
	TTS        bool         `json:"tts"`
}

// render shows a message and the one it replies to, to a bot with or without the content intent.
func (ch *Channel) render(m *Message, content bool) wireMessage {
	w := ch.renderAlone(m, content)
	if m.Type == messageReply {
		if target := ch.messages[m.Reference.MessageID]; target != nil {
			w.Referenced = new(ch.renderAlone(target, content))
		}
	}
	return w
}

func (ch *Channel) renderAlone(m *Message, content bool) wireMessage {
	content = content || ch.exempt(m)
	w := wireMessage{Message: m.shown(content)}
	if m.forwarded != nil {
		f := m.forwarded.shown(content)
		w.Snapshots = []object{{"message": object{
			"type": f.Type, "content": f.Content, "embeds": f.Embeds, "attachments": f.Attachments,
			"components": f.Components, "timestamp": f.Timestamp,
		}}}
	}
	return w
}

func (m Message) shown(content bool) Message {
	if !content {
		m.Content, m.Embeds, m.Components, m.Attachments = "", nil, nil, nil
	}
	m.Embeds, m.Components, m.Attachments = orEmpty(m.Embeds), orEmpty(m.Components), orEmpty(m.Attachments)
	m.Mentions, m.MentionRoles = orEmpty(m.Mentions), orEmpty(m.MentionRoles)
	return m
}

// exempt reports whether the bot may read m without the content intent.
func (ch *Channel) exempt(m *Message) bool {
	bot := ch.srv.bot.ID
	if ch.guild == nil || m.Author.ID == bot || slices.Contains(mentionedIDs(userMention, m.Content), bot) {
		return true
	}
	if m.Type != messageReply || !m.mentions(bot) {
		return false
	}
	target := ch.messages[m.Reference.MessageID]
	return target != nil && target.WebhookID == 0
}

func (ch *Channel) newMessage(author Author) *Message {
	id := ch.srv.newID()
	return &Message{ID: id, ChannelID: ch.ID, Author: author, Timestamp: id.Time()}
}

func (ch *Channel) add(m *Message) {
	ch.messages[m.ID] = m
	if ch.archived && !m.Ephemeral() {
		ch.archived = false
		ch.announce("UPDATE")
	}
	ch.publish("MESSAGE_CREATE", m)
}

func (ch *Channel) publish(event string, m *Message) {
	ch.notify(event, m, func(have intents) any {
		w := ch.render(m, have&intentContent != 0)
		if w.GuildID = ch.guildID(); ch.guild != nil && m.WebhookID == 0 {
			w.Member = ch.guild.memberWire(m.Author.ID)
		}
		return w
	})
}

func (ch *Channel) remove(m *Message) {
	ch.forget(m)
	payload := object{"id": m.ID, "channel_id": ch.ID}
	if ch.guild != nil {
		payload["guild_id"] = ch.guild.ID
	}
	ch.notify("MESSAGE_DELETE", m, always(payload))
}

func (ch *Channel) forget(m *Message) {
	delete(ch.messages, m.ID)
	ch.srv.dropFiles(m.Attachments)
}

// notify tells waiters of a change to m, and the bot if it can see m.
func (ch *Channel) notify(event string, m *Message, payload func(intents) any) {
	ch.changed.notify()
	needs := intentGuildMessages
	if ch.guild == nil {
		needs = intentDirectMessages
	}
	if ch.visible() && !m.Ephemeral() {
		ch.srv.dispatch(event, ch.guildID(), needs, payload)
	}
}
