package claim

import (
	"slices"
	"strings"
)

var sizedFish = lazy(`(?:franken|mutant)[\s/_+-]*` +
	`(?:(x[\s/_+-]*wing)|(swordfish|schwertfisch)|(jellyfish|qualle)|(squirmbag)|(whale))`)

// FishSizeIn returns the number of base houses that a name such as "Franken Swordfish" asks for, or 0.
// One technique finds such fish in all sizes.
func FishSizeIn(text string) int {
	const smallest = 2
	groups := sizedFish().FindStringSubmatch(strings.ToLower(text))
	if groups == nil {
		return 0
	}
	return smallest + slices.IndexFunc(groups[1:], func(name string) bool { return name != "" })
}
