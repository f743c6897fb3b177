package reply

import (
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// OpenButton opens a position in SudokuPad. If the link is too long for that, the button has the
// id that is given, and must be answered with Link.
func OpenButton(say locale.Voice, p variant.Position, id string) chat.Button {
	if address := notation.SudokuPad(p); chat.Length(address) <= chat.MaxLink {
		return chat.Button{Label: say.Text(locale.OpenButton), URL: address}
	}
	return chat.Button{Label: say.Text(locale.OpenButton), ID: id}
}

// OpenButtonsInPlay returns the OpenButton of a game or a round, or none under fog: SudokuPad would need
// all the clues, and the answer.
func OpenButtonsInPlay(say locale.Voice, p variant.Position, id string) []chat.Button {
	if p.Fog {
		return nil
	}
	return []chat.Button{OpenButton(say, p, id)}
}

// Link is a message with a position's SudokuPad link.
func Link(say locale.Voice, p variant.Position) chat.Reply {
	address := notation.SudokuPad(p)
	if text := "[" + say.Text(locale.OpenButton) + "](<" + address + ">)"; chat.Length(text) <= chat.MaxText {
		return chat.Reply{Text: text}
	}
	file := chat.File{Name: "sudokupad-link.txt", Data: []byte(address)}
	return chat.Reply{Text: say.Text(locale.LinkAsFile), Files: []chat.File{file}}
}
