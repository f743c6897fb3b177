// Package format decodes and encodes the formats that hold variant puzzles. It reads what their
// fields say, and leaves drawings and prose to package recognise.
package format

import (
	"errors"
	"slices"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Every error of this package is one of these, or an UnknownRule.
var (
	ErrDamaged  = codec.ErrDamaged
	ErrTooLarge = codec.ErrTooLarge
	ErrSize     = errors.New("the grid is too large or too small")
	ErrSeed     = errors.New("a seed holds no puzzle")
)

// Source is what a format holds. Its Rules are those of its fields.
type Source struct {
	variant.Position
	// Loose are the drawings that no field accounts for.
	Loose []scene.Drawing
	// Foreign is set if it holds something that no Rule can say.
	Foreign bool
	// forLinks collects what Undrawn.SCL will hold.
	forLinks sclPuzzle
}

func newSource(rows, columns int) (*Source, error) {
	if min(rows, columns) < 1 || max(rows, columns) > variant.MaxSize || max(rows, columns) < 2 {
		return nil, ErrSize
	}
	p := &variant.Puzzle{Size: variant.Size{Rows: rows, Columns: columns, Highest: variant.Digit(max(rows, columns))}}
	return &Source{Position: p.Start()}, nil
}

// IsSudoku reports whether the grid is square, with a digit for each row, and no region too large for them.
func (s *Source) IsSudoku() bool {
	isTooLarge := func(region variant.Cells) bool { return region.Len() > s.Rows }
	return s.Size == variant.Square(s.Rows) && !slices.ContainsFunc(s.Regions, isTooLarge)
}

// add takes a rule if it makes sense.
func (s *Source) add(rule variant.Rule) {
	if clue.Fits(s.Size, rule) {
		s.Rules = append(s.Rules, rule)
	} else {
		s.Foreign = true
	}
}

// addLoose takes a drawing that may stand for a rule.
func (s *Source) addLoose(d scene.Drawing) {
	s.Loose, s.Drawings = append(s.Loose, d), append(s.Drawings, d)
}

// put takes a cell's value. One that is no digit of this grid is drawn as text.
func (s *Source) put(c variant.Cell, value text, given bool) {
	d, ok := value.digit(s.Highest)
	switch {
	case !ok && given:
		s.Foreign = true
		s.Drawings = append(s.Drawings, label(clue.SpotOf(c).Centre(), string(value), 0.7))
	case given:
		s.Givens[c] = d
	default:
		s.Entries[c] = d
	}
}

func label(at scene.Point, text string, size float64) scene.Drawing {
	return scene.Drawing{Over: true, Text: &scene.Text{Centre: at, Label: scene.Label{Text: text, Size: size}}}
}

// setRegions takes a region's number for each cell, row by row. A negative one means none.
func (s *Source) setRegions(numbers []int) {
	byNumber := map[int]variant.Cells{}
	for i, c := range slices.Collect(s.Cells().All()) {
		if i < len(numbers) && numbers[i] >= 0 {
			byNumber[numbers[i]] = byNumber[numbers[i]].With(c)
		}
	}
	s.Regions = nil
	for _, region := range byNumber {
		s.Regions = append(s.Regions, region)
	}
	slices.SortFunc(s.Regions, byFirstCell)
}

func byFirstCell(a, b variant.Cells) int { return int(a.First()) - int(b.First()) }

// setAnswer takes a value for each cell, row by row. It leaves out those that are no digits.
func (s *Source) setAnswer(values []text) {
	if len(values) != s.Rows*s.Columns {
		return
	}
	for i, c := range slices.Collect(s.Cells().All()) {
		s.Answer[c], _ = values[i].digit(s.Highest)
		if s.Answer[c] == 0 && strings.Trim(string(values[i]), "0. ") != "" {
			s.Unchecked = s.Unchecked.With(c)
		}
	}
}

// finish tidies what a decoder has read, and holds it to the limits.
func (s *Source) finish() (*Source, error) {
	s.Title, s.Author = oneLine(s.Title), oneLine(s.Author)
	s.Text = strings.TrimSpace(printable(strings.ReplaceAll(s.Text, `\n`, "\n")))
	s.Drawings = slices.DeleteFunc(s.Drawings, isAstray)
	s.Loose = slices.DeleteFunc(s.Loose, isAstray)
	for _, d := range s.Drawings {
		if text := labelOf(d); text != nil {
			*text = cut(printable(strings.Map(plainSign, *text)))
		}
	}
	s.finishUndrawn()
	if s.isTooLarge() {
		return nil, ErrTooLarge
	}
	slices.SortFunc(s.Regions, byFirstCell)
	if s.Answer.Filled().Within(s.Givens.Filled()) {
		s.Answer, s.Unchecked = variant.Grid{}, variant.Cells{}
	}
	for c := range s.Cells().Minus(s.Open()).All() {
		s.Marks[c], s.Notes[c] = 0, 0
	}
	return s, nil
}
