package format

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/sudokubot/solver/scene"
)

// The limits lie far above real use. A longer title, author or label is cut; the others refuse.
const (
	mostRules    = 2000
	mostDrawings = 5000
	// mostPoints counts the cells of rules and cages, the points of lines and the letters of labels.
	mostPoints = 30000
	// mostPainting is in the units of painting.
	mostPainting = 6000
	longestText  = 20000 // bytes
	longestName  = 200
	bytesAPoint  = 8   // of what is only kept for links
	farthest     = 100 // cells from the grid's corner
)

func (s *Source) isTooLarge() bool {
	points, work := len(s.Undrawn.SCL)/bytesAPoint, 0.0
	for _, rule := range s.Rules {
		points += len(rule.Cells)
	}
	for _, d := range s.Drawings {
		switch {
		case d.Line != nil:
			points += len(d.Line.Points) + len(d.Line.Dashes)
		case d.Cage != nil:
			points += len(d.Cage.Cells)
		}
		if text := labelOf(d); text != nil {
			points += len(*text)
		}
		work += painting(d, s.Size)
	}
	return len(s.Rules)+len(s.Triggers) > mostRules || len(s.Drawings) > mostDrawings || len(s.Text) > longestText ||
		points > mostPoints || work > mostPainting
}

// isAstray reports whether a drawing lies or reaches so far out that nobody sees it.
func isAstray(d scene.Drawing) bool {
	var lengths []float64
	switch {
	case d.Line != nil:
		lengths = append(lengths, d.Line.Width, d.Line.Head)
		for _, p := range d.Line.Points {
			lengths = append(lengths, p.X, p.Y)
		}
	case d.Shape != nil:
		lengths = append(lengths, d.Shape.Centre.X, d.Shape.Centre.Y, d.Shape.Width, d.Shape.Height)
		lengths = append(lengths, d.Shape.BorderWidth, d.Shape.Label.Size)
	case d.Text != nil:
		lengths = append(lengths, d.Text.Centre.X, d.Text.Centre.Y, d.Text.Label.Size)
	}
	isFar := func(x float64) bool { return !(math.Abs(x) <= farthest) }
	return d.Line != nil && len(d.Line.Points) == 0 || slices.ContainsFunc(lengths, isFar)
}

func labelOf(d scene.Drawing) *string {
	switch {
	case d.Shape != nil:
		return &d.Shape.Label.Text
	case d.Text != nil:
		return &d.Text.Label.Text
	case d.Cage != nil:
		return &d.Cage.Label
	}
	return nil
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || unicode.IsPrint(r):
			return r
		case unicode.IsSpace(r) && r != '\r':
			return ' '
		}
		return -1
	}, text)
}

// plainSign returns the usual form of a mathematical or wide letter or digit, which many fonts lack.
func plainSign(r rune) rune {
	const alphabets = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	switch {
	case r >= '𝟎' && r <= '𝟿':
		return '0' + (r-'𝟎')%10
	case r >= '𝐀' && r <= '𝚣':
		return rune(alphabets[int(r-'𝐀')%len(alphabets)])
	case r >= '！' && r <= '～':
		return '!' + r - '！'
	}
	return r
}

func oneLine(text string) string { return cut(strings.Join(strings.Fields(printable(text)), " ")) }

func cut(text string) string {
	if utf8.RuneCountInString(text) > longestName {
		return string([]rune(text)[:longestName-1]) + "…"
	}
	return text
}
