package logic

import (
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// The way to a digit is found in three passes. A search takes all steps on offer, layer by layer,
// until digits can be placed. For each of those, slice.go goes back through the layers and keeps what
// it rests on. Then the board is put back, and only the plan that lead.go chooses is told.

// layer is the steps that were on offer in one position.
type layer struct {
	before rules.Candidates
	steps  []*found
}

// The costs of a plan above which it is worth a second search, with the ideas of a stage from the start.
var worthSearching = []struct {
	cost int
	with stage
}{{45, harder}, {110, ideas}, {220, cases}}

// teach tells the way to one more digit, and reports whether there was one.
func (c *climb) teach() bool {
	for open := c.open; c.open == open; {
		if !c.tellWay() {
			return false
		}
	}
	return true
}

// tellWay tells a plan, and reports whether that has placed a digit or got nearer to one.
func (c *climb) tellWay() bool {
	if c.result.Status != solver.Stuck {
		return false
	}
	if f := c.single(); f != nil {
		c.tell(plan{{found: f}})
		return true
	}
	start, open := c.left, c.open
	ways, layers := c.search(bookkeeping)
	status, reached := c.result.Status, len(ways) > 0
	best, lead := everything(layers), opening{}
	switch {
	case reached:
		best, lead = c.choose(&start, ways, layers)
	case c.hasSearchedEnough():
		lead = c.leadOf(&start, nil, c.ideasOf(layers), opening{plan: best})
	}
	c.restore(&start)
	c.result.Status = status
	if c.tell(lead.plan); c.open != open {
		return true
	}
	if c.left != start {
		last := &c.result.Steps[len(c.result.Steps)-1]
		if last.IsLead, last.Toward = true, lead.toward; lead.toward.Empty() {
			return false
		}
	}
	whole := c.tell(best)
	return c.open != open || c.left != start && (reached || !whole)
}

// choose looks for cheaper ways than some, if they are dear. It returns the best and, if that is more than
// one hint, what to lead with.
func (c *climb) choose(start *rules.Candidates, ways []plan, layers []layer) (best plan, lead opening) {
	best, weight, fits := c.plainest(start, ways)
	for _, again := range worthSearching {
		isHardToTell := !c.walking && fits && weight > again.cost
		if (ways[0].exceeds(again.cost) || isHardToTell) && c.spent < min(c.allowed/4, c.patience) {
			c.restore(start)
			others, _ := c.search(again.with)
			ways = byCost(append(ways, others...))
			best, weight, fits = c.plainest(start, ways)
		}
	}
	if !fits && !c.walking {
		var asides []opening
		if c.isBrief() {
			asides = c.ideasOf(layers)
		}
		lead = c.leadOf(start, openingsOf(ways), asides, opening{ways[0], ways[0].goal()})
	}
	return best, lead
}

func byCost(ways []plan) []plan {
	slices.SortStableFunc(ways, func(a, b plan) int { return a.cost() - b.cost() })
	return ways
}

// sweep takes a digit, or all steps of the easiest stage that has any, and reports whether it did.
func (c *climb) sweep() bool {
	if c.result.Status != solver.Stuck {
		return false
	}
	if f := c.single(); f != nil {
		c.take(f)
		return true
	}
	return len(c.nextLayer(bookkeeping, bookkeeping, nestedTrials).steps) > 0
}

func (c *climb) single() *found {
	for i := 0; c.ladder[i].stage == singles; i++ {
		if f := c.ladder[i].find(); f != nil {
			f.Rung, f.Level = i, c.ladder[i].level
			return f
		}
	}
	return nil
}

// search returns plans for digits, the cheapest first, and the layers that it took.
// Once bookkeeping is done, it takes the stages up to one together. If that is more than bookkeeping,
// it is a second search, and goes no higher.
func (c *climb) search(together stage) (ways []plan, layers []layer) {
	reached := false
	tried := map[variant.Candidate]bool{}
	limit, thought := nestedTrials, true
	if together > bookkeeping {
		limit, thought = together, false
	}
	for {
		next := c.nextLayer(bookkeeping, bookkeeping, bookkeeping)
		if len(next.steps) == 0 && (!reached || !thought) {
			next, thought = c.nextLayer(simple, together, limit), true
		}
		if len(next.steps) == 0 {
			break
		}
		layers = append(layers, next)
		for _, f := range c.newSingles(tried) {
			ways, reached = append(ways, c.slice(layers, f)), true
		}
		if reached && !byCost(ways)[0].exceeds(worthSearching[0].cost) {
			break
		}
	}
	if !reached {
		return nil, layers
	}
	ways[0] = c.shrink(&layers[0].before, ways[0])
	for i, way := range ways {
		ways[i] = way.inTellingOrder()
	}
	return byCost(ways), layers
}

// newSingles returns some of the digits that can be placed now, and could not before.
func (c *climb) newSingles(tried map[variant.Candidate]bool) (fresh []*found) {
	const most = 8
	for i := 0; c.ladder[i].stage == singles; i++ {
		fresh = append(c.offersOf(i), fresh...) // Naked ones come first, as they need no words of their own.
	}
	fresh = slices.DeleteFunc(fresh, func(f *found) bool { return tried[f.Place] || len(tried) > 2*most })
	for _, f := range fresh {
		tried[f.Place] = true
	}
	return fresh[:min(len(fresh), most)]
}

// nextLayer takes what the stages from first to together offer or, if that is nothing, what the next
// stage offers that has any, up to last.
func (c *climb) nextLayer(first, together, last stage) layer {
	next := layer{before: c.left}
	for i, r := range c.ladder {
		if r.stage < first {
			continue
		}
		enough := len(next.steps) > 0 && r.stage > together && (r.stage > c.ladder[i-1].stage || r.stage == lastResorts)
		tooDear := r.stage > bookkeeping && c.hasSearchedEnough()
		if enough || tooDear || r.stage > last || c.result.Status != solver.Stuck ||
			r.level > technique.Basic && c.nothingToFind() {
			break
		}
		next.steps = append(next.steps, c.offersOf(i)...)
	}
	next.steps = slices.DeleteFunc(next.steps, func(f *found) bool { return f.Places() })
	for _, f := range next.steps {
		c.removeAll(f.Remove)
		c.hasIdea = c.hasIdea || !f.IsBookkeeping()
		c.hasTried = c.hasTried || f.Level == technique.All
	}
	return next
}

// offersOf returns all the steps that a rung finds.
func (c *climb) offersOf(rung int) (all []*found) {
	outer := c.filter
	c.filter = func(f *found) bool {
		if f.Rung, f.Level = rung, c.ladder[rung].level; outer == nil || outer(f) {
			all = append(all, f)
		}
		return false
	}
	c.ladder[rung].find()
	c.filter = outer
	c.trial.Work += len(c.Cells)
	if !c.spend() {
		c.result.Status = solver.BudgetSpent
	}
	return all
}

func (b *board) removeAll(gone []variant.Candidate) {
	for _, at := range gone {
		b.remove(at.Cell, at.Digit)
	}
}

// restore gives the open cells the candidates that they had.
func (b *board) restore(left *rules.Candidates) {
	b.now++
	for c := range b.open.All() {
		for d := range (left[c] &^ b.left[c]).All() {
			b.places[d] = b.places[d].With(c)
		}
		b.left[c], b.changedAt[c] = left[c], b.now
	}
}
