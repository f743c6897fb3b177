package locale

// The command /explain.
const (
	AboutExplain   Phrase = "explain.about"
	ExplainButton  Phrase = "explain.button"
	BackButton     Phrase = "explain.back"
	NextButton     Phrase = "explain.next"
	NextHardButton Phrase = "explain.next-hard"
	JumpList       Phrase = "explain.jump"
)

// PageHeading numbers a page of a walkthrough.
func (v Voice) PageHeading(page, pages int) string {
	return v.Say("explain.page", Vars{"Page": page, "Pages": pages})
}
