package game

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

// Kind is what sort of puzzle to deal. The zero value is the classic 9x9.
type Kind struct {
	Variant deal.Kind
	// Size is 0 for 9.
	Size int
}

// Side returns the number of rows.
func (k Kind) Side() int { return cmp.Or(k.Size, 9) }

// IsClassic reports whether the kind is the classic 9x9.
func (k Kind) IsClassic() bool { return k.Variant == "" && k.Side() == 9 }

// KindOf returns the kind of a puzzle that was dealt.
func KindOf(p *variant.Puzzle) Kind {
	kind := Kind{Size: p.Rows}
	for _, name := range p.RuleNames() {
		if slices.Contains(deal.Kinds(), deal.Kind(name)) {
			kind.Variant = deal.Kind(name)
		}
	}
	return kind
}

// Grade returns a difficulty, or the highest that the kind has room for.
func (k Kind) Grade(wanted solver.Difficulty) solver.Difficulty {
	all, hardest := solver.Difficulties(), k.Wish("").Hardest()
	if slices.Index(all, wanted) <= slices.Index(all, hardest) {
		return wanted
	}
	return hardest
}

// Wish is what to ask of package deal.
func (k Kind) Wish(difficulty solver.Difficulty) deal.Options {
	wish := deal.Options{Size: k.Side(), Difficulty: difficulty}
	if k.Variant != "" {
		wish.Kinds = []deal.Kind{k.Variant}
	}
	return wish
}
