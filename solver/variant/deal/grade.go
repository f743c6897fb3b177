package deal

import (
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
	"example.com/sudokubot/solver/variant/internal/search"
	"example.com/sudokubot/solver/variant/logic"
)

// searchWork limits one search, for each cell. A draft that needs more is not worth the wait.
const searchWork = search.ShortWork

// prover searches the draft with its rules as they are now.
type prover struct {
	*draft
	model *rules.Model
}

func (d *draft) prover() prover {
	m, err := rules.Compile(d.puzzle())
	if err != nil {
		panic(err) // the dealer makes only rules that are well formed
	}
	if d.opts.has(Jigsaw) || (d.opts.has(Killer) && band(d.opts.difficulty()) > band(solver.Medium)) {
		m.Derive() // elsewhere this costs more than it saves
	}
	d.budget.Spend(len(m.Cells))
	return prover{d, m}
}

func (p prover) start() (start rules.Candidates) {
	for _, c := range p.model.Cells {
		start[c] = p.model.All
		if p.given.Has(c) {
			start[c] = p.answer[c].Set()
		}
	}
	return start
}

// doubts returns the cells in which some solution differs from the answer. If the search gives up,
// that may be any without a given.
func (p prover) doubts(start *rules.Candidates) (cells variant.Cells) {
	allowed := technique.NewBudget(p.ctx, searchWork*int64(len(p.model.Cells)))
	s := search.New(p.model, allowed)
	s.Each(start, func(solution *rules.Candidates) bool {
		for _, c := range p.model.Cells {
			if !solution[c].Has(p.answer[c]) {
				cells = cells.With(c)
			}
		}
		return cells.Empty()
	})
	p.budget.Spend(s.Spent())
	if allowed.Spent() {
		return p.Cells().Minus(p.given)
	}
	return cells
}

func (d *draft) ambiguous() variant.Cells {
	p := d.prover()
	return p.doubts(new(p.start()))
}

// grade returns the cells that logic of the wanted difficulty cannot fill, or else the difficulty.
func (d *draft) grade() (unsolved variant.Cells, difficulty solver.Difficulty) {
	const setupWork, logicWork = 5, 4000 // for each cell
	opts := logic.Options{Level: technique.All, Hardest: d.opts.difficulty(), Budget: logicWork * int64(d.Rows*d.Columns)}
	r, err := logic.Solve(d.ctx, d.puzzle().Start(), opts)
	d.budget.Spend(int(r.Work) + setupWork*d.Rows*d.Columns)
	if err != nil {
		return d.Cells(), ""
	}
	return r.Position.Open(), r.Difficulty
}

// canDiffer reports whether a cell may hold another digit than the answer's.
func (p prover) canDiffer(c variant.Cell) bool {
	start := p.start()
	start[c] &^= p.answer[c].Set()
	return !p.doubts(&start).Empty()
}
