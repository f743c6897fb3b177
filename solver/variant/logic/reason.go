package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// ReasonKind says which fields of a Reason count.
type ReasonKind string

// The kinds of reasons.
const (
	// Runs: a renban line can only hold one of Runs.
	Runs ReasonKind = "runs"
	// OnlyPlace: the clue must hold Digit, and only Cell can take it. On a renban line, each of Runs has it.
	OnlyPlace ReasonKind = "only-place"
	// Crowded: a quadruple's Digits are still missing, and need all of Cells.
	Crowded ReasonKind = "crowded"
	// Repeat: Cell is down to Digit, so Cells are not.
	Repeat ReasonKind = "repeat"
	// AtMost and AtLeast: the Sides of a sum make Limit the highest, or the lowest, digit of Cell.
	AtMost  ReasonKind = "at-most"
	AtLeast ReasonKind = "at-least"
	// NoSum: with Digit in Cell, the open Terms of a sum would have to make Limit, and cannot.
	NoSum ReasonKind = "no-sum"
	// NoWay: with Digit in Cell, the clue fails on the Candidates of Cells, whatever its other cells hold.
	NoWay ReasonKind = "no-way"
)

// Reason is why one clue rules out some candidates, once those of the reasons before it are gone.
type Reason struct {
	Kind       ReasonKind
	Cell       variant.Cell
	Digit      variant.Digit
	Cells      variant.Cells
	Digits     variant.Digits
	Runs       []variant.Digits
	Sides      []Side
	Terms      []Term
	Limit      int
	Candidates []variant.Digits
	Remove     []variant.Candidate
}

// Reasons takes apart a step that rests on one clue, given the position before it with all its
// candidates. A candidate is tried out only if nothing plainer is left, and that is the last reason,
// so some of the step's removals may have none. Solving does none of this work.
func Reasons(before variant.Position, s Step) (reasons []Reason) {
	m, err := compile(&before)
	if err != nil || len(s.Clues) != 1 {
		return nil
	}
	q := inquiry{Model: m, clue: clueIn(m, s.Clues[0]), left: m.Start(&before), open: before.Open()}
	if q.clue == nil || len(q.clue.Parts) == 0 {
		return nil
	}
	q.trial = m.NewState(&q.left)
	for _, gone := range s.Remove {
		q.owed[gone.Cell] |= gone.Digit.Set()
	}
	for {
		r, found := q.plainest()
		if !found {
			break
		}
		reasons = append(reasons, r)
		for _, gone := range r.Remove {
			q.left[gone.Cell] &^= gone.Digit.Set()
			q.owed[gone.Cell] &^= gone.Digit.Set()
		}
	}
	return append(reasons, q.example(s.Remove)...)
}

// example tries out one of the removals that have no reason yet, if any: where it can, one that a
// single part of the clue rules out.
func (q *inquiry) example(removals []variant.Candidate) []Reason {
	owed := slices.DeleteFunc(slices.Clone(removals), func(c variant.Candidate) bool { return !q.owed[c.Cell].Has(c.Digit) })
	for _, part := range q.clue.Parts {
		alone := &rules.Clue{Area: variant.CellsOf(part.Cells...), Parts: []*rules.Part{part}}
		for _, assumed := range owed {
			if alone.Area.Has(assumed.Cell) && q.fails(q.left, assumed, alone) {
				return []Reason{q.tryOut(assumed, alone)}
			}
		}
	}
	for _, assumed := range owed {
		if q.fails(q.left, assumed, q.clue) {
			return []Reason{q.tryOut(assumed, q.clue)}
		}
	}
	return nil
}

// clueIn finds a step's clue in a model.
func clueIn(m *rules.Model, k Clue) *rules.Clue {
	if k.ID == HouseSum {
		return rules.SumOf(k.Sum.Plus, k.Sum.Minus, k.Value)
	}
	for _, own := range m.Clues {
		if own.ID == k.ID && own.Value == k.Value && slices.Equal(own.Cells, k.Cells) && slices.Equal(own.Digits, k.Digits) {
			return own
		}
	}
	return nil
}

// inquiry is the search for the reasons of a step.
type inquiry struct {
	*rules.Model
	clue *rules.Clue
	open variant.Cells
	// owed are the step's removals that have no reason yet, and are still in left.
	left, owed rules.Candidates
	trial      *rules.State
}

// plainest returns the first reason that removes something, and nothing that the step does not.
func (q *inquiry) plainest() (Reason, bool) {
	for _, list := range []func() []Reason{q.repeats, q.ofRenban, q.ofQuadruple, q.ranges} {
		for _, r := range list() {
			kept := func(c variant.Candidate) bool { return !q.owed[c.Cell].Has(c.Digit) }
			if len(r.Remove) > 0 && !slices.ContainsFunc(r.Remove, kept) {
				return r, true
			}
		}
	}
	return Reason{}, false
}

