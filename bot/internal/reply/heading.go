package reply

import (
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// Heading names a puzzle and its rules, in the setter's words and in ours, within some room.
// A classic needs none.
func Heading(say locale.Voice, p *variant.Puzzle, room int) string {
	if p.IsClassic() {
		return ""
	}
	const nameRoom = 80
	var name, lines []string
	if p.Title != "" {
		name = append(name, "**"+chat.Escape(chat.Clip(p.Title, nameRoom))+"**")
	}
	if p.Author != "" {
		name = append(name, say.ByAuthor(chat.Escape(chat.Clip(p.Author, nameRoom))))
	}
	if len(name) > 0 {
		lines = append(lines, strings.Join(name, " "))
	}
	if missing := Undrawn(say, p); missing != "" {
		lines = append(lines, missing)
	}
	understood := ""
	if !p.Unread {
		understood = say.VariantRules(p)
	}
	if left := room - chat.Length(strings.Join(lines, "")+understood) - 5; p.Text != "" && left > nameRoom {
		lines = append(lines, "> "+chat.Clip(chat.Escape(p.Text), left))
	}
	return chat.Clip(strings.TrimSpace(strings.Join(append(lines, understood), "\n")), max(room, 1))
}

// Dealt names a puzzle that the bot deals by its difficulty, after its kind unless it is a classic.
func Dealt(say locale.Voice, kind game.Kind, d solver.Difficulty) string {
	if kind.IsClassic() {
		return say.Difficulty(d)
	}
	return say.Kind(string(kind.Variant), kind.Side()) + " · " + say.Difficulty(d)
}

// Undrawn says what the picture of a puzzle lacks. It is empty for nearly all.
func Undrawn(say locale.Voice, p *variant.Puzzle) string {
	return say.Undrawn(p, render.LacksSigns(p.Drawings))
}
