package locale

import "example.com/sudokubot/solver"

// The command /explain.
const (
	AboutExplain   Phrase = "explain.about"
	ExplainButton  Phrase = "explain.button"
	BackButton     Phrase = "explain.back"
	NextButton     Phrase = "explain.next"
	NextHardButton Phrase = "explain.next-hard"
	JumpList       Phrase = "explain.jump"
)

// Ending says in a few words how a path ends.
func (v Voice) Ending(r *solver.Result) string {
	how := string(r.Status)
	if r.Solutions == solver.Many {
		how = string(r.Solutions)
	}
	return v.Say("explain.ending."+how, Vars{"Open": r.Board.Open().Len()})
}

// PageHeading numbers a page of a walkthrough.
func (v Voice) PageHeading(page, pages int) string {
	return v.Say("explain.page", Vars{"Page": page, "Pages": pages})
}
