package rules

import (
	"errors"
	"fmt"
	"slices"

	"example.com/sudokubot/solver/variant"
)

// The limits of a puzzle. Real ones stay far below them.
const (
	mostRules = 2000
	mostParts = 10_000
	mostCells = variant.MaxSize*variant.MaxSize + 1
	mostValue = 9999
)

// A kind of rule takes from fewest to most cells and a Value of at least least, and adds its clues
// to a model.
type kind struct {
	fewest, most, least int
	add                 func(m *Model, r variant.Rule) error
}

var kinds = map[variant.RuleID]kind{
	variant.AntiKnight:     {add: addAntiKnight},
	variant.AntiKing:       {add: addAntiKing},
	variant.Disjoint:       {add: addDisjoint},
	variant.NonConsecutive: {0, 2 * mostRules, 0, addNonConsecutive},
	variant.RatioNegative:  {0, 2 * mostRules, 1, addRatioNegative},
	variant.XVNegative:     {0, 2 * mostRules, 1, addXVNegative},
	variant.Diagonal:       {1, mostCells, 0, addGroup},
	variant.ExtraRegion:    {1, mostCells, 0, addGroup},
	variant.Killer:         {1, mostCells, 0, addKiller},
	variant.LittleKiller:   {1, mostCells, 1, addLittleKiller},
	variant.Quadruple:      {1, variant.MaxSize, 0, addQuadruple},
	variant.Even:           {1, mostCells, 0, addOneOf},
	variant.Odd:            {1, mostCells, 0, addOneOf},
	variant.Pencilmarks:    {1, mostCells, 0, addOneOf},
	variant.Minimum:        {1, mostCells, 0, addExtreme},
	variant.Maximum:        {1, mostCells, 0, addExtreme},
	variant.Difference:     {2, 2, 0, addDot},
	variant.Ratio:          {2, 2, 1, addDot},
	variant.XV:             {2, 2, 1, addXV},
	variant.Thermo:         {1, mostCells, 0, addThermo},
	variant.SlowThermo:     {1, mostCells, 0, addThermo},
	variant.Arrow:          {2, mostCells, 1, addArrow},
	variant.DoubleArrow:    {3, mostCells, 0, addDoubleArrow},
	variant.Whisper:        {1, mostCells, 1, addWhisper},
	variant.Renban:         {1, mostCells, 0, addRenban},
	variant.Nabner:         {1, 2 * variant.MaxSize, 0, addNabner},
	variant.Palindrome:     {1, mostCells, 0, addPalindrome},
	variant.Clone:          {2, 2 * mostCells, 0, addClone},
	variant.Between:        {2, mostCells, 0, addBetween},
	variant.Lockout:        {2, mostCells, 0, addLockout},
	variant.RegionSum:      {1, mostCells, 0, addRegionSum},
	variant.Entropic:       {1, mostCells, 0, addCycle},
	variant.Modular:        {1, mostCells, 0, addCycle},
	variant.Parity:         {1, mostCells, 0, addCycle},
	variant.Zipper:         {1, mostCells, 0, addZipper},
	variant.Sandwich:       {2, variant.MaxSize, 0, addSandwich},
	variant.XSum:           {1, variant.MaxSize, 1, addXSum},
	variant.Skyscraper:     {1, variant.MaxSize, 1, addSkyscraper},
	variant.Indexing:       {2, variant.MaxSize + 1, 1, addIndexing},
}

// Compile returns the model of a puzzle, or says what is malformed in it. It does not look at the
// givens or the answer.
func Compile(p *variant.Puzzle) (*Model, error) { return compile(p, new(memory)) }

func compile(p *variant.Puzzle, from *memory) (*Model, error) {
	if err := checkGrid(p); err != nil {
		return nil, err
	}
	m := bareModel(p, from)
	for i, r := range p.Rules {
		if err := m.addRule(r); err != nil {
			return nil, fmt.Errorf("rule %d (%.30q): %w", i+1, r.ID, err)
		}
	}
	m.link()
	return m, nil
}

func checkGrid(p *variant.Puzzle) error {
	switch {
	case p == nil:
		return errors.New("there is no puzzle")
	case min(p.Rows, p.Columns) < 1 || max(p.Rows, p.Columns) > int(p.Highest) || p.Highest > variant.MaxSize:
		return fmt.Errorf("%d rows and %d columns cannot be filled with the digits 1 to %d", p.Rows, p.Columns, p.Highest)
	case len(p.Rules) > mostRules || len(p.Regions) > mostCells:
		return fmt.Errorf("there are more than %d rules or %d regions", mostRules, mostCells)
	}
	for i, region := range p.Regions {
		if !region.Within(p.Cells()) {
			return fmt.Errorf("region %d leaves the grid", i+1)
		}
	}
	return nil
}

func (m *Model) addRule(r variant.Rule) error {
	k, known := kinds[r.ID]
	switch {
	case !known:
		return errors.New("there is no such rule")
	case len(r.Cells) < k.fewest || len(r.Cells) > k.most:
		return fmt.Errorf("it has %d cells, and takes %d to %d", len(r.Cells), k.fewest, k.most)
	case r.Value < k.least || r.Value > mostValue:
		return fmt.Errorf("its value is %d, and must be %d to %d", r.Value, k.least, mostValue)
	case !variant.CellsOf(r.Cells...).Within(m.Size.Cells()):
		return errors.New("it leaves the grid")
	case len(r.Digits) > variant.MaxSize || slices.ContainsFunc(r.Digits, func(d variant.Digit) bool { return d < 1 || d > m.Highest }):
		return fmt.Errorf("it may list at most %d digits, each from 1 to %d", variant.MaxSize, m.Highest)
	}
	if err := k.add(m, r); err != nil {
		return err
	}
	if len(m.parts)+len(m.Clues) > mostParts {
		return fmt.Errorf("the rules make more than %d constraints", mostParts)
	}
	return nil
}

// With returns the model of the same grid with other rules.
func (m *Model) With(rules []variant.Rule) (*Model, error) {
	return Compile(&variant.Puzzle{Size: m.Size, Regions: m.puzzle.Regions, Rules: rules})
}
