package claim

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// The words that join the parts of a claim. To pass over one would be to judge another claim.
var (
	orWord  = words("or | oder | / | bzw")
	andWord = words("and | und | & | but | aber | so | also")
	oneOf   = words("either | one of | entweder | eine von | eins von | 1 von | eines von | einem von | einem der")

	aHouse      = one(func(t token) bool { return t.kind == houseToken })
	orElsewhere = sequence(orWord, maybe(words("in | im")))
	cellOrHouse = either(sequence(aCell, orElsewhere, aHouse), sequence(aHouse, orElsewhere, aCell))

	ifWord = words(`if | when | whenever | once | unless | suppos* | assum* |
		wenn | falls | sobald | angenommen`)
	// A condition opens a sentence or follows a statement. In "not sure if", "if" is "whether".
	conditionAfter = either(pause, aCell, aNumber, andWord, words("that | dass | why | only | nur | what | let's"))
	condition      = sequence(conditionAfter, ifWord, many(anyBut(aCell)), aCell)
	consequence    = words("implies | imply | means | forces | leads to | bedeutet | erzwingt | folgt | führt")
)

// supposes reports whether a text says what would follow from something, which it does not claim itself.
func (ts tokens) supposes() bool {
	saysTwoThings := len(ts.cells()) > 1 || ts.digits().Len() > 1 || ts.has(words("then | dann"))
	hasCondition := append(tokens{{text: startSign}}, ts...).has(condition)
	return hasCondition && saysTwoThings || ts.betweenCells().has(consequence)
}

// implies reports whether an arrow leads from an equation to another cell.
func implies(text string) bool {
	before, after, _ := strings.Cut(strings.ToLower(text), "=>")
	return split(before).withCells().has(equation) && split(after).withCells().has(aCell)
}

// betweenCells returns the tokens from the first cell to the last.
func (ts tokens) betweenCells() tokens {
	if !ts.has(aCell) {
		return nil
	}
	return ts[slices.IndexFunc(ts, token.isCell):ts.lastIndex(aCell)]
}

// joinEquations says whether all equations of a text are claimed, or one of them.
func joinEquations(goal logic.Goal, equations []tokens, ts tokens) (statement, error) {
	_, rest := ts.extract(equation)
	_, joints := ts[:ts.lastIndex(equation)].extract(equation)
	anyOf := joints.has(orWord) || rest.has(oneOf)
	isOneEach := len(goal.Candidates) == len(equations)
	switch {
	case rest.has(denial), rest.has(words("nor | noch | otherwise | sonst | xor")):
		return statement{}, ErrUnclear
	case anyOf && (!isOneEach || ts.betweenCells().has(andWord)):
		return statement{}, ErrUnclear
	case goal.Placed && !isOneEach: // "r1c13=6" is either cell
		return statement{}, ErrUnclear
	}
	return statement{goal, anyOf}, nil
}

// joinCells says whether a sentence is about all of its cells, or about one of them.
func joinCells(goal logic.Goal, ts tokens) (statement, error) {
	cells, joints := ts.cells(), ts.betweenCells()
	hasOr, hasAnd := joints.has(orWord) || ts.has(oneOf), joints.has(andWord)
	switch {
	case ts.has(cellOrHouse):
		return statement{}, ErrUnclear
	case len(cells) == 1:
		return statement{Goal: goal}, nil
	case !goal.Placed && hasOr && !ts.deniesAll():
		return statement{}, ErrUnclear
	case !goal.Placed:
		return statement{Goal: goal}, nil
	case hasAnd && (hasOr || ts.has(otherness)): // "6 only fits in r1c1 and r1c3"
		return statement{}, ErrUnclear
	}
	isChoice := hasOr || ts.has(otherness) || areInLine(cells)
	return statement{goal, isChoice && !hasAnd}, nil
}

// deniesAll tells "6 is not in r1c1 or r1c3" from "r1c1 or r1c3 is not 6", which may mean just one of them.
func (ts tokens) deniesAll() bool {
	before := ts[:slices.IndexFunc(ts, token.isCell)]
	return before.has(either(denial, removal, whyWord))
}

// areInLine reports whether cells share a row or a column, so that only one of them can hold a digit.
func areInLine(cells []variant.Cell) bool {
	inOtherRow := func(c variant.Cell) bool { return c.Row() != cells[0].Row() }
	inOtherColumn := func(c variant.Cell) bool { return c.Column() != cells[0].Column() }
	return !slices.ContainsFunc(cells, inOtherRow) || !slices.ContainsFunc(cells, inOtherColumn)
}
