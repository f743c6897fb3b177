package format

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// The layers in which SudokuPad puts what names no target.
const (
	underlayLayer  text = "underlay"
	lineLayer      text = "arrows"
	cageLayer      text = "cages"
	highlightLayer text = "cell-highlights"
	gridLayer      text = "cell-grids"
	overlayLayer   text = "overlay"
)

// sclLayers go from the bottom up. All others lie over them.
var sclLayers = []text{
	"background", underlayLayer, "cell-colors", lineLayer, cageLayer, highlightLayer, gridLayer, "cell-errors",
	overlayLayer,
}

func heightOf(layer text) int {
	if height := slices.Index(sclLayers, layer); height >= 0 {
		return height
	}
	return len(sclLayers)
}

// fogGrey is the colour of SudokuPad's fog. Setters use it for clues that must not show on the fog.
const fogGrey scene.Colour = 0xafafafff

// on returns a drawing on a layer that has yet to get its line or shape, which has some colours.
func on(layer text, colours ...scene.Colour) scene.Drawing {
	return scene.Drawing{
		Over:    heightOf(layer) >= heightOf(gridLayer),
		InSight: (layer == highlightLayer || layer == gridLayer) && !slices.Contains(colours, fogGrey),
	}
}

func layerOf(d scene.Drawing, isUnderlay bool) text {
	switch {
	case d.InSight && d.Over:
		return gridLayer
	case d.InSight:
		return highlightLayer
	case d.Over:
		return overlayLayer
	case isUnderlay:
		return underlayLayer
	}
	return lineLayer
}

// readSCLLayers reads the drawings and cages in the order in which they cover each other.
func (s *Source) readSCLLayers(p *sclPuzzle) (lit variant.Cells, hasFog bool) {
	type part struct {
		layer text
		read  func()
	}
	var parts []part
	for i, line := range slices.Concat(p.Lines, p.Arrows) {
		line.Target = cmp.Or(line.Target, lineLayer)
		parts = append(parts, part{line.Target, func() { s.readSCLLine(line, i >= len(p.Lines)) }})
	}
	for i, shape := range slices.Concat(p.Underlays, p.Overlays) {
		usual := overlayLayer
		if i < len(p.Underlays) {
			usual = underlayLayer
		}
		shape.Target = cmp.Or(shape.Target, usual)
		parts = append(parts, part{shape.Target, func() { s.readSCLShape(shape) }})
	}
	parts = append(parts, part{cageLayer, func() { lit, hasFog = s.readSCLCages(p.Cages) }})
	slices.SortStableFunc(parts, func(a, b part) int { return heightOf(a.layer) - heightOf(b.layer) })
	for _, next := range parts {
		next.read()
	}
	return lit, hasFog
}
