package logic

import (
	"math"
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// The most that one hint says. A longer way to a digit is told one idea at a time.
const (
	heaviestHint   = 125
	mostParagraphs = 3
	// paragraphWeight is what it takes to turn from one reason to the next.
	paragraphWeight = 15
)

func fitsOneHint(parts []Step) bool {
	n := paragraphsOf(parts)
	return n <= mostParagraphs && weightOf(parts)+paragraphWeight*(n-1) <= heaviestHint
}

// rehearse returns the parts that telling a plan would give. It changes the candidates.
func (c *climb) rehearse(start *rules.Candidates, way plan) (parts []Step) {
	c.restore(start)
	told, _ := c.draft(way)
	for _, f := range told {
		parts = append(parts, f.Step)
	}
	return parts
}

// plainest returns, of some plans that are sorted by cost, the one that is lightest once it is told, its
// weight, and whether it fits one hint.
func (c *climb) plainest(start *rules.Candidates, ways []plan) (best plan, least int, fits bool) {
	const overflow = 60
	compared, plainEnough := 10, 20
	if c.walking {
		compared, plainEnough = 4, 40
	}
	best, least = ways[0], math.MaxInt
	for _, way := range ways[:min(len(ways), compared)] {
		if least <= plainEnough || way.cost() > min(least, 2*heaviestHint) && len(way) > 2 {
			break
		}
		parts := c.rehearse(start, way)
		weight := weightOf(parts) + paragraphWeight*(paragraphsOf(parts)-1)
		if !fitsOneHint(parts) {
			weight += overflow
		}
		if weight < least {
			best, least, fits = way, weight, fitsOneHint(parts)
		}
	}
	return best, least, fits
}

// opening is an idea with all that it needs, and the cell of the digit that it helps to find, if one is known.
type opening struct {
	plan
	toward variant.Cells
}

// goal returns the cell that a plan fills.
func (p plan) goal() variant.Cells { return p[len(p)-1].Place.Cell.Set() }

// leadOf returns what a hint should say if every way to a digit is long: the opening that gives most for the
// fewest words or, if there is none, the start of a whole way. An aside, which no way needs, must be much better.
func (c *climb) leadOf(start *rules.Candidates, onWay, asides []opening, whole opening) (lead opening) {
	const compared = 8
	var told []Step
	best := 0
	for _, o := range slices.Concat(onWay[:min(len(onWay), compared)], asides[:min(len(asides), compared)]) {
		own := c.shrink(start, o.plan).inTellingOrder()
		if own = own[:len(own)-1]; len(own) == 0 {
			continue
		}
		for _, way := range []plan{own.inFull(), own} {
			parts := c.rehearse(start, way)
			score := scoreOf(parts, &c.left)
			if o.toward.Empty() {
				score /= 2
			}
			if score > best {
				lead, told, best = opening{way, o.toward}, parts, score
			}
			if len(own[len(own)-1].Chains()) > 0 {
				break
			}
		}
	}
	if lead.plan == nil {
		lead = whole
		told = c.rehearse(start, lead.plan)
	}
	// What comes before a trial may be all that a player lacks.
	if i := slices.IndexFunc(told, func(s Step) bool { return s.Level == technique.All }); i > 0 {
		told, lead.plan = told[:i], lead.plan[:i]
	}
	if n := len(told); paragraphsOf(told) > mostParagraphs {
		for paragraphsOf(told[:n]) >= mostParagraphs {
			n--
		}
		lead.plan = lead.plan[:n]
	}
	return lead
}

// openingsOf returns the ideas of some plans, the cheapest first. Each ends in a step that only needs it.
func openingsOf(ways []plan) (all []opening) {
	seen := map[variant.Candidate]bool{}
	for _, way := range ways {
		for i, u := range way {
			if !u.IsBookkeeping() && !u.Places() && !seen[u.wanted[0]] {
				seen[u.wanted[0]] = true
				all = append(all, opening{way[:i].under(u), way.goal()})
			}
		}
	}
	return byPrice(all)
}

func byPrice(all []opening) []opening {
	price := func(o opening) int { return 10 * o.cost() / appealOf(o.plan[len(o.plan)-2].Step) }
	slices.SortStableFunc(all, func(a, b opening) int { return price(a) - price(b) })
	return all
}

// under returns the steps of a plan that an idea rests on, the idea, and a step that only needs it.
func (p plan) under(idea *use) plan {
	end := &use{found: new(found), premises: idea.wanted}
	for _, gone := range idea.wanted {
		end.needs = append(end.needs, need{gone.Cell.Set(), gone.Digit.Set()})
	}
	own, needed := plan{end, idea}, slices.Clone(idea.premises)
	for _, u := range slices.Backward(p) {
		spare := func(at variant.Candidate) bool { return !slices.Contains(needed, at) }
		if wanted := slices.DeleteFunc(slices.Clone(u.wanted), spare); len(wanted) > 0 {
			own = append(own, &use{found: u.found, wanted: wanted, premises: u.premises})
			needed = append(needed, u.premises...)
		}
	}
	slices.Reverse(own)
	return own
}

// inFull returns a plan whose last step removes all that it can.
func (p plan) inFull() plan {
	last := *p[len(p)-1]
	last.inFull = true
	return append(slices.Clone(p[:len(p)-1]), &last)
}

// depths counts, for each step of a plan, the ideas on the longest way to it.
func (p plan) depths() map[*use]int {
	depth, makers := map[*use]int{}, map[variant.Candidate]*use{}
	for _, u := range p {
		for _, at := range u.premises {
			depth[u] = max(depth[u], depth[makers[at]])
		}
		if !u.IsBookkeeping() {
			depth[u]++
		}
		for _, at := range u.wanted {
			makers[at] = u
		}
	}
	return depth
}
