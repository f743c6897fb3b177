package scale

import (
	"math"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/chain"
	"example.com/sudokubot/solver/technique"
)

// rung is a technique's place on the scale.
type rung struct {
	floor int
	use   user
	// needlessFrom is the rating from which cheaper means reach all that the rung does.
	needlessFrom int
}

// user takes steps of a rung, and reports whether there were any.
type user func(c *climb, floor int) bool

// The ratings of singles.
const (
	fullHouse  = 10
	boxSingle  = 12
	lineSingle = 15
	cellSingle = 23
)

// Up to the rating anyOrder no step can spoil another without leaving an easier one in its place,
// so their order changes no rating, and they are taken many at a time. Above that each step is
// the very one that Sudoku Explainer takes.
const anyOrder = 44

var ladder = []rung{
	{fullHouse, first(technique.FullHouse), lineSingle},
	{boxSingle, borrow(technique.HiddenSingle, 1, inBox), boxSingle},
	{lineSingle, first(technique.HiddenSingle), lineSingle},
	{17, direct("direct-pointing", technique.Pointing), 26},
	{19, direct("direct-claiming", technique.Claiming), 28},
	{20, directHidden(2, "direct-hidden-pair", technique.HiddenPair), 34},
	{cellSingle, first(technique.NakedSingle), cellSingle},
	{25, directHidden(3, "direct-hidden-triple", technique.HiddenTriple), 40},
	{floor: 26, use: every(technique.Pointing)},
	{floor: 28, use: every(technique.Claiming)},
	{floor: 30, use: naked(2, every(technique.NakedPair))},
	{floor: 32, use: fish(2, every(technique.XWing))},
	{floor: 34, use: hidden(2, every(technique.HiddenPair))},
	{floor: 36, use: naked(3, every(technique.NakedTriple))},
	{floor: 38, use: fish(3, every(technique.Swordfish))},
	{floor: 40, use: hidden(3, every(technique.HiddenTriple))},
	{floor: 42, use: every(technique.XYWing)},
	{floor: anyOrder, use: every(technique.XYZWing)},
	{floor: 45, use: rated(uniqueLoop)},
	{floor: 50, use: naked(4, first(technique.NakedQuad))},
	{floor: 52, use: fish(4, first(technique.Jellyfish))},
	{floor: 54, use: hidden(4, first(technique.HiddenQuad))},
	{floor: 56, use: rated(grave)},
	{floor: 62, use: aligned(2, alignedPair)},
	chains(chain.Unbranched),
	{floor: 75, use: aligned(3, alignedTriple)},
	chains(chain.Nishio),
	chains(chain.Static),
	chains(chain.Dynamic),
	chains(chain.Plus),
	chains(chain.NestedChains),
	chains(chain.NestedStatic),
	chains(chain.NestedDynamic),
	chains(chain.NestedTwice),
}

// adapter turns a step for people into the scale's, or refuses it.
type adapter func(*grid.Board, *technique.Step) bool

// borrow takes up to so many steps that a finder for people has in one position.
func borrow(id technique.ID, most int, adapt adapter) user {
	t, ok := technique.Lookup(id)
	if !ok {
		panic("scale: no technique " + id)
	}
	return func(c *climb, floor int) bool { return c.takeSome(t, most, adapt, floor) }
}

func (c *climb) takeSome(t technique.Technique, most int, adapt adapter, rating int) bool {
	c.found = c.found[:0]
	t.Find(&c.board, nil)(func(step technique.Step) bool {
		if c.found = append(c.found, step); adapt != nil && !adapt(&c.board, &c.found[len(c.found)-1]) {
			c.found = c.found[:len(c.found)-1]
		}
		return len(c.found) < most
	})
	for _, step := range c.found {
		c.take(step, rating)
	}
	return len(c.found) > 0
}

func first(id technique.ID) user { return borrow(id, 1, nil) }
func every(id technique.ID) user { return borrow(id, math.MaxInt, nil) }

func inBox(_ *grid.Board, s *technique.Step) bool { return s.Houses[0].Kind() == grid.Box }

// rated uses a finder that returns its best step and what that adds to the rung's floor.
func rated(find func(*grid.Board) (step technique.Step, extra int)) user {
	return func(c *climb, floor int) bool {
		step, extra := find(&c.board)
		return c.takeRemoval(step, floor+extra)
	}
}

// takeRemoval charges for the search for a step, and takes it if it removes anything.
func (c *climb) takeRemoval(step technique.Step, rating int) bool {
	c.budget.Spend(4 * rungCost)
	if step.Remove != nil {
		c.take(step, rating)
	}
	return step.Remove != nil
}

func chains(r chain.Rung) rung {
	return rung{floor: r.Floor(), use: func(c *climb, _ int) bool {
		s, ok := c.chains.Best(&c.board, r)
		if ok {
			c.take(technique.Step{Technique: technique.ID(s.Technique), Place: s.Place, Remove: s.Remove}, s.Rating)
		}
		return ok
	}}
}
