package reply

import (
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
)

// ChosenPing returns the role that an option names, if it names one. It is never the one that
// everyone has, which bears the server's id: people choose to be called by taking a role.
func ChosenPing(req *route.Call, name string) (chat.RoleID, error) {
	if role := req.Options[name]; role != "" && role == string(req.Server) {
		return "", req.Refuse(locale.PingNotEveryone)
	}
	return chat.RoleID(req.Options[name]), nil
}
