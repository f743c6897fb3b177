package format

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/variant"
)

type sclPuzzle struct {
	Cells         [][]sclCell         `json:"cells"`
	Regions       list[list[pair]]    `json:"regions"`
	Cages         list[sclCage]       `json:"cages,omitempty"`
	Lines         list[sclLine]       `json:"lines,omitempty"`
	Arrows        list[sclLine]       `json:"arrows,omitempty"`
	Underlays     list[sclShape]      `json:"underlays,omitempty"`
	Overlays      list[sclShape]      `json:"overlays,omitempty"`
	Metadata      sclMetadata         `json:"metadata"`
	Foglight      *list[pair]         `json:"foglight,omitempty"`
	Triggereffect list[triggerEffect] `json:"triggereffect,omitempty"`
	Title         text                `json:"title,omitempty"`
	Author        text                `json:"author,omitempty"`
	Rules         list[text]          `json:"rules,omitempty"`
	Solution      list[text]          `json:"solution,omitempty"`
}

type sclCell struct {
	Value       text       `json:"value,omitempty"`
	Given       *flag      `json:"given,omitempty"`
	CentreMarks list[text] `json:"centremarks,omitempty"`
	PencilMarks list[text] `json:"pencilMarks,omitempty"`
}

type sclCage struct {
	Cells       list[pair] `json:"cells"`
	Value       text       `json:"value,omitempty"`
	CageValue   text       `json:"cageValue,omitempty"` // as in "r1c1=5"
	Sum         text       `json:"sum,omitempty"`
	Unique      *flag      `json:"unique,omitempty"`
	Hidden      flag       `json:"hidden,omitempty"`
	Style       text       `json:"style,omitempty"`
	OutlineC    text       `json:"outlineC,omitempty"`
	BorderColor text       `json:"borderColor,omitempty"`
	FontC       text       `json:"fontC,omitempty"`
	TextColor   text       `json:"textColor,omitempty"`
}

func (c sclCage) label() text {
	placed := string(c.CageValue)
	return cmp.Or(c.Value, text(placed[strings.IndexAny(placed, ":=")+1:]), c.Sum)
}

type sclMetadata struct {
	Title      text            `json:"title,omitempty"`
	Author     text            `json:"author,omitempty"`
	Rules      json.RawMessage `json:"rules,omitempty"`
	Solution   text            `json:"solution,omitempty"`
	AntiKnight flag            `json:"antiknight,omitempty"`
	AntiKing   flag            `json:"antiking,omitempty"`
	NoRowCol   flag            `json:"norowcol,omitempty"`
	sclPicture
}

// A pair is a row and a column.
type pair = list[number]

// SCL reads SudokuPad's own JSON, plain or shortened.
func SCL(data []byte) (*Source, error) {
	var p sclPuzzle
	if err := codec.DecodeJSON(codec.ExpandSCL(string(data)), &p); err != nil {
		return nil, err
	}
	if len(p.Cells) == 0 {
		return nil, ErrDamaged
	}
	if len(p.Cages) > mostRules || len(p.Lines)+len(p.Arrows)+len(p.Underlays)+len(p.Overlays) > mostDrawings {
		return nil, ErrTooLarge
	}
	s, err := newSource(len(p.Cells), len(slices.MaxFunc(p.Cells, func(a, b []sclCell) int { return len(a) - len(b) })))
	if err != nil {
		return nil, err
	}
	s.Highest = max(s.Highest, 9) // until fitHighest has seen the digits
	s.readSCLRegions(p.Regions)
	s.readSCLMetadata(&p)
	lit, hasFog := s.readSCLLayers(&p)
	s.readSCLCells(p.Cells)
	s.fitHighest()
	if p.Foglight != nil {
		lit = lit.Or(s.sclCells(*p.Foglight))
	}
	if hasFog || p.Foglight != nil || len(p.Triggereffect) > 0 {
		s.cover(lit, p.Triggereffect)
	}
	return s.finish()
}

func (s *Source) readSCLRegions(regions []list[pair]) {
	var taken variant.Cells
	for _, region := range regions {
		cells := s.sclCells(region)
		switch {
		case cells.Empty() || slices.Contains(s.Regions, cells) || cells == s.Cells():
		case cells.And(taken).Empty():
			s.Regions, taken = append(s.Regions, cells), taken.Or(cells)
		default:
			s.Foreign = true
			s.Drawings = append(s.Drawings, borderOf(cells)...)
		}
	}
}

