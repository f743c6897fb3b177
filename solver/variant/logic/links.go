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
			join(&g.weak, ends[0], ends[1], k)
		}
		b.trial.Work += len(g.ruled[i]) / 8
	}
}

func join(edges *[nodes][]edge, a, b node, k *rules.Clue) {
	edges[a], edges[b] = append(edges[a], edge{b, k}), append(edges[b], edge{a, k})
}

// weakLinks returns the candidates that a clue does not allow together.
func (b *board) weakLinks(k *rules.Clue) (links [][2]node) {
	open := k.Area.And(b.open)
	if open.Len() > mostSurveyed {
		return nil
	}
	for c := range open.All() {
		for d := range b.left[c].All() {
			b.trial.Candidates = b.left
			b.trial.Candidates[c] = d.Set()
			if !b.trial.Narrow(k.Area, k) {
				continue
			}
			for other := range open.Minus(c.Set()).All() {
				for lost := range (b.left[other] &^ b.trial.Candidates[other]).All() {
					if one, two := nodeOf(c, d), nodeOf(other, lost); lost != d || !b.Sees(c, other) {
						links = append(links, [2]node{min(one, two), max(one, two)})
					}
				}
			}
		}
	}
	slices.SortFunc(links, func(x, y [2]node) int { return (int(x[0])-int(y[0]))*nodes + int(x[1]) - int(y[1]) })
	return slices.Compact(links)
}
