package terminal

import (
	"fmt"
	"io"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
)

// show makes m hold the reply, and prints it.
func (r *Room) show(m *message, reply chat.Reply) error {
	if err := reply.Check(); err != nil {
		return err
	}
	var notes []string
	if m.FromBot {
		notes, reply.Pings = append(notes, "edited"), chat.Pings{}
	}
	if m.channel != homeChannel {
		notes = append(notes, "in #"+string(m.channel))
	}
	if m.onlyFor != "" {
		notes = append(notes, "only for "+string(m.onlyFor))
	}
	for _, user := range reply.Pings.Users {
		notes = append(notes, "pings "+string(user))
	}
	for _, role := range reply.Pings.Roles {
		notes = append(notes, "pings the role "+string(role))
	}
	m.FromBot, m.Private, m.Text, m.rows = true, m.onlyFor != "", reply.Text, reply.Rows
	m.Buttons = reply.Buttons()
	for _, row := range reply.Rows {
		if row.Select != nil {
			m.Buttons = append(m.Buttons, chat.Button{ID: row.Select.ID})
		}
	}

	var lines []string
	if reply.Text != "" {
		lines = strings.Split(reply.Text, "\n")
	}
	for _, f := range reply.Files {
		lines = append(lines, strings.Split(strings.TrimSpace("📎 "+r.Save(f)+" "+f.AltText), "\n")...)
	}
	for _, row := range reply.Rows {
		lines = append(lines, describeRow(row))
	}
	return r.print(strings.Join(notes, ", "), lines)
}

func (r *Room) showForm(form *chat.Form) error {
	lines := []string{form.Title}
	for _, f := range form.Fields {
		lines = append(lines, strings.Split(fmt.Sprintf("%s (%s): %s", f.Name, f.Label, f.Value), "\n")...)
	}
	return r.print("a form: submit FIELD:TEXT", lines)
}

// print indents all that the bot says, which sets it apart from what people type.
func (r *Room) print(note string, lines []string) error {
	text := "bot>"
	if note != "" {
		text += " (" + note + ")"
	}
	for _, line := range lines {
		text += "\n" + strings.TrimRight("  "+line, " ")
	}
	_, err := io.WriteString(r.out, text+"\n")
	return err
}

func describeRow(row chat.Row) string {
	var parts []string
	for _, b := range row.Buttons {
		switch {
		case b.URL != "":
			parts = append(parts, "["+b.Label+"]("+b.URL+")")
		case b.Disabled:
			parts = append(parts, "("+b.Label+")")
		default:
			parts = append(parts, "["+b.Label+"]")
		}
	}
	if row.Select == nil {
		return strings.Join(parts, " ")
	}
	if row.Select.OfChannels {
		parts = append(parts, "#…")
	}
	for _, c := range row.Select.Choices {
		parts = append(parts, c.Label)
	}
	return "{" + row.Select.Placeholder + ": " + strings.Join(parts, " | ") + "}"
}
