package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Actor is a user in a channel.
type Actor struct {
	user    *User
	channel *Channel
}

// In puts the user in a channel, to act there.
func (u *User) In(ch *Channel) Actor { return Actor{u, ch} }

// Post is a message that a user writes. Nothing in it is checked, so it can
// hold what the bot has never heard of.
type Post struct {
	Content    string
	Files      []File
	Embeds     []Embed
	Components []Component
	ReplyTo    ID       // a message of this channel, whose author is pinged
	Forward    *Message // shown as a snapshot
	Webhook    bool     // sent through a webhook under the user's name
}

// Say posts plain text.
func (a Actor) Say(content string) Message { return a.Post(Post{Content: content}) }

// Post posts a message. The bot hears of it if Discord would tell it.
func (a Actor) Post(p Post) Message {
	s, ch := a.user.srv, a.channel
	s.mu.Lock()
	defer s.mu.Unlock()
	m := ch.newMessage(a.user.Author)
	m.Content, m.Embeds, m.Components = p.Content, p.Embeds, p.Components
	for _, f := range p.Files {
		m.Attachments = append(m.Attachments, s.hostFile(ch, f))
	}
	if p.ReplyTo != 0 {
		m.replyTo(p.ReplyTo)
	}
	if f := p.Forward; f != nil {
		m.forwarded, m.Reference = new(*f), &Reference{Type: referenceForward, MessageID: f.ID, ChannelID: f.ChannelID}
	}
	if p.Webhook {
		m.WebhookID = s.newID()
		m.Author.ID = m.WebhookID
	}
	ch.resolveMentions(m, pingAll)
	ch.add(m)
	return *m
}

// see finds a message on the user's screen.
func (a Actor) see(id ID) (*Message, error) {
	m := a.channel.messages[id]
	if m == nil || m.Ephemeral() && m.VisibleTo != a.user.ID {
		return nil, fmt.Errorf("%s sees no message %v in this channel", a.user.Username, id)
	}
	return m, nil
}

// Press presses the button with this label or custom ID, on the message as it is now.
func (a Actor) Press(m Message, button string) (*Interaction, error) {
	return a.use(m, func(host *Message) (object, error) {
		c, err := findControl(host, button, Component.isButton)
		return object{"custom_id": c.CustomID, "component_type": Button}, err
	})
}

// PressForged sends a press of a button that the message need not have, as a stale or altered client can.
func (a Actor) PressForged(m Message, customID string) (*Interaction, error) {
	return a.use(m, func(*Message) (object, error) {
		return object{"custom_id": customID, "component_type": Button}, nil
	})
}

// Choose picks entries, by label or value, in the select with this placeholder or custom ID.
func (a Actor) Choose(m Message, menu string, entries ...string) (*Interaction, error) {
	return a.use(m, func(host *Message) (object, error) {
		c, err := findControl(host, menu, Component.isSelect)
		if err != nil {
			return nil, err
		}
		values, err := c.pick(entries)
		return object{"custom_id": c.CustomID, "component_type": c.Type, "values": values}, err
	})
}

func (a Actor) use(m Message, data func(host *Message) (object, error)) (*Interaction, error) {
	return a.interact(kindComponent, func(in *Interaction) (_ object, err error) {
		if in.host, err = a.see(m.ID); err != nil {
			return nil, err
		}
		return data(in.host)
	})
}

func findControl(m *Message, name string, isKind func(Component) bool) (Component, error) {
	var usable []string
	for _, c := range m.Controls() {
		if !isKind(c) || c.Disabled || c.CustomID == "" {
			continue
		}
		shown := cmp.Or(c.Label, c.Placeholder, c.CustomID)
		if name == shown || name == c.CustomID {
			return c, nil
		}
		usable = append(usable, shown)
	}
	return Component{}, fmt.Errorf("the message has no usable %q, only %q", name, usable)
}

func (c Component) pick(entries []string) ([]string, error) {
	if least, most := c.valueRange(); len(entries) < least || len(entries) > most {
		return nil, fmt.Errorf("select %q takes %d to %d entries", c.CustomID, least, most)
	}
	values := orEmpty(slices.Clone(entries))
	if c.Type != StringSelect {
		return values, nil
	}
	for i, entry := range entries {
		at := slices.IndexFunc(c.Options, func(o SelectOption) bool { return o.Value == entry || o.Label == entry })
		if at < 0 {
			return nil, fmt.Errorf("select %q has no entry %q", c.CustomID, entry)
		}
		values[i] = c.Options[at].Value
	}
	return values, nil
}

// Submit sends a modal that the bot opened for this user. values are keyed by
// each input's label or custom ID; inputs left out keep what the bot filled in.
func (a Actor) Submit(modal Modal, values map[string]string) (*Interaction, error) {
	return a.interact(kindModalSubmit, func(in *Interaction) (object, error) {
		if modal.from == nil || modal.from.user != a.user {
			return nil, errors.New("no such modal was opened for this user")
		}
		in.host = modal.from.host
		rows, err := modal.filled(values)
		return object{"custom_id": modal.CustomID, "components": rows}, err
	})
}

func (m Modal) filled(values map[string]string) ([]object, error) {
	var rows []object
	used := 0
	for i, input := range m.Inputs() {
		value := input.Value
		for _, key := range []string{input.CustomID, input.Label} {
			if v, given := values[key]; given {
				value = v
				used++
				break
			}
		}
		entered, err := input.enter(value)
		if err != nil {
			return nil, err
		}
		if m.Components[i].Type == Label {
			rows = append(rows, object{"type": Label, "component": entered})
		} else {
			rows = append(rows, object{"type": Row, "components": []object{entered}})
		}
	}
	if used < len(values) {
		return nil, fmt.Errorf("modal %q has no input for some of %q", m.Title, values)
	}
	return rows, nil
}

func (c Component) enter(value string) (object, error) {
	entered := object{"type": c.Type, "custom_id": c.CustomID}
	skipped := value == "" && c.Required != nil && !*c.Required
	var err error
	switch {
	case c.isSelect() && skipped, c.Type == FileUpload && skipped:
		entered["values"] = []string{}
	case c.isSelect():
		entered["values"], err = c.pick([]string{value})
	default:
		entered["value"] = value
		if d := checkLength(c.Label, value, max(1, c.MinLength), cmp.Or(c.MaxLength, 4000)); d != nil && !skipped {
			err = errors.New(d.reason())
		}
	}
	return entered, err
}
