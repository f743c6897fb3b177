package discord

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/sudokubot/bot/internal/chat"
)

const rememberedLocales = 4096

// decoder turns events into requests. It is safe for concurrent use.
type decoder struct {
	botID     string
	downloads *downloader
	servers   *directory
	// locales lets a direct message, which names no language, be answered in that of its author's
	// last command.
	locales *lru.Cache[chat.UserID, string]
}

func newDecoder(botID string, downloads *downloader) *decoder {
	return &decoder{
		botID:     botID,
		downloads: downloads,
		servers:   newDirectory(botID),
		locales:   newCache[chat.UserID, string](rememberedLocales),
	}
}

// posted reports false for what no person wrote: bots, webhooks, and Discord's own notices.
func (d *decoder) posted(m *message) (chat.Request, bool) {
	written := m.Type == discordgo.MessageTypeDefault || m.Type == discordgo.MessageTypeReply
	if !written || m.Author.ID == "" || m.Author.Bot || m.WebhookID != "" {
		return chat.Request{}, false
	}
	req := newRequest(string(m.ID), m.Author, m.Member)
	req.Kind, req.Server, req.Channel = chat.Posted, m.GuildID, m.ChannelID
	place := d.servers.find(m.GuildID, m.ChannelID)
	req.Parent, req.Locale, req.ServerLocale = place.parent, place.locale, place.locale
	if m.GuildID == "" {
		req.Locale, _ = d.locales.Get(req.User.ID)
	}
	req.Message = d.message(m, place.botRole)
	// A message does not say what the bot may do, so it tries, and falls back if refused.
	req.Can = chat.Abilities{Post: true, Attach: true, StartThreads: m.GuildID != "" && place.parent == ""}
	return req, true
}

// interaction reports false for a type that the bot does not know.
func (d *decoder) interaction(in *interaction) (chat.Request, bool) {
	req := newRequest(in.ID, cmp.Or(in.Member.User, in.User), in.Member)
	req.Server, req.Channel = in.GuildID, cmp.Or(in.ChannelID, in.Channel.ID)
	req.Locale, req.ServerLocale = cmp.Or(in.Locale, in.GuildLocale), in.GuildLocale
	place := d.servers.find(req.Server, req.Channel)
	req.Parent = place.parent
	if in.Channel.isThread() {
		req.Parent = cmp.Or(in.Channel.ParentID, place.parent)
	}
	req.Visiting = in.visiting()
	req.Can = in.abilities(in.AppPermissions, in.Channel.Type, in.Channel.isThread() || req.Parent != "")
	for id, chosen := range in.Data.Resolved.Channels {
		if req.CanIn == nil {
			req.CanIn = map[chat.ChannelID]chat.Abilities{}
		}
		req.CanIn[id] = in.abilities(chosen.AppPermissions, chosen.Type, chosen.isThread())
	}
	for id, chosen := range in.Data.Resolved.Roles {
		if chosen.Mentionable != nil && !*chosen.Mentionable {
			req.Unmentionable = append(req.Unmentionable, id)
		}
	}
	req.Lacks = in.AppPermissions.lacking()
	req.Name = cmp.Or(in.Data.Name, in.Data.CustomID)
	req.Options = map[string]string{}
	about := in.Message

	switch in.Type {
	case discordgo.InteractionApplicationCommand:
		req.Kind = chat.Slash
		if in.Data.Type == discordgo.MessageApplicationCommand {
			req.Kind, about = chat.Menu, in.Data.Resolved.Messages[in.Data.TargetID]
		}
	case discordgo.InteractionApplicationCommandAutocomplete:
		req.Kind = chat.Typing
	case discordgo.InteractionMessageComponent:
		req.Kind, req.Chosen = chat.Press, in.Data.Values
	case discordgo.InteractionModalSubmit:
		req.Kind = chat.Submit
		in.Data.Options = readFields(in.Data.Components...)
	default:
		return chat.Request{}, false
	}
	d.readOptions(&req, in.Data.Options, in.Data.Resolved.Attachments)
	if about != nil {
		req.Message = d.message(about, place.botRole)
	}
	d.locales.Add(req.User.ID, req.Locale)
	return req, in.ID != "" && in.Token != ""
}

func newRequest(id string, u discordgo.User, m member) chat.Request {
	at, _ := discordgo.SnowflakeTimestamp(id) // Zero if the id is malformed.
	return chat.Request{
		ID: chat.RequestID(id),
		At: at,
		User: chat.User{
			ID:            chat.UserID(u.ID),
			Name:          cmp.Or(m.Nick, u.GlobalName, u.Username),
			Handle:        u.Username,
			Roles:         m.Roles,
			ManagesServer: m.Permissions.allow(discordgo.PermissionManageServer),
			ManagesEvents: m.Permissions.allow(discordgo.PermissionManageEvents),
			ManagesRoles:  m.Permissions.allow(discordgo.PermissionManageRoles),
		},
	}
}

func (in *interaction) visiting() bool {
	_, added := in.Installs[serverInstall]
	return in.Context == inOtherDM || (len(in.Installs) > 0 && !added)
}

