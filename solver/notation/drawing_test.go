package notation_test

import (
	"math"
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// sketch returns a link to an empty 4x4 with some more fields of SudokuPad's JSON.
func sketch(t *testing.T, fields string) string {
	t.Helper()
	return scl(t, `{"cells":`+emptyRows(4)+`,"rules":"Find the treasure.",`+fields+`}`)
}

func fsketch(fields string) string {
	return fpuzzles(`{"size":4,"grid":` + emptyRows(4) + `,"ruleset":"Find the treasure.",` + fields + `}`)
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.01 }

func TestDrawingsAreReadAsTheSetterSeesThemAndSurviveOurLink(t *testing.T) {
	const dot = `"center":[1,1],"width":0.5,"height":0.5,"backgroundColor":"#FFFFFF","borderColor":"#000000"`
	const stroke = `"wayPoints":[[1,0],[1,4]],"color":"#000000","thickness":2`
	text := func(more string) string {
		return sketch(t, `"overlays":[{"center":[1,1],"width":0,"height":0,`+more+`}]`)
	}
	type drawings = []scene.Drawing
	for name, c := range map[string]struct {
		link  string
		holds func(d drawings) bool
	}{
		"text without a size": {text(`"text":4`), func(d drawings) bool { return d[0].Shape.Label.Size == 0.25 }},
		"mathematical signs":  {text(`"text":"𝟣𝟦𝐀𝚣５"`), func(d drawings) bool { return d[0].Words() == "14Az5" }},
		"text on its baseline": {text(`"text":"4","dominant-baseline":"alphabetic"`), func(d drawings) bool {
			return near(d[0].Shape.Centre.Y, 0.91)
		}},
		"text by its start": {text(`"text":"44","textAnchor":"start"`), func(d drawings) bool {
			return near(d[0].Shape.Centre.X, 1.14)
		}},
		"hollow text": {text(`"text":"4","color":"#fff","stroke":"#f00"`), func(d drawings) bool {
			return d[0].Shape.Label.Colour == 0xff0000ff
		}},
		"cageValue": {sketch(t, `"cages":[{"cells":[[0,0],[0,1]],"cageValue":"r1c1=5"}]`), func(d drawings) bool {
			return d[0].Cage.Label == "5"
		}},
		"sum of 0": {sketch(t, `"cages":[{"cells":[[0,0]],"value":0}]`), func(d drawings) bool {
			return d[0].Cage.Label == "0"
		}},
		"sum of 0 in f-puzzles": {fsketch(`"killercage":[{"cells":["R1C1"],"value":"0"}]`), func(d drawings) bool {
			return d[0].Cage.Label == "0"
		}},
		"cage with repeats": {sketch(t, `"cages":[{"cells":[[0,0],[1,1]],"unique":false}]`), func(d drawings) bool {
			return d[0].Cage.Repeats
		}},
		"sum without an outline": {
			fsketch(`"cage":[{"cells":["R1C1"],"value":"81","outlineC":"#00000000","fontC":"#ff0000"}]`),
			func(d drawings) bool {
				cage := d[0].Cage
				return cage.Label == "81" && cage.LabelColour == 0xff0000ff && cage.Colour != 0 && cage.Colour&0xff == 0
			},
		},
		"shape of an unknown rule": {
			fsketch(`"circle":[{"cells":["R1C1"],"width":1,"height":1,"baseC":"#f00","fromConstraint":"Prime"}]`),
			func(d drawings) bool { return len(d) == 1 },
		},
		"shape lifted over a line": {
			sketch(t, `"underlays":[{`+dot+`,"target":"overlay"}],"lines":[{`+stroke+`,"target":"overlay"}]`),
			func(d drawings) bool { return d[0].Line != nil && d[1].Shape != nil && d[1].Over },
		},
		"line sunk under a shape": {
			sketch(t, `"underlays":[{`+dot+`}],"lines":[{`+stroke+`},{`+stroke+`,"target":"underlay"}]`),
			func(d drawings) bool { return d[0].Line != nil && d[1].Shape != nil && d[2].Line != nil },
		},
		"line that fog leaves in sight": {
			sketch(t, `"lines":[{`+stroke+`,"target":"overlay"},{`+stroke+`,"target":"cell-grids"}]`),
			func(d drawings) bool { return d[0].InSight && d[0].Over && !d[1].InSight },
		},
		"line that hides in the colour of fog": {
			sketch(t, `"lines":[{"wayPoints":[[0,0],[1,1]],"color":"#afafaf","target":"cell-highlights"}]`),
			func(d drawings) bool { return !d[0].InSight && d[0].Line.Width > 0 },
		},
		"dashes": {
			sketch(t, `"lines":[{`+stroke+`,"stroke-dasharray":"8","stroke-dashoffset":16}]`),
			func(d drawings) bool {
				return slices.Equal(d[0].Line.Dashes, []float64{0.125, 0.125}) && d[0].Line.DashOffset == 0.25
			},
		},
		"slightly round corners": {
			sketch(t, `"overlays":[{`+dot+`,"rounded":true,"roundedRadius":8}]`),
			func(d drawings) bool {
				return d[0].Shape.Radius == 0.125
			},
		},
		"half an ellipse": {
			sketch(t, `"lines":[{"d":"M0 64A128 32 0 0 1 256 64","color":"#000"}]`),
			func(d drawings) bool {
				top := d[0].Line.Points[len(d[0].Line.Points)/2]
				return near(top.X, 2) && near(top.Y, 0.5)
			},
		},
		"area with a hole": {
			sketch(t, `"lines":[{"d":"M0 0H256V256H0ZM64 64H128V128H64Z","fill":"#000","fill-rule":"evenodd"}]`),
			func(d drawings) bool { return len(d) == 1 && near(areaOf(d[0].Line.Points), 15) },
		},
		"fog that a note lifts": {sketch(t, `"cages":[{"value":"foglight: r1c1,r1c2r4c4"}]`), func(d drawings) bool {
			return len(d[0].Fog) == 13
		}},
		"hairline": {
			sketch(t, `"lines":[{"wayPoints":[[0,0],[4,4]],"color":"#00f","thickness":1}]`),
			func(d drawings) bool {
				return d[0].Line.Width == 2.0/64
			},
		},
		"thin lines on a thermometer": {
			fsketch(`"diagonal-":true,"thermometer":[{"lines":[["R1C1","R2C2"]]}],` +
				`"line":[{"lines":[["R2C2","R1C1"]],"width":0.2}]`),
			func(d drawings) bool { return d[0].Line.Width > d[1].Line.Width && d[1].Line.Width > d[2].Line.Width },
		},
		"extra regions that touch": {
			fsketch(`"extraregion":[{"cells":["R1C1","R2C1"]},{"cells":["R1C2","R1C3"]}],` +
				`"text":[{"cells":["R4C4"],"value":"!"}]`),
			func(d drawings) bool { return d[4].Shape.Fill == 0xffffffff && near(d[4].Shape.Centre.X, 0.95) },
		},
		"regions that overlap": {sketch(t, `"regions":[[[0,0],[0,1]],[[0,0],[1,0]]]`), func(d drawings) bool {
			return len(d) == 6
		}},
	} {
		t.Run(name, func(t *testing.T) {
			p := read(t, c.link)
			if len(p.Drawings) == 0 || !c.holds(p.Drawings) || p.Undrawn.Any() {
				t.Fatal("it is not read as it was drawn")
			}
			if again := read(t, notation.SudokuPad(p)); len(again.Drawings) == 0 || !c.holds(again.Drawings) {
				t.Error("our link changes it")
			}
		})
	}
}

func areaOf(path []scene.Point) (area float64) {
	for i, from := range path {
		to := path[(i+1)%len(path)]
		area += (from.X*to.Y - to.X*from.Y) / 2
	}
	return math.Abs(area)
}

func TestWhatCannotBeDrawnIsNotedAndKeptInOurLink(t *testing.T) {
	const address = "https://pictures.example/map.png"
	const dot = `"center":[1,1],"width":0.5,"height":0.5,"borderColor":"#000"`
	picture, shapes := variant.Undrawn{Picture: true}, variant.Undrawn{Shapes: true}
	for name, c := range map[string]struct {
		link   string
		want   variant.Undrawn
		linked string
	}{
		"picture":              {sketch(t, `"metadata":{"bgimage":"`+address+`"}`), picture, address},
		"picture in a cage":    {sketch(t, `"cages":[{"value":"bgimage: `+address+`"}]`), picture, address},
		"picture in f-puzzles": {fsketch(`"metadata":{"bgimage":"` + address + `"}`), picture, address},
		"room for a picture": {
			sketch(t, `"metadata":{"bgimage":"`+address+`"},"underlays":[{"center":[2,2],"width":7,"height":7}]`),
			picture, `"width":7`,
		},
		"picture that is a script": {
			sketch(t, `"metadata":{"bgimage":"javascript:go()"}`), variant.Undrawn{Picture: true, Unlinked: true}, "",
		},
		"moved shape":   {sketch(t, `"overlays":[{`+dot+`,"transform":"scale(2)","onload":"go()"}]`), shapes, "scale(2)"},
		"dashed border": {sketch(t, `"overlays":[{`+dot+`,"stroke-dasharray":"3 5"}]`), shapes, "3 5"},
		"odd path":      {sketch(t, `"lines":[{"d":"M0 0a9 9 0 1164 0","color":"#000"}]`), shapes, "1164"},
		"area of many parts": {
			sketch(t, `"lines":[{"d":"`+strings.Repeat("M0 0H9V9Z", 101)+`","fill":"#000","fill-rule":"evenodd"}]`),
			shapes, "evenodd",
		},
		"far text": {sketch(t, `"overlays":[{"center":[-8,1],"text":"17"}]`), shapes, `"17"`},
		"unknown rule of SudokuMaker": {
			maker(`{"cells":` + repeated("{}", 16) + `,"constraints":[{"type":999}]}`),
			variant.Undrawn{Shapes: true, Unlinked: true}, "",
		},
	} {
		p := read(t, c.link)
		got := p.Undrawn
		if got.SCL = ""; got != c.want || !p.Unread {
			t.Errorf("%s: %+v, unread %v", name, got, p.Unread)
		}
		payload, _ := url.QueryUnescape(strings.TrimPrefix(notation.SudokuPad(p), "https://sudokupad.app/scl"))
		json, err := codec.DecompressLZ(payload)
		if err != nil || !strings.Contains(json, c.linked) || strings.Contains(json, "go()") {
			t.Errorf("%s: our link holds %s, error %v", name, json, err)
		}
	}
}

func TestAPictureMayBeWhyAClassicHasManySolutions(t *testing.T) {
	const picture = `"cage":[{"cells":[],"value":"bgimage: https://pictures.example/map.png"}]`
	p := read(t, fpuzzles(`{"size":9,"grid":`+emptyRows(9)+`,`+picture+`}`))
	if got := understand(t, p.Puzzle); !got.Unread || !got.Undrawn.Picture {
		t.Errorf("unread %v, undrawn %+v", got.Unread, got.Undrawn)
	}
}
