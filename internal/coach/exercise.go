package coach

import (
	"context"
	"errors"
	"iter"
	"slices"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Exercise is a drill of any kind of puzzle, with all that is said about it.
type Exercise struct {
	drill.Drill
	coach *Coach
}

// ExerciseOf does no solving.
func ExerciseOf(d drill.Drill) *Exercise { return &Exercise{d, For(d.Position)} }

// drillBudget is ample for every position of the stock.
const drillBudget = 20_000_000

// ErrNoInstance means that a drill's topic does nothing in its position.
var ErrNoInstance = errors.New("the drill has no answer")

// Simplest returns the instance to show.
func (e *Exercise) Simplest(ctx context.Context) (Step, error) {
	for step, err := range e.coach.engine.instances(ctx, e.Topic, nil) {
		return step, err
	}
	return Step{}, errors.Join(ErrNoInstance, ctx.Err())
}

// Lesson teaches the topic, with an instance as its example.
func (e *Exercise) Lesson(say locale.Voice, example Step) Stage {
	return example.told(say, explain.In(say).Lesson(e.Drill, example.Reason(say)))
}

// Question asks for an instance.
func (e *Exercise) Question(say locale.Voice) Stage {
	return Stage{Words: explain.In(say).Question(e.Drill), Scene: e.shown().Scene()}
}

// Nudge says where an instance is.
func (e *Exercise) Nudge(say locale.Voice, instance Step) Stage {
	words, cells := instance.where(say)
	return Stage{Words: words + "\n-# " + say.HowToSpot(e.Topic.ID), Scene: Marked(e.shown(), scene.Focus, cells)}
}

// Answer gives an instance away.
func (e *Exercise) Answer(say locale.Voice, instance Step) Stage {
	return instance.told(say, explain.In(say).Titled(e.Topic.ID, instance.Reason(say), "", 0))
}

// Praise confirms the instance that a player has found.
func (e *Exercise) Praise(say locale.Voice, found Step) Stage {
	return found.told(say, say.Text(locale.DrillRight)+" "+found.Reason(say))
}

// Correction says why a try is wrong, and does not give the answer away.
func (e *Exercise) Correction(say locale.Voice, t Try) Stage {
	return Stage{
		Words: explain.In(say).Missed(e.Topic.ID, t.Miss, t.Wrong, t.Step.Technique),
		Scene: Marked(e.shown(), scene.Wrong, t.Wrong.Cell.Set()),
	}
}

func (s Step) told(say locale.Voice, words string) Stage {
	return Stage{Words: words + s.legend(say), Scene: s.Scene(), Technique: s.Technique}
}

// shown leaves out the candidates where they would give a digit away, unless some have been struck.
func (e *Exercise) shown() variant.Position {
	if bare := e.Unmarked(); e.Topic.Places() && e.coach.engine.withCandidates(bare).Marks == e.Marks {
		return bare
	}
	return e.Position
}

// Try is a judged answer to a drill.
type Try struct {
	// Step is the instance that a right try has found. With the miss OtherWay, it is the other step.
	Step Step
	Miss drill.Miss
	// Wrong is the candidate that misses.
	Wrong variant.Candidate
}

// Judge accepts candidates that any instances of the topic remove, or leave to be placed.
func (e *Exercise) Judge(ctx context.Context, goal logic.Goal) (try Try, err error) {
	solution, err := e.coach.Solution(ctx)
	if err != nil {
		return try, err
	}
	for _, c := range goal.Candidates {
		if miss := e.plainMiss(c, goal.Placed, solution.Grid); miss != drill.NoMiss {
			return Try{Miss: miss, Wrong: c}, nil
		}
	}
	left := slices.Clone(goal.Candidates)
	var digits variant.Digits
	for step, err := range e.coach.engine.instances(ctx, e.Topic, goal.Candidates) {
		if err != nil {
			return try, err
		}
		before := len(left)
		left = slices.DeleteFunc(left, func(c variant.Candidate) bool { return step.concludes(c, goal.Placed) })
		if before == len(goal.Candidates) && len(left) < before {
			try.Step = step
		}
		if len(left) == 0 {
			return try, nil
		}
		digits |= step.Place.Digit.Set()
		for _, c := range step.Remove {
			digits |= c.Digit.Set()
		}
	}
	return e.nearMiss(ctx, left[0], goal.Placed, digits)
}

// plainMiss needs no technique to see that a try is wrong.
func (e *Exercise) plainMiss(c variant.Candidate, placed bool, solution variant.Grid) drill.Miss {
	switch {
	case !e.Open().Has(c.Cell):
		return drill.Filled
	case !e.Marks[c.Cell].Has(c.Digit):
		return drill.Absent
	case !placed && solution[c.Cell] == c.Digit:
		return drill.TrueDigit
	case placed && solution[c.Cell] != c.Digit:
		return drill.FalseDigit
	}
	return drill.NoMiss
}

// nearMiss is for a try that is true, but no result of the topic, whose instances act on some digits.
func (e *Exercise) nearMiss(ctx context.Context, c variant.Candidate, placed bool, digits variant.Digits) (Try, error) {
	others, err := e.coach.Offers(ctx, Options{Level: min(e.Topic.Level, technique.Advanced), Budget: drillBudget}, "")
	if err != nil {
		return Try{}, err
	}
	switch i := slices.IndexFunc(others.Steps, func(s Step) bool { return s.concludes(c, placed) }); {
	case i >= 0:
		return Try{Miss: drill.OtherWay, Wrong: c, Step: others.Steps[i]}, nil
	case e.Topic.IsOfVariants():
		return Try{Miss: drill.NotYet, Wrong: c}, nil
	case !digits.Has(c.Digit):
		return Try{Miss: drill.OtherDigit, Wrong: c}, nil
	}
	return Try{Miss: drill.OtherCell, Wrong: c}, nil
}

// JudgePattern takes the cells of an instance, and fails with ErrNoPatterns where that cannot be done.
func (e *Exercise) JudgePattern(ctx context.Context, say locale.Voice, named claim.Claim) (bool, Stage, error) {
	j, err := e.coach.Why(ctx, named, patternBudget)
	switch {
	case err != nil:
		return false, Stage{}, err
	case len(j.Steps) == 1:
		return true, e.Praise(say, j.Steps[0]), nil
	}
	return false, Stage{Words: j.Words(say), Scene: j.Scene}, nil
}

// concludes reports whether a step removes a candidate, or places it or leaves it as a single.
func (s Step) concludes(c variant.Candidate, placed bool) bool {
	switch {
	case !placed && s.Places() && s.Level == technique.All: // A forced digit removes others.
		return s.Place != c && s.Before().Marks[c.Cell].Has(c.Digit) && !s.After().Marks[c.Cell].Has(c.Digit)
	case !placed:
		return slices.Contains(s.Remove, c)
	case s.Places():
		return s.Place == c
	}
	return isSingle(s.After(), c) && !isSingle(s.Before(), c)
}

func isSingle(p variant.Position, c variant.Candidate) bool {
	var others variant.Cells
	for cell := range p.Open().Minus(c.Cell.Set()).All() {
		if p.Marks[cell].Has(c.Digit) {
			others = others.With(cell)
		}
	}
	hasNoOther := func(house variant.Cells) bool { return house.Has(c.Cell) && house.And(others).Empty() }
	return p.Marks[c.Cell] == c.Digit.Set() || slices.ContainsFunc(p.Houses(), hasNoOther)
}

// instances finds them one by one, since a forcing chain takes long.
func (c *classic) instances(ctx context.Context, topic drill.Topic, _ []variant.Candidate) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		t, _ := technique.Lookup(topic.ID)
		for step := range t.Find(new(c.Board()), technique.NewBudget(ctx, drillBudget)) {
			if !yield(c.sideBySide([]technique.Step{step})[0], nil) {
				return
			}
		}
	}
}

