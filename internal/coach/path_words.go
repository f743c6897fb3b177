package coach

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Verdict says how far logic got. If the path is Unresolved it ends by counting the open cells,
// and OpenCells should follow.
func (p *Path) Verdict(say locale.Voice) string {
	switch {
	case p.Status == RulesUnread:
		return WhyNoSteps(say, p.Start.Puzzle)
	case p.Solutions == "":
		return say.Text(locale.TooHardToCount)
	case p.Solutions == solver.None:
		return p.whyNoSolution(say)
	}
	open := p.End.Open().Len()
	placed := p.Start.Open().Len() - open
	if p.Status == solver.Solved {
		return SolvedVerdict(say, placed)
	}
	counts := say.Say("solve.placed", locale.Vars{"N": placed}) + " " + say.Say("solve.unresolved", locale.Vars{"N": open})
	return lines(p.whyUnresolved(say), counts)
}

// SolvedVerdict is the Verdict of a path that has solved its puzzle, by placing so many digits.
func SolvedVerdict(say locale.Voice, placed int) string {
	if placed == 0 {
		return say.Say("solve.complete", nil)
	}
	return say.Say("solve.solved", locale.Vars{"N": placed})
}

func (p *Path) whyUnresolved(say locale.Voice) string {
	switch {
	case p.Solutions == solver.Many:
		return say.HasManyAnswers(p.Start.Puzzle)
	case p.Status == solver.BudgetSpent:
		return say.Say("solve.budget-spent", nil)
	}
	return say.Say("solve.stuck", locale.Vars{"Level": p.Level})
}

// whyNoSolution names the player's mistakes where the givens are sound.
func (p *Path) whyNoSolution(say locale.Voice) string {
	blamed := p.Blamed()
	switch {
	case p.Status == solver.Clash && !blamed.Empty():
		return lines(p.Clash.Words(say), p.Checked.list(say))
	case p.Status == solver.Clash:
		return p.Clash.Words(say)
	case !blamed.Empty():
		return lines(say.Say("solve.sound-givens", nil), p.Checked.list(say))
	case p.Start.HasMarks():
		return say.Say("solve.no-solution-marked", nil)
	}
	return noSolution(say, p.Start.Puzzle)
}

// Blamed returns the mistakes that are surely why the path has no solution.
func (p *Path) Blamed() variant.Cells {
	if p.Checked == nil || p.Checked.Inferred || p.Checked.ByAnswer {
		return variant.Cells{}
	}
	return p.Checked.Mistakes()
}

func noSolution(say locale.Voice, p *variant.Puzzle) string {
	if p.IsPlain() {
		return say.Text(locale.HasNoSolution)
	}
	return say.Say("anypuzzle.no-solution", nil)
}

// WhyNoSteps is for a puzzle whose rules are unread.
func WhyNoSteps(say locale.Voice, p *variant.Puzzle) string {
	if p.Fog {
		return say.Text(locale.NoStepsUnderFog)
	}
	return say.Say("anypuzzle.unread", nil)
}

// NoHint says why there is no step to offer.
func (p *Path) NoHint(say locale.Voice) string {
	switch {
	case p.Status == RulesUnread || p.Status == solver.Solved:
		return p.Verdict(say)
	case p.Status == solver.BudgetSpent:
		return say.Say("hint.budget-spent", nil)
	case p.Solutions == solver.Many:
		return say.Say("hint.none", nil) + " " + say.HasManyAnswers(p.Start.Puzzle)
	}
	return say.Say("hint.none", nil)
}

// OpenCells names each open cell with its candidates. To fit in room characters it writes them
// more tightly, and at last leaves some out. A 9x9 never needs that with 15 characters a cell.
func OpenCells(say locale.Voice, p variant.Position, room int) string {
	forms := []struct{ cell, between string }{{"%v `%v`", " · "}, {"%v `%v`", " "}, {"%v:%v", " "}}
	if say.IsPlain() {
		forms[0].cell = "%v %v"
	}
	var cells []string
	for _, form := range forms {
		cells = cells[:0]
		for c := range p.Open().All() {
			cells = append(cells, fmt.Sprintf(form.cell, c, p.Marks[c]))
		}
		if text := strings.Join(cells, form.between); utf8.RuneCountInString(text) <= room {
			return text
		}
	}
	const roomForMore = 30
	text := ""
	for ; len(cells) > 0 && len(text+cells[0]) < room-roomForMore; cells = cells[1:] {
		text += cells[0] + " "
	}
	return text + say.Say("anypuzzle.more-cells", locale.Vars{"N": len(cells)})
}

// TechniquesUsed names the path's techniques, the easiest first, or nothing if it has no steps.
func (p *Path) TechniquesUsed(say locale.Voice) string {
	uses := map[technique.ID]int{}
	var firsts []Step
	for _, s := range p.Steps {
		if uses[s.Technique]++; uses[s.Technique] == 1 {
			firsts = append(firsts, s)
		}
	}
	if len(firsts) == 0 {
		return ""
	}
	slices.SortStableFunc(firsts, func(a, b Step) int { return a.Rank - b.Rank })
	names := make([]string, len(firsts))
	for i, s := range firsts {
		names[i] = say.Technique(s.Technique)
		if n := uses[s.Technique]; n > 1 && !s.IsSingle() {
			names[i] = times(say, s.Technique, n)
		}
	}
	return say.Say("explain.used", locale.Vars{"Techniques": strings.Join(names, ", ")})
}

func times(say locale.Voice, id technique.ID, n int) string {
	return say.Say("explain.times", locale.Vars{"Technique": say.Technique(id), "Count": n})
}

// OnOffer counts the steps on offer by their techniques.
func OnOffer(say locale.Voice, steps []Step) string {
	uses := map[technique.ID]int{}
	for _, s := range steps {
		uses[s.Technique]++
	}
	var counts []string
	for _, s := range steps {
		if n := uses[s.Technique]; n > 0 {
			counts = append(counts, times(say, s.Technique, n))
			delete(uses, s.Technique)
		}
	}
	return say.Say("seek.on-offer", locale.Vars{"N": len(steps), "Counts": strings.Join(counts, ", ")})
}
