package synth

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"

	"example.com/sudokubot/internal/imagetest"
)

// degrade does to the picture what cameras, scaling and chat apps do.
func (p *painter) degrade(screen bool) image.Image {
	if p.print || !screen && p.chance(0.15) {
		p.photograph()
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
func (p *painter) photograph() {
	p.blur(max(0.4, p.given.height*p.scaled(0.02, 0.1)))
	if p.chance(0.3) {
		p.Pix = imagetest.Sharpen(p.RGBA, p.between(1, 2)).Pix
	}
	light, haze, noise := p.between(0.3, 0.85), p.between(0, 45), p.scaled(1, 10)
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
