package correct

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

// corrected reads the form. A refusal repeats what was typed, which the form does not keep.
func corrected(req *route.Call, read variant.Position) (variant.Position, error) {
	p, err := filledIn{req, read}.position()
	why, refused := errors.AsType[route.Refusal](err)
	if !refused {
		return p, err
	}
	var typed []string
	for _, field := range []string{cagesField, regionsField, givensField, entriesField, marksField} {
		typed = append(typed, strings.ReplaceAll(req.Options[field], "`", "'"))
	}
	block := chat.CodeBlock(chat.Clip(strings.TrimSpace(reply.Joined("\n\n", typed...)), reply.WordsBesideBoard) + "\n")
	return p, route.Refusal(string(why) + "\n" + block)
}

// filledIn is a form that came back, and the position that it showed.
type filledIn struct {
	*route.Call
	read variant.Position
}

func (f filledIn) position() (p variant.Position, err error) {
	p = variant.Position{Puzzle: f.read.Puzzle}
	if mayBePictured(p.Puzzle) {
		if p.Puzzle, err = f.puzzle(); err != nil {
			return p, err
		}
	}
	if p.Entries, err = f.grid(entriesField); err != nil {
		return p, err
	}
	for c := range p.Givens.Filled().All() {
		p.Entries[c] = 0
	}
	p.Zeros = f.read.Zeros.Minus(p.Digits().Filled())
	return f.withMarks(p)
}

func (f filledIn) grid(field string) (variant.Grid, error) {
	// A phone's keyboard makes one character of three dots.
	cells := strings.Join(strings.Fields(strings.ReplaceAll(f.Options[field], "…", "...")), "")
	if cells == "" && (field == entriesField || len(f.read.Rules) > 0) {
		return variant.Grid{}, nil
	}
	g, err := variant.ParseGrid(cells, f.read.Size)
	if err != nil {
		return g, route.Refusal(f.Say.CorrectionNoGrid(f.read.Size))
	}
	return g, nil
}

// puzzle returns the one that was read, unless the form changes it.
func (f filledIn) puzzle() (_ *variant.Puzzle, err error) {
	p := &variant.Puzzle{Size: f.read.Size, Regions: f.read.Regions}
	if p.Givens, err = f.grid(givensField); err != nil {
		return nil, err
	}
	if p.Rules, err = f.cages(); err != nil {
		return nil, err
	}
	if f.read.IsJigsaw() {
		if p.Regions, err = f.regions(); err != nil {
			return nil, err
		}
	}
	hasSameRules := slices.Equal(p.Regions, f.read.Regions) && reflect.DeepEqual(p.Rules, f.read.Rules)
	if p.Givens == f.read.Givens && hasSameRules {
		return f.read.Puzzle, nil
	}
	p.Drawings = deal.Drawings(p)
	return p, nil
}

func (f filledIn) regions() ([]variant.Cells, error) {
	numbers, err := f.grid(regionsField)
	regions := make([]variant.Cells, f.read.Rows)
	for c := range numbers.Filled().All() {
		if i := int(numbers[c] - 1); i < len(regions) {
			regions[i] = regions[i].With(c)
		}
	}
	if err != nil || slices.ContainsFunc(regions, func(r variant.Cells) bool { return r.Len() != len(regions) }) {
		return nil, route.Refusal(f.Say.CorrectionNoRegions(f.read.Size))
	}
	return regions, nil
}

func (f filledIn) cages() (cages []variant.Rule, err error) {
	free := f.read.Cells()
	isGap := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",:=", r) }
	for line := range strings.Lines(strings.ReplaceAll(f.Options[cagesField], ";", "\n")) {
		words := strings.FieldsFunc(line, isGap)
		if len(words) == 0 {
			continue
		}
		cage, ok := cageOf(words, int(f.read.Highest))
		cells := variant.CellsOf(cage.Cells...)
		if !ok || !cells.Within(free) || cells.Len() < len(cage.Cells) {
			return nil, route.Refusal(f.Say.CorrectionNoCage(len(cages) + 1))
		}
		cages, free = append(cages, cage), free.Minus(cells)
	}
	return cages, nil
}

// cageOf reads a sum, which is 0 for none, and cells.
func cageOf(words []string, highest int) (cage variant.Rule, ok bool) {
	sum, err := strconv.Atoi(words[0])
	cage = variant.Rule{ID: variant.Killer, Value: sum}
	for _, name := range words[1:] {
		c, badCell := variant.ParseCell(name)
		cage.Cells, err = append(cage.Cells, c), errors.Join(err, badCell)
	}
	fits := len(cage.Cells) > 0 && len(cage.Cells) <= highest && sum >= 0 && sum <= highest*(highest+1)/2
	return cage, err == nil && fits
}

func (f filledIn) withMarks(p variant.Position) (variant.Position, error) {
	for word := range strings.FieldsSeq(f.Options[marksField]) {
		name, signs, _ := strings.Cut(word, "=")
		c, err := variant.ParseCell(name)
		digits, ok := digitsOf(signs)
		if err != nil || !ok || !p.Cells().Has(c) || digits&^p.AllDigits() != 0 {
			return p, route.Refusal(f.Say.Text(locale.CorrectionNoMarks))
		}
		if p.Open().Has(c) {
			p.Marks[c] |= digits
		}
	}
	for c := range p.Open().All() { // Marks stay what they were. New ones are notes, unless there are candidates.
		switch was := f.read.Marks[c] | f.read.Notes[c]; {
		case p.Marks[c] == was:
			p.Marks[c], p.Notes[c] = f.read.Marks[c], f.read.Notes[c]
		case f.read.Marks[c] == 0 && (was != 0 || !f.read.HasMarks()):
			p.Marks[c], p.Notes[c] = 0, p.Marks[c]
		}
	}
	return p, nil
}

func digitsOf(signs string) (digits variant.Digits, ok bool) {
	for _, sign := range signs {
		d, _ := variant.ParseDigit(sign)
		if d == 0 {
			return 0, false
		}
		digits |= d.Set()
	}
	return digits, true
}
