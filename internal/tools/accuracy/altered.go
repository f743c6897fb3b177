package main

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"

	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/testing/imagetest"
)

// alteration is something that happens to a picture on its way to the bot. It ends in a JPEG of some quality.
type alteration struct {
	name    string
	quality int
	apply   func(image.Image) image.Image
}

var alterations = []alteration{
	{"shrunk", 80, func(m image.Image) image.Image { return scaled(m, 0.6) }},
	{"enlarged", 85, func(m image.Image) image.Image { return scaled(m, 2.3) }},
	{"compressed", 30, func(m image.Image) image.Image { return m }},
	{"cropped", 90, cropped},
	{"tilted", 85, func(m image.Image) image.Image { return imagetest.Rotate(m, 4, color.Gray{Y: 128}) }},
	{"sideways", 75, func(m image.Image) image.Image { return imagetest.Rotate(scaled(m, 0.85), 270, color.White) }},
	{"distant", 85, func(m image.Image) image.Image {
		return imagetest.Centred(imagetest.New(2800, 2100, color.Gray{Y: 60}), m)
	}},
	{"inverted", 90, func(m image.Image) image.Image { return imagetest.Invert(m) }},
}

// shadow takes 60% of the light from one side of the grid.
var shadow = alteration{"shadow", 85, func(m image.Image) image.Image {
	box := gridBox(m)
	return imagetest.Shadow(m, box.Min.Add(box.Max).Div(2), float64(box.Dx()), 4, 0.4)
}}

// stripes take up to 30% of the light.
var stripes = []alteration{{"fine stripes", 85, striped(0.3, 70)}, {"broad stripes", 85, striped(1.2, 22)}}

func striped(radians, acrossGrid float64) func(image.Image) image.Image {
	return func(m image.Image) image.Image {
		shot := imagetest.Blur(imagetest.Rotate(m, 3, color.Gray{Y: 40}), 0.7)
		return imagetest.Stripes(shot, radians, float64(gridBox(m).Dx())/acrossGrid, 0.3)
	}
}

func (a alteration) fileOf(m image.Image) ([]byte, error) {
	var file bytes.Buffer
	opaque := imagetest.Centred(imagetest.New(m.Bounds().Dx(), m.Bounds().Dy(), color.White), m)
	err := jpeg.Encode(&file, a.apply(opaque), &jpeg.Options{Quality: a.quality})
	return file.Bytes(), err
}

func scaled(m image.Image, factor float64) image.Image {
	return imagetest.Resize(m, int(factor*float64(m.Bounds().Dx())), 0, imagetest.CatmullRom)
}

// cropped cuts just inside the likeliest grid's corners, which takes the frame off a screenshot's.
func cropped(m image.Image) image.Image { return imagetest.Crop(m, gridBox(m).Inset(2)) }

func gridBox(m image.Image) image.Rectangle {
	found, _ := lattice.Find(m, lattice.Quick)
	if len(found) == 0 {
		return m.Bounds()
	}
	var box image.Rectangle
	for _, row := range found[0].Mesh {
		for _, p := range row {
			box = box.Union(image.Rect(int(p.X), int(p.Y), int(p.X)+1, int(p.Y)+1))
		}
	}
	return box
}
