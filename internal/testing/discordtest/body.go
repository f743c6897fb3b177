package discordtest

import (
	"cmp"
	"encoding/json"
	"strings"
	"unicode/utf8"
)

// optional tells an absent field, which an edit leaves alone, from null, which clears.
type optional[T any] struct {
	value T
	set   bool
}

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.set = true
	return json.Unmarshal(data, &o.value)
}

func (o *optional[T]) or(old T) T {
	if o.set {
		return o.value
	}
	return old
}

// messageBody is what the bot sends to create or edit a message, by any route.
type messageBody struct {
	Content         optional[string]          `json:"content"`
	Embeds          optional[[]Embed]         `json:"embeds"`
	Components      optional[[]Component]     `json:"components"`
	Attachments     optional[[]attachmentRef] `json:"attachments"`
	Flags           Flags                     `json:"flags"`
	AllowedMentions *allowedMentions          `json:"allowed_mentions"`
	Nonce           json.RawMessage           `json:"nonce"`
	EnforceNonce    bool                      `json:"enforce_nonce"`
	Reference       *struct {
		MessageID ID    `json:"message_id"`
		MustExist *bool `json:"fail_if_not_exists"`
	} `json:"message_reference"`

	uploads []upload
}

// message reads data as a message that comes with the call's files.
func (c *call) message(data []byte) (*messageBody, *denial) {
	b := &messageBody{uploads: c.uploads}
	if len(data) == 0 {
		return b, nil
	}
	return b, decode(data, b)
}

// apply writes the body into m, or leaves m alone and says why not.
func (ch *Channel) apply(m *Message, b *messageBody, defaultPings *allowedMentions) *denial {
	next := *m
	next.Content = strings.TrimSpace(b.Content.or(m.Content))
	next.Embeds, next.Components = b.Embeds.or(m.Embeds), b.Components.or(m.Components)
	next.Flags = m.Flags&^Loading | b.Flags&(SuppressEmbeds|Silent)
	kept, filesDenied := b.keptFiles(m.Attachments)
	files, pings := len(kept)+len(b.uploads), cmp.Or(b.AllowedMentions, defaultPings)
	if d := cmp.Or(filesDenied, ch.checkBody(b), pings.check(), checkCount("attachments", files, 0, maxFiles)); d != nil {
		return d
	}
	if next.Content == "" && len(next.Embeds)+len(next.Components)+files == 0 {
		return emptyMessage
	}
	ch.srv.dropFiles(m.Attachments)
	for _, file := range kept {
		ch.srv.files[file.ID] = file
	}
	next.Attachments = kept
	for _, u := range b.uploads {
		next.Attachments = append(next.Attachments, ch.srv.hostUpload(ch, u, b.Attachments.value))
	}
	ch.resolveMentions(&next, pings)
	*m = next
	return nil
}

func (ch *Channel) edit(m *Message, b *messageBody, defaultPings *allowedMentions) *denial {
	if ch.archived {
		return threadArchived
	}
	if d := ch.apply(m, b, defaultPings); d != nil {
		return d
	}
	m.EditedAt = new(ch.srv.cfg.Now().UTC())
	ch.publish("MESSAGE_UPDATE", m)
	return nil
}

func (ch *Channel) checkBody(b *messageBody) *denial {
	may := ch.permissions()
	if len(b.uploads) > 0 && !may.has(AttachFiles) || len(b.Embeds.value) > 0 && !may.has(EmbedLinks) {
		return missingPermissions
	}
	if b.Flags&^(SuppressEmbeds|Silent|Ephemeral) != 0 {
		return invalid("flags", "%d holds flags that a classic message cannot set", b.Flags)
	}
	return cmp.Or(checkLength("content", b.Content.value, 0, 2000), checkEmbeds(b.Embeds.value), checkRows(b.Components.value))
}

func checkLength(field, text string, least, most int) *denial {
	if n := utf8.RuneCountInString(text); n < least || n > most {
		return invalid(field, "has %d characters, must have %d to %d", n, least, most)
	}
	return nil
}

func checkCount(field string, n, least, most int) *denial {
	if n < least || n > most {
		return invalid(field, "has %d items, must have %d to %d", n, least, most)
	}
	return nil
}

// checkEach gives the first denial of any item.
func checkEach[T any](items []T, check func(T) *denial) *denial {
	for _, item := range items {
		if d := check(item); d != nil {
			return d
		}
	}
	return nil
}

// keySet finds keys that must be unique and are not.
type keySet map[string]bool

func (k keySet) add(field, key string) *denial {
	if k[key] {
		return invalid(field, "%q is used twice", key)
	}
	k[key] = true
	return nil
}
