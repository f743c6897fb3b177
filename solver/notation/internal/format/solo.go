package format

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/variant"
)

// Solo reads a game of Simon Tatham's Solo: "2x3" or "7j" and flags, a colon, and then the cells,
// the regions of a jigsaw, and the cages and sums of a killer, with commas between them.
func Solo(id string) (*Source, error) {
	head, body, ok := strings.Cut(strings.Replace(id, "%3A", ":", 1), ":")
	if !ok {
		return nil, ErrSeed
	}
	height, rest := leadingNumber(head)
	width := 1
	if after, ok := strings.CutPrefix(rest, "x"); ok {
		width, rest = leadingNumber(after)
	}
	flags, _, _ := strings.Cut(rest, "d") // What follows is the generator's difficulty.
	s, err := newSource(height*width, height*width)
	if err != nil {
		return nil, err
	}
	parts := append(strings.Split(body, ","), "", "", "")
	cells := slices.Collect(s.Cells().All())
	givens := soloNumbers(parts[0], len(cells))
	if givens == nil || slices.Max(givens) > s.Rows {
		return nil, ErrDamaged
	}
	var boxes []int
	for i, c := range cells {
		s.Givens[c] = variant.Digit(givens[i])
		boxes = append(boxes, c.Row()/height*height+c.Column()/width)
	}
	s.setRegions(boxes)
	if strings.Contains(flags, "j") || width == 1 {
		s.Regions, parts = soloAreas(parts[1], s.Size), parts[1:]
		isUneven := func(region variant.Cells) bool { return region.Len() != s.Rows }
		if len(s.Regions) != s.Rows || slices.ContainsFunc(s.Regions, isUneven) {
			return nil, ErrDamaged
		}
	}
	if strings.Contains(flags, "x") {
		s.Rules = append(s.Rules, clue.Diagonal(s.Size, true), clue.Diagonal(s.Size, false))
	}
	if strings.Contains(flags, "k") {
		cages, sums := soloAreas(parts[1], s.Size), soloNumbers(parts[2], len(cells))
		if cages == nil || sums == nil {
			return nil, ErrDamaged
		}
		s.addCages(cages, sums)
	}
	return s.drawn()
}

// addCages takes a sum for each cell, row by row, which is 0 in all cells of a cage but one.
func (s *Source) addCages(cages []variant.Cells, sums []int) {
	for _, cage := range cages {
		rule := variant.Rule{ID: variant.Killer, Cells: slices.Collect(cage.All())}
		for _, c := range rule.Cells {
			rule.Value = max(rule.Value, sums[s.SceneCell(c)])
		}
		s.add(rule)
	}
}

// drawn finishes a form that has no drawings of its own.
func (s *Source) drawn() (*Source, error) {
	s.Drawings = clue.Draw(s.Size, s.Rules)
	return s.finish()
}

func leadingNumber(text string) (n int, rest string) {
	rest = strings.TrimLeft(text, "0123456789")
	if parsed, err := strconv.ParseUint(text[:len(text)-len(rest)], 10, 12); err == nil {
		n = int(parsed)
	}
	return n, rest
}

// soloNumbers reads so many numbers, where a letter is a run of blanks, or gives nil.
func soloNumbers(code string, count int) (numbers []int) {
	for code != "" && len(numbers) <= count {
		switch char := code[0]; {
		case char == '_':
			code = code[1:]
		case 'a' <= char && char <= 'z':
			numbers, code = append(numbers, make([]int, char-'a'+1)...), code[1:]
		case '0' <= char && char <= '9':
			n, rest := leadingNumber(code)
			numbers, code = append(numbers, n), rest
		default:
			return nil
		}
	}
	if len(numbers) != count {
		return nil
	}
	return numbers
}

// soloAreas reads walls: first those in each row, then those in each column, and one to end on.
// A letter is so many gaps before a wall, "_" is none, and "z" is a long run with no wall after it.
func soloAreas(code string, size variant.Size) []variant.Cells {
	const longRun = 25
	n := size.Rows
	edges := 2 * n * (n - 1)
	var walls []bool
	for _, char := range []byte(code) {
		switch {
		case len(walls) > edges:
			return nil
		case char == '_':
			walls = append(walls, true)
		case char == 'z':
			walls = append(walls, make([]bool, longRun)...)
		case 'a' <= char && char < 'z':
			walls = append(append(walls, make([]bool, char-'a'+1)...), true)
		default:
			return nil
		}
	}
	if len(walls) != edges+1 {
		return nil
	}
	return clue.Areas(size.Cells(), func(a, b variant.Cell) bool {
		if a.Row() == b.Row() {
			return !walls[a.Row()*(n-1)+min(a, b).Column()]
		}
		return !walls[edges/2+a.Column()*(n-1)+min(a, b).Row()]
	})
}
