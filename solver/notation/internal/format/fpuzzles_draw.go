package format

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// drawFPuzzle draws the rules, the cosmetics and the fog.
func (s *Source) drawFPuzzle(cosmetics map[string][]fitem, f fpuzzle) {
	usual := clue.Draw(s.Size, s.Rules)
	var lit variant.Cells
	var own []scene.Drawing
	hasFog := len(f.Fogofwar)+len(f.Foglight)+len(f.Triggereffect) > 0
	for _, kind := range fcosmetics {
		for _, item := range cosmetics[kind] {
			switch {
			case kind == "cage" && isFogLight(item.Value):
				hasFog, lit = true, lit.Or(variant.CellsOf(s.fcells(item.Cells)...)).Or(s.namedCells(item.Value))
			case kind == "cage" && s.readNote(item.Value):
			case kind != "line" && isKnownConstraint(item.FromConstraint): // the usual drawing stands for it
			default:
				for _, d := range s.fdrawings(kind, item) {
					if !recolour(usual, d) || item.FromConstraint == "" && !bool(item.IsNewConstraint) {
						own = append(own, d)
					}
				}
			}
		}
	}
	lines := slices.IndexFunc(own, func(d scene.Drawing) bool { return d.Line == nil })
	if lines < 0 {
		lines = len(own)
	}
	broad := slices.IndexFunc(usual, func(d scene.Drawing) bool { return !clue.IsBroad(d) })
	if broad < 0 {
		broad = len(usual)
	}
	s.Drawings = slices.Concat(s.Drawings, usual[:broad], own[:lines], usual[broad:], own[lines:])
	s.Loose = append(s.Loose, own...)
	if hasFog {
		s.cover(lit.Or(variant.CellsOf(s.fcells(f.Foglight)...)).Or(s.around(f.Fogofwar)), f.Triggereffect)
	}
}

// isKnownConstraint takes a name as f-puzzles' scripts write it, such as "X Sum", or a rule's id.
func isKnownConstraint(name text) bool {
	squeezed := strings.ToLower(strings.NewReplacer(" ", "", "-", "").Replace(string(name)))
	for field, id := range flists {
		if strings.HasPrefix(squeezed, field) || name == text(id) {
			return true
		}
	}
	return false
}

// recolour gives a usual line the look of the setter's copy of it, and reports whether there is one.
func recolour(usual []scene.Drawing, twin scene.Drawing) bool {
	for _, d := range usual {
		if d.Line != nil && twin.Line != nil && slices.Equal(d.Line.Points, twin.Line.Points) {
			d.Line.Colour, d.Line.Width = twin.Line.Colour, twin.Line.Width
			return true
		}
	}
	return false
}

func (s *Source) around(lamps []fspot) (lit variant.Cells) {
	for _, lamp := range lamps {
		for i := range 9 {
			if at := clue.Spot(lamp).Plus(clue.Spot{Row: i/3 - 1, Column: i%3 - 1}); at.In(s.Size) {
				lit = lit.With(at.Cell())
			}
		}
	}
	return lit
}

func (s *Source) fdrawings(kind string, item fitem) (drawings []scene.Drawing) {
	at := clue.Middle(fcentres(item.Cells))
	text := scene.Label{Text: string(item.Value), Colour: item.FontC.colour(clue.Black)}
	switch kind {
	case "line":
		for _, line := range item.Lines {
			drawings = append(drawings, scene.Drawing{Line: &scene.Line{
				Points: fcentres(line), Colour: item.OutlineC.colour(clue.Grey), Width: float64(item.Width) / 2,
			}})
		}
		return drawings
	case "cage":
		cells := variant.CellsOf(s.fcells(item.Cells)...)
		return []scene.Drawing{{Over: true, Cage: s.cageOf(cells, item.Value, item.OutlineC, item.FontC)}}
	case "text":
		if text.Colour == 0 {
			return nil
		}
		text.Size = 0.78 * float64(cmp.Or(item.Size, 0.5))
		return []scene.Drawing{{Over: true, Text: &scene.Text{Centre: at, Angle: float64(item.Angle), Label: text}}}
	}
	shape := scene.Shape{
		Centre: at, Width: float64(item.Width), Height: float64(item.Height), Angle: float64(item.Angle),
		Fill: item.BaseC.colour(0), Border: item.OutlineC.colour(0), BorderWidth: 0.025,
	}
	if text.Text != "" {
		shape.Label, shape.Label.Size = text, 0.6*min(shape.Width, shape.Height)
	}
	if kind == "circle" {
		shape.Radius = min(shape.Width, shape.Height) / 2
	}
	return []scene.Drawing{{Over: len(item.Cells) > 1, Shape: &shape}}
}

func fcentres(spots []fspot) (points []scene.Point) {
	for _, spot := range spots {
		points = append(points, clue.Spot(spot).Centre())
	}
	return points
}

// faint halves a solid colour, as SudokuPad does with what lies behind digits.
func faint(c scene.Colour) scene.Colour {
	if c&0xff != 0xff || c == clue.White {
		return c
	}
	return c&^0xff | 0x80
}

// isFogLight takes a cage's value, which may go on to name cells: "foglight: r1c1r1c2".
func isFogLight(value text) bool {
	key, _, _ := strings.Cut(string(value), ":")
	return strings.EqualFold(key, "foglight") || strings.EqualFold(string(value), "fow")
}

// readNote takes a cage's value such as "title: Fir", and reports whether it is one of those.
func (s *Source) readNote(value text) bool {
	key, note, ok := strings.Cut(string(value), ":")
	if !ok || len(key) < 3 || strings.Trim(strings.ToLower(key), "abcdefghijklmnopqrstuvwxyz") != "" {
		return false
	}
	switch note = strings.TrimSpace(note); strings.ToLower(key) {
	case "title":
		s.Title = note
	case "author":
		s.Author = note
	case "rules":
		if len(s.Text) <= longestText {
			s.Text += "\n" + note
		}
	case "bgimage":
		s.forLinks.Metadata.Address = text(note)
	case "bgimageopacity":
		s.forLinks.Metadata.Opacity = text(note)
	case "solution":
		s.setAnswer(signs([]text{text(note)}))
	}
	return true
}
