package locale

// The command /hint.
const (
	AboutHint      Phrase = "hint.about"
	HintButton     Phrase = "hint.button"
	WhichButton    Phrase = "hint.which-button"
	WhyButton      Phrase = "hint.why-button"
	DigitButton    Phrase = "hint.digit-button"
	NextHintButton Phrase = "hint.next-button"
	Finished       Phrase = "hint.finished"
)
