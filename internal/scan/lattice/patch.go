package lattice

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// patch is holes that lie on one lattice. Its unit is their pitch, with each centre at whole numbers.
type patch struct {
	members []member
	extent  image.Rectangle
	view    projection // from the lattice to the picture
}

type member struct {
	hole
	at image.Point
}

// maxExtent ends growth on squared paper.
const maxExtent = 20

// link sorts holes into patches, and returns the most promising first.
func link(holes []hole) []*patch {
	var patches []*patch
	used := make([]bool, len(holes))
	for i, seed := range holes {
		if used[i] {
			continue
		}
		s := &patch{}
		s.add(member{hole: seed})
		for s.refit(); s.grow(holes, used); {
			s.refit()
		}
		if len(s.members) >= 4 || s.mayBeBoxes() {
			patches = append(patches, s)
		}
	}
	worth := func(s *patch) float64 { return float64(len(s.members)) * s.members[0].size() }
	slices.SortStableFunc(patches, func(a, b *patch) int { return cmp.Compare(worth(b), worth(a)) })
	return patches
}

func (s *patch) add(m member) {
	s.members = append(s.members, m)
	s.extent = s.extent.Union(image.Rectangle{m.at, m.at.Add(image.Pt(1, 1))})
}

// grow adds the holes that lie where the patch so far expects them, and reports whether there were any.
func (s *patch) grow(holes []hole, used []bool) bool {
	known := s.members
	reach, slack := 2, 0.25
	if len(known) == 1 { // one hole does not tell how wide the lines are
		reach, slack = 1, 0.42
	}
	back := s.view.inverse()
	for i, h := range holes {
		p := back.apply(h.centre)
		x, y := math.Round(p.X), math.Round(p.Y)
		if !(max(math.Abs(p.X-x), math.Abs(p.Y-y)) < slack && max(math.Abs(x), math.Abs(y)) < maxExtent) {
			continue
		}
		at := image.Pt(int(x), int(y))
		if !at.In(s.extent.Inset(-reach)) || slices.ContainsFunc(s.members, func(m member) bool { return m.at == at }) {
			continue
		}
		if slices.ContainsFunc(known, func(m member) bool {
			return at.Sub(m.at).In(image.Rect(-reach, -reach, reach+1, reach+1)) &&
				alike(m.right.Len(), h.right.Len(), 1.28) && alike(m.down.Len(), h.down.Len(), 1.28)
		}) {
			s.add(member{h, at})
			used[i] = true
		}
	}
	return len(s.members) > len(known)
}

// refit finds the view from the centres. The holes' sides only settle what those leave open.
func (s *patch) refit() {
	seed := s.members[0]
	fit := newFitter(seed.centre, seed.size())
	for _, m := range s.members {
		at := point{X: float64(m.at.X), Y: float64(m.at.Y)}
		fit.add(at, m.centre, 1)
		half := m.size() / (m.size() + 3) / 2 // a line takes about three pixels
		for _, sign := range []float64{-1, 1} {
			fit.add(at.Plus(point{X: sign * half}), m.centre.Plus(m.right.Times(sign/2)), 0.05)
			fit.add(at.Plus(point{Y: sign * half}), m.centre.Plus(m.down.Times(sign/2)), 0.05)
		}
	}
	s.view = fit.solve()
}

// exact reports whether the holes span a whole grid and lie just where the view puts them, as on a screen.
func (s *patch) exact() bool {
	size := s.extent.Size()
	if size != image.Pt(9, 9) && size != image.Pt(3, 3) || len(s.members) < size.X*size.Y*2/3 {
		return false
	}
	back, strays := s.view.inverse(), 0
	for _, m := range s.members {
		off := back.apply(m.centre).Minus(point{X: float64(m.at.X), Y: float64(m.at.Y)})
		if off.Len()*9/float64(size.X) > 0.05 {
			strays++
		}
	}
	return strays <= len(s.members)/5 && math.Abs(s.view[6])+math.Abs(s.view[7]) < 0.002
}

func (s *patch) mayBeBoxes() bool {
	return s.members[0].size() >= 4*minHole && min(s.extent.Dx(), s.extent.Dy()) <= 4 && len(s.members) <= 18
}

func (s *patch) otherSize() bool {
	w, h := s.extent.Dx(), s.extent.Dy()
	return w == h && w >= 4 && w != 9 && len(s.members) > w*h/2
}
