// Package deal makes new puzzles of other sizes and rules. Each has one solution, which logic reaches.
package deal

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// New returns a puzzle with its drawings and its Answer. A seed always gives the same one.
func New(ctx context.Context, seed uint64, opts Options) (*variant.Puzzle, error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(seed, uint64(opts.size())))
	budget := technique.NewBudget(ctx, cmp.Or(opts.Budget, DefaultBudget))
	for budget.Spend(1) {
		d := draft{ctx: ctx, opts: opts, random: random, budget: budget, Size: variant.Square(opts.size())}
		if d.fill() && d.addClues() && d.tune() && budget.Spend(0) {
			p := d.puzzle()
			p.Answer, p.Drawings = d.answer, Drawings(p)
			return p, nil
		}
	}
	return nil, cmp.Or(ctx.Err(), ErrNotFound)
}

// Drawings draws the rules of a puzzle in the usual way.
func Drawings(p *variant.Puzzle) []scene.Drawing { return clue.Draw(p.Size, p.Rules) }

// draft is one attempt at a puzzle.
type draft struct {
	ctx    context.Context
	opts   Options
	random *rand.Rand
	budget *technique.Budget

	variant.Size
	regions []variant.Cells
	answer  variant.Grid
	// lines are the diagonals and the thermometers, which stay as they are.
	lines, dots []variant.Rule
	cages       []variant.Cells
	given       variant.Cells
}

func (d *draft) puzzle() *variant.Puzzle {
	p := &variant.Puzzle{Size: d.Size, Regions: d.regions, Rules: slices.Concat(d.lines, d.dots)}
	for _, cage := range d.cages {
		rule := variant.Rule{ID: variant.Killer, Cells: slices.Collect(cage.All())}
		for _, c := range rule.Cells {
			rule.Value += int(d.answer[c])
		}
		p.Rules = append(p.Rules, rule)
	}
	for c := range d.given.All() {
		p.Givens[c] = d.answer[c]
	}
	return p
}

// addClues gives the answer its clues, and reports whether they make a puzzle of the kinds asked for.
func (d *draft) addClues() bool {
	if d.opts.has(Thermo) && !d.addThermos() {
		return false
	}
	if d.opts.has(Kropki) {
		d.addDots()
	}
	if d.opts.has(Killer) {
		d.addCages(d.Cells())
		d.dots = d.dots[:min(len(d.dots), d.fewestDots())]
		return true
	}
	d.digGivens()
	if d.opts.difficulty() != solver.Easy {
		d.digDots()
	}
	return true
}

// tune gives digits until logic gets through, and reports whether the difficulty is then right.
func (d *draft) tune() bool {
	if d.opts.has(Killer) && d.opts.difficulty() != solver.Easy {
		return d.tuneCages()
	}
	for !d.budget.Spent() {
		unsolved, difficulty := d.grade()
		if unsolved.Empty() {
			return difficulty == d.opts.difficulty()
		}
		d.given = d.given.Or(d.withMirror(d.pick(unsolved)))
	}
	return false
}

func (d *draft) shuffled(cells variant.Cells) []variant.Cell {
	list := slices.Collect(cells.All())
	d.random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// pick returns any cell of a set that is not empty.
func (d *draft) pick(cells variant.Cells) variant.Cell {
	skip := d.random.IntN(cells.Len())
	for c := range cells.All() {
		if skip == 0 {
			return c
		}
		skip--
	}
	return 0
}
