package discord

import (
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
)

// These types hold what the bot reads of Discord's events. discordgo's own lack fields that it
// needs, and come out empty if a message has a component that the library does not know.

type member struct {
	User        discordgo.User `json:"user"`
	Nick        string         `json:"nick"`
	Roles       []chat.RoleID  `json:"roles"`
	Permissions permissions    `json:"permissions"`
}

// permissions is a set of bits, written in decimal.
type permissions string

func (p permissions) allow(wanted uint64) bool {
	bits, _ := strconv.ParseUint(string(p), 10, 64) // An absent set allows nothing.
	return bits&wanted == wanted || bits&discordgo.PermissionAdministrator != 0
}

type message struct {
	ID           chat.MessageID                `json:"id"`
	Type         discordgo.MessageType         `json:"type"`
	Flags        discordgo.MessageFlags        `json:"flags"`
	ChannelID    chat.ChannelID                `json:"channel_id"`
	GuildID      chat.ServerID                 `json:"guild_id"`
	WebhookID    string                        `json:"webhook_id"`
	Author       discordgo.User                `json:"author"`
	Member       member                        `json:"member"`
	Content      string                        `json:"content"`
	Attachments  []discordgo.MessageAttachment `json:"attachments"`
	MentionRoles []chat.RoleID                 `json:"mention_roles"`
	Components   []component                   `json:"components"`
	RepliesTo    *message                      `json:"referenced_message"`
	Forwarded    []struct {
		Message message `json:"message"`
	} `json:"message_snapshots"`
}

// component is a control, or a row of them.
type component struct {
	CustomID string                `json:"custom_id"`
	Style    discordgo.ButtonStyle `json:"style"`
	Disabled bool                  `json:"disabled"`
	InRow    []component           `json:"components"`
}

type channel struct {
	ID       chat.ChannelID        `json:"id"`
	Type     discordgo.ChannelType `json:"type"`
	ParentID chat.ChannelID        `json:"parent_id"`
	// AppPermissions come with a channel that is chosen in an option.
	AppPermissions permissions `json:"app_permissions"`
}

func (c channel) isThread() bool { return (&discordgo.Channel{Type: c.Type}).IsThread() }

type guild struct {
	ID            chat.ServerID        `json:"id"`
	Locale        string               `json:"preferred_locale"`
	Unavailable   bool                 `json:"unavailable"`
	Threads       []*discordgo.Channel `json:"threads"`
	Channels      []listedChannel      `json:"channels"`
	SystemChannel chat.ChannelID       `json:"system_channel_id"`
	Roles         []role               `json:"roles"`
}

type role struct {
	ID          chat.RoleID `json:"id"`
	Mentionable *bool       `json:"mentionable"`
	Tags        struct {
		BotID string `json:"bot_id"`
	} `json:"tags"`
}

type roleChange struct {
	GuildID chat.ServerID `json:"guild_id"`
	Role    role          `json:"role"`
}

type interaction struct {
	ID             string                    `json:"id"`
	ApplicationID  string                    `json:"application_id"`
	Token          string                    `json:"token"`
	Type           discordgo.InteractionType `json:"type"`
	Data           interactionData           `json:"data"`
	GuildID        chat.ServerID             `json:"guild_id"`
	ChannelID      chat.ChannelID            `json:"channel_id"`
	Channel        channel                   `json:"channel"`
	Member         member                    `json:"member"`
	User           discordgo.User            `json:"user"`
	Message        *message                  `json:"message"`
	Locale         string                    `json:"locale"`
	GuildLocale    string                    `json:"guild_locale"`
	Context        interactionContext        `json:"context"`
	Installs       map[installType]string    `json:"authorizing_integration_owners"`
	AppPermissions permissions               `json:"app_permissions"`
}

// interactionContext is the kind of place in which a command is used.
type interactionContext int

const (
	inServer interactionContext = iota
	inBotDM
	inOtherDM
)

type interactionData struct {
	Name       string                           `json:"name"`
	Type       discordgo.ApplicationCommandType `json:"type"`
	Options    []optionValue                    `json:"options"`
	TargetID   string                           `json:"target_id"`
	CustomID   string                           `json:"custom_id"`
	Values     []string                         `json:"values"`
	Components []formValue                      `json:"components"`
	Resolved   struct {
		Attachments map[string]discordgo.MessageAttachment `json:"attachments"`
		Channels    map[chat.ChannelID]channel             `json:"channels"`
		Roles       map[chat.RoleID]role                   `json:"roles"`
		Messages    map[string]*message                    `json:"messages"`
	} `json:"resolved"`
}

type optionValue struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   scalar                                 `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []optionValue                          `json:"options"`
}

// formValue is a field of a submitted form, or the row or label around one.
type formValue struct {
	CustomID string `json:"custom_id"`
	Value    scalar `json:"value"`
	// Uploads are the ids of the files that were put in it.
	Uploads []scalar    `json:"values"`
	InRow   []formValue `json:"components"`
	InLabel *formValue  `json:"component"`
}

// scalar is a JSON string, number or boolean, as text.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || string(data) == "null" {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}
