package format

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/variant"
)

type makerPuzzle struct {
	Name, Author, Comment, Type             text
	Size, Width, Height, MinDigit, MaxDigit *int
	Cells                                   []struct {
		Given flag
		Value text
	}
	Constraints []makerConstraint
}

type makerConstraint struct {
	Type                           int
	Disabled, Slow                 flag
	SingleRegionTotals             flag
	Regions, Cells, Negative       []int
	MinDifference                  int
	Thermometers                   [][]int
	Lines, Groups, Symbols, Params json.RawMessage
	Cages, Clues                   []makerClue
	BulbsWithArrows                []struct {
		BulbCells []int
		Arrows    [][]int
	}
	Style struct {
		Color      text
		Thickness  number
		Cage, Text struct{ Color text }
	}
}

type makerClue struct {
	Value                             text
	Cells                             []int
	Digits                            []numeral
	Edge, Corner, OuterCell, Diagonal int
}

// The types of constraints that need more than a line in makerRules.
const (
	makerGivens, makerRegions, makerFalling, makerRising = 0, 1, 10, 11
	makerGroupLines, makerRowIndexer, makerColumnIndexer = 406, 600, 601
	makerLine, makerCage, makerSymbol, makerHouses       = 2000, 2001, 2002, 2003
	makerFogLight, makerFogTrigger                       = 4000, 4001
)

var makerRules = map[int]variant.RuleID{
	12: variant.AntiKing, 13: variant.AntiKnight, 14: variant.Disjoint, 15: variant.NonConsecutive,
	100: variant.Even, 101: variant.Odd, 102: variant.Maximum, 103: variant.Minimum,
	200: variant.Difference, 201: variant.Ratio, 202: variant.XV,
	300: variant.Thermo, 301: variant.Killer, 302: variant.Clone, 303: variant.Quadruple, 305: variant.ExtraRegion,
	400: variant.Renban, 401: variant.Whisper, 402: variant.Palindrome, 403: variant.Between, 404: variant.RegionSum,
	407: variant.Lockout, 408: variant.Arrow, 409: variant.DoubleArrow,
	500: variant.LittleKiller, 501: variant.Sandwich, 502: variant.XSum, 503: variant.Skyscraper,
}

// SudokuMaker reads the JSON of SudokuMaker.
func SudokuMaker(data []byte) (*Source, error) {
	var file struct{ Puzzle makerPuzzle }
	if err := codec.DecodeJSON(data, &file); err != nil {
		return nil, err
	}
	p := &file.Puzzle
	if len(p.Cells) == 0 {
		return nil, ErrDamaged
	}
	side := cmp.Or(p.Size, new(int(math.Sqrt(float64(len(p.Cells))))))
	s, err := newSource(*cmp.Or(p.Height, side), *cmp.Or(p.Width, side))
	if err != nil {
		return nil, err
	}
	if len(p.Cells) != s.Rows*s.Columns {
		return nil, ErrDamaged
	}
	s.Title, s.Author, s.Text = string(p.Name), string(p.Author), string(p.Comment)
	s.readMakerCells(p)
	var lit variant.Cells
	hasHouses, hasFog := p.Type != "custom", false
	for _, c := range p.Constraints {
		switch {
		case bool(c.Disabled):
		case c.Type == makerHouses:
			hasHouses = true
		case c.Type == makerFogTrigger:
			hasFog, s.Undrawn.Triggers, s.Undrawn.Unlinked = true, true, true
		case c.Type == makerFogLight:
			hasFog, lit = true, lit.Or(variant.CellsOf(s.makerCells(c.Cells)...))
		default:
			s.readMakerConstraint(c)
		}
	}
	if s.isTooLarge() {
		return nil, ErrTooLarge
	}
	s.drawMaker(p.Constraints)
	s.Foreign = s.Foreign || !hasHouses
	if hasFog {
		s.cover(lit, nil)
	}
	return s.finish()
}

// readMakerCells takes digits that are not given for the answer, if they fill the grid.
func (s *Source) readMakerCells(p *makerPuzzle) {
	highest := *cmp.Or(p.MaxDigit, new(int(s.Highest)))
	if highest != int(s.Highest) || p.MinDigit != nil && *p.MinDigit != 1 {
		s.Highest, s.Foreign = variant.Digit(min(max(highest, 1), variant.MaxSize)), true
	}
	isFull := true
	for i, c := range slices.Collect(s.Cells().All()) {
		s.put(c, p.Cells[i].Value, bool(p.Cells[i].Given))
		isFull = isFull && p.Cells[i].Value != ""
	}
	if isFull {
		s.Answer, s.Entries = s.Digits(), variant.Grid{}
	}
}

func (s *Source) readMakerConstraint(c makerConstraint) {
	switch c.Type {
	case makerGivens, makerLine, makerCage, makerSymbol:
	case makerRegions:
		s.setRegions(c.Regions)
	case makerFalling, makerRising:
		s.add(clue.Diagonal(s.Size, c.Type == makerRising))
	case makerRowIndexer, makerColumnIndexer:
		for _, cell := range s.makerCells(c.Cells) {
			house := s.Row(cell.Row())
			if c.Type == makerRowIndexer {
				house = s.Column(cell.Column())
			}
			s.add(clue.Indexer(cell, house))
		}
	default:
		s.readMakerRule(c, s.makerRuleID(c))
	}
}

