package main

import (
	"image"
	"log"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/variant"
)

// labelled is a patch and its class.
type labelled struct {
	*cell.Patch
	class int
}

// sheetData is what the sign net and the outline net learn from.
type sheetData struct{ signs, strips []labelled }

// sheetCourses draws its sheets when the first lesson asks for them.
func sheetCourses(fontFolder string, signSteps, outlineSteps, sumSteps int) []course {
	const sheets = 10000
	fonts, _, err := synth.LoadFonts(fontFolder)
	if err != nil {
		log.Fatal(err)
	}
	data := sync.OnceValue(func() *sheetData { return drawSheets(fonts, sheets) })
	outlines := revising(func(rng *rand.Rand) labelled { return anyOf(rng, data().strips) }, outlineExercise)
	signs := revising(func(rng *rand.Rand) labelled { return anyOf(rng, data().signs) }, signExercise)
	corners := sync.OnceValue(func() []corner { return drawCorners(fonts, sheets*14/10) })
	sums := revising(func(rng *rand.Rand) window { return windowOn(rng, anyOf(rng, corners())) }, sumExercise)
	return []course{
		{name: "sums", net: cell.SumNet(cell.SumWindow), steps: sumSteps, batch: 32, lesson: sums},
		{name: "outlines", net: cell.OutlineNet(), steps: outlineSteps, batch: 32, lesson: outlines},
		{name: "signs", net: cell.SignNet(), steps: signSteps, batch: 32, lesson: signs},
	}
}

func anyOf[T any](rng *rand.Rand, pool []T) T { return pool[rng.IntN(len(pool))] }

func drawSheets(fonts []synth.Family, count int) *sheetData {
	data, rng := &sheetData{}, rand.New(rand.NewPCG(3, 3))
	for seed := range uint64(count) {
		caged := seed%4 != 0
		opts := synth.SheetOptions{Fonts: fonts}
		if seed%7 == 0 {
			opts.Medium = synth.Scan
		}
		if !caged {
			opts.Alphabet = synth.Alphabet(rng.IntN(int(synth.Alphabets)))
		}
		if lot := rng.IntN(16); lot < 3 {
			opts.Bounding = []synth.Bounding{synth.Coloured, synth.Coloured, synth.Walled}[lot]
		}
		p := nonsense(rng, caged)
		data.add(rng, synth.DrawSheet(seed, p, opts), p, opts)
	}
	return data
}

// nonsense returns a small grid that keeps no rule. Many small grids show more styles than a few large ones.
func nonsense(rng *rand.Rand, caged bool) variant.Position {
	p := variant.BarePuzzle(4, variant.Grid{}).Start()
	filled, marked := 0.85, 0.5*float64(rng.IntN(2))
	p.Highest = 16
	if caged {
		p.Highest, p.Rules, filled = 9, anyCages(rng, p.Size), []float64{0, 0.1, 0.4, 0.7}[rng.IntN(4)]
	}
	for c := range p.Cells().All() {
		switch digit := variant.Digit(1 + rng.IntN(int(p.Highest))); {
		case rng.Float64() < filled/2:
			p.Givens[c] = digit
		case rng.Float64() < filled/(2-filled):
			p.Entries[c] = digit
		case rng.Float64() < marked:
			p.Marks[c] = variant.Digits(rng.Uint32()&(rng.Uint32()|rng.Uint32()<<rng.IntN(12))) & p.AllDigits()
		}
	}
	return p
}

func anyCages(rng *rand.Rand, size variant.Size) (cages []variant.Rule) {
	var first [len(variant.Grid{})]variant.Cell
	members, gaps := map[variant.Cell][]variant.Cell{}, []int{0, 0, 0, 3}[rng.IntN(4)]
	for c := range size.Cells().All() {
		switch first[c] = c; {
		case c.Row() > 0 && rng.IntN(4) == 0:
			first[c] = first[variant.CellAt(c.Row()-1, c.Column())]
		case c.Column() > 0 && rng.IntN(3) == 0:
			first[c] = first[c-1]
		}
		members[first[c]] = append(members[first[c]], c)
	}
	for c := range size.Cells().All() {
		if len(members[c]) > 0 && rng.IntN(8) >= gaps {
			sum := 1 + rng.IntN([]int{20, 45, 45}[rng.IntN(3)])
			cages = append(cages, variant.Rule{ID: variant.Killer, Cells: members[c], Value: sum})
		}
	}
	return cages
}

