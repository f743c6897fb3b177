package notation

import (
	"bytes"

	"example.com/sudokubot/solver/grid"
)

// readPlainLine is the fast path for collections: 81 digits or dots, perhaps followed by their
// solution, a rating or a short comment. It reads such a line as the forms would, and leaves
// every other to them.
func readPlainLine(line []byte, g *grid.Grid) bool {
	if len(line) < len(g) {
		return false
	}
	cells, rest := (*[81]byte)(line), line[len(g):]
	var flaws byte
	for c, char := range cells {
		flaws |= plainCells[char]
		g[c] = grid.Digit(plainCells[char] & 15)
	}
	if flaws&notPlain != 0 || isSukaku(cells[:]) {
		return false
	}
	// A dot at the end of a puzzle of zeros may be a full stop.
	if (cells[0] == '.' || cells[80] == '.') && bytes.IndexByte(cells[:], '0') >= 0 {
		return false
	}
	if len(rest) > len(g) && isFieldEnd(rest[0]) && solves((*[81]byte)(rest[1:]), g) {
		// Outside a table, a full grid that clashes is the player's attempt.
		if rest[0] != '\t' && bytes.IndexByte(rest, ' ') >= 0 && len(grid.MustParse(string(rest[1:1+len(g)])).Clashes()) > 0 {
			return false
		}
		rest = rest[1+len(g):]
	}
	const longestComment = 18
	return len(rest) == 0 || len(rest) <= longestComment && isFieldEnd(rest[0]) && isPlainComment(rest)
}

// isPlainComment is false for one that may name a rule.
func isPlainComment(comment []byte) bool {
	letters := 0
	for _, char := range comment {
		if char == ':' {
			return false
		} else if char >= 'A' {
			letters++
		}
	}
	return letters < len("cage") || namedRules(string(comment)) == nil
}

func isFieldEnd(char byte) bool { return char == '\t' || char == ' ' || char == ',' || char == ';' }

func solves(solution *[81]byte, g *grid.Grid) bool {
	var flaws byte
	for c, char := range solution {
		d, given := plainCells[char], byte(g[c])
		// The first two terms are set for all but 1 to 9, the last where a given differs.
		flaws |= d&notPlain | (d-1)&notPlain | (d^given)&byte(-int8(given)>>7)
	}
	return flaws == 0
}

const notPlain = 0x80

// plainCells maps a character to its digit.
var plainCells = func() (table [256]byte) {
	for char := range table {
		table[char] = notPlain
	}
	for d := range byte(10) {
		table['0'+d] = d
	}
	table['.'] = 0
	return table
}()
