package coach

import (
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Step is one deduction in its position. It places a digit or removes candidates. In a variant
// it may do both: a digit comes with the removals that leave it.
type Step struct {
	Technique technique.ID
	Level     technique.Level
	// Rank orders the steps of one puzzle by how hard they are.
	Rank   int
	Place  variant.Candidate
	Remove []variant.Candidate
	// routine is set for what a player pencils in without calling it an idea.
	routine bool
	// bookkeeping counts the first of Remove, which only prepare the step's idea.
	bookkeeping int
	// reasoned is set if a step places a digit that takes more than a single.
	reasoned bool
	// isLead is set if the next digit is so far off that a hint ends with this step.
	isLead bool
	// toward is the cell of that digit, if it is known.
	toward variant.Cells
	// breaksOff is set if a hint ends with this step, as the way goes on for too long.
	breaksOff bool
	proof
}

// A proof is a step as its engine has it.
type proof interface {
	// Before and After are the positions round the step, with every candidate marked.
	Before() variant.Position
	After() variant.Position
	// Scene draws the step on the position before it.
	Scene() scene.Scene
	// Reason says why the step holds, and ends with what it does.
	Reason(locale.Voice) string
	// Notation writes a chain as forums do. It is empty for other steps.
	Notation(locale.Voice) string
	// Involves reports whether a cell is in the step's pattern, or changed by it.
	Involves(variant.Cell) bool

	// where names a place that holds the pattern, and does not give it away.
	where(locale.Voice) (string, variant.Cells)
	// riddle gives the reason for a digit, and leaves its conclusion to the player.
	riddle(locale.Voice) (string, scene.Scene)
	// placed announces the step's digit, and what the riddle has held back.
	placed(locale.Voice) string
	// house names the one in which a single is the digit's only place, if there is one.
	house(locale.Voice) string
	smallPrint(locale.Voice) string
	// legend is a line break and how to read the picture, if that needs saying.
	legend(locale.Voice) string
}

// Places reports whether the step places a digit.
func (s Step) Places() bool { return s.Place.Digit != 0 }

// IsSingle reports whether the step is a digit's last place, or a cell's last digit.
func (s Step) IsSingle() bool { return s.Places() && s.Level == technique.Singles && !s.reasoned }

// Words is the step's name and reason. A chain's notation follows if all fits in room characters.
func (s Step) Words(say locale.Voice, room int) string {
	title, _ := s.idea(say)
	return explain.In(say).Headed(title, s.Reason(say), s.Notation(say), room)
}

// idea names the step, and says what that means.
func (s Step) idea(say locale.Voice) (title, about string) {
	if own, isGeneral := s.proof.(*generalStep); isGeneral {
		return explain.In(say).VariantIdea(*own.Step)
	}
	return say.TechniqueTitle(s.Technique), say.TechniqueAbout(s.Technique)
}

// stepRoom keeps a step short enough for a message that also has a heading and the monospace board.
const stepRoom = 1490

// Stage explains the step on the board before it.
func (s Step) Stage(say locale.Voice) Stage {
	return Stage{
		Words: s.Words(say, stepRoom), SmallPrint: s.smallPrint(say),
		Scene: s.Scene(), Technique: s.Technique, Remove: s.Remove,
	}
}

// KeyStep returns the index of the first of the hardest steps. There must be some.
func KeyStep(steps []Step) int {
	key := 0
	for i, s := range steps {
		if s.Rank > steps[key].Rank {
			key = i
		}
	}
	return key
}

// Clues returns the houses and clues that a variant's step rests on. A classic's step lists none.
func (s Step) Clues() []variant.Rule {
	if named, lists := s.proof.(interface{ Named() []variant.Rule }); lists {
		return named.Named()
	}
	return nil
}

// goesOnFrom reports whether a step tries another digit in the cell of the step before, and so needs no new nudge.
func (s Step) goesOnFrom(before Step) bool {
	tries := func(s Step) bool { return s.Technique == logic.ShortCase || s.Technique == logic.Trial }
	return tries(s) && tries(before) && s.Remove[len(s.Remove)-1].Cell == before.Remove[len(before.Remove)-1].Cell
}

func (s Step) endsHint() bool { return s.breaksOff || s.isLead }

func (s Step) isTrial() bool { return s.Technique == logic.Trial || s.Technique == logic.NestedTrial }

// pause is what a hint says if it ends with the step, and so without a digit.
func (s Step) pause(say locale.Voice) string {
	switch {
	case s.isTrial():
		return say.Say("hint.pause-after-trial", nil)
	case s.toward.Empty():
		return say.Say("hint.pause-far", nil)
	}
	return say.Say("hint.pause", locale.Vars{"Cell": s.toward.First()})
}
