package coach

import (
	"slices"
	"testing"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

// dealt returns puzzles of several kinds, each with its Answer.
func dealt(t *testing.T) (puzzles []*variant.Puzzle) {
	t.Helper()
	for seed, wish := range []deal.Options{
		{Difficulty: solver.Hard},
		{Size: 6, Difficulty: solver.Medium},
		{Size: 6, Kinds: []deal.Kind{deal.Thermo}},
		{Size: 6, Kinds: []deal.Kind{deal.Jigsaw, deal.Kropki}},
		{Kinds: []deal.Kind{deal.Killer}, Difficulty: solver.Hard},
		{Kinds: []deal.Kind{deal.Diagonal}, Difficulty: solver.Expert},
	} {
		puzzles = append(puzzles, must(deal.New(t.Context(), uint64(seed), wish)))
	}
	return puzzles
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantSound(t *testing.T, p *variant.Puzzle, s Step) {
	t.Helper()
	before := s.Before()
	if s.Places() && s.Place.Digit != p.Answer[s.Place.Cell] {
		t.Errorf("%v: %s places %v", p.RuleNames(), s.Technique, s.Place)
	}
	for _, gone := range s.Remove {
		if gone.Digit == p.Answer[gone.Cell] || !before.Marks[gone.Cell].Has(gone.Digit) {
			t.Errorf("%v: %s removes %v", p.RuleNames(), s.Technique, gone)
		}
	}
}

func TestHintsFinishAnyPuzzleAndRemoveNothingTwice(t *testing.T) {
	for _, p := range dealt(t) {
		removed := map[variant.Candidate]bool{}
		for at := p.Start(); !at.Open().Empty(); {
			c := For(at)
			way := must(c.Way(t.Context(), Options{}))
			for _, s := range way.Steps {
				wantSound(t, p, s)
				for _, gone := range s.Remove {
					if removed[gone] {
						t.Fatalf("%v: %v is removed again", p.RuleNames(), gone)
					}
					removed[gone] = true
				}
			}
			hint := must(c.Hint(t.Context(), way.Steps))
			for i := range hint.Len() {
				stage := hint.Stage(locale.For("de"), i)
				if err := stage.Scene.Check(); err != nil || stage.Words == "" || (stage.Next == "") != (i == hint.Len()-1) {
					t.Fatalf("%v: stage %d is %q, then %q: %v", p.RuleNames(), i, stage.Words, stage.Next, err)
				}
			}
			at = hint.After()
		}
	}
}

func TestAllOffersAreSoundAndHoldATechniqueOnceItIsReached(t *testing.T) {
	for _, p := range dealt(t) {
		path := must(For(p.Start()).Solve(t.Context(), Options{Level: technique.All, Steps: true}))
		key := path.Steps[KeyStep(path.Steps)]
		c := For(p.Start())
		if ahead := must(c.Ahead(t.Context(), key.Technique)); len(ahead) > 0 {
			c = For(ahead[len(ahead)-1].After())
		}
		offers := must(c.Offers(t.Context(), Options{}, ""))
		for _, s := range offers.Steps {
			wantSound(t, p, s)
			s.Stage(locale.For("en"))
		}
		only := must(c.Offers(t.Context(), Options{}, key.Technique)).Steps
		other := slices.ContainsFunc(only, func(s Step) bool { return s.Technique != key.Technique })
		if len(offers.Steps) < 2 || len(only) == 0 || other || offers.Steps[0].Rank > only[0].Rank {
			t.Errorf("%v: %d offers, %d for %s", p.RuleNames(), len(offers.Steps), len(only), key.Technique)
		}
	}
}

func TestTheWayToACellIsNoLongerThanSolvingUntilIt(t *testing.T) {
	for _, p := range dealt(t) {
		c := For(p.Start())
		whole := must(c.Solve(t.Context(), Options{Level: technique.All, Steps: true})).Steps
		short, long := 0, 0
		for i := 0; i < len(whole); i += 7 {
			if !whole[i].Places() {
				continue
			}
			way := must(c.Toward(t.Context(), whole[i].Place.Cell))
			for _, s := range way.Steps {
				wantSound(t, p, s)
			}
			if !way.ReachesDigit() || way.Steps[len(way.Steps)-1].Place != whole[i].Place {
				t.Fatalf("%v: the way does not end in %v", p.RuleNames(), whole[i].Place)
			}
			short, long = short+len(way.Steps), long+i+1
		}
		if short > long {
			t.Errorf("%v: %d steps, where solving takes %d", p.RuleNames(), short, long)
		}
	}
}

func TestEachStruckCandidateIsAMistakeAndNoNoteIs(t *testing.T) {
	for _, p := range dealt(t) {
		at, struck := p.Start().WithCandidates(), variant.Cells{}
		for c := range at.Open().All() {
			if struck.Len() < 3 {
				at.Marks[c] &^= p.Answer[c].Set()
				struck = struck.With(c)
			}
			if at.Marks[c] == 0 {
				at.Emptied = at.Emptied.With(c)
			}
		}
		for _, known := range []variant.Grid{{}, p.Answer} {
			checked := must(For(at).CheckAgainst(t.Context(), known))
			mended := must(For(checked.Mended).Check(t.Context()))
			if checked.Struck != struck || checked.Solutions != solver.None || mended.Solutions != solver.One {
				t.Errorf("%v: %v are blamed for %v, and mended it has %s", p.RuleNames(), checked.Struck, struck, mended.Solutions)
			}
		}
		if checked := must(For(at.AsNotes()).Check(t.Context())); !checked.Mistakes().Empty() {
			t.Errorf("%v: the notes in %v are blamed", p.RuleNames(), checked.Mistakes())
		}
	}
}

func TestACellWithoutCandidatesHasNoSolution(t *testing.T) {
	for _, p := range dealt(t) {
		at := p.Start()
		at.Emptied = at.Open().First().Set()
		if path := must(For(at).Solve(t.Context(), Options{})); path.Solutions != solver.None || path.Blamed() != at.Emptied {
			t.Errorf("%v: %s, with %v blamed", p.RuleNames(), path.Solutions, path.Blamed())
		}
	}
}

func TestEveryTechniqueHasANameAndADescription(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, id := range Techniques() {
			if say := locale.For(string(language)); say.Technique(id) == "" || say.TechniqueAbout(id) == "" {
				t.Errorf("%s lacks words for %s", language, id)
			}
		}
	}
}
