package recognise

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// near returns the marks with a text and no meaning yet within a distance of a point, the nearest first.
func (s *sheet) near(p scene.Point, reach float64) (marks []*mark) {
	for _, m := range s.marks {
		if !m.used && m.text != "" && clue.Distance(m.Centre, p) < reach {
			marks = append(marks, m)
		}
	}
	slices.SortStableFunc(marks, func(a, b *mark) int { return cmp.Compare(clue.Distance(a.Centre, p), clue.Distance(b.Centre, p)) })
	return marks
}

func (s *sheet) isOutside(p scene.Point) bool {
	const slack = 0.05
	return min(p.X, p.Y) < slack || p.X > float64(s.Columns)-slack || p.Y > float64(s.Rows)-slack
}

var arrowSigns = map[rune]clue.Spot{
	'↖': {Row: -1, Column: -1}, '↗': {Row: -1, Column: 1}, '↘': {Row: 1, Column: 1}, '↙': {Row: 1, Column: -1},
	'⬉': {Row: -1, Column: -1}, '⬈': {Row: -1, Column: 1}, '⬊': {Row: 1, Column: 1}, '⬋': {Row: 1, Column: -1},
}

func (s *sheet) readLittleKillers() {
	read := func(from scene.Point, step clue.Spot) bool {
		cells := diagonalThrough(s.Size, from, step)
		if len(cells) == 0 {
			return false
		}
		behind := clue.SpotOf(cells[0]).Minus(step).Centre()
		if clue.Distance(from, behind) > 1.2 {
			return false
		}
		for _, m := range s.near(clue.Middle([]scene.Point{from, behind}), 0.85) {
			if sum, ok := m.number(); ok && s.isOutside(m.Centre) {
				m.used = true
				s.addUsual(variant.Rule{ID: variant.LittleKiller, Cells: cells, Value: sum})
				return true
			}
		}
		return false
	}
	for _, withHead := range []bool{true, false} {
		for _, l := range s.strokes {
			if step, ok := l.slope(); ok && !l.used && l.Head > 0 == withHead && s.isOutside(l.Points[0]) && (withHead || !s.isInward(l)) {
				l.used = read(l.Points[0], step)
			}
		}
	}
	for _, m := range s.marks {
		for sign, step := range arrowSigns {
			if rest := strings.Replace(m.text, string(sign), "", 1); rest != m.text && s.isOutside(m.Centre) {
				m.text = strings.Trim(rest, " \n\ufe0e\ufe0f")
				m.used = read(m.Centre, step)
			}
		}
	}
}

// isInward reports whether a stroke reaches well into the grid.
func (s *sheet) isInward(l *stroke) bool { return clue.Distance(l.Points[0], lastOf(l.Points)) > 1.5 }

// readOutside reads the numbers beside rows and columns.
func (s *sheet) readOutside() {
	claims := s.claimsOf([]variant.RuleID{variant.Sandwich, variant.XSum, variant.Skyscraper})
	if s.isSilent() {
		claims = []claim{{id: variant.Sandwich}}
	}
	if len(claims) == 0 {
		return
	}
	var groups []group[variant.Rule]
	for _, m := range s.marks {
		value, ok := m.number()
		if cells := clue.Facing(s.Size, spotAt(m.Centre)); ok && !m.used && cells != nil {
			m.used, groups = true, addTo(groups, s.frameOf(m), variant.Rule{Cells: cells, Value: value})
		}
	}
	for _, g := range groups {
		var options choice
		for _, c := range slices.SortedStableFunc(slices.Values(claims), func(a, b claim) int { return int(a.cost(g.look) - b.cost(g.look)) }) {
			rules := slices.Clone(g.members)
			for i := range rules {
				rules[i].ID = c.id
			}
			options = append(options, rules)
		}
		if len(groups) == 1 && len(options) > 1 {
			options = append(options, slices.Concat(options...))
		}
		s.offer(options...)
	}
}

// frameOf returns the look of the shape round a text, or else that of the text.
func (s *sheet) frameOf(text *mark) look {
	for _, m := range s.marks {
		if m.isDrawn() && clue.Distance(m.Centre, text.Centre) < 0.2 {
			m.used = true
			return look{m.colour(), m.shape()}
		}
	}
	return look{colour: cmp.Or(text.Label.Colour, clue.Black)}
}