func (s *Source) readSCLMetadata(p *sclPuzzle) {
	s.Title, s.Author = string(cmp.Or(p.Metadata.Title, p.Title)), string(cmp.Or(p.Metadata.Author, p.Author))
	s.forLinks.Metadata.sclPicture = p.Metadata.sclPicture
	var rules list[text]
	if json.Unmarshal(p.Metadata.Rules, &rules) != nil {
		rules = p.Rules
	}
	var lines []string
	for _, line := range rules {
		lines = append(lines, string(line))
	}
	s.Text = strings.Join(lines, "\n")
	s.setAnswer(signs(p.Solution))
	s.setAnswer(signs([]text{p.Metadata.Solution}))
	if p.Metadata.AntiKnight {
		s.add(variant.Rule{ID: variant.AntiKnight})
	}
	if p.Metadata.AntiKing {
		s.add(variant.Rule{ID: variant.AntiKing})
	}
	s.Foreign = s.Foreign || bool(p.Metadata.NoRowCol)
}

func (s *Source) readSCLCells(rows [][]sclCell) {
	for row, cells := range rows {
		for column, cell := range cells {
			c := variant.CellAt(row, column)
			s.put(c, text(strings.TrimSpace(string(cell.Value))), cell.Given == nil || bool(*cell.Given))
			for _, mark := range cell.CentreMarks {
				d, _ := mark.digit(s.Highest)
				s.Marks[c] |= d.Set()
			}
			for _, mark := range cell.PencilMarks {
				d, ok := mark.digit(s.Highest)
				s.Notes[c] |= d.Set()
				if at := clue.SpotOf(c).Centre(); !ok && strings.TrimSpace(string(mark)) != "" {
					at.X, at.Y = at.X-0.3, at.Y-0.3
					s.addLoose(label(at, string(mark), 0.28))
				}
			}
		}
	}
}

// fitHighest finds the highest digit, which the format does not tell. A grid may have padding
// round its regions, or more digits than rows.
func (s *Source) fitHighest() {
	side := max(s.Rows, s.Columns)
	highest := side
	if side > 9 {
		full := func(r variant.Cells) bool { return r.Len() == side }
		if !slices.ContainsFunc(s.Regions, full) {
			highest = 9
		}
	}
	digits := s.Digits()
	// The answer's own highest digit would tell which digits it does without.
	if seen := int(max(slices.Max(digits[:]), slices.Max(s.Answer[:]))); seen > highest {
		highest = max(side, 9)
	}
	s.Highest = variant.Digit(highest)
	for c := range s.Marks {
		s.Marks[c], s.Notes[c] = s.Marks[c]&s.AllDigits(), s.Notes[c]&s.AllDigits()
	}
}

func (s *Source) sclCells(pairs []pair) (cells variant.Cells) {
	for _, p := range pairs {
		if len(p) != 2 {
			continue
		}
		if at := (clue.Spot{Row: int(p[0]), Column: int(p[1])}); at.In(s.Size) {
			cells = cells.With(at.Cell())
		}
	}
	return cells
}

func (s *Source) readSCLCages(cages []sclCage) (lit variant.Cells, hasFog bool) {
	var unseen []variant.Cells
	for _, cage := range cages {
		cells := s.sclCells(cage.Cells)
		outline, font := cmp.Or(cage.OutlineC, cage.BorderColor), cmp.Or(cage.FontC, cage.TextColor)
		drawn := s.cageOf(cells, cage.label(), outline, font)
		switch {
		case isFogLight(cage.Value):
			lit, hasFog = lit.Or(cells).Or(s.namedCells(cage.Value)), true
		case s.readNote(cage.Value) || cells.Empty():
		case bool(cage.Hidden) || cage.Style == "hidden" || drawn.Colour == noOutline:
			if cage.Unique != nil && *cage.Unique {
				unseen = append(unseen, cells)
			}
			if !cage.Hidden && cage.Value+cage.CageValue != "" {
				s.addCornerLabel(cells.First(), drawn)
			}
		default:
			drawn.Repeats = cage.Unique != nil && !bool(*cage.Unique)
			s.addCage(cells, drawn)
			if cage.Style == "box" {
				s.Drawings = append(s.Drawings, borderOf(cells)...)
			}
		}
	}
	s.addUnseen(unseen)
	return lit, hasFog
}

// addUnseen takes the groups of different digits that a setter gave to SudokuPad's checker alone.
func (s *Source) addUnseen(groups []variant.Cells) {
	known := s.Houses()
	places := clue.BoxPlaces(s.Size)
	isMissing := func(place variant.Cells) bool { return !slices.Contains(groups, place) }
	if len(places) > 0 && !slices.ContainsFunc(places, isMissing) {
		s.add(variant.Rule{ID: variant.Disjoint})
		known = append(known, places...)
	}
	for _, group := range groups {
		if slices.ContainsFunc(known, group.Within) {
			continue
		}
		rule := variant.Rule{ID: variant.ExtraRegion, Cells: slices.Collect(group.All())}
		for _, rising := range []bool{true, false} {
			if diagonal := clue.Diagonal(s.Size, rising); variant.CellsOf(diagonal.Cells...) == group {
				rule = diagonal
			}
		}
		s.add(rule)
		known = append(known, group)
	}
}
