package terminal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
)

// Usage lists what can be typed.
const Usage = `/solve puzzle:…     a slash command; image:PATH and file:PATH attach a file
press LABEL         press a button, or pick LABEL in a select
submit FIELD:TEXT   send the open form; \n in TEXT starts a new line
menu NAME           run a message-menu command on the last message that a person posted
reply TEXT          reply to the bot's last message or, with @bot in it, to that person's
reply-to NAME TEXT  reply to the bot's last answer to NAME
attach PATH TEXT    post a message with a file
:language de        change your language
:go CHANNEL         go to a channel, to SERVER/CHANNEL, or to dm
anything else       post it as a message; @bot mentions the bot`

// actions turn what follows a line's first word into a request.
var actions = map[string]func(r *Room, p *person, rest string) (chat.Request, error){
	"press": (*Room).press, "submit": (*Room).submit, "menu": (*Room).menu,
	"reply": (*Room).reply, "reply-to": (*Room).replyTo, "attach": (*Room).attach,
}

// Type has a person type a line, and prints the bot's answer. See Usage.
func (r *Room) Type(ctx context.Context, name, line string) error {
	p, req, err := r.request(name, strings.TrimSpace(line))
	if err != nil || req.Kind == 0 {
		return err
	}
	how, reply := r.answer(ctx, req)
	if reply.Silent() && r.Forgiving && req.IsOverheard() {
		req.Message.MentionsBot = true
		if how, reply = r.answer(ctx, req); !reply.Silent() {
			err = r.note("in a server, this needs a mention or a reply")
		}
	}
	return errors.Join(err, r.deliver(p, req, how, reply))
}

func (r *Room) answer(ctx context.Context, req chat.Request) (chat.Delivery, chat.Reply) {
	plan, ok := r.Handler.Plan(req)
	if !ok {
		return chat.Public, chat.Reply{}
	}
	return plan.Delivery, plan.Run(ctx)
}

func (r *Room) request(name, line string) (p *person, req chat.Request, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	p = r.person(name)
	word, rest, _ := strings.Cut(line, " ")
	switch {
	case word == ":language":
		p.locale = rest
	case word == ":go":
		p.goTo(rest)
	case strings.HasPrefix(line, "/"):
		req, err = slash(r.Handler.Commands(), line[1:])
	case actions[word] != nil:
		req, err = actions[word](r, p, rest)
	case line != "":
		req = r.post(p, chat.Message{Text: line})
	}
	r.requests++
	req.ID, req.At = chat.RequestID(fmt.Sprint(r.requests)), r.Now()
	req.User, req.Server, req.Channel = p.User, p.server, p.channel
	req.Locale, req.ServerLocale = p.locale, r.Locale
	req.Can = chat.Abilities{Post: true, Attach: true, StartThreads: p.server != "", CreateEvents: p.server != ""}
	for _, m := range r.messages {
		if m.thread == p.channel {
			req.Parent, req.Can.StartThreads = m.channel, false
		}
	}
	return p, req, err
}

func (p *person) goTo(place string) {
	server, channel, found := strings.Cut(place, "/")
	if !found {
		server, channel = "home", place
	}
	p.server, p.channel = chat.ServerID(server), chat.ChannelID(strings.TrimPrefix(channel, "#"))
	if place == "dm" {
		p.server, p.channel = "", directChannel(p.ID)
	}
}

func (r *Room) deliver(p *person, req chat.Request, how chat.Delivery, reply chat.Reply) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	host, _ := r.find(req.Message.ID)
	switch {
	case reply.Silent():
		return nil
	case reply.Form != nil:
		p.form, p.formHost = reply.Form, host
		return r.showForm(reply.Form)
	case req.Kind != chat.Posted && (reply.Private || how == chat.Private):
		return r.show(r.add(&message{channel: req.Channel, onlyFor: p.ID}), reply)
	case how == chat.InPlace && host != nil:
		return r.show(host, reply)
	}
	return r.show(r.add(&message{channel: req.Channel, answers: p.ID, byCommand: req.Kind != chat.Posted}), reply)
}

func (r *Room) post(p *person, m chat.Message) chat.Request {
	m.Author, m.MentionsBot = p.ID, mentionsBot(m.Text)
	m.Text = strings.TrimSpace(strings.ReplaceAll(m.Text, "@bot", ""))
	if r.WithoutContent && p.server != "" && !m.MentionsBot && !r.isPlainPost(m.RepliesTo) {
		m.Text, m.Attachments = "", nil
	}
	return chat.Request{Kind: chat.Posted, Message: r.add(&message{Message: m, channel: p.channel}).Message}
}