func (s *sheet) readQuadruples() {
	for _, m := range s.marks {
		cells := around(s.Size, m.Centre)
		if m.used || len(cells) != 4 || m.Width > 1.1 || m.text == "" && (!m.isRound() || m.Width < 0.35) {
			continue
		}
		rule, texts := variant.Rule{ID: variant.Quadruple, Cells: cells}, s.near(m.Centre, 0.4)
		if m.text != "" && m.isRound() { // Texts further off may be something else's.
			texts = s.near(m.Centre, 0.3)
		}
		for _, text := range texts {
			for _, sign := range text.text {
				if d, ok := variant.ParseDigit(sign); ok && d != 0 {
					rule.Digits = append(rule.Digits, d)
				}
			}
		}
		if slices.Sort(rule.Digits); clue.Fits(s.Size, rule) {
			s.addUsual(rule)
			use(texts)
			s.frameOf(m)
			m.used = true
		}
	}
}

// A dot stands between two cells, and may hold a number.
type dot struct {
	*mark
	cells []variant.Cell
	value int
}

// readEdges reads what stands between two cells: letters, signs and dots.
func (s *sheet) readEdges() {
	var groups []group[dot]
	for _, m := range s.marks {
		if cells := around(s.Size, m.Centre); !m.used && len(cells) == 2 && m.text != "" {
			m.used = s.readSign(m, cells)
		}
	}
	for _, m := range s.marks {
		cells := around(s.Size, m.Centre)
		if m.used || len(cells) != 2 || !m.isDrawn() || max(m.Width, m.Height) > 0.62 {
			continue
		}
		d, texts := dot{mark: m, cells: cells}, s.near(m.Centre, 0.15)
		if len(texts) > 0 {
			d.value, _ = texts[0].number()
		}
		if len(texts) == 0 || d.value > 0 {
			use(texts)
			groups = addTo(groups, look{colour: cmp.Or(m.Fill, clue.White)}, d)
		}
	}
	claims := s.claimsOf([]variant.RuleID{variant.Difference, variant.Ratio, dotSum})
	usual := []claim{{id: variant.Difference, value: 1}, {id: variant.Ratio, value: 2}}
	if s.isSilent() {
		claims = usual
	}
	meanings := func(c claim, dots []dot) choice {
		var rules option
		for _, d := range dots {
			rules = append(rules, variant.Rule{ID: c.id, Cells: d.cells, Value: cmp.Or(d.value, c.value)})
			if c.id == dotSum {
				rules[len(rules)-1].ID = variant.XV
			}
		}
		return choice{rules}
	}
	for _, g := range match(s, groups, claims, meanings) {
		for _, d := range g.members {
			d.used = true
		}
	}
	for _, g := range groups {
		for _, c := range usual {
			if !g.members[0].used && distance(g.colour, usualColours(c)) < 10 {
				s.untold = append(s.untold, meanings(c, g.members)[0]...)
			}
		}
	}
}

// readSign reads an X, a V or an inequality sign between two cells, which are in reading order.
func (s *sheet) readSign(m *mark, cells []variant.Cell) bool {
	sum, isLetter := map[string]int{"X": 10, "V": 5, "XV": 15}[strings.ToUpper(m.text)]
	if isLetter && (s.allows(variant.XV) || !s.says(inequality)) {
		s.addUsual(variant.Rule{ID: variant.XV, Cells: cells, Value: sum})
		s.frameOf(m)
		return true
	}
	// points is the way that a sign points, in degrees clockwise from the right.
	points, isSign := map[string]float64{">": 0, "v": 90, "V": 90, "∨": 90, "˅": 90, "<": 180, "^": 270, "∧": 270, "˄": 270, "Λ": 270}[m.text]
	if !isSign || !s.says(inequality) {
		return false
	}
	if sin, cos := math.Sincos((points + m.Angle) * math.Pi / 180); sin+cos > 0 {
		cells = reversed(cells)
	}
	s.add(variant.Rule{ID: variant.Thermo, Cells: cells})
	return true
}
