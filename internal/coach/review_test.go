package coach_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
)

func reviewOf(t *testing.T, p *variant.Puzzle) *coach.Review {
	t.Helper()
	r, err := coach.For(p.Start()).Review(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range locale.Languages() {
		if words := r.Stage(locale.For(string(language))).Words; len([]rune(words)) > 1900 {
			t.Errorf("the report does not fit a message:\n%s", words)
		}
	}
	return r
}

// recount holds a review to plain counts, and notes how many of those it had to give up.
type recount struct {
	t              *testing.T
	counts, gaveUp int
}

func (c *recount) count(p *variant.Puzzle, clues []variant.Rule, limit int) (n int, first variant.Grid, known bool) {
	only := &variant.Puzzle{Size: p.Size, Regions: p.Regions}
	for _, clue := range clues {
		if clue.ID == coach.Given {
			only.Givens[clue.Cells[0]] = variant.Digit(clue.Value)
			continue
		}
		only.Rules = append(only.Rules, clue)
	}
	n, first, err := logic.Count(c.t.Context(), only.Start(), limit, 0)
	c.counts++
	if errors.Is(err, logic.ErrBudgetSpent) {
		c.gaveUp++
	} else if err != nil {
		c.t.Fatal(err)
	}
	return n, first, err == nil
}

func allClues(p *variant.Puzzle) []variant.Rule {
	clues := slices.Clone(p.Rules)
	for cell := range p.Givens.Filled().All() {
		clues = append(clues, variant.Rule{ID: coach.Given, Cells: []variant.Cell{cell}, Value: int(p.Givens[cell])})
	}
	return clues
}

func listed(clues []variant.Rule, clue variant.Rule) bool {
	return slices.ContainsFunc(clues, func(other variant.Rule) bool { return fmt.Sprint(other) == fmt.Sprint(clue) })
}

func (c *recount) check(name string, r *coach.Review) {
	if slices.Contains(r.LeftOut, coach.VerdictPart) {
		return
	}
	clues := allClues(r.Of)
	n, solution, known := c.count(r.Of, clues, max(2, r.Count+1))
	exact := !slices.Contains(r.LeftOut, coach.CountPart)
	if known && (coach.SolutionsOf(n) != r.Solutions || n < r.Count || (exact && n != r.Count)) {
		c.t.Errorf("%s: the review has %s (%d), and counting %d", name, r.Solutions, r.Count, n)
	}
	if r.Solutions == solver.None {
		c.checkConflict(name, r)
	}
	for i, clue := range clues {
		if r.Solutions != solver.One || listed(r.Undecided, clue) {
			continue
		}
		n, found, known := c.count(r.Of, slices.Concat(clues[:i], clues[i+1:]), 2)
		if spare := n == 1 && found == solution; known && spare != listed(r.Redundant, clue) {
			c.t.Errorf("%s: %v is spare: %t, and the review says otherwise", name, clue, spare)
		}
	}
}

func (c *recount) checkConflict(name string, r *coach.Review) {
	// A rule on missing dots goes on sparing the pairs that have a dot in the puzzle.
	conflict := slices.Clone(r.Conflict)
	for i, clue := range conflict {
		for _, mark := range r.Of.Rules {
			if slices.Contains(clue.ID.LiftedBy(), mark.ID) {
				conflict[i].Cells = slices.Concat(conflict[i].Cells, mark.Cells)
			}
		}
	}
	if n, _, _ := c.count(r.Of, conflict, 1); n > 0 {
		c.t.Errorf("%s: %v can hold together", name, r.Conflict)
	}
	if slices.Contains(r.LeftOut, coach.ConflictPart) {
		return
	}
	for i := range conflict {
		if n, _, known := c.count(r.Of, slices.Concat(conflict[:i], conflict[i+1:]), 1); known && n == 0 {
			c.t.Errorf("%s: %v conflict without %v too", name, r.Conflict, conflict[i])
		}
	}
}

// drafts returns a puzzle, the same with a clue removed, and the same with a clue changed.
func drafts(p *variant.Puzzle, random *rand.Rand) []*variant.Puzzle {
	givens := slices.Collect(p.Givens.Filled().All())
	removed, changed := *p, *p
	if i := random.IntN(len(givens) + len(p.Rules)); i < len(givens) {
		removed.Givens[givens[i]] = 0
	} else {
		removed.Rules = slices.Delete(slices.Clone(p.Rules), i-len(givens), i-len(givens)+1)
	}
	changed.Rules = slices.Clone(p.Rules)
	for _, i := range random.Perm(len(givens) + len(p.Rules)) {
		if i < len(givens) {
			changed.Givens[givens[i]] = changed.Givens[givens[i]]%p.Highest + 1
			break
		}
		if change(&changed.Rules[i-len(givens)], p) {
			break
		}
	}
	return []*variant.Puzzle{p, &removed, &changed}
}

// change gives a clue another number or, if it has none, moves it down by a row.
func change(rule *variant.Rule, p *variant.Puzzle) bool {
	if rule.Value > 0 && rule.ID != variant.Arrow && rule.ID != variant.Indexing {
		rule.Value++
		return true
	}
	rule.Cells = slices.Clone(rule.Cells)
	for i, cell := range rule.Cells {
		rule.Cells[i] = variant.CellAt((cell.Row()+1)%p.Rows, cell.Column())
	}
	return len(rule.Cells) > 0
}

func TestReviewsOfDealtPuzzlesAgreeWithCounting(t *testing.T) {
	c, random, verdicts := &recount{t: t}, rand.New(rand.NewPCG(28, 1)), map[solver.Solutions]int{}
	for _, kind := range deal.Kinds() {
		for seed := range uint64(3) {
			p, err := deal.New(t.Context(), seed, deal.Options{Size: 6, Kinds: []deal.Kind{kind}})
			if err != nil {
				t.Fatal(err)
			}
			for i, draft := range drafts(p, random) {
				r := reviewOf(t, draft)
				verdicts[r.Solutions]++
				c.check(fmt.Sprint(kind, seed, "/", i), r)
			}
		}
	}
	if len(verdicts) != 3 || verdicts[""] > 0 || c.gaveUp > 0 {
		t.Errorf("the verdicts were %v, and %d counts were given up", verdicts, c.gaveUp)
	}
}

func readDraft(t *testing.T, p *variant.Puzzle) *variant.Puzzle {
	t.Helper()
	for read, err := range notation.Read(strings.NewReader(notation.SudokuPad(p.Start()))) {
		if err != nil {
			t.Fatal(err)
		}
		understood, err := notation.Understand(t.Context(), read.Position())
		if err != nil {
			t.Fatal(err)
		}
		return understood.Puzzle
	}
	t.Fatal("the link holds no puzzle")
	return nil
}

func TestADraftWithRulesTextIsReviewedAsUnderstood(t *testing.T) {
	cage := variant.Rule{ID: variant.Killer, Cells: []variant.Cell{0, 1}, Value: 3}
	p := variant.BarePuzzle(4, variant.Grid{})
	p.Rules, p.Text = []variant.Rule{cage}, "Normal sudoku rules apply. Digits in a cage sum to its number."
	read := readDraft(t, p)
	r := reviewOf(t, read)
	// Of the 288 grids, one in six starts with 1 and 2 in some order.
	if words := r.Words(locale.For("en"), 5); !read.Unread || r.Count != 48 || !strings.Contains(words, "cages") {
		t.Errorf("unread: %t, and the report is:\n%s", read.Unread, words)
	}
}

func TestAConflictNeverRestsOnADotThatWasLeftOut(t *testing.T) {
	// The dot allows the 1 and the 2. Nothing allows the 5 and the 6.
	five, six := variant.CellAt(4, 4), variant.CellAt(4, 5)
	var givens variant.Grid
	givens[0], givens[1], givens[five], givens[six] = 1, 2, 5, 6
	p := variant.BarePuzzle(9, givens)
	p.Rules = []variant.Rule{
		{ID: variant.NonConsecutive}, {ID: variant.Difference, Cells: []variant.Cell{0, 1}, Value: 1},
	}
	const want = "[{non-consecutive [] 0 []} {given [r5c5] 5 []} {given [r5c6] 6 []}]"
	if got := fmt.Sprint(reviewOf(t, p).Conflict); got != want {
		t.Errorf("the conflict is %s", got)
	}
}

func TestAReviewNamesTheWordsThatItLeftOut(t *testing.T) {
	const unknown = "Neighbours along the `line` have a difference of at most 2"
	for sum, want := range map[int]string{3: "may well be right", 2: "may be my mistake"} {
		p := variant.BarePuzzle(4, variant.Grid{})
		p.Rules = []variant.Rule{{ID: variant.Killer, Cells: []variant.Cell{0, 1}, Value: sum}}
		p.Text = "Normal sudoku rules apply. Digits in a cage sum to its number. " + unknown + ". Have fun!"
		p.Answer[0] = 1
		words := reviewOf(t, p).Words(locale.For("en"), 5)
		named := strings.Count(words, "- `") == 1 && strings.Contains(words, strings.ReplaceAll(unknown, "`", "'"))
		if !named || !strings.Contains(words, want) || strings.Contains(words, "no solution") {
			t.Errorf("with the sum %d, the report is:\n%s", sum, words)
		}
		if tellsOfAnswer := strings.Contains(words, "does hold an answer"); tellsOfAnswer != (sum == 2) {
			t.Errorf("with the sum %d, it tells of the answer: %t", sum, tellsOfAnswer)
		}
	}
}
