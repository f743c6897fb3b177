package coach

import (
	"slices"
	"sync"

	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// classicStep keeps no board of its own, as most steps are never shown.
type classicStep struct {
	*technique.Step
	engine *classic
	start  *grid.Position
	// earlier are the steps from start to this one.
	earlier []technique.Step
}

type rung struct {
	level technique.Level
	rank  int
}

var classicRungs = sync.OnceValue(func() map[technique.ID]rung {
	rungs := map[technique.ID]rung{}
	for i, t := range technique.Ladder(technique.All) {
		rungs[t.ID] = rung{t.Level, i}
	}
	return rungs
})

// inSequence puts each step on the board that those before it leave.
func (c *classic) inSequence(start grid.Position, found []technique.Step) []Step {
	if len(found) == 0 {
		return nil
	}
	steps, proofs, from := make([]Step, len(found)), make([]classicStep, len(found)), new(start)
	for i := range found {
		proofs[i] = classicStep{&found[i], c, from, found[:i]}
		steps[i] = proofs[i].step()
	}
	return steps
}

// sideBySide puts each step on the engine's own board.
func (c *classic) sideBySide(found []technique.Step) []Step {
	steps := make([]Step, len(found))
	for i := range found {
		steps[i] = (&classicStep{&found[i], c, &c.Position, nil}).step()
	}
	return steps
}

func (s *classicStep) step() Step {
	on := classicRungs()[s.Technique]
	step := Step{Technique: s.Technique, Level: on.level, Rank: on.rank, Place: variant.CandidateOf(s.Place), proof: s}
	for _, gone := range s.Remove {
		step.Remove = append(step.Remove, variant.CandidateOf(gone))
	}
	return step
}

// FishSize is the number of base houses of a Franken or mutant fish, and 0 for any other step.
func (s Step) FishSize() int {
	if own, ok := s.proof.(*classicStep); ok && own.Family() == technique.ComplexFishFamily {
		return len(own.Fish().Base)
	}
	return 0
}

func (s *classicStep) board() *grid.Board {
	b := s.start.Board()
	for i := range s.earlier {
		s.earlier[i].Apply(&b)
	}
	return &b
}

func (s *classicStep) Before() variant.Position { return s.engine.convert(s.board().Position()) }

func (s *classicStep) After() variant.Position {
	b := s.board()
	s.Apply(b)
	return s.engine.convert(b.Position())
}

func (s *classicStep) Scene() scene.Scene { return render.OfStep(s.board(), *s.Step).Scene() }

func (s *classicStep) Reason(say locale.Voice) string {
	b, words := s.board(), explain.In(say)
	return words.OnRemovals(words.Step(b, *s.Step), *s.start, b, *s.Step)
}

func (s *classicStep) Notation(say locale.Voice) string { return explain.In(say).Notation(*s.Step) }

func (s *classicStep) Involves(cell variant.Cell) bool { return involves(s.Step, cell.Classic()) }

func involves(s *technique.Step, cell grid.Cell) bool {
	return s.Places() && s.Place.Cell == cell ||
		slices.ContainsFunc(s.Remove, func(c grid.Candidate) bool { return c.Cell == cell }) ||
		slices.ContainsFunc(s.Parts, func(p technique.Part) bool { return p.Cells.Has(cell) })
}

func (s *classicStep) where(say locale.Voice) (string, variant.Cells) {
	focus := explain.FocusOf(s.board(), *s.Step)
	return explain.In(say).WhereToLook(focus), variant.SetOf(focus.Cells)
}

func (s *classicStep) riddle(say locale.Voice) (string, scene.Scene) {
	if s.Technique != technique.HiddenSingle {
		return explain.In(say).WhySingleIn(*s.start, *s.Step), render.OfSingleUntold(s.board(), *s.Step).Scene()
	}
	before, single := s.Before(), s.hiddenSingle()
	return explain.In(say).VariantRiddle(before, single), single.Untold(before)
}

// hiddenSingle returns the step as one of any puzzle, which is told by the digits that block.
func (s *classicStep) hiddenSingle() logic.Step {
	house, place := s.Single().House, variant.CandidateOf(s.Place)
	rule := variant.Rule{
		ID:    []variant.RuleID{logic.Row, logic.Column, logic.Box}[house.Kind()],
		Value: house.Index() + 1,
		Cells: slices.Collect(variant.SetOf(house.Cells()).All()),
	}
	return logic.Step{
		Technique: s.Technique, Clues: []logic.Clue{{Rule: rule}},
		Cells: place.Cell.Set(), Digits: place.Digit.Set(), Place: place,
	}
}

func (s *classicStep) placed(say locale.Voice) string {
	words := explain.In(say)
	return words.OnRemovals(words.Placed(*s.Step), *s.start, s.board(), *s.Step)
}

func (s *classicStep) house(say locale.Voice) string {
	if single := s.Single(); single.InHouse {
		return say.House(single.House)
	}
	return ""
}

func (s *classicStep) smallPrint(say locale.Voice) string { return explain.In(say).SmallPrint(*s.Step) }

func (s *classicStep) legend(say locale.Voice) string { return explain.In(say).Legend(*s.Step) }
