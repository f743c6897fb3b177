package scene

import "testing"

func TestFogKeepsWhatIsInSightAndTheLookOfTheRest(t *testing.T) {
	const red = 0xff0000ff
	line := Line{Points: []Point{{0.5, 0.5}, {3.5, 0.5}}, Colour: red, Width: 0.1, Dashes: []float64{0.1, 0.1}}
	cage := Cage{Cells: []Cell{0, 1}, Label: "7", LabelColour: red}
	drawings := []Drawing{{InSight: true, Line: &line}, {Line: &line}, {Cage: &cage}}
	shown := Uncovered(drawings, Size{Rows: 4, Columns: 4, Highest: 4}, []Cell{1, 2, 3})
	if len(shown) != 3 {
		t.Fatalf("%d drawings show", len(shown))
	}
	if whole, cut := shown[0].Line, shown[1].Line; whole.Points[1].X != 3.5 || cut.Points[1].X > 1.1 {
		t.Errorf("the lines end at %v and %v", whole.Points[1], cut.Points[1])
	}
	if len(shown[1].Line.Dashes) != 2 || shown[2].Cage.LabelColour != red {
		t.Errorf("their look is lost: %+v, %+v", shown[1].Line, shown[2].Cage)
	}
}
