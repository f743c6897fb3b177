package recognise

import "example.com/sudokubot/solver/variant"

func (p *prose) objection(rules []variant.Rule) string { return "" }

// IsPlain reports whether a text says no more than that the rules are those of sudoku.
func IsPlain(text string) bool {
	const plain = `^(?:\W|\d|x|\b(?:normal|standard|classic|regular|usual|sudoku|rules?|appl(?:y|ies)|ie|place|put|fill|enter|the|grid|with|digits?|numbers?|from|to|through|` +
		`in|into|each|every|rows?|columns?|and|or|box|boxes|regions?|blocks?|once|exactly|so|such|that|must|appears?|contains?|a|of|all|cells?|no|repeats?|have|fun|good|luck|enjoy|only|it|s|\dx\d)\b)*$`
	for _, sentence := range sentencesOf(text) {
		if !pattern(plain).MatchString(sentence) || pattern(`\b0\b|\bno sudoku`).MatchString(sentence) {
			return false
		}
	}
	return true
}
