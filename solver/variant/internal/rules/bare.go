package rules

import (
	"slices"
	"sync"

	"example.com/sudokubot/solver/variant"
)

// bareModel returns a model with a puzzle's houses, and none of its rules.
func bareModel(p *variant.Puzzle, from *memory) *Model {
	if !p.HasUsualBoxes() {
		return withHouses(p, from)
	}
	m := from.models.one()
	*m = *usualModels[p.Rows]()
	m.puzzle, m.memory = p, from
	m.parts = append(from.lists.empty(len(m.parts)+4*len(p.Rules)), m.parts...)
	return m
}

func withHouses(p *variant.Puzzle, from *memory) *Model {
	m := from.models.one()
	m.Size, m.All, m.Cells = p.Size, p.AllDigits(), listOf(p.Cells())
	m.puzzle, m.memory, m.combos = p, from, combinationsOf(p.Highest)
	m.addHouses()
	m.houseSets = sync.OnceValue(m.adjoiningHouses)
	return m
}

// usualModels have the usual boxes. All puzzles of a side share their houses, which never change.
var usualModels = func() (models [variant.MaxSize + 1]func() *Model) {
	for side := range models {
		models[side] = sync.OnceValue(func() *Model {
			m := withHouses(variant.BarePuzzle(side, variant.Grid{}), new(memory))
			m.listPeers()
			m.Groups, m.Houses = slices.Clip(m.Groups), slices.Clip(m.Houses)
			return m
		})
	}
	return models
}()
