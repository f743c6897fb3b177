// Package reply makes the parts of replies, and the options of commands, that several features share.
package reply

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// WordsBesideBoard is how much text fits in a message that also holds the monospace board of a 9x9.
const WordsBesideBoard = chat.MaxText - 410

// TextBoard is the monospace board.
func TextBoard(p variant.Position) string { return chat.CodeBlock(render.Text(p)) }

func textOf(s scene.Scene) string {
	text, _ := render.SceneText(s) // Every puzzle's size can be drawn.
	return chat.CodeBlock(text)
}

// Draw makes the picture of a stage as a lookup, which goes on in the long lane if a setter has
// drawn much. It fails if its lane is busy, or its context ends.
func Draw(ctx context.Context, lanes *work.Lanes, say locale.Voice, s coach.Stage) (chat.File, error) {
	data, err := work.Run(ctx, lanes, work.Lookup, func(ctx context.Context) ([]byte, error) {
		return render.ScenePNGWithin(ctx, s.Scene)
	})
	return chat.File{Name: "board.png", Data: data, AltText: say.AltText(s.Scene, s.Technique)}, err
}

// Illustrated is a stage's words with its picture, or with the monospace board where there can be
// none or a lane is busy.
func Illustrated(ctx context.Context, lanes *work.Lanes, say locale.Voice, s coach.Stage) chat.Reply {
	const roomForNotes = 100
	picture, err := Draw(ctx, lanes, say, s)
	message := chat.Reply{Text: chat.Clip(s.Text(chat.MaxText-roomForNotes), chat.MaxText), Files: []chat.File{picture}}
	if board := textOf(s.Scene); !strings.Contains(s.Words, "```\n ") {
		s.SmallPrint = ""
		room := chat.MaxText - chat.Length(board) - 1
		message.Fallback = board + "\n" + chat.Clip(s.Text(room), room)
	}
	if err != nil {
		return message.WithoutFiles()
	}
	return message
}

// WithBoard puts words above a reply and a board below it. The board takes the place of a plain
// picture of the same position. If its lane is busy, it is shown as text.
func WithBoard(
	ctx context.Context, lanes *work.Lanes, say locale.Voice,
	message chat.Reply, words string, p variant.Position, doubtful variant.Cells,
) chat.Reply {
	board := p.Scene()
	file, err := Draw(ctx, lanes, say, coach.Stage{Scene: board})
	if len(message.Files) == 0 {
		message.Fallback = message.Text
	}
	message.Files = slices.DeleteFunc(message.Files, func(f chat.File) bool { return bytes.Equal(f.Data, file.Data) })
	if err == nil && !doubtful.Empty() {
		board.Highlights = append(board.Highlights, scene.Highlight{Role: scene.Doubtful, Cells: p.SceneCells(doubtful)})
		file, err = Draw(ctx, lanes, say, coach.Stage{Scene: board})
	}
	file.Name = "as-read.png"
	message.Files = append(message.Files, file)

	message = WithNote(message, words)
	text := textOf(board)
	if !strings.Contains(message.Fallback, text) && chat.Length(message.Fallback+"\n"+text) <= chat.MaxText {
		message.Fallback += "\n" + text
	}
	if err != nil {
		return message.WithoutFiles()
	}
	return message
}

// Keypad lays digit keys out as on a phone, in at most four rows.
func Keypad(keys []chat.Button) (rows []chat.Row) {
	for row := range slices.Chunk(keys, max(3, (len(keys)+3)/4)) {
		rows = append(rows, chat.Row{Buttons: row})
	}
	return rows
}
