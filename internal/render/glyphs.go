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

// digit is a character that stays readable on a setter's drawings.
func (c *canvas) digit(t typeface, d scene.Digit, centre point, ink color.RGBA) {
	if mask := t()[numeral(d)]; c.halos != nil {
		if c.halos[mask] == nil {
			c.halos[mask] = haloOf(mask, 3)
		}
		c.stencil(c.halos[mask], centre.pixel(), paper)
	}
	c.character(t, numeral(d), centre, ink)
}

// haloOf returns a mask that reaches some pixels further than another, on all sides.
func haloOf(mask *image.Alpha, reach int) *image.Alpha {
	halo := image.NewAlpha(mask.Rect.Inset(-reach))
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for i, alpha := range mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Rect.Dx()] {
			for down := -reach; down <= reach && alpha > 0; down++ {
				row := halo.Pix[halo.PixOffset(halo.Rect.Min.X+i, y+down):][:2*reach+1]
				for x := range row {
					row[x] = max(row[x], alpha)
				}
			}
		}
	}
	return halo
}

func numeral(d scene.Digit) rune { return rune(d.String()[0]) }