// takesPosts lists the kinds of a server's channel that hold messages. A forum holds only threads.
var takesPosts = []discordgo.ChannelType{
	discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice,
	discordgo.ChannelTypeGuildNewsThread, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread,
}

// takesActivities lists the kinds of channel in which Discord's apps for phones open an Activity.
var takesActivities = []discordgo.ChannelType{
	discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeDM, discordgo.ChannelTypeGroupDM,
}

func (in *interaction) abilities(granted permissions, kind discordgo.ChannelType, inThread bool) chat.Abilities {
	may := func(wanted uint64) bool { return granted == "" || granted.allow(wanted) }
	can := chat.Abilities{Attach: may(discordgo.PermissionAttachFiles), CreateEvents: granted.allow(permissionCreateEvents)}
	can.PingAnyRole = granted.allow(discordgo.PermissionMentionEveryone)
	can.Launch = !inThread && slices.Contains(takesActivities, kind)
	switch {
	case in.visiting():
	case in.GuildID == "":
		can.Post = true
	case inThread:
		can.Post = may(discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads)
	case slices.Contains(takesPosts, kind):
		can.Post = may(discordgo.PermissionViewChannel | discordgo.PermissionSendMessages)
		can.StartThreads = can.Post && (kind == discordgo.ChannelTypeGuildText || kind == discordgo.ChannelTypeGuildNews) &&
			may(discordgo.PermissionCreatePublicThreads|discordgo.PermissionSendMessagesInThreads)
	}
	return can
}

func (d *decoder) readOptions(req *chat.Request, options []optionValue, files map[string]discordgo.MessageAttachment) {
	for _, o := range options {
		switch o.Type {
		case discordgo.ApplicationCommandOptionSubCommand, discordgo.ApplicationCommandOptionSubCommandGroup:
			req.Name += " " + o.Name
			d.readOptions(req, o.Options, files)
		case discordgo.ApplicationCommandOptionAttachment:
			if file, ok := files[string(o.Value)]; ok {
				if req.Files == nil {
					req.Files = map[string]chat.Attachment{}
				}
				req.Files[o.Name] = d.downloads.attachment(file)
			}
		default:
			req.Options[o.Name] = string(o.Value)
		}
		if o.Focused {
			req.Focused = o.Name
		}
	}
}

// readFields gives a form's fields as if they were a command's options.
func readFields(values ...formValue) (fields []optionValue) {
	for _, v := range values {
		switch {
		case len(v.Uploads) > 0:
			fields = append(fields, optionValue{Type: discordgo.ApplicationCommandOptionAttachment, Name: v.CustomID, Value: v.Uploads[0]})
		case v.CustomID != "":
			fields = append(fields, optionValue{Name: v.CustomID, Value: v.Value})
		case v.InLabel != nil:
			fields = append(fields, readFields(*v.InLabel)...)
		}
		fields = append(fields, readFields(v.InRow...)...)
	}
	return fields
}

func (d *decoder) message(m *message, botRole chat.RoleID) chat.Message {
	out := chat.Message{
		ID:          m.ID,
		Author:      chat.UserID(m.Author.ID),
		MentionsBot: d.withoutBotMentions(m.Content, botRole) != m.Content,
		FromBot:     m.Author.ID == d.botID,
		Private:     m.Flags&discordgo.MessageFlagsEphemeral != 0,
	}
	if m.Content == "" && botRole != "" && slices.Contains(m.MentionRoles, botRole) {
		out.MentionsBot, out.Withheld = true, true
	}
	if out.FromBot {
		out.Buttons = buttonsIn(m.Components)
	}
	d.addContent(&out, m)
	for i := range m.Forwarded {
		d.addContent(&out, &m.Forwarded[i].Message)
	}
	out.Text = d.withoutBotMentions(out.Text, botRole)
	if m.RepliesTo != nil {
		out.RepliesTo = new(d.message(m.RepliesTo, botRole))
	}
	return out
}

func buttonsIn(rows []component) (buttons []chat.Button) {
	for _, row := range rows {
		for _, c := range row.InRow {
			b := chat.Button{ID: c.CustomID, Disabled: c.Disabled}
			if c.Style == discordgo.PrimaryButton {
				b.Style = chat.Primary
			}
			buttons = append(buttons, b)
		}
	}
	return buttons
}

func (d *decoder) addContent(out *chat.Message, m *message) {
	if out.Text != "" && m.Content != "" {
		out.Text += "\n"
	}
	out.Text += m.Content
	for _, a := range m.Attachments {
		out.Attachments = append(out.Attachments, d.downloads.attachment(a))
	}
}

// withoutBotMentions drops mentions of the bot, whose digits would pass for cells. That includes
// the bot's own role, which has its name and is easily picked instead.
func (d *decoder) withoutBotMentions(text string, botRole chat.RoleID) string {
	for _, mention := range []string{"<@" + d.botID + ">", "<@!" + d.botID + ">", botRole.Mention()} {
		if mention != "<@&>" {
			text = strings.ReplaceAll(strings.ReplaceAll(text, mention+" ", ""), mention, "")
		}
	}
	return text
}
