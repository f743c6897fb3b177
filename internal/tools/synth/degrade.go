package synth

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"

	"example.com/sudokubot/internal/testing/imagetest"
)

// degrade does to the picture what cameras, scaling and chat apps do.
func (p *painter) degrade(opts Options) image.Image {
	screen := opts.Screen
	if p.print || !screen && p.chance(0.15) {
		p.photograph(opts.Paper)
		p.sample.Blurred = true
		return p.compress(p.RGBA, 35)
	}
	if !screen && p.chance(0.3) {
		p.blur(p.between(0.4, 0.7))
	}
	if p.chance(0.4) {
		return p.compress(p.RGBA, 50)
	}
	return p.RGBA
}

func (p *painter) blur(sigma float64) { p.Pix = imagetest.Blur(p.RGBA, sigma).Pix }

// photograph blurs, sharpens as a phone does, and adds uneven light and noise.
func (p *painter) photograph(pencilled bool) {
	blur := p.scaled(0.02, 0.1)
	if pencilled {
		blur = p.scaled(0.012, 0.04) // more would wipe out a pencil's line
	}
	p.blur(max(0.4, p.given.height*blur))
	if p.chance(0.3) {
		through := p.at(p.dice.cell(), p.offset(0.5))
		edge := image.Pt(int(through.X), int(through.Y))
		p.Pix = imagetest.Shadow(p.RGBA, edge, p.between(0, 2*math.Pi), p.style.cell*p.scaled(0.04, 0.8), p.between(0.35, 0.75)).Pix
	}
	if !p.print && p.chance(0.6) {
		p.Pix = imagetest.Stripes(p.RGBA, p.between(0, math.Pi), max(3, p.style.cell*p.scaled(0.08, 1)), p.between(0.1, 0.4)).Pix
	}
	if p.chance(0.3) {
		p.Pix = imagetest.Sharpen(p.RGBA, p.between(1, 2)).Pix
	}
	light, haze, noise := p.between(0.3, 0.85), p.between(0, 45), p.scaled(1, 10)
	if pencilled {
		light, noise = p.between(0.55, 0.9), p.scaled(1, 6)
	}
	wave, depth := p.offset(2/p.style.cell), p.between(0, 0.25)
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			gain := light * (1 - depth*math.Abs(math.Sin(float64(x)*wave.X+float64(y)*wave.Y)))
			lift := haze + noise*p.Float64()*2
			for i, pixel := 0, p.Pix[p.PixOffset(x, y):]; i < 3; i++ {
				pixel[i] = uint8(min(int(float64(pixel[i])*gain+lift), 255))
			}
		}
	}
}

func (d dice) compress(m image.Image, worst int) image.Image {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, m, &jpeg.Options{Quality: worst + d.IntN(95-worst)}); err != nil {
		panic(err) // memory takes any write
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		panic(err)
	}
	return decoded
}
