package locale

// What goes with the setter's report.
const (
	AboutReview      Phrase = "review.about"
	ReviewBackButton Phrase = "review.back"
)

// KeyStepButton labels the button for one of a report's key steps, counted from 1.
func (v Voice) KeyStepButton(number int) string { return v.Say("review.step", Vars{"Number": number}) }
