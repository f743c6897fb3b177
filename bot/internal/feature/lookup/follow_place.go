package lookup

import (
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/glossary"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// onlyCell returns nil unless the words name exactly one.
func onlyCell(named phrase.Named) *variant.Cell {
	cells := slices.Compact(slices.Clone(named.Cells))
	if len(cells) != 1 {
		return nil
	}
	return oneCellIn(cells[0])
}

// cellsOf returns all cells if no house is named, and none if the puzzle has no such house.
func cellsOf(p *variant.Puzzle, h phrase.House) (cells variant.Cells) {
	if h.Row == phrase.Last {
		h.Row = p.Rows
	}
	if h.Column == phrase.Last {
		h.Column = p.Columns
	}
	for c := range p.Cells().All() {
		inBox := h.Box == 0 || h.Box <= len(p.Regions) && p.Regions[h.Box-1].Has(c)
		inLine := (h.Row == 0 || h.Row == c.Row()+1) && (h.Column == 0 || h.Column == c.Column()+1)
		inThirds := h.Band == 0 || h.Band == 3*c.Row()/p.Rows+1 && h.Stack == 3*c.Column()/p.Columns+1
		if inBox && inLine && inThirds {
			cells = cells.With(c)
		}
	}
	return cells
}

// hintWithin leads to the first digit that logic finds in a house, or to a certain digit there or anywhere.
func (c *commands) hintWithin(named phrase.Named) answerer {
	return func(ctx context.Context, a *asked) (chat.Reply, error) {
		cells, digits := cellsOf(a.Position.Puzzle, named.House), a.Position.AllDigits()
		if len(named.Digits) == 1 {
			digits &= variant.Digit(named.Digits[0]).Set()
		}
		if cells.Empty() {
			return chat.Reply{}, a.Refuse(locale.NoSuchHouse)
		}
		placed := a.Position.Digits()
		for cell := range cells.All() {
			if named.House != (phrase.House{}) && digits == placed[cell].Set() && digits != 0 {
				a.earlier.cell = &cell
				c.remember(a.Call, a.earlier)
				return chat.Reply{}, route.Refusal(a.Say.PlacedThere(placed[cell], cell))
			}
		}
		if a.Position.Unread {
			return c.hint(ctx, a)
		}
		path, err := a.coach.Solve(ctx, coach.Options{Level: technique.All, Steps: true})
		if err != nil {
			return chat.Reply{}, err
		}
		first := slices.IndexFunc(path.Steps, func(s coach.Step) bool {
			return cells.Has(s.Place.Cell) && digits.Has(s.Place.Digit)
		})
		switch {
		case first >= 0:
			a.Query, err = c.asking(ctx, a.Query, question{Cell: &path.Steps[first].Place.Cell, Unnamed: true})
		case path.End.Open().Empty():
			err = a.Refuse(locale.NothingOpen)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return c.hint(ctx, a)
	}
}

// combinations lists those of a cage, which the words describe or which lies in the puzzle.
func (t turn) combinations(ctx context.Context, said phrase.FollowUp, sum, size int) (chat.Reply, error) {
	answer := func(_ context.Context, a *asked) (chat.Reply, error) {
		cell := onlyCell(said.Named)
		if cell == nil && sum == 0 {
			cell = t.cell
		}
		for _, rule := range a.Position.Rules {
			isMeant := cell != nil && slices.Contains(rule.Cells, *cell) || cell == nil && rule.Value == sum
			if size == 0 && rule.ID == variant.Killer && rule.Value > 0 && isMeant {
				sum, size = rule.Value, len(rule.Cells)
			}
		}
		return listCombinations(a.Say, said, sum, size, a.Position.Highest), nil
	}
	if size > 0 { // Only the puzzle's size matters, so that a live one is no reason to refuse.
		p, err := t.Puzzles.Recall(ctx, t.req, t.shown.Reference)
		if err != nil || p.IsPlain() {
			return listCombinations(t.req.Say, said, sum, size, usualHighest), nil
		}
		return listCombinations(t.req.Say, said, sum, size, p.Highest), nil
	}
	return t.run(ctx, t.shown, lookup{verb: verbBoard, answer: answer}, puzzle.Query{})
}

const usualHighest variant.Digit = 9

func listCombinations(say locale.Voice, said phrase.FollowUp, sum, size int, highest variant.Digit) chat.Reply {
	if size == 0 {
		return chat.Reply{Text: say.Text(locale.WhichCage)}
	}
	all := glossary.Combinations(sum, size, highest)
	allowed := slices.DeleteFunc(slices.Clone(all), func(set variant.Digits) bool {
		return !said.Allows(func(digit int) bool { return digit <= int(highest) && set.Has(variant.Digit(digit)) })
	})
	if len(allowed) == 0 { // The whole list shows that none fits.
		allowed = all
	}
	return chat.Reply{Text: say.Combinations(sum, size, highest, allowed)}
}
