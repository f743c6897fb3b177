package clue

import (
	"fmt"
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// Tell writes the rules text of a link, for a puzzle that has none of its own.
func Tell(p *variant.Puzzle) string {
	sentences := []string{fmt.Sprintf("Put the digits 1 to %d once into each row, column and region.", p.Highest)}
	if len(p.Regions) == 0 {
		sentences[0] = fmt.Sprintf("Put the digits 1 to %d once into each row and column.", p.Highest)
	}
	for _, rule := range p.Rules {
		sentence := told[rule.ID]
		if strings.Contains(sentence, "%d") {
			sentence = fmt.Sprintf(sentence, rule.Value)
		}
		sentences = append(sentences, sentence)
	}
	slices.Sort(sentences[1:])
	return strings.Join(slices.Compact(sentences), "\n")
}

var told = map[variant.RuleID]string{
	variant.AntiKnight:     "Cells a knight's move apart cannot hold the same digit.",
	variant.AntiKing:       "Cells a king's move apart cannot hold the same digit.",
	variant.Disjoint:       "Cells in the same position of two boxes cannot hold the same digit.",
	variant.NonConsecutive: "Adjacent cells with no dot between them cannot hold consecutive digits.",
	variant.RatioNegative:  "Adjacent cells with no dot between them cannot be in the ratio 1:%d.",
	variant.XVNegative:     "Adjacent cells with no X or V between them cannot sum to %d.",
	variant.Diagonal:       "Digits cannot repeat on a marked diagonal.",
	variant.ExtraRegion:    "Digits cannot repeat in a shaded region.",
	variant.Killer:         "Digits in a cage cannot repeat, and sum to the number in its corner, if it has one.",
	variant.LittleKiller:   "A number outside the grid with an arrow is the sum of that diagonal, where digits may repeat.",
	variant.Quadruple:      "The digits in a circle appear in the four cells around it.",
	variant.Even:           "A grey square holds an even digit.",
	variant.Odd:            "A grey circle holds an odd digit.",
	variant.Minimum:        "A cell with arrows that point inwards is lower than its neighbours.",
	variant.Maximum:        "A cell with arrows that point outwards is higher than its neighbours.",
	variant.Pencilmarks:    "A cell with small digits holds one of them.",
	variant.Difference:     "Digits joined by a white dot differ by 1, or by the number in the dot.",
	variant.Ratio:          "Digits joined by a black dot are in the ratio 1:2, or 1 to the number in the dot.",
	variant.XV:             "Digits joined by an X sum to 10, and those joined by a V sum to 5.",
	variant.Thermo:         "Digits on a thermometer increase from the bulb.",
	variant.SlowThermo:     "Digits on a slow thermometer increase or stay the same from the bulb.",
	variant.Arrow:          "Digits on an arrow sum to the number in its circle or pill.",
	variant.DoubleArrow:    "The digits on a double arrow have the same sum as the two circles at its ends.",
	variant.Whisper:        "Adjacent digits on a whisper line (green or orange) differ by at least %d.",
	variant.Renban:         "A purple line holds a set of consecutive digits, in any order.",
	variant.Nabner:         "No two digits on a yellow line are equal or consecutive.",
	variant.Palindrome:     "A grey line is a palindrome: it reads the same from both ends.",
	variant.Between:        "Digits on a line that joins two circles lie between the digits in those circles.",
	variant.Lockout:        "The diamonds of a lockout line differ by at least %d, and its other digits lie outside their range.",
	variant.RegionSum:      "A blue line has the same sum in each region that it passes through.",
	variant.Entropic:       "Any three cells in a row on a peach line hold a low, a middle and a high digit.",
	variant.Modular:        "Any three cells in a row on a teal line have different remainders when divided by 3.",
	variant.Parity:         "Digits on a red line alternate between odd and even.",
	variant.Zipper:         "Digits at an equal distance from the centre of a lavender line sum to the digit in its centre.",
	variant.Clone:          "Shaded areas of the same shape are clones: they hold the same digits in the same places.",
	variant.Sandwich:       "A plain number outside the grid is the sandwich sum of the digits between the lowest and the highest.",
	variant.XSum:           "A circled number outside the grid is the sum of the first X digits, where X is the first digit.",
	variant.Skyscraper:     "A number in a square outside the grid counts the skyscrapers seen from there, where higher digits hide lower ones.",
	variant.Indexing:       "A red cell is an indexer: its digit says where the number of its own place stands in its row or column.",
}
