package claim

import (
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

var (
	// indexes is a number in which each digit counts a row, a column or a box: the "25" of "r25c3".
	indexes = one(func(t token) bool { return t.isNumber() && !t.hasZero() })
	index   = sequence(one(token.isIndex), wordEdge)

	rowLetter  = words("r | z")
	shortCells = sequence(rowLetter, indexes, maybe(comma), words("c | s"), indexes,
		either(wordEdge, notBefore(anyBut(rowLetter)))) // The next cell may follow at once.

	namedRow    = sequence(words("row | zeile | reihe"), index)
	namedColumn = sequence(words("column | col | spalte"), index)
	between     = sequence(maybe(comma), maybe(words("and | und | in")))
	rowFirst    = sequence(namedRow, between, namedColumn)
	columnFirst = sequence(namedColumn, between, namedRow)

	letteredCell = sequence(wordEdge, words("a | b | c | d | e | f | g | h | i | j"), noSpace, index)

	rowsWord    = words("r | row | rows | zeile | zeilen | reihe | reihen")
	columnsWord = words("c | col | cols | column | columns | spalte | spalten")
	boxesWord   = words("b | box | boxes | block | blöcke | blöcken")
	houseList   = sequence(wordEdge, either(rowsWord, columnsWord, boxesWord), indexes,
		many(sequence(words(", | / | & | and | und | , and"), index)))
)

func (t token) isIndex() bool {
	return t.large != 0 || t.isNumber() && len(t.text) == 1 && !t.hasZero()
}

// withCells makes a token of each cell, in whichever way it is written.
func (ts tokens) withCells() tokens {
	ts = ts.replace(shortCells, cellTokens).replace(rowFirst, cellTokens).replace(columnFirst, cellTokens)
	// "c5" is a column, unless there is an equation.
	if !ts.any(token.isCell) && (!ts.has(houseList) || ts.has(words("= | <*"))) {
		return ts.replace(letteredCell, letterThenColumn)
	}
	return ts
}

// cellTokens returns the cells of a match that names rows and columns, in either order.
func cellTokens(match tokens) (cells tokens) {
	rows, columns := match[1:2], match[len(match)-1:]
	if match.startsWith(namedColumn) {
		rows, columns = columns, rows
	}
	for row := range rows.digits().All() {
		for column := range columns.digits().All() {
			cells = append(cells, token{kind: cellToken, cell: variant.CellAt(int(row)-1, int(column)-1)})
		}
	}
	cells[0].spaced = match[0].spaced
	return cells
}

func letterThenColumn(match tokens) tokens {
	row := min(strings.Index("abcdefghij", match[0].text), 8) // Some sites call the last row J.
	column := int(match[1:].digits().First()) - 1
	return tokens{{kind: cellToken, spaced: match[0].spaced, cell: variant.CellAt(row, column)}}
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
		for number := range (match.digits() & variant.Square(9).AllDigits()).All() {
			houses = append(houses, token{kind: houseToken, spaced: true, house: kind.House(int(number) - 1)})
		}
		return houses
	})
}
