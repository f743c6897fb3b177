package path

import (
	"context"
	"slices"
	"sort"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

const (
	// width is how many lines the search follows, and mostTried how many instances of a technique it
	// tries on a board. Each further line costs as much as the first, and gains little.
	width     = 2
	mostTried = 60
	// tryCost is what it takes to try an instance, in the units of technique.Budget.
	tryCost = 5
	// Budget suffices to shorten all but paths with nested chains.
	Budget = 3_000_000
)

// Shorten returns a result of solver.Solve with a path that has fewer steps other than singles, ends
// on the same board, and has no harder step. If the budget runs out, it only leaves out needless steps.
func Shorten(ctx context.Context, p grid.Position, long solver.Result, units int64) (solver.Result, error) {
	start := p.Board()
	best := movesOf(start, long.Steps)
	if len(best) < 2 {
		return long, nil
	}
	ladder, err := Ladder(ctx, p, technique.All)
	if err != nil {
		return solver.Result{}, err
	}
	s := shortcut{
		start: start, end: long.Board, budget: technique.NewBudget(ctx, units),
		ladder: upTo(ladder, long.Steps)[len(singles):],
	}
	best = s.pruned(merged(best, start))
	if found, ok := s.search(2 * len(best)); ok {
		best = shorter(best, s.pruned(found))
	}
	if steps, end := spelledOut(start, best); end == long.Board {
		long.Steps = steps
	}
	return long, ctx.Err()
}

// movesOf returns the steps other than singles.
func movesOf(b grid.Board, steps []technique.Step) (moves []move) {
	for _, step := range steps {
		if !isSingle(step) {
			moves = append(moves, moveOn(&b, step))
		}
		step.Apply(&b)
	}
	return moves
}

// spelledOut puts the singles back between the moves.
func spelledOut(b grid.Board, moves []move) (steps []technique.Step, end grid.Board) {
	for {
		step, found := easiest(&b, singles, nil)
		if !found && len(moves) == 0 {
			return steps, b
		}
		if !found {
			step, moves = renewed(&b, moves[0].Step), moves[1:]
		}
		step.Apply(&b)
		steps = append(steps, step)
	}
}

// shortcut is the search for few moves from one board to another. Singles cost nothing.
type shortcut struct {
	start, end grid.Board
	ladder     []technique.Technique
	budget     *technique.Budget
}

// pruned leaves out each move that the end can be reached without, and all that rest on it.
func (s *shortcut) pruned(moves []move) []move {
	for i := len(moves) - 1; i >= 0; i = min(i, len(moves)) - 1 {
		b := s.start
		fillSingles(&b)
		var taken []int
		for j := range moves {
			if j != i && moves[j].holds(&b) {
				moves[j].Apply(&b)
				fillSingles(&b)
				taken = append(taken, j)
			}
		}
		if b == s.end {
			for to, from := range taken {
				moves[to] = moves[from]
			}
			moves = moves[:len(taken)]
		}
	}
	return moves
}

// line is some moves, and the board that they and the singles leave.
type line struct {
	moves []move
	board grid.Board
}

// extension is a step that could follow a line.
type extension struct {
	from  *line
	step  technique.Step
	board grid.Board
	left  int
}

// search follows the few lines that leave the least to do, a move at a time, until one arrives.
func (s *shortcut) search(most int) (moves []move, arrived bool) {
	lines := []line{{board: s.start}}
	fillSingles(&lines[0].board)
	for len(lines) > 0 && len(lines[0].moves) < most && !s.budget.Spent() {
		var best []extension
		for i := range lines {
			best = s.extend(best, &lines[i])
		}
		lines = nil
		for _, e := range best {
			longer := line{append(slices.Clone(e.from.moves), moveOn(&e.from.board, e.step)), e.board}
			if longer.board == s.end {
				return longer.moves, true
			}
			lines = append(lines, longer)
		}
	}
	return nil, false
}

// extend adds what may follow a line to the best extensions so far. Of equals, the easier stays.
func (s *shortcut) extend(best []extension, l *line) []extension {
	found := false
	for _, t := range s.ladder {
		nested := t.ID == technique.NestedForcingChain
		if found && (nested || best[0].board == s.end) {
			break
		}
		tried := 0
		for step := range t.Find(&l.board, s.budget) {
			e := extension{from: l, step: widened(&l.board, step), board: l.board}
			e.step.Apply(&e.board)
			fillSingles(&e.board)
			e.left, found = leftToDo(&e.board), true
			at := sort.Search(len(best), func(i int) bool { return best[i].left > e.left })
			if at < width && !slices.ContainsFunc(best, func(other extension) bool { return other.board == e.board }) {
				best = slices.Insert(best, at, e)[:min(len(best)+1, width)]
			}
			if tried++; tried == mostTried || nested || !s.budget.Spend(tryCost) {
				break
			}
		}
	}
	return best
}

// doubt is about ten times the bits of information that a choice among so many options holds.
var doubt = [10]int{0, 0, 10, 16, 20, 23, 26, 28, 30, 32}

// leftToDo adds up the choices that are open: a digit for each cell, and a place for each digit in
// each house. It falls most where a step leaves two options, from which further steps are built.
func leftToDo(b *grid.Board) (n int) {
	for c := range b.Open().All() {
		n += doubt[b.Candidates(c).Len()]
	}
	for d := range grid.AllDigits.All() {
		for h := range grid.Houses() {
			n += doubt[b.Places(d).And(h.Cells()).Len()]
		}
	}
	return n
}
