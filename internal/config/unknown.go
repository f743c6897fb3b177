package config

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/viper"
)

// unknownKeys names what the config file holds besides settings. It must run
// before anything else is bound to file.
func unknownKeys(file *viper.Viper) []error {
	var known []string
	for _, s := range settings {
		known = append(known, s.key)
	}
	var problems []error
	for _, key := range slices.Sorted(slices.Values(file.AllKeys())) {
		emptySection := file.Get(key) == nil &&
			slices.ContainsFunc(known, func(k string) bool { return strings.HasPrefix(k, key+".") })
		if !emptySection && !slices.Contains(known, key) {
			problems = append(problems, fmt.Errorf("unknown key %s in %s: did you mean %s?",
				key, file.ConfigFileUsed(), nearest(key, known)))
		}
	}
	return problems
}

// serviceLink matches what Kubernetes sets in every pod beside a service called sudokubot.
var serviceLink = regexp.MustCompile(`_(SERVICE_HOST|PORT)(_|$)`)

func (src sources) unknownVariables() []error {
	known := []string{fileVariable}
	for _, s := range settings {
		known = append(known, s.variable())
	}
	inKubernetes := os.Getenv("KUBERNETES_SERVICE_HOST") != ""
	var problems []error
	for _, entry := range slices.Sorted(slices.Values(slices.AppendSeq(os.Environ(), maps.Keys(src.variables)))) {
		name, _, _ := strings.Cut(entry, "=")
		ours := strings.HasPrefix(name, envPrefix) && !strings.HasPrefix(name, envPrefix+"TEST_")
		if !ours || slices.Contains(known, name) || (inKubernetes && serviceLink.MatchString(name)) {
			continue
		}
		problems = append(problems, fmt.Errorf("unknown environment variable %s: did you mean %s?",
			name, nearest(name, known)))
	}
	return problems
}

// nearest prefers a name of which the wrong one is a part, as "token" is of
// "discord.token", and then the one that takes the fewest edits.
func nearest(wrong string, known []string) string {
	part := strings.TrimPrefix(wrong, envPrefix)
	whole := slices.DeleteFunc(slices.Clone(known), func(k string) bool { return !strings.Contains(k, part) })
	if len(whole) > 0 {
		known = whole
	}
	return slices.MinFunc(known, func(a, b string) int { return cmp.Compare(edits(wrong, a), edits(wrong, b)) })
}

// edits is the Levenshtein distance.
func edits(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
