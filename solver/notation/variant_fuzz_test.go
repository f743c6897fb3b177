package notation

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/variant"
)

// checkWritable fails unless a position can be drawn, stored, and written as a link that reads again.
func checkWritable(t *testing.T, p variant.Position) {
	s := p.Scene()
	if err := s.Check(); err != nil {
		t.Fatal(err)
	}
	if _, err := json.Marshal(p.Puzzle); err != nil {
		t.Fatal(err)
	}
	for again, err := range Read(strings.NewReader(SudokuPad(p))) {
		if err != nil && !strings.Contains(err.Error(), "too large") || err == nil && again.Position().Digits().Filled().Len() < p.Digits().Filled().Len() && !p.Unread {
			t.Fatalf("its link is read with %v", err)
		}
	}
}

// fuzzForm works on the unpacked text, where a changed byte still means something.
func fuzzForm(f *testing.F, decode func([]byte) (*format.Source, error), seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := decode(data); err == nil {
			checkWritable(t, interpret(s))
		}
	})
}

const fuzzProse = "Thermos rise, arrows sum. Green renban, grey region sum and between lines. Kropki, XV, all given. Odd circles, grey clones, sandwich, little killer, quads."

func FuzzFPuzzles(f *testing.F) {
	const grid = `{"grid":[[{"value":1,"given":true},{"region":null},{"c":"#aaa"}],[{"givenPencilMarks":[1]},{"value":2},{}],[{},{},{"region":1}]],`
	fuzzForm(f, format.FPuzzles,
		grid+`"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R2C2"]]}],"littlekillersum":[{"cell":"R0C1","direction":"DR","value":"3"}],"negative":["xv"],"diagonal+":true,`+
			`"quadruple":[{"cells":["R1C1","R1C2"],"values":[1]}],"rowindexer":[{"cells":["R1C1"]}],"clone":[{"cells":["R1C1"],"cloneCells":["R2C2"]}],"xsum":[{"cell":"R4C1","value":"?"}]}`,
		grid+`"ruleset":"`+fuzzProse+`","solution":[1,2,3,2,3,1,3,1,2],"palindrome":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C1","R3C3"]],"outlineC":"#0f0","width":0.3}],`+
			`"circle":[{"cells":["R1C1","R1C2"],"baseC":"#000","width":0.3,"height":0.3}],"text":[{"cells":["R0C1"],"value":"2"}],"cage":[{"cells":["R1C1"],"value":"a"}]}`,
		grid+`"fogofwar":["R1C1"],"whispers":[{"lines":[["R1C1","R1C2"]],"value":"2"}],"minimum":[{"cell":"R2C2"}],"killercage":[{"cells":["R1C1"],"value":"1"}]}`,
	)
}

func FuzzSCL(f *testing.F) {
	const grid = `{ce:[[{v:1},,,],[,,,{pencilMarks:['a',2]}],[,,,],[,,,]],re:[[[0,0],[0,1],[1,0],[1,1]]],`
	fuzzForm(f, format.SCL,
		grid+`metadata:{rules:'`+fuzzProse+`'},l:[{wp:[[0.5,0.5],[0.5,2.5]],c:CFCFCF,th:9},{wp:[[1.5,1.5],[0.5,1.5]],c:CFCFCF,th:9},{wp:[[0,0],[4,4]],c:'blue',th:1},`+
			`{d2:'M96 96q0 32 0 64a9 9 0 1 0 5 5H3z',c:'#0f0',th:9}],a:[{wp:[[3.5,0.8],[3.5,2.3]],c:#0,th:2},{wp:[[-0.3,0.7],[0,1]],c:#0,th:2}],`+
			`u:[{ct:[0.5,0.5],w:0.8,h:0.8,r:t,c2:CFCFCF},{ct:[2.5,2.5],w:1,h:1,c2:'rgb(9,9,9)'}],`+
			`o:[{ct:[3.5,0.5],w:0.7,h:0.7,r:t,c1:#0},{ct:[-0.5,0.5],te:4},{ct:[2.5,-0.5],te:2},{ct:[1,2.5],te:'X'},{ct:[2,2],w:0.6,h:0.6,r:t,c1:#0,te:12},{ct:[2.5,3],w:0.3,h:0.3,r:t,c2:#0}]}`,
		grid+`ca:[{v:'solution: 1234341221434321'},{ce:[[0,0],[1,2]],hidden:t,unique:t},{ce:[[3,3]],v:1},{ce:[[2,2]],v:'foglight'}]}`,
	)
}

func FuzzSudokuMaker(f *testing.F) {
	const grid = `{"puzzle":{"size":3,"maxDigit":3,"cells":[{"given":true,"value":1},{},{},{},{},{},{},{},{}],"constraints":[{"type":1,"regions":[0,0,0,1,1,1,2,2,-1]},`
	fuzzForm(f, format.SudokuMaker,
		grid+`{"type":10},{"type":201,"clues":[{"value":2,"edge":4}],"negative":[2]},{"type":303,"clues":[{"corner":5,"digits":[1]}]},{"type":600,"cells":[1]},`+
			`{"type":408,"bulbsWithArrows":[{"bulbCells":[0],"arrows":[[0,1]]}]},{"type":500,"clues":[{"value":2,"outerCell":1,"diagonal":-1}]},{"type":302,"groups":[[0,4]]}]}}`,
		grid+`{"type":401,"lines":[[0,1]],"style":{"color":"#0f0"}},{"type":2000,"lines":[[{"x":0.5,"y":0.5},{"x":1.5,"y":1.5}]]},{"type":2001,"cages":[{"cells":[2],"value":"a"}]},`+
			`{"type":2002,"params":[{"type":"ellipse","rx":0.4,"ry":0.4,"fill":"#ccc"},{"type":"arrow","length":1}],"symbols":[[0.5,0.5],[1,1,1]]}],"comment":"`+fuzzProse+`"}}`,
	)
}

// FuzzText covers Solo, the killer codes, pasted grids, and finding links.
func FuzzText(f *testing.F) {
	for _, seed := range []string{
		"2x2xk:p,__a_aa___a_a__aaa,3a7a4_6c5a7a8b", "4j:1o,ca_b_aa_a_b_a", "3x3:d:k:" + strings.Repeat("2561:3:", 40) + "4:", strings.Repeat("A<<Z<<^^^", 9),
		"sudokuwiki.org/killersudoku.htm?bd=" + strings.Repeat("1", 81) + ",45" + strings.Repeat("00", 80), "SumoCueV1" + strings.Repeat("=0J1", 81),
		"1..4.4..2..3..2.", "1 . | . 4\n. 4 | . .\n--+--\n2 . | . 3\n. . | 2 .", "[a](https://sudokupad.app/sclN4Ig%2B) f-puzzles.com/?load=N4 sudokupad.app/a",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for p, err := range Read(strings.NewReader(text)) {
			if err == nil {
				checkWritable(t, p.Position())
			}
		}
	})
}
