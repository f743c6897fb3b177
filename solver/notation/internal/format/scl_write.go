package format

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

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
	for _, d := range p.Drawings {
		out.draw(d, p.Columns)
		lit = slices.DeleteFunc(lit, func(c scene.Cell) bool { return slices.Contains(d.Fog, c) })
	}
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

// exactCSS always writes the alpha, since SudokuPad fades a colour that has none.
func exactCSS(c scene.Colour) text {
	if c == 0 {
		return ""
	}
	css, _ := c.MarshalText() // It cannot fail.
	return text(css)
}

func (p *sclPuzzle) draw(d scene.Drawing, columns int) {
	switch {
	case d.Cage != nil:
		p.Cages = append(p.Cages, sclCage{
			Cells: pairsOf(d.Cage.Cells, columns), Value: text(d.Cage.Label), OutlineC: exactCSS(d.Cage.Colour),
		})
	case d.Text != nil:
		p.drawShape(&scene.Shape{Centre: d.Text.Centre, Angle: d.Text.Angle, Label: d.Text.Label}, d.Over)
	case d.Shape != nil:
		p.drawShape(d.Shape, d.Over)
	case d.Line != nil:
		line := sclLine{Color: exactCSS(d.Line.Colour), Fill: exactCSS(d.Line.Fill)}
		line.Thickness, line.HeadLength = rounded(d.Line.Width*pixels), rounded(d.Line.Head/headShare)
		for _, point := range d.Line.Points {
			line.WayPoints = append(line.WayPoints, pairAt(point))
		}
		if d.Over {
			line.Target = "overlay"
		}
		if d.Line.Head > 0 {
			p.Arrows = append(p.Arrows, line)
		} else {
			p.Lines = append(p.Lines, line)
		}
	}
}

func (p *sclPuzzle) drawShape(s *scene.Shape, over bool) {
	shape := sclShape{
		Center: pairAt(s.Centre), Width: rounded(s.Width), Height: rounded(s.Height),
		Angle: rounded(s.Angle), Rounded: s.Radius > 0,
		BackgroundColor: exactCSS(s.Fill), BorderColor: exactCSS(s.Border),
		Thickness: new(rounded(s.BorderWidth * pixels)),
	}
	if s.Label.Text != "" {
		shape.Text, shape.FontSize = text(s.Label.Text), rounded(s.Label.Size*pixels-fontBoost)
		shape.Color = exactCSS(cmp.Or(s.Label.Colour, clue.Black))
	}
	if !over && len(p.Lines)+len(p.Arrows) > 0 { // SudokuPad would paint an underlay before the lines.
		shape.Target = "arrows"
	}
	if over || shape.Target != "" {
		p.Overlays = append(p.Overlays, shape)
	} else {
		p.Underlays = append(p.Underlays, shape)
	}
}
