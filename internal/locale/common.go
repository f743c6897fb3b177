package locale

import "example.com/sudokubot/solver/grid"

// What any command may have to say.
const (
	Busy        Phrase = "common.busy"
	Fault       Phrase = "common.fault"
	Unavailable Phrase = "common.unavailable"
	Outdated    Phrase = "common.outdated"
)

// House names a house, as in "row 4".
func (v Voice) House(h grid.House) string {
	return v.Say("common.house."+h.Kind().String(), Vars{"Number": h.Index() + 1})
}

// Cells lists cells, as in "r1c2, r1c3 and r4c7".
func (v Voice) Cells(cells grid.Cells) string {
	var names []string
	for c := range cells.All() {
		names = append(names, c.String())
	}
	return v.List(names)
}
