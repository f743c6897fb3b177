package format

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/variant"
)

// The text forms of killers are all 9x9.
const killerCells = 81

var killerSize = variant.Square(9)

func killerCell(i int) variant.Cell { return variant.CellAt(i/9, i%9) }

func newKiller() *Source {
	p := &variant.Puzzle{Size: killerSize, Regions: killerSize.Boxes()}
	return &Source{Position: p.Start()}
}

// addNamedCages takes, for each cell, a number that names its cage, and a sum as addCages does.
// A cell that is alone and has no sum is in no cage.
func (s *Source) addNamedCages(names, sums []int) {
	var cages []variant.Cells
	for i, name := range names {
		var cage variant.Cells
		for j := range names {
			if names[j] == name {
				cage = cage.With(killerCell(j))
			}
		}
		if (sums[i] != 0 || cage.Len() > 1) && !slices.Contains(cages, cage) {
			cages = append(cages, cage)
		}
	}
	s.addCages(cages, sums)
}

// JSudoku reads "3x3::k:" or "3x3:d:k:", and for each cell 256 times its cage's sum plus the cage's number.
func JSudoku(code string) (*Source, error) {
	head, body, _ := strings.Cut(code, ":k:")
	var names, sums []int
	for field := range strings.SplitSeq(strings.TrimRight(body, ":"), ":") {
		n, err := strconv.ParseUint(field, 10, 16)
		if err != nil || len(names) == killerCells {
			return nil, ErrDamaged
		}
		name := int(n)
		if n < 256 { // A sum of 0 means no cage.
			name = -len(names) - 1
		}
		names, sums = append(names, name), append(sums, int(n/256))
	}
	if len(names) != killerCells {
		return nil, ErrDamaged
	}
	s := newKiller()
	if strings.HasSuffix(head, "d") {
		s.Rules = append(s.Rules, clue.Diagonal(s.Size, true), clue.Diagonal(s.Size, false))
	}
	s.addNamedCages(names, sums)
	return s.drawn()
}

const killerSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"

var killerArrows = map[byte]clue.Spot{
	'<': {Column: -1}, '>': {Column: 1}, '^': {Row: -1}, 'v': {Row: 1},
	'`': {Row: -1, Column: -1}, '\'': {Row: -1, Column: 1}, ',': {Row: 1, Column: -1}, '.': {Row: 1, Column: 1},
}

// KillerArrows reads a character for each cell: its cage's sum, or an arrow towards the cell with that.
func KillerArrows(code string) (*Source, error) {
	if len(code) != killerCells {
		return nil, ErrDamaged
	}
	var names, sums []int
	for i := range killerCells {
		head := i
		for steps := 0; strings.IndexByte(killerSums, code[head]) < 0; steps++ {
			next := clue.SpotOf(killerCell(head)).Plus(killerArrows[code[head]])
			if !next.In(killerSize) || steps > killerCells {
				return nil, ErrDamaged
			}
			head = next.Row*9 + next.Column
		}
		names, sums = append(names, head), append(sums, strings.IndexByte(killerSums, code[head]))
	}
	s := newKiller()
	s.addNamedCages(names, sums)
	return s.drawn()
}

// SudokuWikiKiller reads a colour for each cell, a comma, and two digits of a sum for each cell.
func SudokuWikiKiller(code string) (*Source, error) {
	colours, digits, _ := strings.Cut(strings.ToUpper(code), ",")
	if len(colours) != killerCells || len(digits) != 2*killerCells {
		return nil, ErrDamaged
	}
	var sums []int
	for i := range killerCells {
		sum, err := strconv.ParseUint(digits[2*i:2*i+2], 10, 8)
		if err != nil {
			return nil, ErrDamaged
		}
		sums = append(sums, int(sum))
	}
	s := newKiller()
	sameColour := func(a, b variant.Cell) bool { return colours[s.SceneCell(a)] == colours[s.SceneCell(b)] }
	cages := clue.Areas(s.Cells(), sameColour)
	for _, cage := range cages {
		hasSum := func(c variant.Cell) bool { return sums[s.SceneCell(c)] != 0 }
		if cells := slices.Collect(cage.All()); !hasSum(cells[0]) || slices.ContainsFunc(cells[1:], hasSum) {
			return nil, ErrDamaged
		}
	}
	s.addCages(cages, sums)
	return s.drawn()
}

// SumoCue reads a jigsaw: "=", a given, "J" and a region, for each cell.
func SumoCue(code string) (*Source, error) {
	cells := strings.Split(code, "=")[1:]
	if len(cells) != killerCells {
		return nil, ErrDamaged
	}
	s := newKiller()
	var regions []int
	for i, cell := range cells {
		given, rest := leadingNumber(cell)
		region, err := strconv.Atoi(strings.TrimPrefix(rest, "J"))
		if err != nil || given > 9 || rest[0] != 'J' {
			return nil, ErrDamaged
		}
		s.Givens[killerCell(i)], regions = variant.Digit(given), append(regions, region)
	}
	s.setRegions(regions)
	return s.drawn()
}
