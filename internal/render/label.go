package render

import (
	"cmp"
	"image/color"
	"slices"
	"strings"
	"sync"
	"unicode"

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
	const largestWithHalo = 1 // Larger text is ornament, and its rim would take long to paint.
	all.halo = isDark(all.ink) && l.Size <= largestWithHalo
	size, lines := l.Size*cellSize, strings.Split(l.Text, "\n")
	for i, line := range lines {
		contours, _ := lettering(line, size)
		down := (float64(i) - float64(len(lines)-1)/2) * size
		all.contours = append(all.contours, figure{contours: contours}.placed(0, point{0, down}).contours...)
	}
	return all
}

func isDark(ink color.RGBA) bool {
	return ink.A > 0xc0 && color.GrayModel.Convert(ink).(color.Gray).Y < 0x90
}

// lookalikes stand in for signs that the font lacks.
var lookalikes = map[rune]rune{
	'◯': '○', '⚪': '○', '⚫': '●', '⬤': '●', '⬜': '□', '⬛': '■', '◇': '◊', '❌': '×', '✕': '×', '✖': '×',
	'⇦': '←', '⇧': '↑', '⇨': '→', '⇩': '↓', '⬅': '←', '⬆': '↑', '➡': '→', '⬇': '↓',
	'˄': '^', '˅': 'v', '∧': 'Λ', '∨': 'V', 'Ʌ': 'Λ',
}

// inFont returns a text in the signs that the font has, as far as there are any.
func inFont(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return cmp.Or(lookalikes[r], r)
	}, text)
}

// LacksSigns reports whether a picture of the drawings shows a box in place of some sign, such as an emoji.
func LacksSigns(drawings []scene.Drawing) bool {
	var buffer sfnt.Buffer
	isLacking := func(r rune) bool {
		glyph, _ := labelFont().GlyphIndex(&buffer, r)
		return glyph == 0 && r != '\n'
	}
	return slices.ContainsFunc(drawings, func(d scene.Drawing) bool {
		return strings.ContainsFunc(inFont(d.Words()), isLacking)
	})
}

// lettering returns the outlines of a line of text, centred on the origin. Unlike a typeface's
// masks, they can have any size and angle. A character that the font lacks shows as a box.
func lettering(text string, size float64) (contours [][]point, width float64) {
	const em, digitHeight = fixed.Int26_6(64 << 6), 0.72
	scale := size / float64(em)
	f := labelFont()
	var buffer sfnt.Buffer
	for _, r := range inFont(text) {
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
