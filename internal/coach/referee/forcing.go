package referee

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

const (
	// deepestNote is how far footnotes may refer to footnotes, and mostFacts bounds the work on them.
	deepestNote = 3
	mostFacts   = 50_000
)

// knowledge is what is known within a case. In a case that is broken, a candidate is both on and off.
type knowledge struct{ on, off variant.Marks }

func (k *knowledge) has(f Fact) bool {
	if f.On {
		return k.on[f.Cell].Has(f.Digit)
	}
	return k.off[f.Cell].Has(f.Digit)
}

func (k *knowledge) broken() bool {
	for c := range k.on {
		if k.on[c]&k.off[c] != 0 {
			return true
		}
	}
	return false
}

// follower checks branches. Each fact must follow in one step from the facts before its arrow, with
// the help of all earlier ones.
type follower struct {
	*board
	notes map[int][]Branch
	facts int
	// flaw is that of the first fact which does not follow. failed is that fact, and the one before it.
	flaw   Flaw
	failed [2]Fact
}

func (f *follower) learn(k *knowledge, fact Fact) {
	if !fact.On {
		k.off[fact.Cell] |= fact.Digit.Set()
		return
	}
	k.on[fact.Cell] |= fact.Digit.Set()
	unite(&k.off, f.rules.Excludes(fact.Candidate))
}

// within returns the board without what is known to be off, but for some facts.
func (f *follower) within(k *knowledge, kept ...Fact) *board {
	left := *f.board
	for c := range left.Marks {
		left.Marks[c] &^= k.off[c]
	}
	for _, fact := range kept {
		left.Marks[fact.Cell] |= f.Marks[fact.Cell] & fact.Digit.Set()
	}
	return &left
}

// follow returns all that is known at the end of a branch.
func (f *follower) follow(k knowledge, branch Branch, depth int) knowledge {
	for i, fact := range branch {
		f.facts++
		flaw := f.flawOf(&k, fact, i == 0, depth)
		if flaw.Kind == "" && fact.Follows && fact.Note == 0 && !f.restsOn(fact, branch[:i]) {
			flaw.Kind = Unforced
		}
		// A flaw inside a footnote comes first.
		if flaw.Kind != "" && f.flaw.Kind == "" {
			f.flaw, f.failed = flaw, [2]Fact{branch[max(i-1, 0)], fact}
		}
		if f.flaw.Kind != "" {
			break
		}
		f.learn(&k, fact)
	}
	return k
}

func (f *follower) flawOf(k *knowledge, fact Fact, assumed bool, depth int) Flaw {
	switch absence := f.absence(fact.node()); {
	case !f.Cells().Has(fact.Cell):
		return Flaw{Kind: Outside}
	case f.facts > mostFacts || depth > deepestNote:
		return Flaw{Kind: Tangled}
	case absence.Kind != "":
		return absence
	case assumed || k.has(fact):
		return Flaw{}
	case fact.Note != 0 && len(f.notes[fact.Note]) > 0:
		*k, _ = f.conclude(k, f.notes[fact.Note], depth+1)
	case fact.Note != 0 && f.breaksSoon(*k, fact.opposite()):
		return Flaw{}
	}
	if k.has(fact) || fact.On && f.isLast(k, fact) {
		return Flaw{}
	}
	return Flaw{Kind: Unforced}
}

// restsOn reports whether what stands just before a fact's arrow has a part in it.
func (f *follower) restsOn(fact Fact, before Branch) bool {
	var causes knowledge
	for _, cause := range slices.Backward(before) {
		if f.learn(&causes, cause); cause.Follows {
			break
		}
	}
	if !fact.On {
		return causes.has(fact)
	}
	rivals := *f.rules.Excludes(fact.Candidate)
	intersect(&rivals, &causes.off)
	return f.removesMore(&rivals, new(variant.Marks))
}

// isLast reports whether a candidate is its cell's last, or the last place that its digit has.
func (f *follower) isLast(k *knowledge, fact Fact) bool {
	left := f.within(k, fact)
	return left.choiceFlaw(fact.node()).Kind == "" || left.isForced(fact.Candidate, new(variant.Marks))
}

