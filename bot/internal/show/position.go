package show

import (
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Position is a board of any size and rules, and what to point out on it.
type Position struct {
	variant.Position
	Focus, Wrong variant.Cells
}

// Text is the monospace board.
func (p Position) Text() string {
	text, _ := render.SceneText(p.Scene()) // Every puzzle's size can be drawn.
	return chat.CodeBlock(text)
}

// File is the picture of the board.
func (p Position) File(say locale.Voice) chat.File {
	if p.IsClassic() {
		return boardFile(say, render.Picture{Position: p.Classic(), Focus: p.Focus.Classic(), Wrong: p.Wrong.Classic()})
	}
	s := p.Scene()
	s.Highlights = []scene.Highlight{{Role: scene.Focus, Cells: p.SceneCells(p.Focus)}, {Role: scene.Wrong, Cells: p.SceneCells(p.Wrong)}}
	data, _ := render.ScenePNG(s)
	return chat.File{Name: "board.png", Data: data, AltText: say.BoardAltText(p.Position)}
}

// With is words with the picture, or with the monospace board where there can be none.
func (p Position) With(say locale.Voice, words string) chat.Reply {
	return illustrated(words, p.File(say), p.Text())
}

// LinkButton opens the position in SudokuPad. A variant's link is too long for a button as a rule,
// so its button has the id that is given, and is answered with Link.
func (p Position) LinkButton(say locale.Voice, id string) chat.Button {
	if p.IsClassic() {
		return OpenButton(say, p.Classic())
	}
	return chat.Button{Label: say.Text(locale.OpenButton), ID: id}
}

// Keypad lays digit keys out as on a phone, in at most four rows.
func Keypad(keys []chat.Button) (rows []chat.Row) {
	for row := range slices.Chunk(keys, max(3, (len(keys)+3)/4)) {
		rows = append(rows, chat.Row{Buttons: row})
	}
	return rows
}