// makerGroups names the lines that sets of digits make. In a set, digit d is bit d.
var makerGroups = map[variant.RuleID][]int{
	variant.Entropic: {0b1110, 0b1110000, 0b1110000000},
	variant.Modular:  {0b10010010, 0b100100100, 0b1001001000},
	variant.Parity:   {0b101010100, 0b1010101010},
}

func (s *Source) makerRuleID(c makerConstraint) variant.RuleID {
	var groups []int
	switch {
	case bool(c.Slow):
		return variant.SlowThermo
	case c.Type == makerGroupLines && json.Unmarshal(c.Groups, &groups) == nil && s.Highest == 9:
		slices.Sort(groups)
		for id, known := range makerGroups {
			if slices.Equal(groups, known) {
				return id
			}
		}
	}
	return makerRules[c.Type]
}

func (s *Source) readMakerRule(c makerConstraint, id variant.RuleID) {
	s.Foreign = s.Foreign || id == "" || bool(c.SingleRegionTotals)
	switch id {
	case "":
		s.lose()
	case variant.AntiKing, variant.AntiKnight, variant.Disjoint, variant.NonConsecutive:
		s.add(variant.Rule{ID: id})
	case variant.Even, variant.Odd, variant.Maximum, variant.Minimum, variant.ExtraRegion:
		if len(c.Cells) > 0 {
			s.add(variant.Rule{ID: id, Cells: s.makerCells(c.Cells)})
		}
	case variant.Clone:
		for _, group := range listsOf[int](c.Groups) {
			for i := 1; i < len(group); i++ {
				s.add(variant.Rule{ID: id, Cells: s.makerCells([]int{group[0], group[i]})})
			}
		}
	case variant.Arrow:
		for _, arrow := range c.BulbsWithArrows {
			bulb := s.makerCells(arrow.BulbCells[:min(len(arrow.BulbCells), clue.LongestPill+1)])
			slices.Reverse(bulb) // The ones come first.
			for _, shaft := range arrow.Arrows {
				cells := slices.Concat(bulb, s.makerCells(shaft[min(1, len(shaft)):]))
				s.add(variant.Rule{ID: id, Cells: cells, Value: len(bulb)})
			}
		}
	default:
		difference := cmp.Or(c.MinDifference, (s.Rows+1)/2)
		value := map[variant.RuleID]int{variant.Whisper: difference, variant.Lockout: s.Rows / 2}[id]
		for _, line := range append(listsOf[int](c.Lines), c.Thermometers...) {
			s.add(variant.Rule{ID: id, Cells: s.makerCells(line), Value: value})
		}
		for _, item := range slices.Concat(c.Cages, c.Clues) {
			s.readMakerClue(id, item)
		}
		s.readMakerNegatives(id, c.Negative)
	}
}

func listsOf[T any](data json.RawMessage) (lists [][]T) {
	if json.Unmarshal(data, &lists) != nil {
		return nil
	}
	return lists
}

func (s *Source) readMakerNegatives(id variant.RuleID, values []int) {
	for _, value := range values {
		switch {
		case id == variant.XV:
			s.add(variant.Rule{ID: variant.XVNegative, Value: value})
		case id == variant.Ratio:
			s.add(variant.Rule{ID: variant.RatioNegative, Value: value})
		case value == 1:
			s.add(variant.Rule{ID: variant.NonConsecutive})
		default:
			s.Foreign = true
		}
	}
}

func (s *Source) readMakerClue(id variant.RuleID, item makerClue) {
	value, hasValue := item.Value.whole()
	rule := variant.Rule{ID: id, Value: value}
	outside := clue.Spot{Row: item.OuterCell/(s.Columns+2) - 1, Column: item.OuterCell%(s.Columns+2) - 1}
	switch id {
	case variant.Killer:
		rule.Cells, hasValue = s.makerCells(item.Cells), true
	case variant.Difference, variant.Ratio, variant.XV:
		turn, column := item.Edge/s.Columns, item.Edge%s.Columns
		at := fspot{Row: turn / 2, Column: column}
		rule.Cells = s.fcells([]fspot{at, {Row: at.Row + turn%2, Column: column + turn%2 - 1}})
	case variant.Quadruple:
		row, column := item.Corner/(s.Columns+1), item.Corner%(s.Columns+1)
		rule.Cells = s.fcells([]fspot{{row - 1, column - 1}, {row - 1, column}, {row, column - 1}, {row, column}})
		for _, value := range item.Digits {
			d, _ := text(value).digit(s.Highest)
			rule.Digits, hasValue = append(rule.Digits, d), true
		}
	case variant.LittleKiller:
		step := clue.Spot{Row: -item.Diagonal, Column: 1}
		rule.Cells = append(clue.Ray(s.Size, outside, step), clue.Ray(s.Size, outside, clue.Spot{}.Minus(step))...)
	default:
		rule.Cells = clue.Facing(s.Size, outside)
	}
	if hasValue {
		s.add(rule)
	}
}

func (s *Source) makerCells(numbers []int) []variant.Cell {
	var spots []fspot
	for _, n := range numbers {
		spots = append(spots, fspot{Row: n / s.Columns, Column: n % s.Columns})
	}
	return s.fcells(spots)
}