// isPlainPost reports whether a message is one of the bot's that answers no command. Discord shows
// the replies to those in any case.
func (r *Room) isPlainPost(m *chat.Message) bool {
	if m == nil {
		return false
	}
	posted, err := r.find(m.ID)
	return err == nil && posted.FromBot && !posted.byCommand
}

func (r *Room) attach(p *person, rest string) (chat.Request, error) {
	path, text, _ := strings.Cut(rest, " ")
	file, err := attachment(path)
	if err != nil {
		return chat.Request{}, err
	}
	return r.post(p, chat.Message{Text: text, Attachments: []chat.Attachment{file}}), nil
}

func (r *Room) lastPosted(p *person) (chat.Message, error) {
	for _, m := range slices.Backward(r.messages) {
		if m.channel == p.channel && !m.FromBot {
			return m.Message, nil
		}
	}
	return chat.Message{}, errors.New("nobody has posted a message here yet")
}

func (r *Room) reply(p *person, text string) (chat.Request, error) {
	if !mentionsBot(text) {
		return r.replyToBot(p, text, func(*message) bool { return true })
	}
	target, err := r.lastPosted(p)
	if err != nil {
		return chat.Request{}, err
	}
	return r.post(p, chat.Message{Text: text, RepliesTo: &target}), nil
}

func (r *Room) replyTo(p *person, rest string) (chat.Request, error) {
	name, text, _ := strings.Cut(rest, " ")
	return r.replyToBot(p, text, func(m *message) bool { return m.answers == chat.UserID(name) })
}

func (r *Room) replyToBot(p *person, text string, wanted func(*message) bool) (chat.Request, error) {
	for _, m := range slices.Backward(r.messages) {
		if m.channel == p.channel && m.FromBot && m.onlyFor == "" && wanted(m) {
			return r.post(p, chat.Message{Text: text, RepliesTo: new(m.Message)}), nil
		}
	}
	return chat.Request{}, errors.New("the bot has posted no such message here")
}

func (r *Room) menu(p *person, name string) (chat.Request, error) {
	for _, c := range r.Handler.Commands() {
		if c.InMenu && strings.EqualFold(c.Name, name) {
			target, err := r.lastPosted(p)
			return chat.Request{Kind: chat.Menu, Name: c.Name, Message: target}, err
		}
	}
	return chat.Request{}, fmt.Errorf("the message menu has no %q", name)
}

// press uses the newest control with this label that the person can see.
func (r *Room) press(p *person, label string) (chat.Request, error) {
	for _, m := range slices.Backward(r.messages) {
		if m.channel != p.channel || (m.onlyFor != "" && m.onlyFor != p.ID) {
			continue
		}
		for _, row := range m.rows {
			if id, chosen := controlIn(row, label); id != "" {
				return chat.Request{Kind: chat.Press, Name: id, Chosen: chosen, Message: m.Message}, nil
			}
		}
	}
	return chat.Request{}, fmt.Errorf("there is nothing to press called %q", label)
}

func controlIn(row chat.Row, label string) (id string, chosen []string) {
	for _, b := range row.Buttons {
		if !b.Disabled && strings.EqualFold(b.Label, label) {
			return b.ID, nil
		}
	}
	if row.Select != nil {
		if channel, named := strings.CutPrefix(label, "#"); named && row.Select.OfChannels {
			return row.Select.ID, []string{channel}
		}
		for _, c := range row.Select.Choices {
			if strings.EqualFold(c.Label, label) {
				return row.Select.ID, []string{c.Value}
			}
		}
	}
	return "", nil
}

func (r *Room) submit(p *person, text string) (chat.Request, error) {
	if p.form == nil {
		return chat.Request{}, errors.New("no form is open")
	}
	var names []string
	for _, f := range p.form.Fields {
		names = append(names, f.Name)
	}
	req := chat.Request{Kind: chat.Submit, Name: p.form.ID, Options: namedValues(text, names), Files: map[string]chat.Attachment{}}
	for _, f := range p.form.Fields {
		if f.Upload {
			if err := takeOption(&req, chat.Option{Name: f.Name, Type: chat.FileOption}); err != nil {
				return chat.Request{}, err
			}
		}
		if value, typed := req.Options[f.Name]; !typed {
			req.Options[f.Name] = f.Value
		} else if f.Multiline {
			req.Options[f.Name] = strings.ReplaceAll(value, `\n`, "\n")
		}
	}
	if p.formHost != nil {
		req.Message = p.formHost.Message
	}
	p.form = nil
	return req, nil
}
