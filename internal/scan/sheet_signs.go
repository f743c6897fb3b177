package scan

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/solver/variant"
)

// signOdds are the probabilities of the sign net's classes.
type signOdds [cell.SignClasses]float32

func signIn(pass *neural.Pass, patch *cell.Patch) signOdds {
	if patch.Bare() {
		return signOdds{cell.Blank: 1}
	}
	patch.Feed(pass.Input)
	return signOdds(tempered(pass.Run()[:cell.SignClasses]))
}

// signCloselyIn averages several looks, unless the first is plain.
func signCloselyIn(pass *neural.Pass, patch *cell.Patch) signOdds {
	mean := signIn(pass, patch)
	if slices.Max(mean[:]) < sureIfImproper {
		for i, by := range secondLooks {
			for class, odds := range signIn(pass, new(patch.Shifted(by))) {
				mean[class] += (odds - mean[class]) / float32(i+2)
			}
		}
	}
	return mean
}

// sampleSigns counts the legible ones among the cells with the most ink, less those that lie on their side.
func (s *sheet) sampleSigns() (count int) {
	const sampled = 12
	weights := map[variant.Cell]float64{}
	for c := range s.Cells().All() {
		weights[c] = s.at(c).Patch.Weight()
	}
	inked := slices.SortedStableFunc(s.Cells().All(), func(a, b variant.Cell) int {
		return cmp.Compare(weights[b], weights[a])
	})
	pass := signNet().NewPass(1)
	for _, c := range inked[:sampled] {
		switch odds := signIn(pass, &s.at(c).Patch); {
		case slices.Max(odds[1:cell.SignMarks]) > 0.7:
			count++
		case odds[cell.SignTurned] > 0.5:
			count--
		}
	}
	return count
}

// alphabet has the class of each digit from 1 on, and what is assumed in taking them so.
type alphabet struct {
	classes []int
	caveats []variant.Caveat
}

func alphabets(highest int) []alphabet {
	run := func(first, count int) (classes []int) {
		for i := range count {
			classes = append(classes, first+i)
		}
		return classes
	}
	all := []alphabet{{classes: run(1, highest)}}
	if highest <= 9 {
		return all
	}
	last := string(rune('A' + highest - 1))
	return append(all,
		alphabet{classes: slices.Concat(run(1, 9), run(cell.SignA, highest-9))},
		alphabet{run(cell.SignA, highest), []variant.Caveat{{Kind: variant.AssumedLetters, Text: last}}},
		alphabet{
			slices.Concat(run(1, 9), run(cell.SignA, highest-10), run(cell.SignZero, 1)),
			[]variant.Caveat{{Kind: variant.AssumedZero, Text: variant.Digit(highest).String()}},
		},
	)
}

// digitOdds are the probabilities of no digit, and of each digit.
type digitOdds [variant.MaxSize + 1]float32

func (o *digitOdds) confidence() float32  { return slices.Max(o[:]) }
func (o *digitOdds) digit() variant.Digit { return variant.Digit(slices.Index(o[:], o.confidence())) }

// read returns the odds of the digits, and the share of all odds that the alphabet explains.
func (a alphabet) read(seen *signOdds) (odds digitOdds, explained float32) {
	odds[0] = seen[cell.Blank] + seen[cell.SignMarks] + 1e-6
	for number := 12; number <= variant.MaxSize && len(a.classes) <= 9; number++ {
		odds[0] += seen[number] // two marks, side by side
	}
	explained = odds[0]
	for i, class := range a.classes {
		odds[i+1], explained = seen[class], explained+seen[class]
	}
	for d := range odds {
		odds[d] /= max(explained, 0.1)
	}
	return odds, explained
}

// signs is what a sheet's cells hold.
type signs struct {
	odds   map[variant.Cell]*digitOdds
	digits variant.Grid
	// marked cells hold pencil marks, and written ones handwriting.
	marked, written variant.Cells
	// foreign counts the cells with a sign that the size does not have.
	foreign int
	caveats []variant.Caveat
}

func (s signs) below(confidence float32) (cells variant.Cells) {
	for c, odds := range s.odds {
		if odds.confidence() < confidence {
			cells = cells.With(c)
		}
	}
	return cells
}

func (s signs) leastSure() variant.Cell {
	return slices.MinFunc(slices.Sorted(maps.Keys(s.odds)), func(a, b variant.Cell) int {
		return cmp.Compare(s.odds[a].confidence(), s.odds[b].confidence())
	})
}

func (s *sheet) readSigns() signs {
	seen, pass := map[variant.Cell]*signOdds{}, signNet().NewPass(1)
	for c := range s.Cells().All() {
		seen[c] = new(signCloselyIn(pass, &s.at(c).Patch))
	}
	fit := func(a alphabet) (sum float64) {
		for c := range s.Cells().All() {
			_, explained := a.read(seen[c])
			sum += math.Log(float64(explained) + 0.01)
		}
		return sum
	}
	used := slices.MaxFunc(alphabets(s.Rows), func(a, b alphabet) int { return cmp.Compare(fit(a), fit(b)) })
	read := signs{odds: map[variant.Cell]*digitOdds{}, caveats: used.caveats}
	for c := range s.Cells().All() {
		odds, explained := used.read(seen[c])
		if read.odds[c] = &odds; explained < 0.3 {
			read.foreign++
		}
		if odds[0] > 0.5 && seen[c][cell.Blank] < 0.3 {
			read.marked = read.marked.With(c)
		}
	}
	s.demoteLoneMarks(&read)
	if s.Rows <= 9 {
		s.askDigitNet(&read)
	}
	for c, odds := range read.odds {
		read.digits[c] = odds.digit()
	}
	return read
}

// demoteLoneMarks takes a small digit for a pencil mark, unless the sheet shows that its digits are so small.
func (s *sheet) demoteLoneMarks(read *signs) {
	const tallestMark, shortestDigit = 0.31, 0.14
	var tallest, marks float64
	for c, odds := range read.odds {
		if height := s.at(c).Patch.Tallness(); odds.digit() != 0 && odds.confidence() > sure {
			tallest = max(tallest, height)
		} else if read.marked.Has(c) && height < tallestMark {
			marks = max(marks, height)
		}
	}
	for c, odds := range read.odds {
		height := s.at(c).Patch.Tallness()
		small := height < tallestMark && (height < 0.7*tallest || height < 1.15*marks)
		if odds[0] < sureIfImproper && (small || height < shortestDigit) {
			if odds.digit() != 0 {
				read.marked = read.marked.With(c)
			}
			*odds = digitOdds{1}
		}
	}
}

// askDigitNet adds the opinion of the net for classics, which alone knows handwriting.
func (s *sheet) askDigitNet(read *signs) {
	pass := digitNet().NewPass(1)
	for c, odds := range read.odds {
		patch := &s.at(c).Patch
		if patch.Tallness() < 0.33 {
			continue
		}
		g := guessAt(pass, patch)
		share := 0.4 * (1 - g.odds[0]) // it takes small print for pencil marks
		if g.written > 0.9 && g.odds[0] < 0.5 {
			read.written, share = read.written.With(c), 0.8
		}
		for d := range s.Rows + 1 {
			odds[d] += share * (1 - g.foreign) * (g.odds[d] - odds[d])
		}
	}
}
