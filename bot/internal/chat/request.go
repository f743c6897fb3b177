package chat

import (
	"context"
	"slices"
	"strconv"
	"time"
)

// The ids of things in chat. They are opaque, and empty where there is no such thing.
type (
	UserID    string
	ServerID  string
	ChannelID string
	MessageID string
	RoleID    string
	RequestID string
	EventID   string
)

// Kind says what a person did.
type Kind uint8

// The kinds of request.
const (
	Slash  Kind = iota + 1 // ran a slash command
	Menu                   // ran a command from a message's menu
	Posted                 // posted a message
	Press                  // pressed a button, or chose in a select
	Submit                 // sent a form
	Typing                 // is typing an option that offers suggestions

	// Added and Removed tell of the bot's membership of a server. They carry only Server and At,
	// come one at a time and in order, and their reply goes nowhere.

	Added   // the bot is in the server: it has joined, or finds itself there on connecting
	Removed // the bot was removed from the server; an outage does not count
	Listed  // on connecting, the bot is told all the servers that it is in; this one carries Absent in place of Server
)

// Request is one thing that a person did.
type Request struct {
	Kind Kind
	// ID stays the same when the request is delivered twice.
	ID RequestID
	// At is when the chat service received it, however late we handle it.
	At time.Time
	// Name is the command with its subcommands ("night create"), or the id of the control or form.
	Name string
	// Options holds a command's options or a form's fields, by name.
	Options map[string]string
	// Focused names the option that is being typed.
	Focused string
	// Files holds a command's attachment options, by name.
	Files map[string]Attachment
	// Chosen holds the values picked in a select.
	Chosen []string
	// Message is the one posted, the menu's target, or the one that carries the control.
	Message Message

	User    User
	Server  ServerID // empty in direct messages
	Channel ChannelID
	// Parent is the channel that holds Channel, if that is known to be a thread.
	Parent ChannelID
	// Locale is a language tag: the user's where it is known, else the server's.
	Locale       string
	ServerLocale string
	// Visiting is set where only the user has installed the bot, so that it can reply but not post.
	Visiting bool
	// Can is what the bot may do here, as far as is known.
	Can Abilities
	// CanIn is the same for the channels that are chosen in options, where the chat service tells.
	CanIn map[ChannelID]Abilities
	// Lacks lists the permissions that the bot is known not to have here.
	Lacks []Permission
	// Unmentionable lists those of the roles chosen in options that do not allow mentions.
	Unmentionable []RoleID
	// Welcomes is set in an Added request if the bot has just joined. It lists where to say hello, the best first.
	Welcomes []ChannelID
	// Absent reports whether a Listed request shows that the bot is not in a server.
	Absent func(ServerID) bool
	// Meanwhile, if set, shows a text until the reply is ready. Only the first call counts.
	Meanwhile func(text string)
}

// CannotPostIn reports whether the bot is known to be unable to post in a channel.
func (r Request) CannotPostIn(channel ChannelID) bool {
	can, known := r.CanIn[channel]
	return (known && !can.Post) || (channel == r.Channel && !r.Can.Post)
}

// IsOverheard reports whether the request is a message in a server that neither names the bot nor replies to it.
func (r Request) IsOverheard() bool {
	m := &r.Message
	return r.Kind == Posted && r.Server != "" && !m.MentionsBot && (m.RepliesTo == nil || !m.RepliesTo.FromBot)
}

// Flag reads a yes-or-no option.
func (r Request) Flag(name string) bool { return r.Options[name] == "true" }

// Number reads a whole-number option, and reports whether it was given.
func (r Request) Number(name string) (int, bool) {
	n, err := strconv.Atoi(r.Options[name])
	return n, err == nil
}

// User is who made a request.
type User struct {
	ID UserID
	// Name is the user's own text: pass it through Escape before showing it.
	Name string
	// Handle is the account's name, which has only plain letters.
	Handle        string
	Roles         []RoleID
	ManagesServer bool
	ManagesEvents bool
	ManagesRoles  bool
}

// HasRole reports whether the user holds the role.
func (u User) HasRole(role RoleID) bool { return slices.Contains(u.Roles, role) }

// Abilities are the bot's permissions in a channel.
type Abilities struct {
	Post, Attach, StartThreads, CreateEvents bool
	// Launch is set where an Activity opens on every device, and PingAnyRole where a role need not allow mentions.
	Launch, PingAnyRole bool
}

// Permission names something that the bot asks for when it is invited.
type Permission string

// Message is a message that a request is about.
type Message struct {
	ID     MessageID
	Author UserID
	// Text includes any forwarded text, but no mention of the bot. It is empty where the chat
	// service withholds it.
	Text        string
	Attachments []Attachment
	// MentionsBot is set if the text names the bot. The ping of a reply does not count.
	MentionsBot bool
	// Withheld is set if the message named the bot by its role, and the chat service keeps its text back.
	Withheld bool
	// FromBot is set on the bot's own messages.
	FromBot bool
	// Private is set if only the requester can see the message.
	Private bool
	// Buttons are those of a message of the bot's, without their labels. A select counts as one.
	Buttons []Button
	// RepliesTo is the message that this one answers, if any.
	RepliesTo *Message
}

// Attachment is a file that a person sent.
type Attachment struct {
	Name        string
	ContentType string
	Size        int64
	// Fetch downloads the file. Past limit bytes it fails with ErrTooLarge.
	Fetch func(ctx context.Context, limit int64) ([]byte, error)
}