// without lists the candidates of some cells that are not among some digits.
func (q *inquiry) without(cells variant.Cells, kept variant.Digits) (lost []variant.Candidate) {
	for c := range cells.All() {
		for d := range (q.left[c] &^ kept).All() {
			lost = append(lost, variant.Candidate{Cell: c, Digit: d})
		}
	}
	return lost
}

// taking returns the clue's cells that can hold one of some digits.
func (q *inquiry) taking(digits variant.Digits) (cells variant.Cells) {
	for c := range q.clue.Area.All() {
		if q.left[c]&digits != 0 {
			cells = cells.With(c)
		}
	}
	return cells
}

func (q *inquiry) repeats() (reasons []Reason) {
	for c := range q.clue.Area.All() {
		if only := q.left[c]; only.Len() == 1 {
			peers := q.taking(only).And(q.Peers[c])
			reasons = append(reasons, Reason{Kind: Repeat, Cell: c, Digit: only.First(), Cells: peers, Remove: q.without(peers, ^only)})
		}
	}
	return reasons
}

func (q *inquiry) onlyPlaces(needed variant.Digits, runs []variant.Digits) (reasons []Reason) {
	for d := range needed.All() {
		if places := q.taking(d.Set()); places.Len() == 1 {
			reasons = append(reasons, Reason{Kind: OnlyPlace, Cell: places.First(), Digit: d, Runs: runs, Remove: q.without(places, d.Set())})
		}
	}
	return reasons
}

func (q *inquiry) ofRenban() []Reason {
	if q.clue.ID != variant.Renban {
		return nil
	}
	var runs []variant.Digits
	var offered, possible variant.Digits
	for c := range q.clue.Area.All() {
		offered |= q.left[c]
	}
	length, needed := q.clue.Area.Len(), q.All
	for below := 0; below+length <= int(q.Highest); below++ {
		if run := variant.Square(length).AllDigits() << below; run&^offered == 0 && q.taking(run) == q.clue.Area {
			runs, possible, needed = append(runs, run), possible|run, needed&run
		}
	}
	return append(q.onlyPlaces(needed, runs), Reason{Kind: Runs, Runs: runs, Remove: q.without(q.clue.Area, possible)})
}

func (q *inquiry) ofQuadruple() []Reason {
	if q.clue.ID != variant.Quadruple {
		return nil
	}
	missing, undecided := slices.Clone(q.clue.Digits), q.clue.Area
	for c := range q.clue.Area.All() {
		if q.left[c].Len() == 1 {
			undecided = undecided.Minus(c.Set())
			if i := slices.Index(missing, q.left[c].First()); i >= 0 {
				missing = slices.Delete(missing, i, i+1)
			}
		}
	}
	var needed variant.Digits
	for _, d := range missing {
		needed |= d.Set()
	}
	reasons := q.onlyPlaces(needed, nil)
	if room := q.taking(needed).And(undecided); room.Len() == len(missing) {
		reasons = append(reasons, Reason{Kind: Crowded, Cells: room, Digits: needed, Remove: q.without(room, needed)})
	}
	return reasons
}

// fails reports whether a clue surely cannot be met if a candidate is true.
func (q *inquiry) fails(left rules.Candidates, assumed variant.Candidate, k *rules.Clue) bool {
	q.trial.Candidates = left
	q.trial.Candidates[assumed.Cell] = assumed.Digit.Set()
	tries := mostTries
	return !q.trial.Fill(k.Area, []*rules.Clue{k}, &left, &tries) && tries >= 0
}

// tryOut tells what goes wrong with a candidate for which the clue, or a part of it, fails.
func (q *inquiry) tryOut(assumed variant.Candidate, k *rules.Clue) Reason {
	r := Reason{Kind: NoSum, Cell: assumed.Cell, Digit: assumed.Digit, Remove: []variant.Candidate{assumed}}
	r.Terms, r.Limit = q.restOf(k.Parts[0], assumed)
	if len(k.Parts) == 1 && len(r.Terms) > 0 {
		return r
	}
	r.Kind, r.Terms, r.Limit = NoWay, nil, 0
	// Each cell gets back all digits, unless the clue could then be met.
	loose := q.left
	for c := range k.Area.Minus(assumed.Cell.Set()).All() {
		loose[c] = q.All
		if q.left[c] != q.All && !q.fails(loose, assumed, k) {
			loose[c], r.Cells, r.Candidates = q.left[c], r.Cells.With(c), append(r.Candidates, q.left[c])
		}
	}
	return r
}
