package locale

// The way from the chat to the web board.
const (
	OpenBoardButton Phrase = "board.open"
)