func (d *sheetData) add(rng *rand.Rand, drawn *synth.Sheet, p variant.Position, opts synth.SheetOptions) {
	reach := 0.05 * rng.Float64() * drawn.Grid.Pitch() // a grid that was found is a little off
	sheet := cell.NewSheet(drawn.Image, drawn.Grid.Map(func(at raster.Point) raster.Point {
		return at.Plus(raster.Point{X: 2*rng.Float64() - 1, Y: 2*rng.Float64() - 1}.Times(reach))
	}), cell.Plain)
	cells, digits := sheet.Cells(), p.Digits()
	for c := range p.Cells().All() {
		patch := cells[p.SceneCell(c)].Patch
		switch {
		case digits[c] != 0:
			d.signs = append(d.signs, labelled{&patch, signClass(opts.Alphabet.Write(digits[c]))})
		case p.Marks[c].Len() > 2 || p.Marks[c].Len() == 2 && p.Marks[c].First() > 1: // fewer may be a small number
			d.signs = append(d.signs, labelled{&patch, cell.SignMarks})
		case p.Marks[c] == 0 && rng.IntN(4) == 0:
			d.signs = append(d.signs, labelled{&patch, cell.Blank})
		}
	}
	for _, b := range cell.Borders(p.Size) {
		class := outlineClass(p.Rules, b)
		if class != 0 && drawn.OnTheLine {
			class = cell.OutlineClasses - 1
		}
		if opts.Bounding != synth.Lined {
			class = 0
		}
		if rng.IntN(3) == 0 {
			d.strips = append(d.strips, labelled{new(sheet.Strip(b).Patch), class})
		}
	}
}

func signClass(sign string) int {
	switch number, err := strconv.Atoi(sign); {
	case err != nil:
		return cell.SignA + int(sign[0]-'A')
	case number == 0:
		return cell.SignZero
	default:
		return number
	}
}

func outlineClass(cages []variant.Rule, b cell.Border) (class int) {
	for _, cage := range cages {
		for i, c := range b {
			if slices.Contains(cage.Cells, c) && !slices.Contains(cage.Cells, b[1-i]) {
				class |= 1 << i
			}
		}
	}
	return class
}

// revising returns a lesson that comes back to what went wrong lately, as most patches are easy.
func revising[T any](next func(*rand.Rand) T, set func(*rand.Rand, T, []float32) func([]float32) float64) lesson {
	const remembered = 4000
	var failed []T
	return func(rng *rand.Rand, input []float32) func([]float32) float64 {
		e, again := next(rng), len(failed) == remembered && rng.IntN(5) == 0
		if again {
			e = failed[rng.IntN(remembered)]
		}
		grade := set(rng, e, input)
		return func(scores []float32) float64 {
			loss := grade(scores)
			if again {
				return 0
			}
			if loss > 0.5 {
				failed = append(failed[max(0, len(failed)+1-remembered):], e)
			}
			return loss
		}
	}
}

func gradeFirst(classes, right int) func([]float32) float64 {
	return func(scores []float32) float64 {
		clear(scores[classes:])
		return grade(scores[:classes], right, 1)
	}
}

func outlineExercise(rng *rand.Rand, e labelled, input []float32) func([]float32) float64 {
	feedVaried(rng, new(e.Shifted(image.Pt(rng.IntN(7)-3, 0))), input, 3)
	return gradeFirst(cell.OutlineClasses, e.class)
}

func signExercise(rng *rand.Rand, e labelled, input []float32) func([]float32) float64 {
	patch, _ := stretched(rng, e.Patch, nil)
	if turns := rng.IntN(48); turns < 4 && e.class != cell.Blank && e.class != cell.SignMarks {
		for range turns {
			patch = patch.Turned()
		}
		alike := func(sign string) bool { return signClass(sign) == e.class }
		switch {
		case turns == 2 && slices.ContainsFunc(strings.Fields("0 1 6 8 9 11 H I N O"), alike):
			patch = *e.Patch
		case turns > 0:
			e.class = cell.SignTurned
		}
	}
	feedVaried(rng, &patch, input, 3)
	return gradeFirst(cell.SignClasses, e.class)
}
