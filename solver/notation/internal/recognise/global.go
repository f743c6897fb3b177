package recognise

import (
	"slices"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// readFields follows prose that gives a field another meaning: setters borrow the one that looks right.
func (s *sheet) readFields() {
	isBorrowed := !s.isSilent() && !s.says(variant.Palindrome) && len(s.claimsOf(lineRules)) > 0
	s.certain = slices.DeleteFunc(s.certain, func(r variant.Rule) bool {
		if r.ID == variant.Palindrome && isBorrowed {
			s.strokes = append(s.strokes, &stroke{Line: scene.Line{Points: []scene.Point{{}}, Colour: clue.Grey}, cells: r.Cells})
		}
		return r.ID == variant.Palindrome && isBorrowed
	})
	areSlow := s.says(variant.SlowThermo) && !s.has(variant.SlowThermo)
	for i, rule := range s.certain {
		if rule.ID == variant.Thermo && areSlow {
			s.certain[i].ID = variant.SlowThermo
		}
	}
}

// readGlobals reads the rules that have no drawing.
func (s *sheet) readGlobals() {
	for _, c := range s.claimsOf([]variant.RuleID{variant.AntiKnight, variant.AntiKing, variant.Disjoint, variant.NonConsecutive}) {
		s.add(variant.Rule{ID: c.id})
	}
	s.readNegatives()
	if s.says(windoku) && s.Size == variant.Square(9) && !s.has(variant.ExtraRegion) {
		s.add(clue.Windows()...)
	}
	if s.says(variant.Indexing) && s.Size == variant.Square(9) && !s.mayHave(variant.Indexing) && s.mentions(`159|1-5-9|1/5/9|columns? 1\b`) {
		s.add(s.indexers(slices.Collect(s.Column(0).Or(s.Column(4)).Or(s.Column(8)).All()))[0]...)
	}
	if len(s.Regions) == 0 && s.mentions(`(normal|standard|classic|usual|regular) (\dx\d )?sudoku|\dx\d box`) {
		var boxes option
		for _, box := range s.Boxes() {
			boxes = append(boxes, variant.Rule{ID: variant.ExtraRegion, Cells: slices.Collect(box.All())})
		}
		s.offer(nil, boxes)
	}
}

// mayHave reports whether some reading has a kind of rule.
func (s *sheet) mayHave(id variant.RuleID) bool {
	return s.has(id) || slices.ContainsFunc(slices.Concat(slices.Concat(s.choices...)...), func(r variant.Rule) bool { return r.ID == id })
}

// readNegatives reads "all dots are given" and its like. It may be meant for some of the marks only.
func (s *sheet) readNegatives() {
	white, black := variant.Rule{ID: variant.NonConsecutive}, variant.Rule{ID: variant.RatioNegative, Value: 2}
	x, v := variant.Rule{ID: variant.XVNegative, Value: 10}, variant.Rule{ID: variant.XVNegative, Value: 5}
	hasDots, hasLetters := s.mayHave(variant.Difference) || s.mayHave(variant.Ratio), s.mayHave(variant.XV)
	var stated option
	for _, sentence := range s.negatives {
		is := func(expression string) bool { return pattern(expression).MatchString(sentence) }
		saysWhite, saysBlack, saysX, saysV := is(`white|consecutive`), is(`black|ratio|double`), is(`\bx(s|'s|es)?\b|\b10\b`), is(`\bv(s|'s)?\b|\b5\b`)
		saysDots, saysLetters := is(`dot|kropki|circles`), is(`\bxv`)
		if !saysWhite && !saysBlack && !saysX && !saysV && !saysDots && !saysLetters {
			saysDots, saysLetters = hasDots && !s.has(variant.XVNegative), hasLetters && !s.has(variant.RatioNegative)
		}
		if saysDots && !saysWhite && !saysBlack {
			saysWhite, saysBlack = s.says(variant.Difference) || !s.says(variant.Ratio), s.says(variant.Ratio) || !s.says(variant.Difference)
		}
		for i, says := range []bool{saysWhite, saysBlack, saysX || saysLetters, saysV || saysLetters} {
			if says {
				stated = append(stated, []variant.Rule{white, black, x, v}[i])
			}
		}
	}
	switch {
	case len(stated) > 0:
		s.offer(stated, nil)
	case s.isSilent() && hasDots:
		s.offer(nil, option{white, black})
	case s.isSilent() && hasLetters:
		s.offer(nil, option{x, v})
	}
}
