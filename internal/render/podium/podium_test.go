package podium

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
)

func TestLegible(t *testing.T) {
	for text, want := range map[string]string{
		"Björn": "Björn", "Ольга": "Ольга", "🔥 Ada 🔥": "Ada", "𝓐𝓭𝓪": "Ada", "Nguyễn": "Nguyen", "李雷": "", "Li 雷": "", "🎉": "", "a\nb\u202e": "a b",
	} {
		if got := Legible(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func decode(t *testing.T, p Podium) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(p.PNG()))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestThoseWhoTieStandLevel(t *testing.T) {
	picture := decode(t, Podium{Places: []Place{{1, "a", "9"}, {1, "b", "9"}, {3, "c", "1"}}})
	for x, gold := range map[int]bool{110: true, 460: true, 810: false} {
		if got := color.NRGBAModel.Convert(picture.At(x, 450)); (got == medals[0]) != gold {
			t.Errorf("at %d the colour is %v", x, got)
		}
	}
}

func TestALongNameStaysOverItsStep(t *testing.T) {
	short := decode(t, Podium{Places: []Place{{1, "a", "9"}}})
	long := decode(t, Podium{Places: []Place{{1, strings.Repeat("W", 32), "9"}}})
	var changed image.Rectangle
	for y := range short.Bounds().Dy() {
		for x := range width {
			if short.At(x, y) != long.At(x, y) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if changed.Dx() < stepWidth/2 || changed.Dx() > stepWidth {
		t.Errorf("the name covers %v", changed)
	}
}
