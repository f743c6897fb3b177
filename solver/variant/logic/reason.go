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
	// Lengths: the sum of a sandwich or an X-sum takes one of Counts of cells.
	Lengths ReasonKind = "lengths"
	// Crusts: the ends of a sandwich are one of Pairs. If there is just one, Cells lie between.
	Crusts ReasonKind = "crusts"
	// Filling: the open Cells of a sandwich or an X-sum hold one of Runs, which make Total.
	Filling ReasonKind = "filling"
	// Seen: with one of Digits in Cell, a skyscraper clue would count one of Counts.
	Seen ReasonKind = "seen"
	// OtherCrust: with Digit in Cell, the other end of a sandwich, Digits, would be in one of Cells.
	OtherCrust ReasonKind = "other-crust"
	// Differing: the neighbours Cells of a minimum or a maximum all see each other.
	Differing ReasonKind = "differing"
)

// Reason is why one clue rules out some candidates, once those of the reasons before it are gone.
type Reason struct {
	Kind   ReasonKind
	Cell   variant.Cell
	Digit  variant.Digit
	Cells  variant.Cells
	Digits variant.Digits
	Runs   []variant.Digits
	Pairs  []variant.Cells
	Counts []int
	Total  int
	Remove []variant.Candidate
}

// Reasons takes apart a step that rests on a renban line, a quadruple, an extreme or a clue beside the grid,
// given the position before it with all its candidates. Some of the step's removals may have no such reason.
func Reasons(before variant.Position, s Step) (reasons []Reason) {
	kinds := []variant.RuleID{variant.Renban, variant.Quadruple, variant.Sandwich, variant.XSum, variant.Skyscraper}
	if s.Technique == ClueFillings {
		kinds = append(kinds, variant.Minimum, variant.Maximum)
	}
	if len(s.Clues) != 1 || !slices.Contains(kinds, s.Clues[0].ID) {
		return nil
	}
	m, err := compile(&before)
	if err != nil {
		return nil
	}
	q := inquiry{Model: m, clue: clueIn(m, s.Clues[0]), left: m.Start(&before)}
	if q.clue == nil || len(q.clue.Parts) == 0 {
		return nil
	}
	switch b := newBoard(m, &before, nil); q.clue.ID {
	case variant.Sandwich:
		return b.ofSandwich(q.clue, s.Remove)
	case variant.Minimum, variant.Maximum:
		splitBySight(m, q.clue.Area.Minus(q.clue.Cells[0].Set()).And(b.open), func(cells variant.Cells) {
			if cells.Len() > 1 {
				reasons = append(reasons, Reason{Kind: Differing, Cells: cells, Total: cells.Len()})
			}
		})
		return reasons
	case variant.XSum:
		return b.ofXSum(q.clue)
	case variant.Skyscraper:
		return b.ofSkyscraper(q.clue, s.Remove)
	}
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
	return reasons
}

// Allowed returns what a step's one clue leaves of all digits in a cell, given only the cells Because.
func Allowed(before variant.Position, s Step, cell variant.Cell) variant.Digits {
	m, err := compile(&before)
	if err != nil || len(s.Clues) != 1 {
		return before.AllDigits()
	}
	k, loose := clueIn(m, s.Clues[0]), m.Start(&before)
	if k == nil || len(k.Parts) == 0 {
		return m.All
	}
	for c := range k.Area.All() {
		if loose[c] |= s.Granted[c]; !s.Because.Has(c) {
			loose[c] = m.All
		}
	}
	b := newBoard(m, &before, nil)
	return b.narrowed(&loose, k)[cell]
}

// Partners returns the digits that a clue would need in one of its two open cells, with a candidate in the other.
func Partners(before variant.Position, k Clue, at variant.Candidate, other variant.Cell) variant.Digits {
	m, err := compile(&before)
	if err != nil {
		return 0
	}
	b, clue := newBoard(m, &before, nil), clueIn(m, k)
	b.trial.Candidates = b.left
	b.trial.Candidates[at.Cell], b.trial.Candidates[other] = at.Digit.Set(), m.All
	if clue == nil || len(clue.Parts) == 0 || !b.trial.Narrow(clue.Area, clue) {
		return 0
	}
	return b.trial.Candidates[other]
}

// clueIn finds a step's clue in a model.
func clueIn(m *rules.Model, k Clue) *rules.Clue {
	if k.ID == HouseSum {
		d := rules.Derivation{Total: k.Value}
		for _, term := range k.Sum.Terms {
			d.Terms = append(d.Terms, rules.Term(term))
		}
		return d.Clue()
	}
	for _, own := range m.Clues {
		if own.ID == k.ID && own.Value == k.Value && slices.Equal(own.Cells, k.Cells) &&
			slices.Equal(own.Digits, k.Digits) {
			return own
		}
	}
	return nil
}

// inquiry is the search for the reasons of a step.
type inquiry struct {
	*rules.Model
	clue *rules.Clue
	// owed are the step's removals that have no reason yet, and are still in left.
	left, owed rules.Candidates
}

// plainest returns the first reason for some of the step's removals.
func (q *inquiry) plainest() (Reason, bool) {
	for _, list := range []func() []Reason{q.repeats, q.ofRenban, q.ofQuadruple} {
		for _, r := range list() {
			kept := func(c variant.Candidate) bool { return !q.owed[c.Cell].Has(c.Digit) }
			if r.Remove = slices.DeleteFunc(r.Remove, kept); len(r.Remove) > 0 {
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
func (q *inquiry) taking(digits variant.Digits) variant.Cells {
	return taking(&q.left, q.clue.Area, digits)
}

func (q *inquiry) repeats() (reasons []Reason) {
	for c := range q.clue.Area.All() {
		if only := q.left[c]; only.Len() == 1 {
			peers := q.taking(only).And(q.Peers[c])
			reasons = append(reasons, Reason{
				Kind: Repeat, Cell: c, Digit: only.First(), Cells: peers, Remove: q.without(peers, ^only),
			})
		}
	}
	return reasons
}

func (q *inquiry) onlyPlaces(needed variant.Digits, runs []variant.Digits) (reasons []Reason) {
	for d := range needed.All() {
		if places := q.taking(d.Set()); places.Len() == 1 {
			reasons = append(reasons, Reason{
				Kind: OnlyPlace, Cell: places.First(), Digit: d, Runs: runs, Remove: q.without(places, d.Set()),
			})
		}
	}
	return reasons
}

func (q *inquiry) ofRenban() []Reason {
	if q.clue.ID != variant.Renban {
		return nil
	}
	runs, possible, needed := runsOf(&q.left, q.clue.Area, q.Highest), variant.Digits(0), q.All
	for _, run := range runs {
		possible, needed = possible|run, needed&run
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

// runsOf returns the runs of digits that a renban line may still hold.
func runsOf(left *rules.Candidates, line variant.Cells, highest variant.Digit) (runs []variant.Digits) {
	var offered variant.Digits
	for c := range line.All() {
		offered |= left[c]
	}
	for below := 0; below+line.Len() <= int(highest); below++ {
		if run := variant.Square(line.Len()).AllDigits() << below; run&^offered == 0 &&
			taking(left, line, run) == line {
			runs = append(runs, run)
		}
	}
	return runs
}
