// Package podium draws the winners of a night, as a picture to pass on.
package podium

import (
	"bytes"
	"hash/crc32"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"strconv"
)

// Places is how many players a picture names: three on the podium, and the others below it.
const Places = 6

// Podium is what the picture says. Pass each text that someone else wrote through Legible.
type Podium struct {
	Title, Subtitle string
	// Places and Teams are in order, the best first.
	Places []Place
	Teams  []Team
}

// Place is a player's result. Those who tie have the same rank.
type Place struct {
	Rank         int
	Name, Points string
}

// Team is a team's result.
type Team struct {
	// Number counts from 1, and chooses its colour.
	Number, Points int
	Name           string
}

const (
	width, margin = 1200, 48
	floor         = 690.0
	stepWidth     = 340.0
	footRow       = 76
)

var (
	skyTop, skyBottom = rgb(0x171447), rgb(0x4a2a8a)
	ground            = rgb(0x110e33)
	white, pale       = rgb(0xffffff), rgb(0xcdc6f5)
	medals            = []color.NRGBA{rgb(0xffc93c), rgb(0xd5dcec), rgb(0xec9a5c)}
	// teamColours are in the order of the teams' names.
	teamColours = []color.NRGBA{
		rgb(0xff5c6c), rgb(0x4da6ff), rgb(0x4cd97b), rgb(0xffd84d), rgb(0xc08bff), rgb(0xff9a3d), rgb(0xc1875a), rgb(0xf2f2f7),
	}
)

// PNG draws the picture. The same podium always gives the same bytes.
func (p Podium) PNG() []byte {
	top := p.Places[:min(len(p.Places), 3)]
	others := p.Places[len(top):min(len(p.Places), Places)]
	rows := (len(others)+2)/3 + (len(p.Teams)+3)/4
	c := newCanvas(width, int(floor)+margin+rows*footRow)
	c.sky()
	c.confetti(rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(p.Title+p.Subtitle))), 1)))
	c.text(p.Title, heavy, 68, point{width / 2, 104}, width-2*margin, white)
	c.text(p.Subtitle, light, 30, point{width / 2, 154}, width-2*margin, pale)
	for i, place := range top {
		middle := width/2 + []float64{0, -1, 1}[i]*(stepWidth+14)
		if len(top) == 2 {
			middle += (stepWidth + 14) / 2
		}
		c.step(place, middle)
	}
	c.fill(ground, box(0, floor, width, float64(c.Rect.Dy())-floor, 0))
	y := floor + margin/2 + footRow/2
	for i, place := range others {
		c.chip(i, len(others), 3, y, strconv.Itoa(place.Rank)+".  "+place.Name, place.Points, pale)
	}
	y += float64((len(others) + 2) / 3 * footRow)
	for i, team := range p.Teams {
		c.chip(i%4, min(4, len(p.Teams)-i/4*4), 4, y+float64(i/4*footRow), team.Name, strconv.Itoa(team.Points), teamColours[(team.Number-1)%len(teamColours)])
	}
	var data bytes.Buffer
	_ = png.Encode(&data, c.RGBA) // A buffer takes all.
	return data.Bytes()
}

// sky is a dusk with the lines of a sudoku in it, and rays behind the winner.
func (c *canvas) sky() {
	for y := range c.Rect.Dy() {
		c.band(y, mix(skyTop, skyBottom, min(1, float64(y)/floor)))
	}
	const cell = 400.0 / 6
	for i := range 18 {
		thick := 1.0
		if i%3 == 0 {
			thick = 3
		}
		c.fill(faint(white, 0.045), box(float64(i)*cell, 0, thick, floor, 0))
		c.fill(faint(white, 0.045), box(0, float64(i)*cell, width, thick, 0))
	}
	var rays [][]point
	source := point{width / 2, floor}
	for angle := -1.4; angle < 1.5; angle += 0.4 {
		rays = append(rays, []point{source, source.toward(angle+0.11, 1400), source.toward(angle+0.29, 1400)})
	}
	c.fill(faint(medals[0], 0.05), rays...)
}

// confetti keeps clear of the words.
func (c *canvas) confetti(random *rand.Rand) {
	for range 220 {
		at, angle, ink := point{random.Float64() * width, random.Float64() * floor}, random.Float64()*math.Pi, teamColours[random.IntN(6)]
		if side := math.Abs(at.x - width/2); side < width/2-margin+14 && (at.y < 180 || at.y > 300 || side < 100) {
			continue
		}
		size := 7 + 6*random.Float64()
		c.fill(faint(ink, 0.9), []point{at.toward(angle-0.45, size), at.toward(angle+0.45, size), at.toward(angle-0.45, -size), at.toward(angle+0.45, -size)})
	}
}

// step is as high as its rank, so that those who tie stand level.
func (c *canvas) step(place Place, middle float64) {
	level := min(max(place.Rank, 1), len(medals)) - 1
	metal, top, left := medals[level], floor-[]float64{300, 230, 180}[level], middle-stepWidth/2
	c.fill(metal, box(left+8, top+10, stepWidth-16, floor-top, 0))
	c.fill(mix(metal, ground, 0.16), box(left+8, top+10, stepWidth-16, 18, 0))
	c.fill(mix(metal, white, 0.5), box(left, top, stepWidth, 20, 8))
	size := []float64{170, 124, 92}[level]
	c.text(strconv.Itoa(place.Rank), heavy, size, point{middle, (top+floor-26)/2 + 0.36*size}, stepWidth, ground)
	c.text(place.Points, heavy, 32, point{middle, floor - 22}, stepWidth-30, mix(metal, ground, 0.8))
	c.text(place.Name, heavy, []float64{58, 48, 48}[level], point{middle, top - 26}, stepWidth-6, white)
	if level == 0 {
		c.crown(point{middle, top - 96})
	}
}

func (c *canvas) crown(base point) {
	at := func(x, y float64) point { return point{base.x + x, base.y - y} }
	c.fill(medals[0], []point{at(-46, 12), at(-58, 66), at(-26, 42), at(0, 84), at(26, 42), at(58, 66), at(46, 12)})
	c.fill(medals[0], box(base.x-48, base.y-8, 96, 12, 5))
	for _, tip := range []point{at(-58, 68), at(0, 86), at(58, 68)} {
		c.fill(white, box(tip.x-8, tip.y-8, 16, 16, 8))
	}
}

// chip is one of count entries in a centred row below the podium, which has room for so many.
func (c *canvas) chip(i, count, room int, y float64, name, value string, ink color.NRGBA) {
	const gap, height, padding = 14, 60, 22
	each := float64(width-2*margin+gap) / float64(room)
	left, wide := width/2+(float64(i)-float64(count)/2)*each+gap/2, each-gap
	c.fill(faint(ink, 0.16), box(left, y-height/2, wide, height, height/2))
	forValue := measure(value, light, 26)
	forName := min(measure(name, heavy, 28), wide-2*padding-forValue-gap)
	c.text(name, heavy, 28, point{left + padding + forName/2, y + 10}, forName, ink)
	c.text(value, light, 26, point{left + wide - padding - forValue/2, y + 10}, wide, white)
}
