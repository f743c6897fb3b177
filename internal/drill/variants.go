package drill

import (
	_ "embed" // for the stock
	"encoding/json"
	"slices"
	"strings"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

//go:generate go run ../tools/variantdrills variants.txt
//go:embed variants.txt
var variantLines string

// stocked is a position of a 9x9 variant, all of whose digits are givens.
type stocked struct {
	Digits string
	// Marks has a word for each open cell.
	Marks   string
	Regions []variant.Cells `json:",omitempty"`
	Rules   []variant.Rule  `json:",omitempty"`
}

// VariantLine writes a line of the variants' stock: the topic, a space, and the position as JSON.
func VariantLine(id technique.ID, p variant.Position) string {
	var marks []string
	for c := range p.Open().All() {
		marks = append(marks, p.Marks[c].String())
	}
	s := stocked{Digits: p.Digits().Line(p.Size), Marks: strings.Join(marks, " "), Rules: p.Rules}
	if !p.HasUsualBoxes() {
		s.Regions = p.Regions
	}
	text, _ := json.Marshal(s) // It is plain data.
	return string(id) + " " + string(text)
}

// readVariant ignores errors, since a test reads every line.
func readVariant(text string) variant.Position {
	var s stocked
	_ = json.Unmarshal([]byte(text), &s)
	givens, _ := variant.ParseGrid(s.Digits, variant.Square(9))
	p := variant.BarePuzzle(9, givens).Start()
	if p.Rules = s.Rules; s.Regions != nil {
		p.Regions = s.Regions
	}
	marks := strings.Fields(s.Marks)
	for i, c := range slices.Collect(p.Open().All()) {
		for _, sign := range marks[i] {
			d, _ := variant.ParseDigit(sign)
			p.Marks[c] |= d.Set()
		}
	}
	return p
}

// Turns is the number of ways to turn and mirror a grid. A variant allows no other shuffle.
const Turns = 8

// Turned returns a position in one of its Turns, with its clues drawn. Only a square grid is put on its side.
func Turned(p variant.Position, turn uint32) variant.Position {
	if slices.ContainsFunc(p.Rules, func(r variant.Rule) bool { return r.ID == variant.Indexing }) {
		turn &= 2 // Index cells count their columns from the left.
	}
	move := func(c variant.Cell) variant.Cell {
		row, column := c.Row(), c.Column()
		if turn&1 != 0 && p.Rows == p.Columns {
			row, column = column, row
		}
		if turn&2 != 0 {
			row = p.Rows - 1 - row
		}
		if turn&4 != 0 {
			column = p.Columns - 1 - column
		}
		return variant.CellAt(row, column)
	}
	moveAll := func(cells []variant.Cell) (moved []variant.Cell) {
		for _, c := range cells {
			moved = append(moved, move(c))
		}
		return moved
	}
	turned, digits := (&variant.Puzzle{Size: p.Size}).Start(), p.Digits()
	for c := range p.Cells().All() {
		turned.Givens[move(c)], turned.Marks[move(c)] = digits[c], p.Marks[c]
	}
	for _, region := range p.Regions {
		turned.Regions = append(turned.Regions, variant.CellsOf(moveAll(slices.Collect(region.All()))...))
	}
	slices.SortFunc(turned.Regions, func(a, b variant.Cells) int { return int(a.First()) - int(b.First()) })
	for _, rule := range p.Rules {
		// A sandwich reads the same from both ends, and its sum stands above or to the left.
		if rule.Cells = moveAll(rule.Cells); rule.ID == variant.Sandwich || rule.ID == variant.Killer {
			slices.Sort(rule.Cells)
		}
		turned.Rules = append(turned.Rules, rule)
	}
	turned.Drawings = deal.Drawings(turned.Puzzle)
	return turned
}
