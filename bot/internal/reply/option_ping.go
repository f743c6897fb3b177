package reply

import (
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
)

// ChosenPing returns the role that an option names, if it names one. It is never the one that
// everyone has, which bears the server's id: people choose to be called by taking a role.
// Nor is it one that the bot could not ping in a channel.
func ChosenPing(req *route.Call, name string, in chat.ChannelID) (chat.RoleID, error) {
	role := chat.RoleID(req.Options[name])
	can, known := req.CanIn[in]
	if !known {
		can = req.Can
	}
	switch {
	case role != "" && string(role) == string(req.Server):
		return "", req.Refuse(locale.PingNotEveryone)
	case slices.Contains(req.Unmentionable, role) && !can.PingAnyRole:
		return "", route.Refusal(req.Say.CannotPing(role.Mention()))
	}
	return role, nil
}
