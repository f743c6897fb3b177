package render

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"example.com/sudokubot/solver/scene"
)

var labelFont = sync.OnceValue(func() *sfnt.Font { return mustParse(gomedium.TTF) })

// labelFigure is centred on the origin.
func labelFigure(l scene.Label) figure {
	all := figure{ink: inkOrBlack(l.Colour)}
	if l.Size <= 0 {
		return all
	}
	size, lines := l.Size*cellSize, strings.Split(l.Text, "\n")
	for i, line := range lines {
		contours, _ := lettering(line, size)
		down := (float64(i) - float64(len(lines)-1)/2) * size
		all.contours = append(all.contours, figure{contours: contours}.placed(0, point{0, down}).contours...)
	}
	return all
}

// lettering returns the outlines of a line of text, centred on the origin. Unlike a typeface's
// masks, they can have any size and angle. A character that the font lacks shows as a box.
func lettering(text string, size float64) (contours [][]point, width float64) {
	const em, digitHeight = fixed.Int26_6(64 << 6), 0.72
	scale := size / float64(em)
	f := labelFont()
	var buffer sfnt.Buffer
	for _, r := range text {
		glyph, _ := f.GlyphIndex(&buffer, r)
		advance, _ := f.GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		segments, _ := f.LoadGlyph(&buffer, glyph, em, nil) // the font is compiled in, and whole
		at := func(p fixed.Point26_6) point { return point{float64(p.X)*scale + width, float64(p.Y) * scale} }
		for _, s := range segments {
			last := len(contours) - 1
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				contours = append(contours, []point{at(s.Args[0])})
			case sfnt.SegmentOpQuadTo:
				contours[last] = curved(contours[last], at(s.Args[0]), at(s.Args[1]))
			default: // a line, since TrueType has no cubic curves
				contours[last] = append(contours[last], at(s.Args[0]))
			}
		}
		width += float64(advance) * scale
	}
	return figure{contours: contours}.placed(0, point{-width / 2, size * digitHeight / 2}).contours, width
}

// curved extends a contour by a quadratic curve.
func curved(contour []point, control, to point) []point {
	from := contour[len(contour)-1]
	for _, t := range []float64{0.25, 0.5, 0.75, 1} {
		contour = append(contour, from.times((1-t)*(1-t)).plus(control.times(2*t*(1-t))).plus(to.times(t*t)))
	}
	return contour
}
