package format

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

type fpuzzle struct {
	Grid                   [][]fcell
	Title, Author, Ruleset text
	Solution, Negative     list[text]
	Fogofwar, Foglight     list[fspot]
	Triggereffect          list[triggerEffect]
	Metadata               list[sclPicture]
}

type fcell struct {
	Value             numeral         `json:"value,omitempty"`
	Given             flag            `json:"given,omitempty"`
	Entered           flag            `json:"entered,omitempty"` // our own key: a player's digit, though given
	Region            json.RawMessage `json:"region,omitempty"`
	CenterPencilMarks list[numeral]   `json:"centerPencilMarks,omitempty"`
	CornerPencilMarks list[numeral]   `json:"cornerPencilMarks,omitempty"`
	GivenPencilMarks  list[numeral]   `json:"givenPencilMarks,omitempty"`
	C                 text            `json:"c,omitempty"`
	CArray            list[text]      `json:"cArray,omitempty"`
}

// An fitem is one entry of any list of clues or drawings.
type fitem struct {
	Cell       *fspot        `json:"cell,omitempty"`
	Cells      []fspot       `json:"cells,omitempty"`
	CloneCells []fspot       `json:"cloneCells,omitempty"`
	Lines      [][]fspot     `json:"lines,omitempty"`
	Direction  text          `json:"direction,omitempty"`
	Value      text          `json:"value,omitempty"`
	Values     list[numeral] `json:"values,omitempty"`

	BaseC           text   `json:"baseC,omitempty"`
	OutlineC        text   `json:"outlineC,omitempty"`
	FontC           text   `json:"fontC,omitempty"`
	Width           number `json:"width,omitempty"`
	Height          number `json:"height,omitempty"`
	Size            number `json:"size,omitempty"`
	Angle           number `json:"angle,omitempty"`
	FromConstraint  text   `json:"fromConstraint,omitempty"`
	IsNewConstraint flag   `json:"isNewConstraint,omitempty"`
}

// An fspot is written "R1C1". Row and column 0 lie outside the grid.
type fspot clue.Spot

func (f *fspot) UnmarshalText(name []byte) error {
	rowText, columnText, _ := strings.Cut(strings.TrimPrefix(strings.ToUpper(string(name)), "R"), "C")
	row, rowErr := strconv.ParseInt(rowText, 10, 8)
	column, columnErr := strconv.ParseInt(columnText, 10, 8)
	*f = fspot{int(row) - 1, int(column) - 1}
	return cmp.Or(rowErr, columnErr)
}

func (f fspot) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "R%dC%d", f.Row+1, f.Column+1), nil
}

// The fields that are true or false, and the lists of clues, with the rule of each.
var (
	fflags = map[string]variant.RuleID{
		"antiknight": variant.AntiKnight, "antiking": variant.AntiKing,
		"disjointgroups": variant.Disjoint, "nonconsecutive": variant.NonConsecutive,
	}
	flists = map[string]variant.RuleID{
		"killercage": variant.Killer, "extraregion": variant.ExtraRegion, "thermometer": variant.Thermo,
		"slowthermometer": variant.SlowThermo, "arrow": variant.Arrow, "doublearrow": variant.DoubleArrow,
		"difference": variant.Difference, "ratio": variant.Ratio, "xv": variant.XV,
		"littlekillersum": variant.LittleKiller, "sandwichsum": variant.Sandwich, "xsum": variant.XSum,
		"skyscraper": variant.Skyscraper, "quadruple": variant.Quadruple, "odd": variant.Odd,
		"even": variant.Even, "minimum": variant.Minimum, "maximum": variant.Maximum,
		"palindrome": variant.Palindrome, "betweenline": variant.Between, "lockout": variant.Lockout,
		"renban": variant.Renban, "whispers": variant.Whisper, "regionsumline": variant.RegionSum,
		"entropicline": variant.Entropic, "modularline": variant.Modular, "parityline": variant.Parity,
		"zipperline": variant.Zipper, "nabner": variant.Nabner, "clone": variant.Clone,
		"rowindexer": variant.Indexing, "columnindexer": variant.Indexing, "boxindexer": variant.Indexing,
	}
	fcosmetics = []string{"line", "rectangle", "circle", "cage", "text"} // in the order of painting
	// fplain are the other fields that are known.
	fplain = []string{
		"size", "grid", "title", "author", "ruleset", "solution", "negative", "diagonal+", "diagonal-",
		"fogofwar", "foglight", "disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage",
	}
)

