package reply

import (
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/work"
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

// File is the picture of the board. It fails as Draw does.
func (p Position) File(ctx context.Context, lanes *work.Lanes, say locale.Voice) (chat.File, error) {
	if p.IsClassic() {
		return work.Do(ctx, lanes, work.Lookup, func() (chat.File, error) {
			return boardFile(say, render.Picture{Position: p.Classic(), Focus: p.Focus.Classic(), Wrong: p.Wrong.Classic()}), nil
		})
	}
	s := p.Scene()
	s.Highlights = []scene.Highlight{{Role: scene.Focus, Cells: p.SceneCells(p.Focus)}, {Role: scene.Wrong, Cells: p.SceneCells(p.Wrong)}}
	return Draw(ctx, lanes, s, say.BoardAltText(p.Position))
}

// Draw makes the picture of a scene as a lookup, which goes on in the long lane if a setter has
// drawn much. It fails if its lane is busy, or its context ends.
func Draw(ctx context.Context, lanes *work.Lanes, s scene.Scene, altText string) (chat.File, error) {
	data, err := work.Run(ctx, lanes, work.Lookup, func(ctx context.Context) ([]byte, error) { return render.ScenePNGWithin(ctx, s) })
	return chat.File{Name: "board.png", Data: data, AltText: altText}, err
}

// With is words with the picture, or with the monospace board where there can be none or a lane is busy.
func (p Position) With(ctx context.Context, lanes *work.Lanes, say locale.Voice, words string) chat.Reply {
	picture, err := p.File(ctx, lanes, say)
	reply := illustrated(words, picture, p.Text())
	if err != nil {
		return reply.WithoutFiles()
	}
	return reply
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
