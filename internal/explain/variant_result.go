package explain

import "example.com/sudokubot/solver/variant/logic"

// Violations words each broken clue.
func (w Words) Violations(violations []logic.Violation) (lines []string) {
	for _, v := range violations {
		lines = append(lines, w.Violation(v))
	}
	return lines
}

// VariantRating says how hard a puzzle with one solution is.
func (w Words) VariantRating(r *logic.Result) string {
	if r.Hardest == "" {
		return w.voice.VariantVerdict(r, nil)
	}
	return w.voice.VariantRated(r, w.VariantTechnique(r.Hardest))
}
