package scene

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
)

func TestASceneSurvivesJSON(t *testing.T) {
	s := Scene{
		Size: Size{1, 2, 2}, Givens: []Digit{2, 0}, Candidates: []Digits{0, 3},
		Drawings: []Drawing{{Over: true, Line: &Line{Points: []Point{{0.5, -1}}, Colour: 0x67f067ff}}},
		Styles:   []Style{{Candidate{1, 2}, Removed}},
	}
	const want = `{"size":{"rows":1,"columns":2,"highest":2},` +
		`"drawings":[{"over":true,"line":{"points":[{"x":0.5,"y":-1}],"colour":"#67f067ff"}}],` +
		`"givens":[2,0],"candidates":[0,3],"styles":[{"cell":1,"digit":2,"role":"removed"}]}`
	data, err := json.Marshal(s)
	if err != nil || string(data) != want {
		t.Fatalf("got %s, %v", data, err)
	}
	var back Scene
	if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back, s) {
		t.Errorf("got %+v, %v", back, err)
	}
}

func TestColours(t *testing.T) {
	for text, want := range map[string]Colour{"#f0a": 0xff00aaff, "f0a8": 0xff00aa88, "#2ECBFF": 0x2ecbffff, "red": 0, "#12345": 0, "": 0} {
		var got Colour
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %08x, %v", text, got, err)
		}
	}
}

func TestCheckRefusesWhatDoesNotFit(t *testing.T) {
	for name, spoil := range map[string]func(*Scene){
		"rows":      func(s *Scene) { s.Size.Rows = 25 },
		"highest":   func(s *Scene) { s.Size.Highest = 17 },
		"length":    func(s *Scene) { s.Notes = make([]Digits, 3) },
		"digit":     func(s *Scene) { s.Givens = slices.Repeat([]Digit{5}, 16) },
		"region":    func(s *Scene) { s.Regions[0][0] = 16 },
		"cage":      func(s *Scene) { s.Drawings = []Drawing{{Cage: &Cage{Cells: []Cell{-1}}}} },
		"fog":       func(s *Scene) { s.Drawings = []Drawing{{Fog: []Cell{16}}} },
		"highlight": func(s *Scene) { s.Highlights = []Highlight{{Focus, []Cell{16}}} },
		"style":     func(s *Scene) { s.Styles = []Style{{Role: Placed}} },
		"link":      func(s *Scene) { s.Links = []Link{{From: Candidate{0, 1}, To: Candidate{16, 1}}} },
	} {
		s := Scene{Size: Size{Rows: 4, Columns: 4, Highest: 4}, Regions: [][]Cell{{0, 1, 4, 5}}}
		if err := s.Check(); err != nil {
			t.Fatal(err)
		}
		spoil(&s)
		if s.Check() == nil {
			t.Errorf("a bad %s passed", name)
		}
	}
}
