package locale

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// What goes with a puzzle of another size, or with other rules.
const (
	VariantWithoutAnswer Phrase = "anypuzzle.no-answer"
	FogIsForSudokuPad    Phrase = "anypuzzle.fog"
	RevealedAnswer       Phrase = "anypuzzle.revealed"
	DotsAreGaps          Phrase = "anypuzzle.gaps.dots"
	LeaveGapsEmpty       Phrase = "anypuzzle.gaps.leave"
	WriteZeroInGaps      Phrase = "anypuzzle.gaps.write"
	HintByAnswer         Phrase = "anypuzzle.hint-by-answer"
	LookAtMarkedCells    Phrase = "anypuzzle.look"
	VariantExpired       Phrase = "anypuzzle.expired"
	LinkAsFile           Phrase = "anypuzzle.link-as-file"
	ClassicOnly          Phrase = "anypuzzle.classic-only"
	PlayButton           Phrase = "anypuzzle.play"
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

// RulesUnreadPlainly says why there are no steps.
func (v Voice) RulesUnreadPlainly(p *variant.Puzzle) string {
	if p.Fog {
		return v.Text(FogIsForSudokuPad)
	}
	return v.Say("anypuzzle.unread", nil)
}

// RulesUnread says why there are no steps, and what can be done all the same.
func (v Voice) RulesUnread(p *variant.Puzzle) string {
	why, offer := v.RulesUnreadPlainly(p), "anypuzzle.has-answer"
	if p.Fog {
		offer = "anypuzzle.fog-has-answer"
	}
	if p.Answer.Filled().Empty() {
		return why
	}
	return why + " " + v.Say(offer, nil)
}

// SolutionCount counts the solutions of a draft. more is set if the search stopped there.
func (v Voice) SolutionCount(n int, more bool) string {
	if more {
		return v.Say("anypuzzle.more-solutions", Vars{"N": max(n, 2)})
	}
	return v.Say("anypuzzle.solutions", Vars{"N": n})
}

// VariantRated gives a difficulty in words, and names the hardest technique.
func (v Voice) VariantRated(r *logic.Result, hardest string) string {
	if r.Status != solver.Solved {
		return v.Say("anypuzzle.beyond", nil)
	}
	return v.Say("anypuzzle.rated", Vars{"Difficulty": v.Difficulty(r.Difficulty), "Technique": hardest})
}

// VariantVerdict is Verdict for a variant. violations are those of the result, in words.
func (v Voice) VariantVerdict(r *logic.Result, violations []string) string {
	switch {
	case r.Status == solver.Clash:
		return v.broken(violations)
	case r.Status == solver.NoSolution:
		return v.Say("anypuzzle.no-solution", nil)
	case r.Solutions == "":
		return v.Say("anypuzzle.too-hard", nil)
	}
	open := r.Position.Open().Len()
	return v.progress(r.Status, r.Solutions, r.Level, r.Start.Open().Len()-open, open)
}

func (v Voice) broken(violations []string) string {
	const most = 6
	return strings.Join(append([]string{v.Say("anypuzzle.breaks", nil)}, violations[:min(len(violations), most)]...), "\n- ")
}

// VariantUnresolved names open cells with their candidates, as many as fit in room characters.
func (v Voice) VariantUnresolved(p variant.Position, room int) string {
	const roomForMore = 30
	var cells []string
	for c := range p.Open().All() {
		cell := c.String() + ":" + p.Marks[c].String()
		room -= len(cell) + 1
		if room < roomForMore {
			cells = append(cells, v.Say("anypuzzle.more-cells", Vars{"N": p.Open().Len() - len(cells)}))
			break
		}
		cells = append(cells, cell)
	}
	return strings.Join(cells, " ")
}

// VariantChecked says whether a position has mistakes and, if where is set, in which cells.
func (v Voice) VariantChecked(p variant.Position, c *variants.Checked, violations []string, where bool) string {
	if c.Source != variants.FromAnswer {
		p.Puzzle = new(*p.Puzzle)
		p.Answer = variant.Grid{} // and so no gaps
	}
	var lines []string
	switch mistakes := c.Mistakes().Len(); {
	case len(violations) > 0:
		return v.broken(violations)
	case c.Solutions == solver.None:
		return v.Say("anypuzzle.dead-end", nil)
	case c.Solutions == solver.Many:
		return v.Say("check.none-of-many", nil)
	case c.Source == variants.Unknown && p.Unread && p.Open().Empty():
		return v.Say("anypuzzle.full-unchecked", nil)
	case c.Source == variants.Unknown && c.Solutions != solver.One:
		return v.Text(VariantWithoutAnswer)
	case mistakes == 0 && p.Open() == p.Gaps():
		lines = append(lines, v.Say("solve.complete", nil))
	case mistakes == 0:
		lines = append(lines, v.NoMistakes(p))
	case !where:
		lines = append(lines, v.Say("check.some", Vars{"N": mistakes}))
	case c.Wrong.Empty():
		lines = append(lines, v.aboutCells("check.struck", c.Struck))
	default:
		lines = append(lines, v.aboutCells("check.wrong", c.Wrong))
	}
	if c.Source == variants.FromAnswer {
		lines = append(lines, v.Say("anypuzzle.by-answer", nil))
	}
	return strings.Join(lines, "\n")
}
