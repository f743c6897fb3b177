// Package form decodes and encodes the formats that hold variant puzzles. It reads what their
// fields say, and leaves drawings and prose to package recognise.
package form

import (
	"errors"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/link/internal/clue"
)

// The limits lie far above real use. A longer title, author or label is cut; the others refuse.
const (
	mostRules    = 2000
	mostDrawings = 5000
	mostPoints   = 50000 // in all lines and cages together
	longestText  = 20000
	longestName  = 200
	farthest     = 100 // cells from the grid's corner
)

// Every error of this package is one of these.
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
}

func newSource(rows, columns int) (*Source, error) {
	if min(rows, columns) < 1 || max(rows, columns) > variant.MaxSize || max(rows, columns) < 2 {
		return nil, ErrSize
	}
	p := &variant.Puzzle{Size: variant.Size{Rows: rows, Columns: columns, Highest: variant.Digit(max(rows, columns))}}
	return &Source{Position: p.Start(), Foreign: rows != columns}, nil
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
	}
}

// cover puts fog on all cells but the lit ones.
func (s *Source) cover(lit variant.Cells) {
	s.Fog, s.Foreign = true, true
	if dark := s.Cells().Minus(lit); !dark.Empty() {
		s.Drawings = append(s.Drawings, scene.Drawing{Fog: s.SceneCells(dark)})
	}
}

// finish tidies what a decoder has read, and holds it to the limits.
func (s *Source) finish() (*Source, error) {
	if len(s.Rules) > mostRules || len(s.Drawings) > mostDrawings || len(s.Text) > longestText || countPoints(s.Drawings) > mostPoints {
		return nil, ErrTooLarge
	}
	s.Title, s.Author = oneLine(s.Title), oneLine(s.Author)
	s.Text = strings.TrimSpace(printable(strings.ReplaceAll(s.Text, `\n`, "\n")))
	s.Drawings = slices.DeleteFunc(s.Drawings, isAstray)
	s.Loose = slices.DeleteFunc(s.Loose, isAstray)
	for _, d := range s.Drawings {
		if text := labelOf(d); text != nil {
			*text = cut(printable(*text))
		}
	}
	slices.SortFunc(s.Regions, byFirstCell)
	if slices.ContainsFunc(s.Regions, func(r variant.Cells) bool { return r.Len() > int(s.Highest) }) {
		s.Foreign = true
	}
	if s.Answer.Filled().Within(s.Givens.Filled()) {
		s.Answer = variant.Grid{}
	}
	for c := range s.Cells().Minus(s.Open()).All() {
		s.Marks[c], s.Notes[c] = 0, 0
	}
	return s, nil
}

func countPoints(drawings []scene.Drawing) (n int) {
	for _, d := range drawings {
		switch {
		case d.Line != nil:
			n += len(d.Line.Points)
		case d.Cage != nil:
			n += len(d.Cage.Cells)
		}
	}
	return n
}

// isAstray reports whether a drawing lies or reaches so far out that nobody sees it.
func isAstray(d scene.Drawing) bool {
	var lengths []float64
	switch {
	case d.Line != nil:
		lengths = append(lengths, d.Line.Width, d.Line.Head)
		for _, p := range d.Line.Points {
			lengths = append(lengths, p.X, p.Y)
		}
	case d.Shape != nil:
		lengths = append(lengths, d.Shape.Centre.X, d.Shape.Centre.Y, d.Shape.Width, d.Shape.Height, d.Shape.BorderWidth, d.Shape.Label.Size)
	case d.Text != nil:
		lengths = append(lengths, d.Text.Centre.X, d.Text.Centre.Y, d.Text.Label.Size)
	}
	return d.Line != nil && len(d.Line.Points) == 0 || slices.ContainsFunc(lengths, func(x float64) bool { return !(math.Abs(x) <= farthest) })
}

func labelOf(d scene.Drawing) *string {
	switch {
	case d.Shape != nil:
		return &d.Shape.Label.Text
	case d.Text != nil:
		return &d.Text.Label.Text
	case d.Cage != nil:
		return &d.Cage.Label
	}
	return nil
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || unicode.IsPrint(r):
			return r
		case unicode.IsSpace(r) && r != '\r':
			return ' '
		}
		return -1
	}, text)
}

func oneLine(text string) string { return cut(strings.Join(strings.Fields(printable(text)), " ")) }

func cut(text string) string {
	if utf8.RuneCountInString(text) > longestName {
		return string([]rune(text)[:longestName-1]) + "…"
	}
	return text
}
