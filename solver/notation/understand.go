package notation

import (
	"context"
	"errors"
	"slices"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/internal/pencil"
	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/notation/internal/recognise"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// The work that search may spend on the likeliest reading, and on each of the others.
const firstBudget, laterBudget = logic.DefaultBudget / 2, logic.DefaultBudget / 15

// readSource takes the result of a decoder.
func readSource(s *format.Source, err error) reading {
	if err != nil {
		return refusal(payloadError(err))
	}
	takeGivenMarks(s)
	p := interpret(s)
	switch {
	case p.IsClassic():
		return readingOf(p.Unhidden().Classic())
	case len(p.Readings) == 0: // Otherwise Understand has yet to tell what kind of puzzle it is.
		p = pencil.SortAny(p)
	}
	return reading{other: &p}
}

// interpret decides whether a source's fields are all of its rules, and else what those may be.
func interpret(s *format.Source) variant.Position {
	if inner := s.WithoutPadding(); inner != nil {
		if p := interpret(inner); len(p.Readings) > 0 || !p.Unread {
			return p
		} else if p.Hidden != (variant.Grid{}) {
			hideEntries(s)
		}
	}
	if s.Text == clue.Tell(s.Puzzle) {
		s.Text = ""
	}
	s.Foreign = s.Foreign || !s.IsSudoku()
	if s.Fog {
		s.Guess, s.Foreign = rulesUnderFog(s), true
	}
	if maySpoil(s) {
		hideEntries(s)
	}
	onlyDrawnByFields := len(s.Loose) == 0 && !s.Undrawn.Any()
	onlyFields := onlyDrawnByFields && (s.Text == "" || s.IsClassic() && recognise.IsPlain(s.Text))
	s.Unread = s.Foreign || !onlyFields || !s.IsClassic() && contradicts(s.Puzzle, s.Rules)
	if s.Unread && !s.Foreign && !onlyFields {
		s.Readings, s.Caveats = recognise.Readings(s.Puzzle, s.Loose)
	} else if s.Unread && !s.Foreign { // A setter may have changed a clue, and not yet the answer.
		s.Guess = append([]variant.Rule{}, s.Rules...)
	}
	return s.Position
}

// rulesUnderFog returns the likeliest rules that the answer keeps to, if any. A game's hints use those in view.
func rulesUnderFog(s *format.Source) []variant.Rule {
	if s.Foreign || s.Answer == (variant.Grid{}) {
		return nil
	}
	readings, _ := recognise.Readings(s.Puzzle, s.Loose)
	for _, rules := range readings {
		if len(rules) > 0 && !contradicts(s.Puzzle, rules) {
			return rules
		}
	}
	return nil
}

// maySpoil reports whether the entries may solve a variant, since setters leave them in their links.
func maySpoil(s *format.Source) bool {
	if s.Entries == (variant.Grid{}) || s.IsClassic() && len(s.Loose) == 0 && recognise.IsPlain(s.Text) {
		return false
	}
	solved := *s.Puzzle
	solved.Answer = s.Digits()
	if s.Answer == (variant.Grid{}) {
		return s.Open().Empty() && !contradicts(&solved, s.Rules)
	}
	return agrees(solved.Answer, s.Answer)
}

func hideEntries(s *format.Source) { s.Hidden, s.Entries = s.Entries, variant.Grid{} }

// agrees reports whether a grid has all digits of an answer, which may leave cells blank.
func agrees(digits, answer variant.Grid) bool {
	for c := range answer.Filled().All() {
		if digits[c] != answer[c] {
			return false
		}
	}
	return true
}

// withRules returns a copy of a puzzle that has these rules, and no others.
func withRules(p *variant.Puzzle, rules []variant.Rule) *variant.Puzzle {
	read := *p
	read.Rules, read.Readings, read.Unread = rules, nil, false
	return &read
}

// contradicts reports whether the puzzle's Answer breaks some rules, or they make no sense.
func contradicts(p *variant.Puzzle, rules []variant.Rule) bool {
	answered := withRules(p, rules).Start()
	for c := range answered.Open().All() {
		answered.Entries[c] = p.Answer[c]
	}
	if answered.Entries == (variant.Grid{}) {
		return false
	}
	violations, err := logic.Violations(answered)
	return err != nil || len(violations) > 0
}

// Understand is the gate for rules that rest on drawings or prose. It tries a puzzle's Readings in
// order, and returns a copy with the first that has exactly one solution and agrees with the Answer.
// That solution is then its Answer. The copy stays Unread if there is no such reading, or if a
// second one leads to another solution. Either way its Marks are candidates, and its Notes notes.
//
// It also settles the Caveats. A puzzle beside which something was passed over stays Unread unless
// it has exactly one solution, so that it is not blamed for the rules that it lacks.
//
// It searches within a budget of its own, and fails only if its context ends. A position without
// Readings and Caveats, such as a classic, is returned as it is.
func Understand(ctx context.Context, p variant.Position) (variant.Position, error) {
	if isInDoubt(p.Puzzle) || !p.Unread && slices.ContainsFunc(p.Caveats, isOfKind(variant.AssumedBoxes)) {
		return settleCaveats(ctx, p)
	}
	if !p.Unread || len(p.Readings) == 0 {
		return p, nil
	}
	proved, err := proveRules(ctx, p.Puzzle)
	if err != nil {
		return p, err
	}
	p.Puzzle = proved
	if p.IsClassic() { // A classic's entries are always the player's.
		p = p.Unhidden()
	}
	return pencil.SortAny(p), nil
}

// UnusedSentences returns the sentences of a setter's text that seem to state a rule that is not understood.
func UnusedSentences(p *variant.Puzzle) []string { return recognise.UnusedSentences(p) }

// likeliest returns the first reading that the puzzle's Answer keeps to, or else the first of all.
func likeliest(p *variant.Puzzle) []variant.Rule {
	i := slices.IndexFunc(p.Readings, func(rules []variant.Rule) bool { return !contradicts(p, rules) })
	return append([]variant.Rule{}, p.Readings[max(i, 0)]...)
}

func proveRules(ctx context.Context, p *variant.Puzzle) (*variant.Puzzle, error) {
	unread := *p
	unread.Readings, unread.Guess = nil, likeliest(p)
	best, budget := &unread, int64(firstBudget)
	for _, rules := range p.Readings {
		// A reading that the best solution keeps to can have no other as its only one.
		if contradicts(p, rules) || !best.Unread && !contradicts(best, rules) {
			continue
		}
		read := withRules(p, rules)
		count, solution, err := logic.Count(ctx, read.Start(), 2, budget)
		if err != nil && !errors.Is(err, logic.ErrBudgetSpent) && !errors.Is(err, logic.ErrMalformed) {
			return nil, err
		}
		switch {
		case err != nil || count != 1 || !agrees(solution, p.Answer):
		case !best.Unread && best.Answer != solution:
			return &unread, nil
		case best.Unread:
			read.Answer, best = solution, read
		}
		budget = laterBudget
	}
	return best, nil
}
