package reply

import "example.com/sudokubot/bot/internal/chat"

// WithNote puts a line above a reply, as much of it as there is room for.
func WithNote(reply chat.Reply, note string) chat.Reply {
	above := func(text string) string {
		if room := chat.MaxText - chat.Length(text) - 1; note != "" && text != "" && room > 20 {
			return chat.Clip(note, room) + "\n" + text
		}
		return text
	}
	reply.Text, reply.Fallback = above(reply.Text), above(reply.Fallback)
	return reply
}

// WithFooter puts lines below a reply, which gives way to them where there is no room.
func WithFooter(reply chat.Reply, footer string) chat.Reply {
	room := chat.MaxText - chat.Length(footer) - 1
	reply.Text = chat.Clip(reply.Text, room) + "\n" + footer
	if reply.Fallback != "" {
		reply.Fallback = chat.Clip(reply.Fallback, room) + "\n" + footer
	}
	return reply
}
