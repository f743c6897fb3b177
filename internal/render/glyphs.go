package render

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"example.com/sudokubot/solver/scene"
)

// typeface holds a mask for each character that a board needs, centred on the origin.
type typeface func() map[rune]*image.Alpha

var (
	givenType = newTypeface(gobold.TTF, 62)
	entryType = newTypeface(goregular.TTF, 62)
)

func newTypeface(ttf []byte, size float64) typeface {
	return sync.OnceValue(func() map[rune]*image.Alpha {
		face := mustOpen(ttf, size)
		digit, _, _ := face.GlyphBounds('8')
		masks := map[rune]*image.Alpha{}
		for _, r := range "0123456789ABCDEFG?rc" {
			advance, _ := face.GlyphAdvance(r)
			area, shared, at, _, _ := face.Glyph(fixed.Point26_6{X: -advance / 2, Y: -(digit.Min.Y + digit.Max.Y) / 2}, r)
			masks[r] = image.NewAlpha(area)
			draw.Draw(masks[r], area, shared, at, draw.Src)
		}
		return masks
	})
}

// mustParse is for fonts that are compiled in.
func mustParse(ttf []byte) *opentype.Font {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		panic(err)
	}
	return parsed
}

func mustOpen(ttf []byte, size float64) font.Face {
	face, err := opentype.NewFace(mustParse(ttf), &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}

func (c *canvas) character(t typeface, r rune, centre point, ink color.RGBA) {
	c.stencil(t()[r], centre.pixel(), ink)
}

func numeral(d scene.Digit) rune { return rune(d.String()[0]) }
