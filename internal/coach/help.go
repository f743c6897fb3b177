package coach

import (
	"cmp"
	"context"
	"errors"

	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Help is a whole hint for someone who is playing, and whose solution is known.
type Help struct {
	Stages []Stage
	// Digit is what the last stage gives away. It is zero in help about mistakes.
	Digit variant.Candidate
	// Technique is the lesson for the hardest step on the way there, if that has one.
	Technique technique.ID
}

// ErrNoHelp means that no open cell has a known digit.
var ErrNoHelp = errors.New("there is no digit to give")

// Help points out mistakes or, if there are none, leads to the next digit. Where logic finds none,
// it gives one from the solution, which may be blank if search can find it.
func (c *Coach) Help(ctx context.Context, say locale.Voice, solution variant.Grid) (Help, error) {
	checked, err := c.CheckAgainst(ctx, solution)
	if err != nil {
		return Help{}, err
	}
	if !checked.Mistakes().Empty() {
		return Help{Stages: checked.Stages(say)}, nil
	}
	way, err := c.Way(ctx, Options{Level: technique.All})
	if err != nil {
		return Help{}, err
	}
	if !way.ReachesDigit() {
		return c.helpWithoutReason(say, cmp.Or(solution, way.Solution))
	}
	hint, err := c.Hint(ctx, way.Steps)
	return hint.whole(say), err
}

func (h *Hint) whole(say locale.Voice) Help {
	key := h.steps[KeyStep(h.steps)]
	help := Help{Digit: h.Digit(), Technique: drill.TopicFor(key.Technique, key.Clues())}
	for i := range h.Len() {
		help.Stages = append(help.Stages, h.Stage(say, i))
	}
	return help
}

// helpWithoutReason gives the first open cell's digit, and says where that comes from.
func (c *Coach) helpWithoutReason(say locale.Voice, solution variant.Grid) (Help, error) {
	known := c.Open().And(solution.Filled())
	if known.Empty() {
		return Help{}, ErrNoHelp
	}
	source := locale.HintBySearch
	if c.Unread {
		source = locale.HintByAnswer
	}
	cell, after := known.First(), c.Position
	digit := variant.Candidate{Cell: cell, Digit: solution[cell]}
	after.Entries[cell] = digit.Digit
	return Help{Digit: digit, Stages: []Stage{
		{
			Words: say.Say("hint.at-houses", locale.Vars{"Houses": cell}),
			Scene: Marked(c.Position, scene.Focus, cell.Set()),
			Next:  locale.DigitButton,
		},
		{Words: say.DigitIs(digit) + " " + say.Text(source), Scene: Marked(after, scene.Focus, cell.Set())},
	}}, nil
}
