package coach

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Stage is one thing to tell a player, and the board to show with it. Its texts may hold chat markup.
type Stage struct {
	// Note goes above Words and SmallPrint below. Both give way where room is short.
	Note, Words, SmallPrint string
	Scene                   scene.Scene
	// Technique is that of the step which the scene draws, if it draws one.
	Technique technique.ID
	// Remove is what that step removes. A board can strike these for the player.
	Remove []variant.Candidate
	// Had is what each cell could hold before, in a hint that removes. The scene shows only a part of that.
	Had *variant.Marks
	// Next labels the button that leads on, if there is a further stage.
	Next locale.Phrase
}

// Text is all the stage's words, or as many of its parts as fit in room characters.
func (s Stage) Text(room int) string {
	noted := lines(s.Note, s.Words)
	for _, text := range []string{noted + s.SmallPrint, noted} {
		if utf8.RuneCountInString(text) <= room {
			return text
		}
	}
	return s.Words
}

// Marked returns a position's scene with some cells pointed out.
func Marked(p variant.Position, role scene.Role, cells variant.Cells) scene.Scene {
	s := p.Scene()
	highlight(&s, p.Size, role, cells)
	return s
}

func highlight(s *scene.Scene, size variant.Size, role scene.Role, cells variant.Cells) {
	if !cells.Empty() {
		s.Highlights = append(s.Highlights, scene.Highlight{Role: role, Cells: size.SceneCells(cells)})
	}
}

// struckIn returns those of some candidates that a scene crosses out.
func struckIn(s scene.Scene, had variant.Marks) (struck []variant.Candidate) {
	for _, style := range s.Styles {
		cell := variant.CellAt(int(style.Cell)/s.Size.Columns, int(style.Cell)%s.Size.Columns)
		if digit := variant.Digit(style.Digit); style.Role == scene.Removed && had[cell].Has(digit) {
			struck = append(struck, variant.Candidate{Cell: cell, Digit: digit})
		}
	}
	return struck
}

// lines puts each text that is not empty on a line.
func lines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}
