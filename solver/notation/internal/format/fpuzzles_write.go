package format

import (
	"encoding/json"
	"slices"
	"strconv"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// fnative are the rules that SudokuPad draws from their fields. The others need a cosmetic copy.
var fnative = []variant.RuleID{
	variant.Killer, variant.ExtraRegion, variant.Thermo, variant.Arrow, variant.Difference, variant.Ratio, variant.XV,
	variant.LittleKiller, variant.Sandwich, variant.Quadruple, variant.Odd, variant.Even, variant.Minimum,
	variant.Maximum, variant.Palindrome, variant.Between, variant.Clone,
}

type fwriter struct {
	*variant.Puzzle
	cells    [variant.MaxSize * variant.MaxSize]fcell
	flags    []string
	negative []string
	lists    map[string][]fitem
}

// FitsFPuzzles reports whether f-puzzles has a puzzle's size and negative rules. Its one switch for
// XV means both sums, and that for ratios means those of the dots.
func FitsFPuzzles(p *variant.Puzzle) bool {
	values := map[variant.RuleID][]int{}
	for _, rule := range p.Rules {
		if !slices.Contains(values[rule.ID], rule.Value) {
			values[rule.ID] = append(values[rule.ID], rule.Value)
		}
	}
	if len(values[variant.Ratio]) == 0 {
		values[variant.Ratio] = []int{2}
	}
	fits := func(id variant.RuleID, meant []int) bool {
		has := slices.Sorted(slices.Values(values[id]))
		return len(has) == 0 || slices.Equal(has, slices.Sorted(slices.Values(meant)))
	}
	negativesFit := fits(variant.XVNegative, []int{5, 10}) && fits(variant.RatioNegative, values[variant.Ratio])
	return p.Size == variant.Square(p.Rows) && negativesFit
}

// WriteFPuzzles writes a position that fits as the JSON of f-puzzles, with every rule in a field.
func WriteFPuzzles(p variant.Position) []byte {
	w := fwriter{Puzzle: p.Puzzle, lists: map[string][]fitem{}}
	for c := range p.Cells().All() {
		w.cells[c] = fcellOf(p, c)
	}
	for _, rule := range p.Rules {
		if clue.Fits(p.Size, rule) {
			w.write(rule)
		}
	}
	var rows [][]fcell
	for row := range p.Rows {
		rows = append(rows, w.cells[variant.CellAt(row, 0):][:p.Columns])
	}
	o := object{}
	set(o, "size", p.Rows)
	set(o, "grid", rows)
	set(o, "title", p.Title)
	set(o, "author", p.Author)
	set(o, "ruleset", p.Text)
	set(o, "negative", w.negative)
	for _, name := range w.flags {
		set(o, name, true)
	}
	for name, items := range w.lists {
		set(o, name, items)
	}
	if p.Answer != (variant.Grid{}) {
		var answer []int
		for c := range p.Cells().All() {
			answer = append(answer, int(p.Answer[c]))
		}
		set(o, "solution", answer)
	}
	return o.bytes()
}

// An object is JSON whose keys are only known when it is written.
type object map[string]json.RawMessage

// set leaves out a value that is empty.
func set[T any](o object, key string, value T) {
	if data, err := json.Marshal(value); err == nil && isSet(data) {
		o[key] = data
	}
}

func (o object) bytes() []byte {
	data, _ := json.Marshal(o) // Its values came from json.Marshal.
	return data
}

func fcellOf(p variant.Position, c variant.Cell) (cell fcell) {
	if d := p.Digits()[c]; d != 0 {
		cell.Value, cell.Given = numeral(strconv.Itoa(int(d))), true // SudokuPad drops a value that is not given.
	} else {
		cell.CenterPencilMarks = numeralsOf(slices.Collect(p.Marks[c].All()))
		cell.CornerPencilMarks = numeralsOf(slices.Collect(p.Notes[c].All()))
	}
	holds := func(region variant.Cells) bool { return region.Has(c) }
	switch region := slices.IndexFunc(p.Regions, holds); {
	case region < 0:
		cell.Region = []byte("null")
	case region != slices.IndexFunc(p.Boxes(), holds):
		cell.Region = []byte(strconv.Itoa(region))
	}
	return cell
}

func numeralsOf(digits []variant.Digit) (numerals []numeral) {
	for _, d := range digits {
		numerals = append(numerals, numeral(strconv.Itoa(int(d))))
	}
	return numerals
}

func keyOf[K, V comparable](m map[K]V, value V) (key K) {
	for k, v := range m {
		if v == value {
			return k
		}
	}
	return key
}

func (w *fwriter) write(rule variant.Rule) {
	switch rule.ID {
	case variant.AntiKnight, variant.AntiKing, variant.Disjoint, variant.NonConsecutive:
		w.flags = append(w.flags, keyOf(fflags, rule.ID))
	case variant.RatioNegative, variant.XVNegative:
		kind := map[variant.RuleID]string{variant.XVNegative: "xv", variant.RatioNegative: "ratio"}[rule.ID]
		if !slices.Contains(w.negative, kind) {
			w.negative = append(w.negative, kind)
		}
	case variant.Diagonal:
		falls := slices.Contains(rule.Cells, 0)
		w.flags = append(w.flags, map[bool]string{true: "diagonal-", false: "diagonal+"}[falls])
	case variant.Pencilmarks:
		for _, c := range rule.Cells {
			w.cells[c].GivenPencilMarks = numeralsOf(rule.Digits)
		}
	default:
		field := w.fieldOf(rule)
		w.lists[field] = append(w.lists[field], w.itemsOf(rule)...)
		if !slices.Contains(fnative, rule.ID) {
			w.copyAsCosmetic(rule)
		}
	}
}

func (w *fwriter) fieldOf(rule variant.Rule) string {
	switch house := variant.CellsOf(rule.Cells...); {
	case rule.ID != variant.Indexing:
		return keyOf(flists, rule.ID)
	case house == w.Row(rule.Cells[0].Row()):
		return "columnindexer"
	case house == w.Column(rule.Cells[0].Column()):
		return "rowindexer"
	}
	return "boxindexer"
}

func (w *fwriter) itemsOf(rule variant.Rule) (items []fitem) {
	var item fitem
	for _, c := range rule.Cells {
		item.Cells = append(item.Cells, fspot(clue.SpotOf(c)))
	}
	if rule.Value != 0 {
		item.Value = text(strconv.Itoa(rule.Value))
	}
	switch spots := item.Cells; rule.ID {
	case variant.Killer, variant.ExtraRegion:
	case variant.Difference, variant.Ratio:
		if rule.ID == variant.Difference && rule.Value == 1 || rule.ID == variant.Ratio && rule.Value == 2 {
			item.Value = ""
		}
	case variant.XV:
		if letter, ok := map[int]text{5: "V", 10: "X"}[rule.Value]; ok {
			item.Value = letter
		}
	case variant.Quadruple:
		item.Values = numeralsOf(rule.Digits)
	case variant.Clone:
		item.Cells, item.CloneCells = spots[:len(spots)/2], spots[len(spots)/2:]
	case variant.Indexing:
		item = fitem{Cells: spots[:1]}
	case variant.Even, variant.Odd, variant.Minimum, variant.Maximum:
		for i := range spots {
			items = append(items, fitem{Cell: &spots[i]})
		}
		return items
	case variant.Arrow:
		bulb, shaft := spots[:rule.Value], spots[rule.Value:]
		start := clue.Spot(shaft[0]).Centre()
		distance := func(s fspot) int { return int(10 * clue.Distance(clue.Spot(s).Centre(), start)) }
		from := slices.MinFunc(bulb, func(a, b fspot) int { return distance(a) - distance(b) })
		item = fitem{Cells: bulb, Lines: [][]fspot{append([]fspot{from}, shaft...)}}
	case variant.LittleKiller, variant.Sandwich, variant.XSum, variant.Skyscraper:
		at, step := clue.Outside(rule)
		item = fitem{Cell: (*fspot)(&at), Value: text(strconv.Itoa(rule.Value))}
		if rule.ID == variant.LittleKiller {
			item.Cells, item.Direction = spots, keyOf(fdirections, step)
		}
	default:
		item.Cells, item.Lines = nil, [][]fspot{spots}
	}
	return []fitem{item}
}

func (w *fwriter) copyAsCosmetic(rule variant.Rule) {
	for _, d := range clue.Draw(w.Size, []variant.Rule{rule}) {
		item, kind := fitem{FromConstraint: text(rule.ID)}, "text"
		switch {
		case d.Line != nil:
			kind, item.Lines = "line", [][]fspot{fspotsAt(d.Line.Points...)}
			item.OutlineC, item.Width = cssOf(d.Line.Colour), number(2*d.Line.Width)
		case d.Shape != nil:
			kind = map[bool]string{true: "circle", false: "rectangle"}[d.Shape.Radius > 0]
			item.Cells = fspotsAt(d.Shape.Centre)
			item.BaseC, item.OutlineC = cssOf(d.Shape.Fill), cssOf(d.Shape.Border)
			item.Width, item.Height, item.Angle = number(d.Shape.Width), number(d.Shape.Height), number(d.Shape.Angle)
		default:
			item.Cells, item.Value = fspotsAt(d.Text.Centre), text(d.Text.Label.Text)
			item.Size, item.FontC = 0.6, cssOf(clue.Black)
		}
		w.lists[kind] = append(w.lists[kind], item)
	}
}

func fspotsAt(centres ...scene.Point) (spots []fspot) {
	for _, p := range centres {
		spots = append(spots, fspot{int(p.Y+1) - 1, int(p.X+1) - 1})
	}
	return spots
}

func cssOf(c scene.Colour) text {
	css, _ := c.MarshalText() // It cannot fail.
	if c&0xff == 0xff {
		css = css[:len("#rrggbb")]
	}
	return text(css)
}
