package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// node numbers a candidate.
type node uint16

const nodes = len(rules.Candidates{}) * variant.MaxSize

func nodeOf(c variant.Cell, d variant.Digit) node { return node(c)*variant.MaxSize + node(d-1) }
func (n node) cell() variant.Cell                 { return variant.Cell(n / variant.MaxSize) }
func (n node) digit() variant.Digit               { return variant.Digit(n%variant.MaxSize + 1) }

// edge leads to a candidate. Its clue is nil within a cell, and between peers.
type edge struct {
	to   node
	clue *rules.Clue
}

// graph holds the links between candidates. Of two with a weak link at most one is true, and of
// two with a strong link at least one.
type graph struct {
	weak, strong [nodes][]edge
	clues        []*rules.Clue
	// ruled holds the weak links of each clue, as of a time.
	ruled   [][][2]node
	ruledAt []int
}

func (b *board) link(g *graph) {
	for c := range b.open.All() {
		for d := range b.left[c].All() {
			n := nodeOf(c, d)
			g.weak[n], g.strong[n] = g.weak[n][:0], g.strong[n][:0]
			for other := range (b.left[c] &^ d.Set()).All() {
				g.weak[n] = append(g.weak[n], edge{to: nodeOf(c, other)})
			}
			if len(g.weak[n]) == 1 {
				g.strong[n] = append(g.strong[n], g.weak[n][0])
			}
			for peer := range b.Peers[c].And(b.places[d]).All() {
				g.weak[n] = append(g.weak[n], edge{to: nodeOf(peer, d)})
			}
			b.trial.Work += 2
		}
	}
	for _, h := range b.Houses {
		for d := range b.All.All() {
			if places := b.places[d].And(h.Area); places.Len() == 2 {
				join(&g.strong, nodeOf(places.First(), d), nodeOf(places.Minus(places.First().Set()).First(), d), h)
			}
		}
	}
	for i, k := range g.clues {
		if b.changedSince(k.Cells, g.ruledAt[i]) && b.spend() {
			g.ruled[i], g.ruledAt[i] = b.weakLinks(k), b.now
		}
		for _, ends := range g.ruled[i] {
			if b.has(ends[0]) && b.has(ends[1]) {
				join(&g.weak, ends[0], ends[1], k)
			}
		}
		b.trial.Work += len(g.ruled[i]) / 8
	}
}

func (b *board) has(n node) bool { return b.places[n.digit()].Has(n.cell()) }

func join(edges *[nodes][]edge, a, b node, k *rules.Clue) {
	edges[a], edges[b] = append(edges[a], edge{b, k}), append(edges[b], edge{a, k})
}

// weakLinks returns the candidates that a clue does not allow together. One of the two may lie
// outside it, if it sees a digit that the other forces.
func (b *board) weakLinks(k *rules.Clue) (links [][2]node) {
	open := k.Area.And(b.open)
	if open.Len() > mostSurveyed {
		return nil
	}
	for _, at := range b.present(open, anyDigit) {
		b.trial.Candidates = b.left
		b.trial.Candidates[at.Cell] = at.Digit.Set()
		if !b.trial.Narrow(k.Area, k) {
			continue
		}
		var lost [variant.MaxSize + 1]variant.Cells // by digit
		for other := range open.Minus(at.Cell.Set()).All() {
			left := b.trial.Candidates[other]
			for d := range (b.left[other] &^ left).All() {
				lost[d] = lost[d].With(other)
			}
			if left.Len() == 1 {
				lost[left.First()] = lost[left.First()].Or(b.Peers[other].And(b.places[left.First()]))
			}
		}
		lost[at.Digit] = lost[at.Digit].Minus(b.Peers[at.Cell])
		for d := range b.All.All() {
			for other := range lost[d].Minus(at.Cell.Set()).All() {
				one, two := nodeOf(at.Cell, at.Digit), nodeOf(other, d)
				links = append(links, [2]node{min(one, two), max(one, two)})
			}
		}
	}
	b.trial.Work += len(links)
	slices.SortFunc(links, func(x, y [2]node) int { return (int(x[0])-int(y[0]))*nodes + int(x[1]) - int(y[1]) })
	return slices.Compact(links)
}
