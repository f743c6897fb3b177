package discord

import (
	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
)

// needed are the permissions that the bot asks for.
var needed = []struct {
	name chat.Permission
	bit  uint64
}{
	{"view", discordgo.PermissionViewChannel},
	{"send", discordgo.PermissionSendMessages},
	{"embed", discordgo.PermissionEmbedLinks},
	{"attach", discordgo.PermissionAttachFiles},
	{"history", discordgo.PermissionReadMessageHistory},
	{"send-in-threads", discordgo.PermissionSendMessagesInThreads},
	{"start-threads", discordgo.PermissionCreatePublicThreads},
	{"create-events", permissionCreateEvents},
	{"manage-messages", discordgo.PermissionManageMessages},
}

func invitePermissions() (bits uint64) {
	for _, p := range needed {
		bits |= p.bit
	}
	return bits
}

// lacking lists nothing where Discord has not said what the bot may do.
func (p permissions) lacking() (names []chat.Permission) {
	for _, wanted := range needed {
		if p != "" && !p.allow(wanted.bit) {
			names = append(names, wanted.name)
		}
	}
	return names
}
