package format

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/variant"
)

// UnknownRule is the error for a rule that is not read from its format. It is the rule's name there.
type UnknownRule string

func (name UnknownRule) Error() string { return "unknown rule " + string(name) }

type coachState struct {
	GridSize                                                       int
	GivenDigits, UserDigits, UserCellCandidates, UserBoxCandidates text
	GivenConstraints, Regions                                      json.RawMessage
}

type coachConstraint struct {
	Type     string
	Settings json.RawMessage
	Segments []struct {
		Cells      []int
		Parameters map[string]text
	}
}

// Coach reads the state of sudoku.coach, with its regions, cages and diagonals.
func Coach(data []byte) (*Source, error) {
	var state coachState
	if err := codec.DecodeJSON(data, &state); err != nil {
		return nil, err
	}
	side := cmp.Or(state.GridSize, 9)
	s, err := newSource(side, side)
	if err != nil {
		return nil, err
	}
	s.Regions = s.Boxes()
	err = cmp.Or(s.readCoachConstraints(state.GivenConstraints), s.readCoachRegions(state.Regions))
	if err = cmp.Or(err, s.readCoachCells(&state)); err != nil {
		return nil, err
	}
	return s.drawn()
}

func (s *Source) readCoachCells(state *coachState) error {
	givens, err := variant.ParseGrid(string(state.GivenDigits), s.Size)
	entries, badEntries := variant.ParseGrid(string(state.UserDigits), s.Size)
	marks, hasMarks := s.coachMarks(state.UserCellCandidates)
	if err != nil || state.UserDigits != "" && badEntries != nil || state.UserCellCandidates != "" && !hasMarks {
		return ErrDamaged
	}
	s.Givens, s.Marks = givens, marks
	s.Notes, _ = s.coachMarks(state.UserBoxCandidates) // They decide nothing.
	for c := range s.Open().All() {
		s.Entries[c] = entries[c]
	}
	return nil
}

// coachMarks reads a number for each cell, in which bit d stands for digit d.
func (s *Source) coachMarks(joined text) (marks variant.Marks, ok bool) {
	sets := strings.Split(string(joined), "-")
	if len(sets) != s.Rows*s.Columns {
		return marks, false
	}
	for c := range s.Cells().All() {
		set, err := strconv.ParseUint(sets[s.SceneCell(c)], 10, s.Rows+1)
		if err != nil {
			return variant.Marks{}, false
		}
		marks[c] = variant.Digits(set >> 1)
	}
	return marks, true
}

// readCoachRegions reads a region's number for each cell, or a list of cells for each region.
func (s *Source) readCoachRegions(field json.RawMessage) error {
	var numbers []int
	var lists []list[pair]
	switch {
	case !isSet(field):
		return nil
	case json.Unmarshal(field, &numbers) == nil && len(numbers) == s.Rows*s.Columns:
	case json.Unmarshal(field, &lists) == nil:
		numbers = slices.Repeat([]int{-1}, s.Rows*s.Columns)
		for region, cells := range lists {
			for _, at := range cells {
				i := 0
				for _, part := range at { // a row and a column, or the cell's number
					i = i*s.Columns + int(part)
				}
				if i >= 0 && i < len(numbers) {
					numbers[i] = region
				}
			}
		}
	}
	s.setRegions(numbers)
	isUneven := func(region variant.Cells) bool { return region.Len() != s.Rows }
	if len(s.Regions) != s.Rows || slices.ContainsFunc(s.Regions, isUneven) {
		return UnknownRule("jigsaw")
	}
	return nil
}

func (s *Source) readCoachConstraints(field json.RawMessage) error {
	var constraints []coachConstraint
	if isSet(field) && json.Unmarshal(field, &constraints) != nil {
		var byName map[string]json.RawMessage
		_ = json.Unmarshal(field, &byName) // Without a name it is refused all the same.
		maps.DeleteFunc(byName, func(_ string, value json.RawMessage) bool { return !isSet(value) })
		return UnknownRule(cmp.Or(slices.Sorted(maps.Keys(byName))...))
	}
	for _, c := range constraints {
		switch {
		case isSet(c.Settings):
			return UnknownRule(c.Type)
		case c.Type == "diagonalPositive" || c.Type == "diagonalNegative":
			s.add(clue.Diagonal(s.Size, c.Type == "diagonalPositive"))
		case c.Type != "cage":
			return UnknownRule(c.Type)
		default:
			s.readCoachCages(c)
		}
	}
	return nil
}

func (s *Source) readCoachCages(c coachConstraint) {
	for _, cage := range c.Segments {
		sum, isNumber := cage.Parameters["sum"].whole()
		for name, value := range cage.Parameters {
			s.Foreign = s.Foreign || value != "" && (name != "sum" || !isNumber)
		}
		s.add(variant.Rule{ID: variant.Killer, Cells: s.makerCells(cage.Cells), Value: sum})
	}
}
