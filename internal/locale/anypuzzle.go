package locale

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// What goes with a puzzle of another size, or with other rules.
const (
	VariantWithoutAnswer Phrase = "anypuzzle.no-answer"
	NoStepsUnderFog      Phrase = "anypuzzle.fog"
	RevealedAnswer       Phrase = "anypuzzle.revealed"
	DotsAreGaps          Phrase = "anypuzzle.gaps.dots"
	LeaveGapsEmpty       Phrase = "anypuzzle.gaps.leave"
	WriteZeroInGaps      Phrase = "anypuzzle.gaps.write"
	HintByAnswer         Phrase = "anypuzzle.hint-by-answer"
	TooHardToCount       Phrase = "anypuzzle.too-hard"
	LinkHasAnswer        Phrase = "anypuzzle.has-answer"
	LinkAsFile           Phrase = "anypuzzle.link-as-file"
	PlayButton           Phrase = "anypuzzle.play"
	NotTheSmallSolution  Phrase = "anypuzzle.not-the-small-solution"
	NotTheSolution       Phrase = "anypuzzle.not-the-solution"
	NoSuchVariant        Phrase = "anypuzzle.no-such"
	TrueCandidatesShown  Phrase = "anypuzzle.true-candidates"
	AboutVariantOption   Phrase = "anypuzzle.option.variant"
	AboutSizeOption      Phrase = "anypuzzle.option.size"
	AboutVariantsOption  Phrase = "anypuzzle.option.posted"
)

// KindName names a kind of puzzle that the bot can deal.
func KindName(kind string) Phrase { return Phrase("anypuzzle.kind." + kind) }

// PostedVariants names what happens to a variant that is posted unasked.
func PostedVariants(mode string) Phrase { return Phrase("anypuzzle.posted." + mode) }

// Kind names a size, and a kind of rules unless that is empty.
func (v Voice) Kind(kind string, size int) string {
	return fmt.Sprintf("%dx%d %s", size, size, v.Text(KindName(cmp.Or(kind, "classic"))))
}

// ByAuthor credits a setter, whose name is already escaped.
func (v Voice) ByAuthor(author string) string { return v.Say("anypuzzle.by", Vars{"Author": author}) }

// VariantChoice labels a variant in a list of puzzles.
func (v Voice) VariantChoice(number int, p *variant.Puzzle) string {
	name := cmp.Or(p.Title, fmt.Sprintf("%dx%d %s", p.Columns, p.Rows, strings.Join(p.RuleNames(), ", ")))
	return v.Say("anypuzzle.choice", Vars{"Number": number, "Name": strings.Join(strings.Fields(name), " ")})
}

// SolutionCount counts the solutions of a draft. more is set if the search stopped there.
func (v Voice) SolutionCount(n int, more bool) string {
	if more {
		return v.Say("anypuzzle.more-solutions", Vars{"N": max(n, 2)})
	}
	return v.Say("anypuzzle.solutions", Vars{"N": n})
}
