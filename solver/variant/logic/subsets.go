package logic

import (
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

var (
	nakedIDs  = [...]technique.ID{2: technique.NakedPair, technique.NakedTriple, technique.NakedQuad}
	hiddenIDs = [...]technique.ID{2: technique.HiddenPair, technique.HiddenTriple, technique.HiddenQuad}
	fishIDs   = [...]technique.ID{2: technique.XWing, technique.Swordfish, technique.Jellyfish}
)

// matrix holds a set of columns for each of its rows. A naked subset is cells by digits, a hidden
// one is digits by cells, and a fish is lines by the lines that cross them.
type matrix [variant.MaxSize]variant.Digits

// tight finds n rows that have only n columns among them, which some other row has too.
func (m *matrix) tight(n, next int, rows, columns variant.Digits) (foundRows, foundColumns variant.Digits) {
	if rows.Len() == n {
		for i, own := range m {
			if rows&(1<<i) == 0 && own&columns != 0 {
				return rows, columns
			}
		}
		return 0, 0
	}
	for i := next; i < len(m) && foundRows == 0; i++ {
		if m[i] != 0 && (columns|m[i]).Len() <= n {
			foundRows, foundColumns = m.tight(n, i+1, rows|1<<i, columns|m[i])
		}
	}
	return foundRows, foundColumns
}

// eachChanged makes a finder that looks only at the groups which have changed since it last did.
func (b *board) eachChanged(groups []*rules.Clue, find func(*rules.Clue) *found) func() *found {
	checkedAt := make([]int, len(groups))
	return func() *found {
		for i, group := range groups {
			if !b.changedSince(group.Cells, checkedAt[i]) {
				continue
			}
			if f := find(group); b.accepts(f) {
				return f
			}
			checkedAt[i] = b.now
			b.trial.Work += len(group.Cells)
		}
		return nil
	}
}

// pick returns the cells of an area whose numbers in it, from 1, are in a set.
func pick(area variant.Cells, numbers variant.Digits) (picked variant.Cells) {
	for c := range area.All() {
		if numbers&1 != 0 {
			picked = picked.With(c)
		}
		numbers >>= 1
	}
	return picked
}

// clearing retells a step that takes some digits from all of some cells.
func (b *board) clearing(cells variant.Cells, digits variant.Digits) func(*Step) {
	return func(s *Step) { s.Remove = b.present(cells, digits) }
}

func (b *board) nakedSubset(n int) func() *found {
	return b.eachChanged(b.Groups, func(group *rules.Clue) *found {
		open := group.Area.And(b.open)
		var m matrix
		i := 0
		for c := range open.All() {
			m[i] = b.left[c]
			i++
		}
		numbers, digits := m.tight(n, 0, 0, 0)
		if numbers == 0 {
			return nil
		}
		cells := pick(open, numbers)
		step := Step{Technique: nakedIDs[n], Clues: []Clue{clueOf(group)}, Cells: cells, Digits: digits,
			Remove: b.present(open.Minus(cells), digits)}
		return &found{Step: step, needs: []need{{cells, ^digits}}, retell: b.clearing(open.Minus(cells), digits)}
	})
}

func (b *board) hiddenSubset(n int) func() *found {
	return b.eachChanged(b.Houses, func(h *rules.Clue) *found {
		open := h.Area.And(b.open)
		var m matrix
		i := 0
		for c := range open.All() {
			for d := range b.left[c].All() {
				m[d-1] |= 1 << i
			}
			i++
		}
		digits, numbers := m.tight(n, 0, 0, 0)
		if digits == 0 {
			return nil
		}
		cells := pick(open, numbers)
		step := Step{Technique: hiddenIDs[n], Clues: []Clue{clueOf(h)}, Cells: cells, Digits: digits,
			Remove: b.present(cells, ^digits)}
		return &found{Step: step, needs: []need{{open.Minus(cells), digits}}, retell: b.clearing(cells, ^digits)}
	})
}

// fish serves the grids on which the classic finders do not work.
func (b *board) fish(n int) func() *found {
	rows, columns := b.HousesOf(Row), b.HousesOf(Column)
	return func() *found {
		if len(rows) == 0 || len(rows) != len(columns) {
			return nil
		}
		b.trial.Work += n * len(b.Cells)
		for d := range b.All.All() {
			var byRow, byColumn matrix
			for c := range b.places[d].All() {
				byRow[c.Row()] |= 1 << c.Column()
				byColumn[c.Column()] |= 1 << c.Row()
			}
			if base, cover := byRow.tight(n, 0, 0, 0); base != 0 {
				if f := b.fishOf(d, rows, base, columns, cover); b.accepts(f) {
					return f
				}
			}
			if base, cover := byColumn.tight(n, 0, 0, 0); base != 0 {
				if f := b.fishOf(d, columns, base, rows, cover); b.accepts(f) {
					return f
				}
			}
		}
		return nil
	}
}

func (b *board) fishOf(
	d variant.Digit, lines []*rules.Clue, base variant.Digits, crossing []*rules.Clue, cover variant.Digits,
) *found {
	step := Step{Technique: fishIDs[base.Len()], Digits: d.Set()}
	var inBase, inCover variant.Cells
	for i := range base.All() {
		step.Clues, inBase = append(step.Clues, clueOf(lines[i-1])), inBase.Or(lines[i-1].Area)
	}
	for i := range cover.All() {
		step.Cover, inCover = append(step.Cover, clueOf(crossing[i-1])), inCover.Or(crossing[i-1].Area)
	}
	step.Cells, step.Remove = inBase.And(b.places[d]), b.present(inCover.Minus(inBase), d.Set())
	return &found{Step: step, needs: []need{{inBase.Minus(inCover), d.Set()}}}
}
