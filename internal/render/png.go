package render

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strconv"
	"sync"

	"example.com/sudokubot/solver/scene"
)

// ScenePNG draws and encodes a scene. It fails only if the scene's Check does.
func ScenePNG(s scene.Scene) ([]byte, error) { return ScenePNGWithin(context.Background(), s) }

// ScenePNGWithin is ScenePNG that ends with its context. A setter's drawings may take long, so it
// asks the context between them. It asks nothing for a board without any.
func ScenePNGWithin(ctx context.Context, s scene.Scene) ([]byte, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	picture, err := paint(ctx, &s)
	if err != nil {
		return nil, err
	}
	return encode(picture), nil
}

func encode(picture image.Image) []byte {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoderBuffers}
	if err := encoder.Encode(&out, picture); err != nil {
		panic(err) // the image is valid, and memory takes any write
	}
	return out.Bytes()
}

type bufferPool struct{ pool sync.Pool }

var encoderBuffers bufferPool

func (p *bufferPool) Put(b *png.EncoderBuffer) { p.pool.Put(b) }

func (p *bufferPool) Get() *png.EncoderBuffer {
	b, _ := p.pool.Get().(*png.EncoderBuffer)
	return b
}

func paint(ctx context.Context, s *scene.Scene) (image.Image, error) {
	c, b := newCanvas(s), boardOf(s)
	if err := c.drawings(ctx, s.Drawings, false); err != nil {
		return nil, err
	}
	if len(s.Drawings) == 0 { // Its tints are solid, and would cover the grid.
		c.tints(s.Highlights)
	}
	c.rule(b)
	if err := c.drawings(ctx, s.Drawings, true); err != nil {
		return nil, err
	}
	if len(s.Drawings) > 0 {
		c.tints(s.Highlights)
	}
	if err := c.fog(ctx, b); err != nil {
		return nil, err
	}
	c.coordinates(len(s.Drawings) > 0)
	c.frames(s.Highlights)
	if err := c.drawings(ctx, s.Sketch, true); err != nil {
		return nil, err
	}
	c.links(s.Links)
	c.digits(b)
	c.allMarks(b)
	c.badges(s.Highlights)
	return c.picture(), nil
}

func (c *canvas) tints(highlights []scene.Highlight) {
	top := map[scene.Cell]color.RGBA{}
	for _, h := range highlights {
		if tint := looks[h.Role].tint; tint.A != 0 {
			for _, cell := range h.Cells {
				top[cell] = tint
			}
		}
	}
	for cell, tint := range top {
		c.tint(c.cellArea(cell), tint)
	}
}

func (c *canvas) frames(highlights []scene.Highlight) {
	for _, h := range highlights {
		if ink := looks[h.Role].frame; ink.A != 0 {
			for _, cell := range h.Cells {
				c.frame(c.cellArea(cell), 5, ink)
			}
		}
	}
}

func (c *canvas) badges(highlights []scene.Highlight) {
	for _, h := range highlights {
		if h.Role != scene.Doubtful {
			continue
		}
		for _, cell := range h.Cells {
			badge := c.cellCentre(cell).plus(point{32, -32})
			c.disc(badge, largeMarks.radius, doubtInk)
			c.character(largeMarks.bold, '?', badge, paper)
		}
	}
}

// rule draws the grid's lines, and thick ones round each region.
func (c *canvas) rule(b board) {
	const thin, thick = 1, 3
	for cell := range scene.Cell(c.size.Cells()) {
		for _, side := range sidesOf(c.cellArea(cell), thin) {
			c.tint(side, thinLine) // so that it also shows on grey
		}
	}
	wall := func(from, to image.Point) { c.rectangle(image.Rectangle{from, to}.Inset(-thick), givenInk) }
	for row := range c.size.Rows + 1 {
		for column := range c.size.Columns + 1 {
			if b.wallAbove(row, column) {
				wall(c.corner(row, column), c.corner(row, column+1))
			}
			if b.wallLeft(row, column) {
				wall(c.corner(row, column), c.corner(row+1, column))
			}
		}
	}
}

// fog covers the drawings in its cells, but not the grid, the highlights or what is in sight.
func (c *canvas) fog(ctx context.Context, b board) error {
	if len(b.fogged) == 0 {
		return nil
	}
	inSight := slices.DeleteFunc(slices.Clone(b.Drawings), func(d scene.Drawing) bool { return !d.InSight })
	fogged := &canvas{surface: newFullColour(c.bounds), layout: c.layout}
	fogged.rectangle(c.bounds, fogInk)
	under := fogged.drawings(ctx, inSight, false)
	fogged.rule(b)
	over := fogged.drawings(ctx, inSight, true)
	fogged.tints(b.Highlights)
	for cell := range b.fogged {
		area := c.cellArea(cell)
		draw.Draw(c.picture(), area, fogged.picture(), area.Min, draw.Src)
	}
	return cmp.Or(under, over)
}

// coordinates are written "r1" and "c1" beside a setter's drawings, where a bare number looks like a clue.
func (c *canvas) coordinates(named bool) {
	const edge = margin/2 - 1
	number := func(name string, n int, centre point) {
		text, face, pitch := strconv.Itoa(n), largeMarks.plain, 15.0
		if named {
			text, face, pitch = name+text, smallMarks.plain, 10.5
		}
		for i, r := range text {
			c.character(face, r, centre.plus(point{pitch * (float64(i) - float64(len(text)-1)/2), 0}), labelInk)
		}
	}
	for i := range max(c.size.Rows, c.size.Columns) {
		along := c.at(scene.Point{X: float64(i) + 0.5, Y: float64(i) + 0.5})
		if i < c.size.Columns {
			number("c", i+1, point{along.x, edge})
		}
		if i < c.size.Rows {
			number("r", i+1, point{edge, along.y})
		}
	}
}

// digits tells givens from entries by weight as well as colour.
func (c *canvas) digits(b board) {
	for cell := range scene.Cell(c.size.Cells()) {
		if d, given := b.digit(cell); given {
			c.digit(givenType, d, c.cellCentre(cell), givenInk)
		} else if d != 0 {
			c.digit(entryType, d, c.cellCentre(cell), entryInk)
		}
	}
}
