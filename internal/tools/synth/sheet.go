package synth

import (
	"image"
	"slices"
	"strconv"

	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/solver/variant"
)

// Alphabet is how a large grid writes its digits.
type Alphabet int

// The alphabets.
const (
	Numbers   Alphabet = iota // 1 to 16
	UpToG                     // 1 to 9, and A to G
	FromZero                  // 1 to 9, A to F, and 0 for 16
	Letters                   // A to P
	Alphabets                 // their number
)

// Write returns the sign of a digit.
func (a Alphabet) Write(d variant.Digit) string {
	switch {
	case a == Numbers:
		return strconv.Itoa(int(d))
	case a == Letters:
		return string(rune('A' + d - 1))
	case a == FromZero && d == 16:
		return "0"
	}
	return d.String()
}

// Medium is where a picture of a sheet comes from.
type Medium int

// The media.
const (
	Cutting    Medium = iota // the grid alone, from a screen or from paper
	Screenshot               // among an app's bars and keys
	Photo                    // of a page, taken at an angle
	Scan                     // the grid alone, from paper, as large and as blurred as in a photo
)

// Bounding is how cages or regions are set apart.
type Bounding int

// The boundings. Lined is outlines for cages, and bold lines for regions.
const (
	Lined Bounding = iota
	Coloured
	Walled // cages have bold lines, and boxes a shade
)

// SheetOptions choose how a puzzle of any size, with any cages and regions, is drawn.
type SheetOptions struct {
	Fonts    []Family
	Medium   Medium
	Bounding Bounding
	Alphabet Alphabet
	// DashDot outlines cages with dashes and dots in turn, a look that training leaves out.
	DashDot bool
}

// Sheet is a picture of a position, and where things are in it.
type Sheet struct {
	Image image.Image
	Grid  *lattice.Grid
	// Sums are in the cells that show them.
	Sums map[variant.Cell]Sum
	// OnTheLine is set if outlines lie on the grid's lines, and not beside them.
	OnTheLine bool
}

// Sum is a cage's sum, and its centre as shares of its cell's side.
type Sum struct {
	Value int
	At    point
}

// sheetPainter draws one sheet.
type sheetPainter struct {
	painter
	SheetOptions
	position variant.Position
	cages    []variant.Rule
	look     cageStyle
	sheet    *Sheet
	corner   point
	fills    map[variant.Cell]colour
}

// DrawSheet draws a position in a random style. It shows killer cages, and no other rule.
func DrawSheet(seed uint64, position variant.Position, opts SheetOptions) *Sheet {
	p := &sheetPainter{
		painter: painter{dice: newDice(seed), sample: &Sample{}}, SheetOptions: opts, position: position,
		sheet: &Sheet{Sums: map[variant.Cell]Sum{}}, fills: map[variant.Cell]colour{},
	}
	isNoCage := func(r variant.Rule) bool { return r.ID != variant.Killer }
	p.cages = slices.DeleteFunc(slices.Clone(position.Rules), isNoCage)
	p.prepare()
	p.sheet.Grid = lattice.NewGrid(position.Rows, p.place)
	p.fillCells()
	p.ruleCells()
	for _, cage := range p.cages {
		p.outline(cage)
	}
	for _, cage := range p.cages {
		p.writeSum(cage)
	}
	for c := range position.Cells().All() {
		p.writeDigit(c)
		p.writeMarks(c)
	}
	if !p.print && p.chance(0.3) {
		p.frameSelection(p.anyCell())
	}
	p.sheet.Image = p.finish()
	return p.sheet
}

// prepare chooses the style, and lays out the page.
func (p *sheetPainter) prepare() {
	opts := Options{Fonts: p.Fonts, Paper: p.Medium == Photo || p.Medium == Scan, Screen: p.Medium == Screenshot}
	side := float64(p.position.Rows)
	switch p.Medium {
	case Screenshot:
		p.corner = p.screen(opts)
		p.style = p.restyled(p.style.cell * 9 / side)
	case Photo:
		p.style = p.dice.style(opts, p.between(600, 950)/side)
		p.corner = point{X: 110, Y: 130}
		p.canvas = newCanvas(side*p.style.cell+2*p.corner.X, side*p.style.cell+2*p.corner.Y, p.paper)
		p.columns()
	case Cutting, Scan:
		smallest := pick(p.dice, 30.0, 44, 50)
		if p.Medium == Scan {
			smallest = 60
		}
		p.style = p.dice.style(opts, p.scaled(smallest, 100))
		p.corner = point{X: p.between(1, 9), Y: p.between(1, 9)}
		p.canvas = newCanvas(side*p.style.cell+p.corner.X+6, side*p.style.cell+p.corner.Y+6, p.page)
	}
	if p.Alphabet == Numbers && p.position.Highest > 9 {
		p.given.height = min(p.given.height, p.style.cell*p.between(0.38, 0.55))
		p.entry.height = p.given.height
	}
	p.look = p.cageStyle()
}

// restyled returns the style for cells of another size.
func (p *sheetPainter) restyled(cell float64) *style {
	s := *p.style
	for _, length := range []*float64{&s.given.height, &s.entry.height, &s.mark.height} {
		*length *= cell / s.cell
	}
	s.cell = cell
	return &s
}

// place takes a point in cells.
func (p *sheetPainter) place(at point) point { return p.corner.Plus(at.Times(p.style.cell)) }

// within returns the point of a cell that is an offset, in cells, from its centre.
func (p *sheetPainter) within(c variant.Cell, offset point) point {
	return p.place(point{X: float64(c.Column()) + 0.5, Y: float64(c.Row()) + 0.5}.Plus(offset))
}

func (p *sheetPainter) anyCell() variant.Cell {
	return variant.CellAt(p.IntN(p.position.Rows), p.IntN(p.position.Columns))
}

// neighbour reports whether the cell one step away is among some cells.
func neighbour(c variant.Cell, step image.Point, among variant.Cells) bool {
	at := image.Pt(c.Column(), c.Row()).Add(step)
	return at.In(image.Rect(0, 0, variant.MaxSize, variant.MaxSize)) && among.Has(variant.CellAt(at.Y, at.X))
}

func (p *sheetPainter) finish() image.Image {
	switch p.Medium {
	case Photo:
		p.tilt()
	case Scan:
		p.blur(p.between(0.4, 0.9))
	case Cutting, Screenshot:
	}
	switch {
	case p.print:
		p.photograph(true)
		return p.compress(p.RGBA, 55)
	case p.Medium == Cutting && p.chance(0.35):
		p.blur(p.between(0.4, 0.7))
	}
	if p.chance(0.35) {
		return p.compress(p.RGBA, 55)
	}
	return p.RGBA
}

// Played returns a puzzle that has its Answer, perhaps partly played, with no mistake in it.
func Played(seed uint64, puzzle *variant.Puzzle) variant.Position {
	d, p := newDice(seed), puzzle.Start()
	played, marked := pick(d, 0, 0.1, 0.3, 0.6), pick(d, 0, 0, 0.3)
	for c := range p.Open().All() {
		if d.chance(played) {
			p.Entries[c] = p.Answer[c]
		} else if p.Highest <= 9 && d.chance(marked) {
			p.Marks[c] = p.AllDigits()&variant.Digits(d.Uint32()&d.Uint32()) | p.Answer[c].Set()
		}
	}
	return p
}
