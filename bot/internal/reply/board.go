// Package reply makes the parts of replies, and the options of commands, that several features share.
package reply

import (
	"bytes"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// WordsBesideBoard is how much text fits in a message that also holds the monospace board.
const WordsBesideBoard = chat.MaxText - 410

// TextBoard is the monospace board.
func TextBoard(g grid.Grid) string { return chat.CodeBlock(render.Text(g)) }

// boardFile is the picture of a board.
func boardFile(say locale.Voice, picture render.Picture) chat.File {
	return chat.File{Name: "board.png", Data: render.PNG(picture), AltText: say.AltText(picture.Position, picture.Step)}
}

// Illustrated is words with a picture, or with the monospace board where there can be none.
func Illustrated(say locale.Voice, words string, picture render.Picture) chat.Reply {
	return illustrated(words, boardFile(say, picture), TextBoard(picture.Position.Digits()))
}

func illustrated(words string, picture chat.File, board string) chat.Reply {
	return chat.Reply{
		Text:     chat.Clip(words, chat.MaxText),
		Files:    []chat.File{picture},
		Fallback: board + "\n" + chat.Clip(words, min(WordsBesideBoard, chat.MaxText-chat.Length(board)-1)),
	}
}

// Step explains a step on the board before it.
func Step(say locale.Voice, b *grid.Board, step technique.Step) chat.Reply {
	const roomForHeading = 100
	picture := render.OfStep(b, step)
	reply := Illustrated(say, explain.In(say).Explained(b, step, WordsBesideBoard-roomForHeading), picture)
	if small := explain.In(say).SmallPrint(step); chat.Length(reply.Text+small) <= chat.MaxText-roomForHeading {
		reply.Text += small
	}
	return reply
}

// OpenButton opens a position in SudokuPad.
func OpenButton(say locale.Voice, p grid.Position) chat.Button {
	return chat.Button{Label: say.Text(locale.OpenButton), URL: notation.SudokuPad(variant.PositionOf(p))}
}

// OpenButtons is OpenButton, or none for a Sukaku whose link is too long for a button.
func OpenButtons(say locale.Voice, p grid.Position) []chat.Button {
	const longestLink = 512
	if button := OpenButton(say, p); len(button.URL) <= longestLink {
		return []chat.Button{button}
	}
	return nil
}

// WithBoard puts words above a reply and a board below it. The board takes the place of a plain
// picture of the same position.
func WithBoard(say locale.Voice, reply chat.Reply, words string, board render.Picture) chat.Reply {
	if len(reply.Files) == 0 {
		reply.Fallback = reply.Text
	} else {
		plain := render.PNG(render.Picture{Position: board.Position})
		reply.Files = slices.DeleteFunc(reply.Files, func(f chat.File) bool { return bytes.Equal(f.Data, plain) })
	}
	file := boardFile(say, board)
	file.Name = "as-read.png"
	reply.Files = append(reply.Files, file)

	reply = WithNote(reply, words)
	text := TextBoard(board.Position.Digits())
	if !strings.Contains(reply.Fallback, text) && chat.Length(reply.Fallback+"\n"+text) <= chat.MaxText {
		reply.Fallback += "\n" + text
	}
	return reply
}