func (g *general) instances(ctx context.Context, topic drill.Topic, tried []variant.Candidate) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		steps, err := g.stepsAbout(ctx, topic, tried)
		if err != nil {
			yield(Step{}, err)
		}
		for _, s := range steps {
			ofRule := !s.Places() && topic.Covers(s.Clues())
			if (s.Technique == topic.ID || ofRule) && !yield(s, nil) {
				return
			}
		}
	}
}

// stepsAbout returns steps among which are a topic's instances.
func (g *general) stepsAbout(ctx context.Context, topic drill.Topic, tried []variant.Candidate) ([]Step, error) {
	opts, only := Options{Level: topic.Level, Budget: drillBudget}, []technique.ID{topic.ID}
	if topic.Places() {
		return g.digitsInOneStep(ctx, opts, tried)
	} else if len(topic.Rules) > 0 {
		only = nil
	}
	p, err := g.offers(ctx, opts, only)
	if err != nil {
		return nil, err
	}
	return p.Steps, nil
}

// digitsInOneStep returns the steps that place the next digit, or some that are tried, each with its
// whole reason. Such steps are made of several, and so are never on offer.
func (g *general) digitsInOneStep(ctx context.Context, opts Options, tried []variant.Candidate) (steps []Step, _ error) {
	next, err := g.solve(ctx, opts, true)
	if err != nil {
		return nil, err
	} else if len(next.Steps) == 1 {
		steps = next.Steps
	}
	for _, at := range tried {
		goal := logic.Goal{Candidates: []variant.Candidate{at}, Placed: true}
		way, _, err := logic.Prove(ctx, g.Position, logic.Options{Level: opts.Level, Budget: opts.Budget}, goal)
		if err != nil {
			return nil, err
		} else if len(way.Steps) == 1 {
			steps = append(steps, inSequence(&way)...)
		}
	}
	return steps, nil
}
