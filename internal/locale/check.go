package locale

// The command /check.
const (
	AboutCheck  Phrase = "check.about"
	CheckButton Phrase = "check.button"
	WhereButton Phrase = "check.where"
	MendButton  Phrase = "check.mend"
)
