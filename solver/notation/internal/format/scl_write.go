package format

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// WriteSCL writes a position as SudokuPad's own JSON, which holds drawings and prose, not rules.
func WriteSCL(p variant.Position) []byte {
	out := sclPuzzle{Cells: make([][]sclCell, p.Rows), Regions: list[list[pair]]{}}
	out.Metadata = sclMetadata{Title: text(p.Title), Author: text(p.Author)}
	if p.Text != "" {
		out.Metadata.Rules, _ = json.Marshal(p.Text) // A string cannot fail.
	}
	if p.Answer != (variant.Grid{}) {
		out.Metadata.Solution = text(p.Answer.Line(p.Size))
	}
	digits := p.Digits()
	for c := range p.Cells().All() {
		cell := sclCell{CentreMarks: textsOf(p.Marks[c]), PencilMarks: textsOf(p.Notes[c])}
		if digits[c] != 0 {
			cell = sclCell{Value: textsOf(digits[c].Set())[0]}
		}
		out.Cells[c.Row()] = append(out.Cells[c.Row()], cell)
	}
	for _, region := range p.Regions {
		out.Regions = append(out.Regions, pairsOf(p.SceneCells(region), p.Columns))
	}
	lit := p.SceneCells(p.Cells())
	underlays := underlaysIn(p.Drawings)
	for i, d := range p.Drawings {
		out.draw(d, layerOf(d, i < underlays), p.Columns)
		lit = slices.DeleteFunc(lit, func(c scene.Cell) bool { return slices.Contains(d.Fog, c) })
	}
	out.restore(p.Undrawn.SCL)
	if p.Fog {
		out.Foglight, out.Triggereffect = new(pairsOf(lit, p.Columns)), effectsOf(p.Triggers)
	}
	for _, rule := range p.Rules {
		out.Metadata.AntiKnight = out.Metadata.AntiKnight || rule.ID == variant.AntiKnight
		out.Metadata.AntiKing = out.Metadata.AntiKing || rule.ID == variant.AntiKing
		if rule.ID == variant.ExtraRegion || rule.ID == variant.Diagonal {
			cells := pairsOf(p.SceneCells(variant.CellsOf(rule.Cells...)), p.Columns)
			out.Cages = append(out.Cages, sclCage{Cells: cells, Hidden: true, Unique: new(flag(true))})
		}
	}
	data, _ := json.Marshal(out) // Every number in it is finite.
	return data
}

func textsOf(digits variant.Digits) (texts list[text]) {
	for _, n := range numeralsOf(slices.Collect(digits.All())) {
		texts = append(texts, text(n))
	}
	return texts
}

func pairsOf(cells []scene.Cell, columns int) list[pair] {
	pairs := list[pair]{}
	for _, c := range cells {
		pairs = append(pairs, pair{number(int(c) / columns), number(int(c) % columns)})
	}
	return pairs
}

func rounded(x float64) number { return number(math.Round(x*1000) / 1000) }

func pairAt(p scene.Point) pair { return pair{rounded(p.Y), rounded(p.X)} }

// exactCSS writes the alpha, since SudokuPad fades a colour that has none. Black and white it does
// not fade, and its dark theme knows them only without.
func exactCSS(c scene.Colour) text {
	switch c {
	case 0:
		return ""
	case clue.Black:
		return "#000000"
	case clue.White:
		return "#FFFFFF"
	}
	css, _ := c.MarshalText() // It cannot fail.
	return text(css)
}

// underlaysIn counts the drawings up to the last shape under the grid that has a line over it.
// SudokuPad paints all lines of a layer before its shapes, so these need a lower one.
func underlaysIn(drawings []scene.Drawing) (count int) {
	shapesEnd, hasLines := 0, false
	for i, d := range drawings {
		switch {
		case d.Over || d.InSight:
		case d.Line != nil:
			count, hasLines = shapesEnd, true
		default:
			shapesEnd = i + 1
		}
	}
	if !hasLines {
		return shapesEnd
	}
	return count
}

func (p *sclPuzzle) draw(d scene.Drawing, layer text, columns int) {
	switch {
	case d.Cage != nil:
		p.drawCage(d.Cage, columns)
	case d.Text != nil:
		p.drawShape(&scene.Shape{Centre: d.Text.Centre, Angle: d.Text.Angle, Label: d.Text.Label}, layer)
	case d.Shape != nil:
		p.drawShape(d.Shape, layer)
	case d.Line != nil:
		p.drawLine(d.Line, layer)
	}
}

func (p *sclPuzzle) drawCage(c *scene.Cage, columns int) {
	cage := sclCage{
		Cells: pairsOf(c.Cells, columns), Value: text(c.Label),
		OutlineC: exactCSS(c.Colour), FontC: exactCSS(c.LabelColour),
	}
	if c.Repeats {
		cage.Unique = new(flag(false))
	}
	p.Cages = append(p.Cages, cage)
}

func (p *sclPuzzle) drawLine(l *scene.Line, layer text) {
	line := sclLine{Color: exactCSS(l.Colour), Fill: exactCSS(l.Fill)}
	line.Thickness, line.HeadLength = new(rounded(l.Width*pixels)), rounded(l.Head/headShare)
	for _, point := range l.Points {
		line.WayPoints = append(line.WayPoints, pairAt(point))
	}
	var dashes []string
	for _, length := range l.Dashes {
		dashes = append(dashes, strconv.FormatFloat(float64(rounded(length*pixels)), 'f', -1, 64))
	}
	line.Dashes, line.DashOffset = text(strings.Join(dashes, " ")), rounded(l.DashOffset*pixels)
	if layer != lineLayer {
		line.Target = layer
	}
	if l.Head > 0 {
		p.Arrows = append(p.Arrows, line)
	} else {
		p.Lines = append(p.Lines, line)
	}
}

func (p *sclPuzzle) drawShape(s *scene.Shape, layer text) {
	shape := sclShape{
		Center: pairAt(s.Centre), Width: rounded(s.Width), Height: rounded(s.Height),
		Angle: rounded(s.Angle), Rounded: s.Radius > 0,
		BackgroundColor: exactCSS(s.Fill), BorderColor: exactCSS(s.Border),
		Thickness: new(rounded(s.BorderWidth * pixels)),
	}
	if s.Radius < min(s.Width, s.Height)/2 {
		shape.RoundedRadius = rounded(s.Radius * pixels)
	}
	if s.Label.Text != "" {
		shape.Text, shape.Color = text(s.Label.Text), exactCSS(cmp.Or(s.Label.Colour, clue.Black))
		if size := rounded(s.Label.Size * pixels); size != usualFont {
			shape.FontSize = size - fontBoost
		}
		if s.Label.Colour == clue.White {
			shape.Stroke = "none" // SudokuPad's white rim would make a blot of it.
		}
	}
	if layer != underlayLayer && layer != overlayLayer {
		shape.Target = layer
	}
	if layer == underlayLayer {
		p.Underlays = append(p.Underlays, shape)
	} else {
		p.Overlays = append(p.Overlays, shape)
	}
}