// FPuzzles reads the JSON of f-puzzles.
func FPuzzles(data []byte) (*Source, error) {
	var f fpuzzle
	var fields map[string]json.RawMessage
	if err := cmp.Or(codec.DecodeJSON(data, &fields), codec.DecodeJSON(data, &f)); err != nil {
		return nil, err
	}
	if len(f.Grid) == 0 || slices.ContainsFunc(f.Grid, func(row []fcell) bool { return len(row) != len(f.Grid) }) {
		return nil, ErrDamaged
	}
	s, err := newSource(len(f.Grid), len(f.Grid))
	if err != nil {
		return nil, err
	}
	s.Title, s.Author, s.Text = string(f.Title), string(f.Author), string(f.Ruleset)
	s.setAnswer(signs(f.Solution))
	s.forLinks.Metadata.sclPicture = cmp.Or(f.Metadata...)
	s.readFCells(slices.Concat(f.Grid...))
	items, err := s.readFFields(fields)
	if err != nil {
		return nil, err
	}
	s.readFNegatives(f.Negative)
	if s.isTooLarge() || len(items["line"]) > mostDrawings {
		return nil, ErrTooLarge
	}
	s.drawFPuzzle(items, f)
	return s.finish()
}

func (s *Source) readFCells(cells []fcell) {
	boxes := s.Boxes()
	var regions []int
	for i, c := range slices.Collect(s.Cells().All()) {
		cell := cells[i]
		s.put(c, text(cell.Value), bool(cell.Given && !cell.Entered))
		s.Marks[c] = digitsOf(cell.CenterPencilMarks, s.Highest)
		s.Notes[c] = digitsOf(cell.CornerPencilMarks, s.Highest)
		if allowed := digitsOf(cell.GivenPencilMarks, s.Highest); allowed != 0 && !cell.Given {
			digits := slices.Collect(allowed.All())
			s.add(variant.Rule{ID: variant.Pencilmarks, Cells: []variant.Cell{c}, Digits: digits})
		}
		region, ok := text(strings.Trim(string(cell.Region), `"`)).whole()
		switch {
		case cell.Region == nil:
			region = slices.IndexFunc(boxes, func(box variant.Cells) bool { return box.Has(c) })
		case !ok:
			region = -1
		}
		regions = append(regions, region)
		if fill := cmp.Or(append(cell.CArray, cell.C)...).colour(0); fill != 0 && fill != clue.White {
			shape := scene.Shape{Centre: clue.SpotOf(c).Centre(), Width: 1, Height: 1, Fill: faint(fill)}
			s.addLoose(scene.Drawing{Shape: &shape})
		}
	}
	s.setRegions(regions)
}

// readFFields reads the rules, and returns the cosmetic lists by their names.
func (s *Source) readFFields(fields map[string]json.RawMessage) (map[string][]fitem, error) {
	cosmetics := map[string][]fitem{}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		switch {
		case !isSet(fields[name]):
		case name == "diagonal+" || name == "diagonal-":
			s.add(clue.Diagonal(s.Size, name == "diagonal+"))
		case fflags[name] != "":
			s.add(variant.Rule{ID: fflags[name]})
		case flists[name] != "" || slices.Contains(fcosmetics, name):
			var items []fitem
			if json.Unmarshal(fields[name], &items) != nil {
				return nil, ErrDamaged
			}
			if flists[name] == "" {
				cosmetics[name] = append(cosmetics[name], items...)
				continue
			}
			for _, item := range items {
				s.readFClue(name, item, cosmetics)
			}
		case !slices.Contains(fplain, name):
			s.Foreign = true
		}
	}
	return cosmetics, nil
}

func (s *Source) readFClue(field string, item fitem, cosmetics map[string][]fitem) {
	rule := variant.Rule{ID: flists[field]}
	value, isNumber := item.Value.whole()
	switch rule.ID {
	case variant.LittleKiller, variant.Sandwich, variant.XSum, variant.Skyscraper:
		s.readFOutside(rule.ID, item)
		return
	case variant.Killer:
		if !isNumber && item.Value != "" {
			cosmetics["cage"] = append(cosmetics["cage"], item)
			return
		}
		if isNumber && value == 0 { // To a rule that is no sum, but the setter's words may give it a meaning.
			zero := s.cageOf(variant.CellsOf(s.fcells(item.Cells)...), item.Value, "none", "")
			s.Drawings = append(s.Drawings, scene.Drawing{Over: true, Cage: zero})
		}
		rule.Value = value
	case variant.Difference:
		rule.Value = cmp.Or(value, 1)
	case variant.Ratio:
		rule.Value = cmp.Or(value, 2)
	case variant.XV:
		rule.Value = map[string]int{"V": 5, "X": 10, "XV": 15}[strings.ToUpper(string(item.Value))] + value
		if item.Value == "" {
			return
		}
	case variant.Whisper:
		rule.Value = cmp.Or(value, (s.Rows+1)/2)
	case variant.Lockout:
		rule.Value = cmp.Or(value, s.Rows/2)
	case variant.Quadruple:
		for _, value := range item.Values {
			d, _ := text(value).digit(s.Highest)
			rule.Digits = append(rule.Digits, d)
		}
	}
	if item.Cell != nil {
		item.Cells = []fspot{*item.Cell}
	}
	cells := s.fcells(slices.Concat(item.Cells, item.CloneCells))
	switch {
	case rule.ID == variant.Arrow:
		s.readFArrow(cells, item.Lines)
	case rule.ID == variant.Indexing:
		for _, c := range cells {
			s.add(clue.Indexer(c, s.indexedHouse(field, c)))
		}
	case len(item.Lines) > 0:
		for _, line := range item.Lines {
			rule.Cells = s.fcells(line)
			s.add(rule)
		}
	case rule.ID == variant.Quadruple && len(rule.Digits) == 0:
		circle := fitem{Cells: item.Cells, Width: 0.66, Height: 0.66, BaseC: "#fff", OutlineC: "#000"}
		cosmetics["circle"] = append(cosmetics["circle"], circle)
	default:
		rule.Cells = cells
		s.add(rule)
	}
}

