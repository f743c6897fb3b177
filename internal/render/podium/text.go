package podium

import (
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

type typeface func() *opentype.Font

var heavy, light = newTypeface(gobold.TTF), newTypeface(gomedium.TTF)

func newTypeface(ttf []byte) typeface {
	return sync.OnceValue(func() *opentype.Font {
		parsed, _ := opentype.Parse(ttf) // It is compiled in, and whole.
		return parsed
	})
}

func (t typeface) at(size float64) font.Face {
	face, _ := opentype.NewFace(t(), &opentype.FaceOptions{Size: size, DPI: 72}) // It never fails.
	return face
}

// Legible returns as much of a text as the picture's font can show: Latin, Greek and Cyrillic, without
// emoji. It is empty if a letter would be lost, or if none is left.
func Legible(text string) string {
	has := func(r rune) bool {
		glyph, _ := heavy().GlyphIndex(nil, r)
		return glyph != 0 && unicode.IsPrint(r)
	}
	var kept []rune
	for _, r := range norm.NFKC.String(text) {
		switch bare := []rune(norm.NFD.String(string(r)))[0]; {
		case has(r):
			kept = append(kept, r)
		case has(bare): // It loses its accents.
			kept = append(kept, bare)
		case unicode.IsLetter(r):
			return ""
		case !unicode.IsMark(r):
			kept = append(kept, ' ')
		}
	}
	return strings.Join(strings.Fields(string(kept)), " ")
}

func measure(text string, t typeface, size float64) float64 {
	return float64(font.MeasureString(t.at(size), text)) / 64
}

// text writes a line around the middle of its baseline. To fit in its room, it first shrinks, and then is cut.
func (c *canvas) text(text string, t typeface, size float64, at point, room float64, ink color.NRGBA) {
	const smallest = 0.7
	size *= max(smallest, min(1, room/(measure(text, t, size)+1)))
	for letters := []rune(text); len(letters) > 1 && measure(text, t, size) > room+1; {
		letters = letters[:len(letters)-1]
		text = strings.TrimSpace(string(letters)) + "…"
	}
	start := fixed.Point26_6{X: fixed.Int26_6(64*at.x - 32*measure(text, t, size)), Y: fixed.I(int(at.y))}
	(&font.Drawer{Dst: c.RGBA, Src: image.NewUniform(ink), Face: t.at(size), Dot: start}).DrawString(text)
}
