package chatboard

import (
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// The arguments of these verbs are those of a store.BoardID.
const (
	VerbOpen  route.Verb = "board-open"
	VerbShare route.Verb = "board-share"
)

// OpenButtons returns the button Open board, or none if no web board is served.
func (b *Boards) OpenButtons(say locale.Voice, id store.BoardID) []chat.Button {
	if b.WebURL == "" {
		return nil
	}
	return []chat.Button{{Label: say.Text(locale.OpenBoardButton), ID: VerbOpen.ID(id.Args()...), Style: chat.Primary}}
}