func (s *Source) indexedHouse(field string, c variant.Cell) variant.Cells {
	switch field {
	case "rowindexer":
		return s.Column(c.Column())
	case "columnindexer":
		return s.Row(c.Row())
	}
	boxes := s.Boxes()
	return boxes[slices.IndexFunc(boxes, func(box variant.Cells) bool { return box.Has(c) })]
}

func (s *Source) readFArrow(bulb []variant.Cell, lines [][]fspot) {
	if len(bulb) > clue.LongestPill {
		s.Foreign = true
		return
	}
	slices.Sort(bulb)
	lines = slices.DeleteFunc(lines, func(line []fspot) bool { return len(line) < 2 })
	for _, line := range lines {
		s.add(variant.Rule{ID: variant.Arrow, Cells: slices.Concat(bulb, s.fcells(line[1:])), Value: len(bulb)})
	}
	if len(lines) == 0 && len(bulb) > 0 {
		first, last := clue.SpotOf(bulb[0]).Centre(), clue.SpotOf(bulb[len(bulb)-1]).Centre()
		s.addLoose(scene.Drawing{Shape: &scene.Shape{
			Centre: clue.Middle([]scene.Point{first, last}),
			Width:  0.8 + max(0, last.X-first.X), Height: 0.8 + last.Y - first.Y,
			Radius: 0.4, Fill: clue.White, Border: clue.Slate, BorderWidth: 0.04,
		}})
	}
}

var fdirections = map[text]clue.Spot{
	"UL": {Row: -1, Column: -1}, "UR": {Row: -1, Column: 1}, "DL": {Row: 1, Column: -1}, "DR": {Row: 1, Column: 1},
}

func (s *Source) readFOutside(id variant.RuleID, item fitem) {
	if item.Cell == nil {
		s.Foreign = true
		return
	}
	at := clue.Spot(*item.Cell)
	value, isNumber := item.Value.whole()
	rule := variant.Rule{ID: id, Value: value, Cells: clue.Facing(s.Size, at)}
	if id == variant.LittleKiller {
		rule.Cells = clue.Ray(s.Size, at, fdirections[item.Direction])
	}
	if isNumber {
		s.add(rule)
		return
	}
	for _, d := range clue.Draw(s.Size, []variant.Rule{rule}) {
		if d.Text != nil {
			d.Text.Label.Text = string(item.Value)
		}
		if item.Value != "" || id == variant.LittleKiller {
			s.addLoose(d)
		}
	}
}

func (s *Source) readFNegatives(kinds []text) {
	for _, kind := range kinds {
		switch kind {
		case "xv":
			s.add(variant.Rule{ID: variant.XVNegative, Value: 5})
			s.add(variant.Rule{ID: variant.XVNegative, Value: 10})
		case "ratio":
			ratios := map[int]bool{}
			for _, rule := range s.Rules {
				if rule.ID == variant.Ratio {
					ratios[rule.Value] = true
				}
			}
			if len(ratios) == 0 {
				ratios[2] = true
			}
			for _, ratio := range slices.Sorted(maps.Keys(ratios)) {
				s.add(variant.Rule{ID: variant.RatioNegative, Value: ratio})
			}
		default:
			s.Foreign = true
		}
	}
}

func (s *Source) fcells(spots []fspot) (cells []variant.Cell) {
	for _, spot := range spots {
		if clue.Spot(spot).In(s.Size) {
			cells = append(cells, clue.Spot(spot).Cell())
		} else {
			s.Foreign = true
		}
	}
	return cells
}
