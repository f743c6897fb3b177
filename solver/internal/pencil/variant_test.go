package pencil

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/sudokubot/solver/variant"
)

// played is an anti-king puzzle with some digits of a solution, which it also returns.
func played(random *rand.Rand, side int, share float64) (variant.Position, variant.Grid) {
	size := variant.Square(side)
	p := &variant.Puzzle{Size: size, Regions: size.Boxes(), Rules: []variant.Rule{{ID: variant.AntiKing}}}
	width, names := p.Regions[0].And(size.Row(0)).Len(), random.Perm(side)
	var solution variant.Grid
	for c := range size.Cells().All() {
		solution[c] = variant.Digit(names[(c.Row()*width+c.Row()*width/side+c.Column())%side] + 1)
		if random.Float64() < share {
			p.Givens[c] = solution[c]
		}
	}
	return p.Start(), solution
}

func forAllBoards(check func(random *rand.Rand, p variant.Position, solution variant.Grid)) {
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 1))
		p, solution := played(random, []int{6, 9, 16}[seed%3], 0.2+0.5*random.Float64())
		check(random, p, solution)
	}
}

func TestSnyderNotesNeverRuleOutATrueDigit(t *testing.T) {
	risky := 0
	forAllBoards(func(random *rand.Rand, p variant.Position, solution variant.Grid) {
		allowed, most := p.WithCandidates().Marks, 2+random.IntN(2)
		for _, box := range p.Regions {
			for d := range p.AllDigits().All() {
				var places variant.Cells
				for c := range box.All() {
					// A variant's rules take away some places that rows and columns allow.
					if allowed[c].Has(d) && (solution[c] == d || random.IntN(4) > 0) {
						places = places.With(c)
					}
				}
				for c := range places.All() {
					if places.Len() > 1 && places.Len() <= most {
						p.Marks[c] |= d.Set()
					}
				}
			}
		}
		sorted := SortAny(p)
		for c := range p.Open().All() {
			if p.Marks[c] != 0 && !p.Marks[c].Has(solution[c]) {
				risky++
			}
			accuses := sorted.Marks[c] != 0 && !sorted.Marks[c].Has(solution[c])
			if accuses || sorted.Marks[c]|sorted.Notes[c] != p.Marks[c] {
				t.Fatalf("%v of %s has the candidates %v", c, p.Givens.Line(p.Size), sorted.Marks[c])
			}
		}
	})
	if risky < 1000 {
		t.Errorf("only %d notes lack their cell's digit", risky)
	}
}

func TestListsInSomeCellsStayCandidates(t *testing.T) {
	forAllBoards(func(random *rand.Rand, p variant.Position, solution variant.Grid) {
		allowed, share := p.WithCandidates().Marks, random.Float64()*1.2
		for c := range p.Open().All() {
			list := allowed[c]&variant.Digits(random.Uint32()|random.Uint32()) | solution[c].Set()
			if list.Len() > 1 && random.Float64() < share {
				p.Marks[c] = list
			}
		}
		if sorted := SortAny(p); sorted.Marks != p.Marks || sorted.HasNotes() {
			t.Fatalf("lists of %s are taken for notes", p.Givens.Line(p.Size))
		}
	})
}

func TestMarksOfOneBox(t *testing.T) {
	// Each word is a cell of the first row of a 16x16, in which four make a box.
	for marks, want := range map[string]string{
		"12 12": "12 12", "1234 1234": "1234 1234", "12 23 34": "12 23 34",
		"5 5": "", "12 12 2": "", "5 5 12 12": "", "5 5 123 123": ". . 123 123", "5 567": ". 567",
	} {
		p, _ := played(rand.New(rand.NewPCG(1, 1)), 16, 0)
		of := func(cells string) (all variant.Marks) {
			for c, cell := range strings.Fields(cells) {
				for _, sign := range cell {
					d, _ := variant.ParseDigit(sign)
					all[c] |= d.Set()
				}
			}
			return all
		}
		p.Marks = of(marks)
		if got := SortAny(p).Marks; got != of(want) {
			t.Errorf("of %q, the candidates are %v", marks, got[:4])
		}
	}
}

func TestAStruckDigitInFullListsStaysStruck(t *testing.T) {
	boards := 0
	forAllBoards(func(_ *rand.Rand, p variant.Position, solution variant.Grid) {
		if p.Rows < 9 || 5*p.Open().Len() < 3*p.Cells().Len() {
			return // Where few cells are open, full lists look like Snyder notes.
		}
		boards++
		p = p.WithCandidates()
		for c := range p.Open().All() {
			if p.Marks[c].Len() > 1 {
				p.Marks[c] &^= solution[c].Set()
				break
			}
		}
		if SortAny(p).Marks != p.Marks {
			t.Errorf("the lists of %s are taken for notes", p.Givens.Line(p.Size))
		}
	})
	if boards < 100 {
		t.Errorf("only %d boards were tried", boards)
	}
}
