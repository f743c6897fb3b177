package claim

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// statement is what a text says about some candidates.
type statement struct {
	logic.Goal
	// anyOf is set if it says so of at least one of them, and not of all.
	anyOf bool
}

// statementIn reads equations, or else what the clauses of a text say about one list of cells. If they
// name no digit, they are about the implied ones.
func statementIn(ts tokens, implied variant.Digits) (statement, error) {
	switch {
	case !ts.has(aCell):
		return statement{}, ErrNoCell
	case ts.supposes():
		return statement{}, ErrSupposes
	}
	ts = withoutAsides(ts)
	if equations, rest := ts.extract(equation); len(equations) > 1 && !rest.has(aCell) {
		goal, err := goalOfEquations(equations)
		if err != nil {
			return statement{}, err
		}
		return joinEquations(goal, equations, ts)
	}
	goal, err := goalOfClauses(clausesOf(ts), implied)
	if err != nil {
		return statement{}, err
	}
	return joinCells(goal, ts)
}

// goalIn reads what a pattern or a chain concludes, which must hold for each of its candidates.
func goalIn(ts tokens, implied variant.Digits) (logic.Goal, error) {
	said, err := statementIn(ts, implied)
	if said.anyOf {
		return logic.Goal{}, ErrUnclear
	}
	return said.Goal, err
}

// goalOfEquations joins equations that all place, or all remove.
func goalOfEquations(equations []tokens) (logic.Goal, error) {
	equals := words("=")
	all := logic.Goal{Placed: equations[0].has(equals)}
	for _, e := range equations {
		if e.any(token.hasZero) {
			return logic.Goal{}, ErrNoDigit
		}
		goal, err := goalOf(e.cells(), e.digits(), e.has(equals))
		if err != nil || goal.Placed != all.Placed {
			return logic.Goal{}, ErrUnclear
		}
		all.Candidates = append(all.Candidates, goal.Candidates...)
	}
	return all, nil
}

// goalOfClauses reads the clauses that name the cells, and those that plainly go on about them, as
// in "… and not 2". Where one digit is placed and others are denied, the claim is the placed one.
func goalOfClauses(clauses []clause, implied variant.Digits) (logic.Goal, error) {
	var cells []variant.Cell
	var placed, denied variant.Digits
	var looseDenial, objection bool
	for _, c := range clauses {
		named, digits := c.cells(), c.digits()
		if len(named) == 0 && c.any(token.isNewSubject) {
			continue
		}
		denies := c.denies()
		changesCells := len(named) > 0 && len(cells) > 0 && !slices.Equal(named, cells)
		switch {
		case c.any(token.hasZero):
			return logic.Goal{}, ErrNoDigit
		case digits != 0 && !c.isClear(), changesCells:
			return logic.Goal{}, ErrUnclear
		case len(named) > 0:
			cells = named
		}
		switch {
		case digits == 0 && len(named) == 0:
			objection = objection || denies && c.startsWith(whyWord)
		case digits == 0:
			looseDenial = looseDenial || denies
		case denies:
			denied |= digits
		default:
			placed |= digits
		}
	}
	switch {
	case placed|denied == 0:
		return goalOf(cells, implied, !looseDenial)
	case placed&denied != 0, placed != 0 && looseDenial:
		return logic.Goal{}, ErrUnclear
	case objection && denied == 0: // "7 in r4c5, why not?"
		return goalOf(cells, placed, false)
	}
	return goalOf(cells, cmp.Or(placed, denied), placed != 0)
}

func goalOf(cells []variant.Cell, digits variant.Digits, placed bool) (logic.Goal, error) {
	goal := logic.Goal{Placed: placed}
	switch {
	case digits == 0:
		return goal, ErrNoDigit
	case len(cells) == 0, placed && digits.Len() > 1:
		return goal, ErrUnclear
	}
	for _, c := range cells {
		for d := range digits.All() {
			goal.Candidates = append(goal.Candidates, variant.Candidate{Cell: c, Digit: d})
		}
	}
	return goal, nil
}
