package render

import (
	"image/color"

	"example.com/sudokubot/solver/scene"
)

// The paper is opaque, so a board looks the same on light and dark themes. No meaning rests on
// red against green: there is no green, and what is wrong is also struck or framed.
var (
	paper      = rgb(0xffffff)
	givenInk   = rgb(0x14171c)
	entryInk   = rgb(0x0b57d0)
	markInk    = rgb(0x555b65)
	labelInk   = rgb(0x6b7280)
	thinLine   = rgb(0xaab0ba)
	houseTint  = rgb(0xfff4c2)
	focusTint  = rgb(0xffe27a)
	wrongTint  = rgb(0xffdcdc)
	struckDisc = rgb(0xffb3b3)
	wrongInk   = rgb(0xc4001d)
	doubtInk   = rgb(0xb45f00)
	chainInk   = rgb(0x1446a0)
	fogInk     = rgb(0xc3c7ce)
	weakInk    = rgb(0xd96d00)
)

// look is how a role is painted, on cells and on candidates. What is zero is left out.
type look struct {
	tint, frame color.RGBA
	mark        markStyle
}

// markStyle is how a candidate is singled out. The zero style leaves it plain.
type markStyle struct {
	rim, disc, ink color.RGBA
	struck         bool
}

func swatch(tint, disc uint32) look {
	return look{tint: rgb(tint), mark: markStyle{rim: rgb(disc), disc: rgb(disc), ink: givenInk}}
}

var looks = map[scene.Role]look{
	scene.Base:   swatch(0xdcecff, 0x86bdff),
	scene.Accent: swatch(0xeadcf7, 0xc79cf0),
	// The words for colouring name these four: blue, orange, grey and turquoise.
	scene.First:  swatch(0xdcecff, 0x86bdff),
	scene.Second: swatch(0xffe3c0, 0xffae42),
	scene.Third:  swatch(0xe2e4e8, 0xb0b5bd),
	scene.Fourth: swatch(0xd2f4f4, 0x6fd8dc),

	scene.House:    {tint: houseTint},
	scene.Focus:    {tint: focusTint},
	scene.Wrong:    {tint: wrongTint, frame: wrongInk},
	scene.Doubtful: {frame: doubtInk},

	scene.On:      {mark: markStyle{rim: chainInk, disc: chainInk, ink: paper}},
	scene.Off:     {mark: markStyle{rim: weakInk, disc: paper, ink: givenInk}},
	scene.Removed: {mark: markStyle{rim: struckDisc, disc: struckDisc, ink: givenInk, struck: true}},
	scene.Placed:  {mark: markStyle{rim: givenInk, disc: givenInk, ink: paper}},
}

// inks begin every palette, so that mixtures cannot crowd them out. The first is the background.
var inks = func() color.Palette {
	all := color.Palette{
		paper, givenInk, entryInk, markInk, labelInk, thinLine, houseTint, focusTint,
		wrongTint, struckDisc, wrongInk, doubtInk, chainInk, weakInk,
	}
	for _, role := range []scene.Role{scene.Base, scene.Accent, scene.First, scene.Second, scene.Third, scene.Fourth} {
		all = append(all, looks[role].tint, looks[role].mark.disc)
	}
	return all
}()

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// inkOf returns a setter's colour.
func inkOf(c scene.Colour) color.RGBA {
	return color.RGBAModel.Convert(color.NRGBA{uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)}).(color.RGBA)
}

func inkOrBlack(c scene.Colour) color.RGBA {
	if c == 0 {
		return givenInk
	}
	return inkOf(c)
}
