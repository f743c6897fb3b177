package cages

import (
	"cmp"
	"maps"
	"slices"
)

// choice is a sum for each cage so far. Its cost is counted from that of the likeliest.
type choice struct {
	before *choice
	sum    int
	cost   float64
}

func (c *choice) sums() (sums []int) {
	for ; c.before != nil; c = c.before {
		sums = append(sums, c.sum)
	}
	slices.Reverse(sums)
	return sums
}

// lowestSum is 0 where a cage may have none.
func (l *layout) lowestSum() int {
	if l.whole {
		return 1
	}
	return 0
}

func (l *layout) likeliestSums() (sums []int) {
	for _, k := range l.cages {
		costs := k.costs[l.lowestSum():]
		sums = append(sums, l.lowestSum()+slices.Index(costs, slices.Min(costs)))
	}
	return sums
}

// choices returns the cheapest ways to give each cage a sum, up to a cost. Those of a whole layout have a total.
func (l *layout) choices(total int, mostCost float64) []*choice {
	const kept = 8 // for each total on the way
	byTotal := map[int][]*choice{0: {{}}}
	for _, k := range l.cages {
		next, least := map[int][]*choice{}, slices.Min(k.costs[l.lowestSum():])
		for _, soFar := range slices.Sorted(maps.Keys(byTotal)) {
			for sum := l.lowestSum(); sum <= MaxSum; sum++ {
				reached := 0
				if l.whole {
					reached = soFar + sum
				}
				for _, before := range byTotal[soFar] {
					if cost := before.cost + k.costs[sum] - least; cost <= mostCost && reached <= total {
						next[reached] = append(next[reached], &choice{before, sum, cost})
					}
				}
			}
		}
		for reached, all := range next {
			slices.SortStableFunc(all, func(a, b *choice) int { return cmp.Compare(a.cost, b.cost) })
			next[reached] = all[:min(len(all), kept)]
		}
		byTotal = next
	}
	if l.whole {
		return byTotal[total]
	}
	return byTotal[0]
}
