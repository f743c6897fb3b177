package coach

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

func TestEveryTopicHasALessonThatFitsAMessage(t *testing.T) {
	const message, proposal = 2000, 130
	for _, topic := range drill.Topics() {
		e := ExerciseOf(drill.Example(topic))
		step, err := e.Simplest(t.Context())
		if err != nil {
			t.Errorf("%s has no example: %v", topic.ID, err)
			continue
		}
		for _, lang := range locale.Languages() {
			lesson := e.Lesson(locale.For(string(lang)), step).Words
			named := strings.Contains(lesson, locale.For("en").Technique(topic.ID))
			if n := utf8.RuneCountInString(lesson); n > message-proposal || !named || strings.Contains(lesson, " .") {
				t.Errorf("the lesson has %d characters, or lacks a part:\n%s", n, lesson)
			}
		}
	}
}

func TestDrillsAcceptEveryInstanceAndNothingElse(t *testing.T) {
	for rung, topic := range drill.Topics() {
		t.Run(string(topic.ID), func(t *testing.T) {
			t.Parallel()
			// Each try at a forcing chain or in a variant takes a search, so a quick run has few of them.
			drills := uint32(20)
			if topic.Level == technique.All && !sharedtest.Full() {
				drills = 1
			} else if topic.IsOfVariants() && !sharedtest.Full() {
				drills = 6
			}
			seen := map[variant.Marks]bool{}
			for number := range drills {
				if topic.IsOfVariants() {
					number *= 7 // This comes by each position, in another turn.
				}
				e := ExerciseOf(drill.Deal(topic, number))
				seen[e.Marks] = true
				if !topic.IsOfVariants() {
					checkNothingEasier(t, e, rung)
				}
				checkTries(t, e)
			}
			if len(seen) != int(drills) {
				t.Errorf("only %d drills differ", len(seen))
			}
		})
	}
}

func checkNothingEasier(t *testing.T, e *Exercise, rung int) {
	t.Helper()
	for _, easier := range technique.Ladder(technique.All)[:rung] {
		for range easier.Find(new(e.Classic().Board()), nil) {
			t.Fatalf("%s has the easier %s", e.Digits().Line(e.Size), easier.ID)
		}
	}
}

// conclusions returns all that any instance of a drill's topic removes or, if it asks for a digit, places.
func conclusions(t *testing.T, e *Exercise) (valid []variant.Candidate) {
	t.Helper()
	for step, err := range e.coach.engine.instances(t.Context(), e.Topic, nil) {
		after := must(step, err).After()
		for cell := range e.Open().All() {
			for digit := range (e.Marks[cell] &^ after.Marks[cell]).All() {
				c := variant.Candidate{Cell: cell, Digit: digit}
				if (c == step.Place) == e.Topic.Places() && !slices.Contains(valid, c) {
					valid = append(valid, c)
				}
			}
		}
	}
	return valid
}

func checkTries(t *testing.T, e *Exercise) {
	t.Helper()
	placed, valid, line := e.Topic.Places(), conclusions(t, e), e.Digits().Line(e.Size)
	solution := must(For(e.Start()).Solution(t.Context()))
	if solution.Solutions != solver.One || len(valid) == 0 {
		t.Fatalf("%s has %s solutions and %d conclusions", line, solution.Solutions, len(valid))
	}
	want := func(tried []variant.Candidate, misses ...drill.Miss) {
		t.Helper()
		try := must(e.Judge(t.Context(), logic.Goal{Candidates: tried, Placed: placed}))
		if !slices.Contains(misses, try.Miss) {
			t.Errorf("%v in %s: got %q, want one of %q", tried, line, try.Miss, misses)
		}
	}
	want(valid, drill.NoMiss)
	for i, c := range valid {
		if (solution.Grid[c.Cell] == c.Digit) != placed {
			t.Errorf("%v is unsound in %s", c, line)
		}
		if e.Topic.Level < technique.All && (i == 0 || !e.Topic.IsOfVariants()) {
			want(valid[i:i+1], drill.NoMiss)
		}
	}
	// One candidate that is right by the solution but not by the topic, and one that is plainly wrong.
	// A variant's digits are not all listed, so a true one may be right too.
	tried := map[bool]bool{true: placed && e.Topic.IsOfVariants()}
	for cell := range e.Open().All() {
		for digit := range e.Marks[cell].All() {
			c, sound := variant.Candidate{Cell: cell, Digit: digit}, (solution.Grid[cell] == digit) == placed
			if slices.Contains(valid, c) || tried[sound] {
				continue
			}
			tried[sound] = true
			if sound {
				want([]variant.Candidate{c}, drill.OtherWay, drill.OtherDigit, drill.OtherCell, drill.NotYet)
			} else {
				want([]variant.Candidate{c}, drill.TrueDigit, drill.FalseDigit)
			}
		}
	}
}

func TestAHintInAVariantLeadsToTheLessonOfItsRule(t *testing.T) {
	for _, rule := range []variant.Rule{
		{ID: variant.XV, Value: 5}, {ID: variant.Killer, Value: 5}, {ID: variant.Whisper, Value: 3},
	} {
		// Only the clue tells that a 4 stands beside the 1.
		puzzle := variant.BarePuzzle(4, must(variant.ParseGrid("1...............", variant.Square(4))))
		rule.Cells = []variant.Cell{variant.CellAt(0, 0), variant.CellAt(0, 1)}
		puzzle.Rules = []variant.Rule{rule}
		help := must(For(puzzle.Start()).Help(t.Context(), locale.For("en"), variant.Grid{}))
		if help.Technique != technique.ID(rule.ID) {
			t.Errorf("a hint by %s leads to the lesson %q", rule.ID, help.Technique)
		}
	}
}
