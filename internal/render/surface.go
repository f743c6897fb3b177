package render

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// surface holds a picture's pixels.
type surface interface {
	rectangle(r image.Rectangle, ink color.RGBA)
	// tint colours the paper, and leaves drawings on it visible.
	tint(r image.Rectangle, tint color.RGBA)
	stencil(mask *image.Alpha, origin image.Point, ink color.RGBA)
	picture() draw.Image
}

// fullColour is for drawings, which come in any number of colours and may be translucent.
type fullColour struct{ *image.RGBA }

func newFullColour(bounds image.Rectangle) fullColour {
	f := fullColour{image.NewRGBA(bounds)}
	f.rectangle(bounds, paper)
	return f
}

func (f fullColour) picture() draw.Image { return f.RGBA }

func (f fullColour) rectangle(r image.Rectangle, ink color.RGBA) {
	draw.Draw(f.RGBA, r, image.NewUniform(ink), image.Point{}, draw.Src)
}

func (f fullColour) tint(r image.Rectangle, tint color.RGBA) {
	filter := [4]int{int(tint.R), int(tint.G), int(tint.B), 255}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := f.Pix[f.PixOffset(r.Min.X, y):][:4*r.Dx()]
		for i, channel := range row {
			row[i] = uint8(int(channel) * filter[i%4] / 255)
		}
	}
}

func (f fullColour) stencil(mask *image.Alpha, origin image.Point, ink color.RGBA) {
	draw.DrawMask(f.RGBA, mask.Rect.Add(origin), image.NewUniform(ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

// paletted paints into a palette that grows as colours are mixed. One byte a pixel is what makes
// the PNG small and quick to encode.
type paletted struct {
	*image.Paletted
	// mixes caches, for an ink over a palette entry at some coverage, the resulting entry plus one.
	mixes map[color.RGBA]*[256][coverages + 1]uint16
}

// coverages is the number of steps in which an edge is smoothed.
const coverages = 4

func newPaletted(bounds image.Rectangle) *paletted {
	return &paletted{
		Paletted: image.NewPaletted(bounds, slices.Clone(inks)),
		mixes:    map[color.RGBA]*[256][coverages + 1]uint16{},
	}
}

func (p *paletted) picture() draw.Image { return p.Paletted }

func (p *paletted) tint(r image.Rectangle, tint color.RGBA) { p.rectangle(r, tint) }

// entry returns the palette's entry for a colour. In a full palette that is the nearest mixture,
// never an ink: package scan reads a board back by its inks.
func (p *paletted) entry(want color.RGBA) uint8 {
	if known := slices.Index(p.Palette, color.Color(want)); known >= 0 {
		return uint8(known)
	}
	if len(p.Palette) == 256 {
		return uint8(len(inks) + p.Palette[len(inks):].Index(want))
	}
	p.Palette = append(p.Palette, want)
	return uint8(len(p.Palette) - 1)
}

func (p *paletted) rectangle(r image.Rectangle, ink color.RGBA) {
	first := p.Pix[p.PixOffset(r.Min.X, r.Min.Y):][:r.Dx()]
	entry := p.entry(ink)
	for x := range first {
		first[x] = entry
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(p.Pix[p.PixOffset(r.Min.X, y):], first)
	}
}

// stencil paints ink through a mask whose origin lies at the given pixel.
func (p *paletted) stencil(mask *image.Alpha, origin image.Point, ink color.RGBA) {
	mixes := p.mixes[ink]
	if mixes == nil {
		mixes = new([256][coverages + 1]uint16)
		p.mixes[ink] = mixes
	}
	area := mask.Rect.Add(origin).Intersect(p.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := p.Pix[p.PixOffset(area.Min.X, y):][:area.Dx()]
		alphas := mask.Pix[mask.PixOffset(area.Min.X-origin.X, y-origin.Y):]
		for x, under := range pixels {
			coverage := (int(alphas[x])*coverages + 127) / 255
			if coverage == 0 {
				continue
			}
			if mixes[under][coverage] == 0 {
				mixes[under][coverage] = 1 + uint16(p.entry(mix(p.Palette[under], ink, coverage)))
			}
			pixels[x] = uint8(mixes[under][coverage] - 1)
		}
	}
}

func mix(under color.Color, ink color.RGBA, coverage int) color.RGBA {
	r, g, b, _ := under.RGBA()
	channel := func(below uint32, above uint8) uint8 {
		return uint8((int(below>>8)*(coverages-coverage) + int(above)*coverage) / coverages)
	}
	return color.RGBA{channel(r, ink.R), channel(g, ink.G), channel(b, ink.B), 255}
}
