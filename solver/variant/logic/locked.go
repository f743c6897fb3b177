package logic

import (
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// lockedCandidates finds cells that see all the places of a digit in a house, by whatever rule.
func (b *board) lockedCandidates() *found {
	for _, h := range b.Houses {
		for d := range b.digitsOf(h.Area.And(b.open)).All() {
			places := b.places[d].And(h.Area)
			if seen := b.SeenBy(places).And(b.places[d]); !seen.Empty() {
				if f := b.locked(h, d, places, seen); b.accepts(f) {
					return f
				}
			}
		}
	}
	b.trial.Work += len(b.Cells)
	return nil
}

func (b *board) locked(h *rules.Clue, d variant.Digit, places, seen variant.Cells) *found {
	step := Step{Technique: CommonPeer, Clues: []Clue{clueOf(h)}, Cells: places, Digits: d.Set()}
	for _, group := range b.Groups {
		if places.Within(group.Area) && !group.Area.And(seen).Empty() {
			step.Technique, step.Cover, seen = technique.Pointing, []Clue{clueOf(group)}, seen.And(group.Area)
			if h.ID == Row || h.ID == Column {
				step.Technique = technique.Claiming
			}
			break
		}
	}
	step.Remove = b.present(seen, d.Set())
	allowed := b.SeenBy(seen)
	if len(step.Cover) > 0 {
		allowed = variant.CellsOf(step.Cover[0].Cells...)
		seen = allowed.Minus(h.Area)
	}
	return &found{Step: step, needs: []need{{h.Area.Minus(allowed), d.Set()}}, retell: func(s *Step) {
		s.Cells, s.Remove = b.places[d].And(h.Area), b.present(seen, d.Set())
		b.nameBlockers(s, h.Area.Minus(allowed), s.Digits)
	}}
}
