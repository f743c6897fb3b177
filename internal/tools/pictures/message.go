package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	padding    = 28
	textSize   = 32
	lineHeight = 44
)

var (
	background = image.NewUniform(color.RGBA{0x31, 0x33, 0x38, 0xff})
	buttonFill = image.NewUniform(color.RGBA{0x58, 0x65, 0xf2, 0xff})
)

// page lays a message out from top to bottom, as a phone's chat app would.
type page struct {
	*image.RGBA
	regular, bold font.Face
	y             int
}

func drawMessage(m discordtest.Message) ([]byte, error) {
	board, err := png.Decode(bytes.NewReader(m.Attachments[0].Data))
	if err != nil {
		return nil, err
	}
	p := page{RGBA: image.NewRGBA(image.Rect(0, 0, board.Bounds().Dx()+2*padding, 3*board.Bounds().Dy())), y: padding}
	if p.regular, err = face(goregular.TTF); err != nil {
		return nil, err
	}
	if p.bold, err = face(gobold.TTF); err != nil {
		return nil, err
	}
	draw.Draw(p, p.Rect, background, image.Point{}, draw.Src)
	for line := range strings.Lines(m.Content) {
		p.paragraph(line)
	}
	area := board.Bounds().Add(image.Pt(padding, p.y+padding/2))
	draw.Draw(p, area, board, image.Point{}, draw.Src)
	p.y = area.Max.Y + padding
	p.buttons(m.Controls())

	var out bytes.Buffer
	err = png.Encode(&out, p.SubImage(image.Rect(0, 0, p.Rect.Dx(), p.y+padding)))
	return out.Bytes(), err
}

func face(ttf []byte) (font.Face, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: textSize, DPI: 72})
}

// paragraph knows the markup that the bot uses: bold, code and small print.
func (p *page) paragraph(text string) {
	pen := font.Drawer{Dst: p, Src: image.White, Dot: fixed.P(padding, p.y+textSize)}
	text, small := strings.CutPrefix(strings.ReplaceAll(text, "`", ""), "-# ")
	if small {
		pen.Src = image.NewUniform(color.Gray{0xa8})
	}
	for i, run := range strings.Split(text, "**") {
		pen.Face = []font.Face{p.regular, p.bold}[i%2]
		for word := range strings.FieldsSeq(run) {
			if (pen.Dot.X + pen.MeasureString(word)).Ceil() > p.Rect.Dx()-padding {
				p.y += lineHeight
				pen.Dot = fixed.P(padding, p.y+textSize)
			}
			pen.DrawString(word + " ")
		}
	}
	p.y += lineHeight
}

func (p *page) buttons(controls []discordtest.Component) {
	const height = 68
	x := padding
	for _, c := range controls {
		pen := font.Drawer{Dst: p, Src: image.White, Face: p.bold, Dot: fixed.P(x+padding, p.y+45)}
		area := image.Rect(x, p.y, x+pen.MeasureString(c.Label).Ceil()+2*padding, p.y+height)
		draw.Draw(p, area, buttonFill, image.Point{}, draw.Src)
		pen.DrawString(c.Label)
		x = area.Max.X + padding/2
	}
	p.y += height
}
