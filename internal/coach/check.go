package coach

import (
	"context"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Checked is what is known of a position's mistakes.
type Checked struct {
	// Position is what was checked: any digits that a link had hidden are its entries.
	Position variant.Position
	// Status is the verdict on it before any logic, and Stuck if all is well so far. Solutions is
	// empty where the rules cannot tell.
	Status    solver.Status
	Solutions solver.Solutions
	Clash     Clash
	// Wrong holds wrong digits, and Struck candidates that lack the true digit. A cell that lost
	// it only because of a wrong digit is no further mistake.
	Wrong, Struck variant.Cells
	// Inferred is set if the givens do not settle what is wrong. The mistakes are then the fewest
	// cells without which the grid can be finished, and Suspects are those of other such sets.
	Inferred bool
	Suspects variant.Cells
	// ByAnswer is set if the position was compared with its link's answer, and not with its rules.
	ByAnswer bool
	// Mended is the position without its mistakes and what followed from them.
	Mended variant.Position
}

// Mistakes returns every cell with a mistake.
func (c *Checked) Mistakes() variant.Cells { return c.Wrong.Or(c.Struck) }

// Check finds wrong digits, and true candidates that were struck out. It uses search, not logic.
func (c *Coach) Check(ctx context.Context) (*Checked, error) {
	return c.CheckAgainst(ctx, variant.Grid{})
}

// CheckAgainst is Check, and spares the search if the puzzle's solution is not blank.
func (c *Coach) CheckAgainst(ctx context.Context, solution variant.Grid) (*Checked, error) {
	return run(ctx, c.pool, quick, func(ctx context.Context) (*Checked, error) { return c.engine.check(ctx, solution) })
}

// Stages says whether there are mistakes and, if so, where. The player may want to find them alone.
func (c *Checked) Stages(say locale.Voice) []Stage {
	whether := Stage{Words: lines(c.summary(say), c.source(say)), Scene: c.Position.Scene()}
	if c.Mistakes().Empty() {
		highlight(&whether.Scene, c.Position.Size, scene.Wrong, c.Clash.Cells)
		return []Stage{whether}
	}
	whether.Next = locale.WhereButton
	reasons, witnesses := c.whyWrong(say)
	where := Stage{Words: lines(c.list(say), reasons, c.source(say)), Scene: Marked(c.Position, scene.Wrong, c.Mistakes())}
	highlight(&where.Scene, c.Position.Size, scene.Base, witnesses)
	return []Stage{whether, where}
}

func (c *Checked) source(say locale.Voice) string {
	if !c.ByAnswer {
		return ""
	}
	return say.Say("anypuzzle.by-answer", nil)
}

func (c *Checked) summary(say locale.Voice) string {
	switch n := c.Mistakes().Len(); {
	case n > 0 && c.Inferred:
		return say.Say("check.some-inferred", nil)
	case n > 0:
		return say.Say("check.some", locale.Vars{"N": n})
	case c.Status == solver.Clash:
		return c.Clash.Words(say)
	case c.Solutions == solver.None && c.Inferred:
		return say.Say("check.hopeless", nil)
	case c.Solutions == solver.None:
		return say.Say("anypuzzle.dead-end", nil)
	case c.Status == solver.Solved:
		return say.Say("solve.complete", nil)
	case c.Solutions == solver.Many:
		return say.Say("check.none-of-many", nil) + " " + say.WhatIsMissing(c.Position.Puzzle)
	case c.Status == RulesUnread && len(c.Position.Caveats) > 0:
		return WhyNoSteps(say, c.Position.Puzzle)
	case c.Status == RulesUnread && c.Position.Open().Empty():
		return say.Say("anypuzzle.full-unchecked", nil)
	case c.Status == RulesUnread || c.Status == solver.BudgetSpent:
		return say.Text(locale.VariantWithoutAnswer)
	}
	return c.allWell(say)
}

// allWell leaves out the cells of which a link's answer says nothing.
func (c *Checked) allWell(say locale.Voice) string {
	p := c.Position
	if !c.ByAnswer {
		return say.Say("check.none", locale.Vars{"N": p.Open().Len()})
	}
	left := locale.Vars{"N": p.ToFill().Len()}
	if unchecked := p.Entries.Filled().And(p.Unchecked); !unchecked.Empty() {
		return lines(aboutCells(say, "anypuzzle.unchecked", unchecked), say.Say("anypuzzle.none-elsewhere", left))
	}
	return say.Say("check.none", left)
}

// list says where the mistakes are, but not what is right there.
func (c *Checked) list(say locale.Voice) string {
	struck := aboutCells(say, "check.struck", c.Struck)
	if !c.Inferred {
		return lines(aboutCells(say, "check.wrong", c.Wrong), struck)
	}
	wrong, suspects := aboutCells(say, "check.probably-wrong", c.Wrong), aboutCells(say, "check.suspects", c.Suspects)
	return lines(wrong, struck, say.Say("check.inference", nil), suspects)
}

// whyWrong names, for the first few wrong digits that have one, the right digit that rules them out.
func (c *Checked) whyWrong(say locale.Voice) (words string, witnesses variant.Cells) {
	const mostReasons = 3
	if c.Inferred {
		return "", witnesses
	}
	p, digits := c.Position, c.Position.Digits()
	var reasons []string
	for cell := range c.Wrong.And(p.Clashes()).All() {
		for peer := range p.Peers(cell).Minus(c.Wrong).All() {
			if digits[peer] == digits[cell] && len(reasons) < mostReasons {
				reasons = append(reasons, say.Say("check.sees", locale.Vars{"Cell": cell, "Peer": peer, "Digit": digits[cell]}))
				witnesses = witnesses.With(peer)
				break
			}
		}
	}
	return lines(reasons...), witnesses
}

// aboutCells is empty if there are none.
func aboutCells(say locale.Voice, key string, cells variant.Cells) string {
	if cells.Empty() {
		return ""
	}
	return say.AboutCells(key, cells)
}
