package recognise

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// A look is what the drawings of one group have in common.
type look struct {
	colour scene.Colour
	shape  shape
}

// A group is drawings of one look. They are taken to mean the same.
type group[T any] struct {
	look
	members []T
}

func addTo[T any](groups []group[T], l look, member T) []group[T] {
	i := slices.IndexFunc(groups, func(g group[T]) bool { return g.look == l })
	if i < 0 {
		return append(groups, group[T]{l, []T{member}})
	}
	groups[i].members = append(groups[i].members, member)
	return groups
}

// cost says how badly a claim fits a look. Up to nearColour, the prose has named that look.
func (c claim) cost(l look) float64 {
	cost := distance(l.colour, c.colours)
	if len(c.colours) == 0 {
		cost = nearColour + 1 + distance(l.colour, usualColours(c))/5
	}
	switch usual := usualShapes[c.id]; {
	case len(c.shapes) > 0 && l.shape != "" && !slices.Contains(c.shapes, l.shape):
		cost += 60
	case len(c.shapes) == 0 && usual != "" && usual != l.shape:
		cost += 30
	case usual != "" && usual != l.shape:
		cost++
	}
	return cost
}

// mayShare reports whether a drawing can stand for this rule and another at once.
func (c claim) mayShare() bool {
	return !slices.Contains([]variant.RuleID{variant.Odd, variant.Even, variant.Difference, variant.Ratio}, c.id)
}

var usualShapes = map[variant.RuleID]shape{
	variant.Odd: circle, variant.Even: square, variant.ExtraRegion: shading, variant.Clone: shading, variant.Indexing: shading,
	variant.Minimum: shading, variant.Maximum: shading,
}

func usualColours(c claim) []string {
	if c.id == variant.Whisper && c.value == 4 {
		return []string{"orange"}
	}
	return map[variant.RuleID][]string{
		variant.Whisper: {"green"}, variant.Renban: {"purple", "pink"}, variant.RegionSum: {"blue"}, variant.Palindrome: {"grey"},
		variant.Nabner: {"yellow"}, variant.Entropic: {"peach"}, variant.Modular: {"teal"}, variant.Parity: {"red"}, variant.Zipper: {"lavender"},
		variant.Difference: {"white"}, variant.Ratio: {"black"}, variant.Odd: {"grey"}, variant.Even: {"grey"},
	}[c.id]
}

// match offers, for each group, what the claims make of it. It returns the groups that one fits.
func match[T any](s *sheet, groups []group[T], claims []claim, meanings func(claim, []T) choice) (matched []group[T]) {
	const misfit = 90
	if len(groups) > mostLooks {
		return nil
	}
	isBest := func(c claim, l look) bool {
		return !slices.ContainsFunc(groups, func(g group[T]) bool { return c.cost(g.look) < c.cost(l)-3 })
	}
	for _, g := range groups {
		ranked := slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return c.cost(g.look) > misfit && (s.isSilent() || !isBest(c, g.look)) })
		// The prose may have a better name for this colour, and mean another rule by it.
		ranked = slices.DeleteFunc(ranked, func(c claim) bool {
			return len(c.colours) > 0 && !isBest(c, g.look) && distance(g.colour, c.colours) > min(nearColour, distance(g.colour, s.colours)+10)
		})
		if slices.ContainsFunc(ranked, func(c claim) bool { return slices.Contains(c.shapes, g.shape) && c.cost(g.look) <= nearColour }) {
			ranked = slices.DeleteFunc(ranked, func(c claim) bool { return len(c.shapes) > 0 && !slices.Contains(c.shapes, g.shape) })
		}
		if s.isSilent() {
			ranked = slices.DeleteFunc(ranked, func(c claim) bool { return distance(g.colour, usualColours(c)) > nearColour })
		}
		rank := func(c claim) float64 {
			if isBest(c, g.look) && !s.isSilent() {
				return c.cost(g.look) - 25
			}
			return c.cost(g.look)
		}
		slices.SortStableFunc(ranked, func(a, b claim) int { return cmp.Compare(rank(a), rank(b)) })
		var options choice
		var together option // A line may be under two rules at once.
		named := 0
		for _, c := range ranked {
			own := meanings(c, g.members)
			options = append(options, own...)
			if len(own) > 0 && isBest(c, g.look) && c.mayShare() && (len(c.colours) > 0 && c.cost(g.look) <= nearColour || len(groups) == 1 && !s.has(c.id)) {
				together, named = append(together, own[0]...), named+1
			}
		}
		if len(options) == 0 {
			continue
		}
		switch {
		case s.isSilent():
			options = options[:1]
		case named > 1:
			options = slices.Insert(options, 0, together)
		case len(ranked[0].colours) == 0 || ranked[0].cost(g.look) > nearColour || !isBest(ranked[0], g.look) || s.has(ranked[0].id) || len(groups) > len(claims):
			options = slices.Insert(options, 1, nil) // It may be decoration.
		}
		s.offer(options...)
		matched = append(matched, g)
	}
	return matched
}
