package claim

import (
	"strings"

	"example.com/sudokubot/solver/grid"
)

var (
	// indexes is a number in which each digit counts a row, a column or a box: the "25" of "r25c3".
	indexes = one(func(t token) bool { return t.isNumber() && !t.hasZero() })
	index   = sequence(one(func(t token) bool { return t.isNumber() && len(t.text) == 1 && !t.hasZero() }), wordEnd)

	rowLetter  = words("r | z")
	shortCells = sequence(rowLetter, indexes, maybe(comma), words("c | s"), indexes,
		either(wordEnd, notBefore(anyBut(rowLetter)))) // The next cell may follow at once.

	namedRow    = sequence(words("row | zeile | reihe"), index)
	namedColumn = sequence(words("column | col | spalte"), index)
	between     = sequence(maybe(comma), maybe(words("and | und | in")))
	rowFirst    = sequence(namedRow, between, namedColumn)
	columnFirst = sequence(namedColumn, between, namedRow)

	letteredCell = sequence(apart(words("a | b | c | d | e | f | g | h | i | j")), attached(index))

	rowsWord    = words("r | row | rows | zeile | zeilen | reihe | reihen")
	columnsWord = words("c | col | cols | column | columns | spalte | spalten")
	boxesWord   = words("b | box | boxes | block | blöcke | blöcken")
	houseList   = sequence(apart(either(rowsWord, columnsWord, boxesWord)), indexes,
		many(sequence(words(", | / | & | and | und | , and"), index)))
)

// withCells makes a token of each cell, in whichever way it is written.
func (ts tokens) withCells() tokens {
	ts = ts.replace(shortCells, rowsThenColumns).replace(rowFirst, rowsThenColumns)
	ts = ts.replace(columnFirst, func(match tokens) tokens {
		return cellTokens(match[0].spaced, match[len(match)-1], match[1])
	})
	// "c5" is a column, unless there is an equation.
	if !ts.any(token.isCell) && (!ts.has(houseList) || ts.has(words("= | <*"))) {
		return ts.replace(letteredCell, letterThenColumn)
	}
	return ts
}

func rowsThenColumns(match tokens) tokens {
	return cellTokens(match[0].spaced, match[1], match[len(match)-1])
}

func letterThenColumn(match tokens) tokens {
	row := min(strings.Index("abcdefghij", match[0].text), 8) // Some sites call the last row J.
	return tokens{{kind: cellToken, spaced: match[0].spaced, row: row, column: match[1:].indexes()[0]}}
}

func cellTokens(spaced bool, rows, columns token) (cells tokens) {
	for _, row := range (tokens{rows}).indexes() {
		for _, column := range (tokens{columns}).indexes() {
			cells = append(cells, token{kind: cellToken, row: row, column: column})
		}
	}
	cells[0].spaced = spaced
	return cells
}

// withHouses makes a token of each house, so that its number is not read as a digit.
func (ts tokens) withHouses() tokens {
	return ts.replace(houseList, func(match tokens) (houses tokens) {
		kind := grid.Box
		if match.startsWith(rowsWord) {
			kind = grid.Row
		} else if match.startsWith(columnsWord) {
			kind = grid.Column
		}
		for _, i := range match.indexes() {
			houses = append(houses, token{kind: houseToken, spaced: true, houseKind: kind, index: i})
		}
		return houses
	})
}

// indexes returns the rows, columns or boxes that the numbers name, counted from 0 and in order.
func (ts tokens) indexes() (all []int) {
	for d := range ts.digits().All() {
		all = append(all, int(d)-1)
	}
	return all
}
