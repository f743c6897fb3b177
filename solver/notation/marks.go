package notation

import (
	"slices"
	"strings"
	"unicode"

	"example.com/sudokubot/solver/grid"
)

// origin is what a source says about a cell's lone digit.
type origin uint8

const (
	unsaid origin = iota
	given
	entered
	marked
)

// A group is a cell as a pencil-mark grid writes it. It is blank if it has no digits.
type group struct {
	digits   grid.Digits
	origin   origin
	unsorted bool
}

// parseGroup reads digits with the signs by which a forum post points at them. A digit after a
// minus is about to be removed, and so still there.
func parseGroup(text string) (g group, ok bool) {
	switch {
	case text == "" || text == "-1" || len(text) == 1 && isBlank(rune(text[0])):
		return g, true
	case len(text) == 2 && text[0] == 'u', len(text) == 3 && text[0] == '*' && text[2] == '*':
		g.origin = entered
	case len(text) == 3 && text[0] == '<' && text[2] == '>':
		g.origin, text = given, text[1:2]
	}
	letters := 0
	for _, r := range text {
		switch {
		case isDigit(r):
			d := grid.Digit(r - '0').Set()
			if g.digits&d != 0 {
				return g, false
			}
			g.digits, g.unsorted = g.digits|d, g.unsorted || g.digits > d && !strings.Contains(text, "+")
		case r <= unicode.MaxASCII && unicode.IsLetter(r) && r != 'x' && r != 'X':
			letters++
		case !strings.ContainsRune("*#@-+^%$&~§", r) && (r|' ' != 'x' || len(text) > 8 || text[0] != byte(r)):
			return g, false
		}
	}
	return g, g.digits != 0 && letters <= 1 && !strings.Contains(text, "--")
}

func isGroup(text string) bool {
	_, ok := parseGroup(text)
	return ok
}

// readGroups reads 81 cells, of which any may be a group of candidates.
func readGroups(cells []string) reading {
	if !slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 }) {
		return readCells(joinCells(cells))
	}
	var groups [81]group
	var open, several, firstSeveral int
	unsorted := false
	for c, cell := range cells {
		g, ok := parseGroup(cell)
		switch {
		case !ok:
			return slip(joinCells(cells), badCharacter(cell, c/9+1))
		case g.digits == 0:
			open++
		case g.digits.Len() > 1:
			several++
			if several == 1 {
				firstSeveral = c
			}
		}
		groups[c], unsorted = g, unsorted || g.unsorted
	}
	// Among many blanks, a rare 12 is more likely a slip than two pencil marks.
	if several > 0 && open >= 10 && open > 9*several && !areSparseMarks(&groups) {
		return refusal(badCharacter(cells[firstSeveral], firstSeveral/9+1))
	}
	settleOrigins(&groups, cells)
	got := readingOf(positionOf(&groups))
	got.doubtful = unsorted
	return got
}

// joinCells spells the cells that are empty as the others spell a blank.
func joinCells(cells []string) string {
	blank := string(usualBlank(strings.Join(cells, "")))
	var out strings.Builder
	for _, cell := range cells {
		if out.WriteString(cell); cell == "" {
			out.WriteString(blank)
		}
	}
	return out.String()
}

// settleOrigins decides what a bare digit is where others are labelled: a candidate beside <8>,
// and a given beside SudoCue's u5.
func settleOrigins(groups *[81]group, cells []string) {
	bare := unsaid
	for c, g := range groups {
		switch {
		case g.origin == given:
			bare = marked
		case g.origin == entered && cells[c][0] == 'u' && bare == unsaid:
			bare = given
		}
	}
	for c, g := range groups {
		if g.origin == unsaid {
			groups[c].origin = bare
		}
	}
}

// positionOf places each lone digit of unknown origin, unless a peer still lists it: then it is
// its cell's last candidate.
func positionOf(groups *[81]group) (p grid.Position) {
	twins := twinsOf(groups)
	for c := range grid.AllCells().All() {
		switch g := groups[c]; {
		case g.digits.Len() != 1 || g.origin == marked || g.origin == unsaid && (listedByPeer(groups, c) || twins.Has(c)):
			p.Marks[c] = g.digits
		case g.origin == entered:
			p.Entries[c] = g.digits.First()
		default:
			p.Givens[c] = g.digits.First()
		}
	}
	return p
}

func listedByPeer(groups *[81]group, c grid.Cell) bool {
	for peer := range c.Peers().All() {
		if listed := groups[peer].digits; listed.Len() > 1 && listed&groups[c].digits != 0 {
			return true
		}
	}
	return false
}

// findMarkLines finds 81 groups of candidates within a line.
func findMarkLines(text string) (found []reading) {
	const fewestGroups = 60
	if len(text) < 2*fewestGroups {
		return nil
	}
	text = withoutBorders(text)
	all := words(text, func(r rune) bool { return r != ':' && r != ')' && isSeparator(r) })
	for start := 0; start < len(all); start++ {
		var cells []string
		for _, word := range all[start:] {
			cell := strings.TrimRight(strings.Trim(word.of(text), "_~"), "?")
			if len(cells) > 0 { // "1)" at the start numbers the line
				cell = strings.TrimSuffix(cell, ")")
			}
			bare := strings.TrimRight(cell, ".")
			endsSentence := len(cells) >= fewestGroups && bare != cell && bare != ""
			if endsSentence {
				cell = bare
			}
			if cell == "" || !isGroup(cell) {
				break
			}
			if cells = append(cells, cell); endsSentence {
				break
			}
		}
		// A long group at either end may be a number of the sentence, beside single cells.
		inner := cells
		if len(cells) >= fewestGroups && len(cells) < len(all) || len(cells) > 81 {
			inner = cells[1 : len(cells)-1]
		}
		isLong := func(cell string) bool { return len(cell) > 1 }
		if len(cells) >= fewestGroups && slices.ContainsFunc(inner, isLong) {
			found = append(found, readMarkLine(cells, all[start:])...)
		}
		start += len(cells)
	}
	return found
}

// readMarkLine reads one grid of groups, or the up to three in which Simple Sudoku copies a position.
func readMarkLine(cells []string, places []span) (found []reading) {
	if len(cells)%81 != 0 || len(cells) > 3*81 {
		return []reading{refusal(&Error{Cause: CellCount, Count: len(cells)}).at(places[0].start, places[len(cells)-1].end)}
	}
	for i := 0; i < len(cells); i += 81 {
		found = append(found, readGroups(cells[i:i+81]).at(places[i].start, places[i+80].end))
	}
	return found
}
