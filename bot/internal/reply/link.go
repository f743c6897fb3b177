package reply

import (
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/locale"
)

// Link is a message with a SudokuPad link that is too long for a button.
func Link(say locale.Voice, address string) chat.Reply {
	if text := "[" + say.Text(locale.OpenButton) + "](<" + address + ">)"; chat.Length(text) <= chat.MaxText {
		return chat.Reply{Text: text}
	}
	return chat.Reply{Text: say.Text(locale.LinkAsFile), Files: []chat.File{{Name: "sudokupad-link.txt", Data: []byte(address)}}}
}