// breaksSoon checks a footnote that only names a pattern, such as a pair: without its result, one
// round of singles must end in a contradiction.
func (f *follower) breaksSoon(k knowledge, assumed Fact) bool {
	f.learn(&k, assumed)
	for range 2 {
		left := f.within(&k)
		choices := make([]Node, 0, 4*f.Open().Len())
		for c := range f.Open().All() {
			choices = append(choices, Node{Cells: c.Set(), Digits: f.Marks[c]})
		}
		for _, house := range f.rules.Houses() {
			cells := variant.CellsOf(house.Cells...)
			for d := range f.digitsOf(cells).All() {
				choices = append(choices, Node{Cells: cells, Digits: d.Set()})
			}
		}
		f.facts += len(choices) / 10
		for _, n := range choices {
			if options := left.candidates(n); len(options) == 0 {
				return true
			} else if len(options) == 1 {
				f.learn(&k, Fact{Candidate: options[0], On: true})
			}
		}
	}
	return k.broken()
}

// conclude returns what is known after an argument by some branches, and how it goes.
func (f *follower) conclude(k *knowledge, branches []Branch, depth int) (knowledge, []Proof) {
	var ends []knowledge
	var assumed []Fact
	proof := Proof{Kind: Cases}
	for _, branch := range branches {
		ends, assumed = append(ends, f.follow(*k, branch, depth)), append(assumed, branch[0])
		if f.flaw.Kind != "" {
			return *k, nil
		}
		proof.Nodes = append(proof.Nodes, branch[0].node())
	}
	allOn := !slices.ContainsFunc(assumed, func(fact Fact) bool { return !fact.On })
	switch {
	case slices.ContainsFunc(assumed, assumed[0].opposite().says):
		return common(ends...), []Proof{{Kind: EitherWay, Nodes: proof.Nodes[:1]}}
	case len(branches) > 1 && allOn && f.within(k, assumed...).choiceFlaw(proof.Nodes...).Kind == "":
		return common(ends...), []Proof{proof}
	}
	all, proofs := *k, []Proof{}
	for i, branch := range branches {
		known := common(ends[i], f.otherwise(k, branch, depth))
		unite(&all.on, &known.on)
		unite(&all.off, &known.off)
		proofs = append(proofs, Proof{Kind: kindOf(branch, ends[i].broken()), Nodes: proof.Nodes[i : i+1]})
	}
	return all, proofs
}

func kindOf(branch Branch, broken bool) ProofKind {
	switch assumed := branch[0]; {
	case broken && assumed.On:
		return Refuted
	case broken:
		return Sure
	case len(branch) > 1 && assumed.says(branch[len(branch)-1]):
		return Loop
	case assumed.On:
		return IfTrue
	}
	return IfFalse
}

// otherwise returns what is known if a branch's assumption is false. A loop then runs backward.
func (f *follower) otherwise(k *knowledge, branch Branch, depth int) knowledge {
	back := Branch{branch[0].opposite()}
	if branch[0].says(branch[len(branch)-1]) {
		for _, fact := range slices.Backward(branch) {
			back = append(back, fact.opposite())
		}
	}
	known := f.follow(*k, back, depth)
	f.flaw = Flaw{} // The player has not claimed this way, so it counts as far as it goes.
	return known
}

// common returns what all cases agree on that are not broken.
func common(cases ...knowledge) knowledge {
	possible := slices.DeleteFunc(slices.Clone(cases), func(k knowledge) bool { return k.broken() })
	if len(possible) == 0 {
		// The case round them is broken itself, so anything follows in it.
		var all knowledge
		for c := range all.off {
			all.on[c], all.off[c] = ^variant.Digits(0), ^variant.Digits(0)
		}
		return all
	}
	agreed := possible[0]
	for i := range possible {
		intersect(&agreed.on, &possible[i].on)
		intersect(&agreed.off, &possible[i].off)
	}
	return agreed
}

// judgeBranches returns what a forcing chain rules out, unless it breaks.
func (b *board) judgeBranches(r *Ruling, a Argument) variant.Marks {
	f := follower{board: b, notes: a.Notes}
	known, proofs := f.conclude(new(knowledge), a.Branches, 0)
	r.Branches, r.Proofs, r.Flaw, r.Failed = a.Branches, proofs, f.flaw, f.failed
	if f.flaw.Kind == "" {
		r.Technique = f.techniqueOf(a.Branches, proofs[0])
	}
	for _, branch := range a.Branches {
		for _, result := range []Fact{branch[0].opposite(), branch[len(branch)-1]} {
			if f.flaw.Kind == "" && result.On && known.has(result) {
				r.Place = result.Candidate
			}
		}
	}
	return known.off
}
