package logic

import (
	"context"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Goal is that some candidates are all placed, or all ruled out.
type Goal struct {
	Candidates []variant.Candidate
	Placed     bool
}

// Reached reports whether a position that has every candidate marked shows a goal that is true.
func (g Goal) Reached(p variant.Position) bool {
	return !slices.ContainsFunc(g.Candidates, func(at variant.Candidate) bool { return p.Marks[at.Cell].Has(at.Digit) })
}

// Prove finds ways to a goal that is true of every solution: the shortest, and one by steps that are no
// harder than they have to be. Each has its own budget, and no Steps if logic does not get there.
func Prove(ctx context.Context, p variant.Position, opts Options, goal Goal) (shortest, easiest Result, err error) {
	opts.Steps, opts.Hardest = true, ""
	attempt := func(work func(*prover) bool) (*prover, Result) {
		c, failure := newClimb(ctx, &p, opts, technique.All)
		if err = failure; err != nil {
			return nil, Result{}
		}
		pr := &prover{c, goal}
		return pr, pr.cut(work(pr))
	}
	long, easiest := attempt((*prover).walk)
	if err != nil {
		return shortest, easiest, err
	}
	if len(easiest.Steps) > 1 {
		_, pruned := attempt(func(pr *prover) bool { return pr.walkAlong(long) })
		easiest = shorter(easiest, pruned)
	}
	shortest = easiest
	for _, upTo := range []stage{cases, trials} {
		// Nobody wants a trial in place of a few plain steps.
		if n := len(shortest.Steps); n > 1 && upTo == cases || n > fewSteps || n == 0 {
			_, direct := attempt(func(pr *prover) bool { return pr.goStraight(upTo) })
			shortest = shorter(shortest, direct)
		}
	}
	return shortest, easiest, ctx.Err()
}

const fewSteps = 4

func shorter(first, second Result) Result {
	if n := len(second.Steps); n > 0 && (n < len(first.Steps) || len(first.Steps) == 0) {
		return second
	}
	return first
}

// prover is a climb that ends at a goal.
type prover struct {
	*climb
	goal Goal
}

// unsettled returns the goal's candidates that are still open.
func (pr *prover) unsettled() []variant.Candidate {
	return slices.DeleteFunc(slices.Clone(pr.goal.Candidates), func(at variant.Candidate) bool {
		return !pr.open.Has(at.Cell) || !pr.left[at.Cell].Has(at.Digit)
	})
}

// cut returns the result without the steps that come after the goal.
func (pr *prover) cut(reached bool) Result {
	r, needed := pr.finish(), 0
	for before := range r.Path() {
		if !reached || pr.goal.Reached(before) {
			break
		}
		needed++
	}
	r.Steps = r.Steps[:needed]
	r.Position = r.After(r.Start, r.Steps...)
	return r
}

// walk goes from digit to digit, until plain steps lead to the goal.
func (pr *prover) walk() bool {
	for !pr.goStraight(harder) {
		if !pr.teach() {
			return len(pr.unsettled()) == 0
		}
	}
	return true
}

// walkAlong walks again, by only such steps as the end of an earlier walk rests on.
func (pr *prover) walkAlong(earlier *prover) bool {
	var filled variant.Cells
	var absent variant.Marks
	for _, at := range pr.goal.Candidates {
		filled = filled.With(at.Cell)
		if !pr.goal.Placed {
			absent[at.Cell] |= at.Digit.Set()
		}
	}
	useful, hardest := earlier.leadingTo(filled, absent)
	pr.ladder, pr.filter = slices.DeleteFunc(pr.ladder, func(r rung) bool { return r.stage > hardest }), useful
	return pr.walk()
}

// goStraight reaches the goal without digits on the way, by the stages up to one, and reports whether it did.
func (pr *prover) goStraight(upTo stage) bool {
	for len(pr.unsettled()) > 0 {
		start := pr.left
		way := pr.planFor(pr.unsettled(), upTo)
		pr.restore(&start)
		if pr.tell(way); pr.left == start && !slices.ContainsFunc(way, (*use).Places) {
			return false
		}
	}
	return true
}

// planFor returns a plan that settles the first of some candidates, if a few layers of steps do.
func (pr *prover) planFor(unsettled []variant.Candidate, upTo stage) plan {
	const mostThoughts = 4
	layers := []layer{{before: pr.left}}
	for thoughts := 0; pr.result.Status == solver.Stuck; {
		if last := pr.ending(unsettled); last != nil {
			way := pr.slice(layers, last)
			return pr.shrink(&layers[0].before, way).inTellingOrder()
		}
		next := pr.nextLayer(bookkeeping, bookkeeping, bookkeeping)
		if len(next.steps) == 0 && thoughts < mostThoughts {
			// What settles the goal at once comes before all that only may lead there.
			if next = pr.layerAt(unsettled[0], upTo); len(next.steps) == 0 {
				next = pr.nextLayer(simple, min(upTo, ideas), min(upTo, ideas))
			}
			thoughts++
		}
		if len(next.steps) == 0 {
			break
		}
		layers = append(layers, next)
	}
	return nil
}

// layerAt takes the easiest steps that remove a candidate or, if it is to be placed, its cell's others.
func (pr *prover) layerAt(at variant.Candidate, upTo stage) layer {
	outer := pr.filter
	defer func() { pr.filter = outer }()
	helps := func(gone variant.Candidate) bool { return gone.Cell == at.Cell && (gone == at) != pr.goal.Placed }
	pr.filter = func(f *found) bool { return slices.ContainsFunc(f.Remove, helps) }
	return pr.nextLayer(simple, simple, upTo)
}

// ending returns a step that does nothing but need the goal's removals which are made, or else a single
// that settles the first candidate. It is nil if there is neither.
func (pr *prover) ending(unsettled []variant.Candidate) *found {
	at := unsettled[0]
	if !pr.left[at.Cell].Has(at.Digit) {
		end := new(found)
		for _, gone := range unsettled {
			if !pr.left[gone.Cell].Has(gone.Digit) {
				end.needs = append(end.needs, need{gone.Cell.Set(), gone.Digit.Set()})
			}
		}
		return end
	}
	for i := 0; pr.ladder[i].stage == singles; i++ {
		for _, f := range pr.offersOf(i) {
			if f.Place.Cell == at.Cell || f.Place.Digit == at.Digit && pr.Sees(f.Place.Cell, at.Cell) {
				return f
			}
		}
	}
	return nil
}

// Witness is a digit on the board that settles a candidate.
type Witness struct {
	variant.Candidate
	// By is what keeps the two cells apart. It is zero if the digit is in the candidate's own cell.
	By Clue
}

// Witnesses returns one for each of some candidates that the digits on the board settle.
func Witnesses(p variant.Position, asked []variant.Candidate) (map[variant.Candidate]Witness, error) {
	m, err := compile(&p)
	if err != nil {
		return nil, err
	}
	witnesses, digits := map[variant.Candidate]Witness{}, p.Digits()
	for _, at := range asked {
		if own := digits[at.Cell]; own != 0 {
			witnesses[at] = Witness{Candidate: variant.Candidate{Cell: at.Cell, Digit: own}}
			continue
		}
		for peer := range m.Peers[at.Cell].All() {
			if digits[peer] == at.Digit && !IsPlainHouse(witnesses[at].By.Rule) {
				witnesses[at] = Witness{variant.Candidate{Cell: peer, Digit: at.Digit}, Clue{Rule: m.WhySees(at.Cell, peer)}}
			}
		}
	}
	return witnesses, nil
}
