package night

import (
	"context"
	"unicode/utf8"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/variant"
)

// answerAgain names /answer in the button that corrects a picture's reading.
const answerAgain route.Verb = "answer"

func (c *commands) answerCorrected(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	typed := *req
	typed.Options = map[string]string{"grid": q.Position.Digits().Line(q.Position.Size)}
	return c.answerCommand(ctx, &typed)
}

// readGridAnswer takes a key, a grid or a picture.
func (c *commands) readGridAnswer(
	ctx context.Context, req *route.Call, n *store.Night, r game.Round, text string,
) (chat.Reply, error) {
	switch answer, fits := r.ReadAnswer(text); {
	case fits:
		return c.placeAnswer(ctx, req, n, r, answer)
	case r.Key != "" && r.Takes(req.At):
		return chat.Reply{Text: req.Say.KeyLength(utf8.RuneCountInString(r.Key))}, nil
	}
	src := puzzle.OptionSource(req)
	src.Text, src.Known, src.IsAnswer = text, knownIn(r), true
	found, err := c.Puzzles.Read(ctx, req, src)
	if err != nil {
		return chat.Reply{}, err
	}
	var reply chat.Reply
	showsAnother := !found.TakeAsAnswer(src.Known)
	switch answer, why := gridAnswerIn(req.Say, found, r); {
	case showsAnother && roundOf(n, r, answer) == r.Number && r.Takes(req.At):
		reply = chat.Reply{Text: req.Say.Text(locale.PictureOfOtherPuzzle), Private: true}
	case answer != "":
		reply, err = c.placeAnswer(ctx, req, n, r, answer)
	case r.Takes(req.At):
		how := req.Say.AnswerHow(r.KeyRows, 2*r.Puzzle.Columns)
		reply = chat.Reply{Text: joinLines(why, how, aboutGaps(req.Say, r)), Private: true}
	default:
		err = req.Refuse(locale.RoundMissed)
	}
	if err != nil || found.Picture == nil {
		return reply, err
	}
	again := puzzle.Correction{Command: answerAgain, Query: puzzle.Query{Position: found.Puzzles[0]}}
	return c.Puzzles.WithReading(ctx, req, reply, again, found.Picture)
}

// knownIn is the puzzle that a picture of an answer shows. Of an exhibit, only the size is known.
func knownIn(r game.Round) *variant.Puzzle {
	if !r.Drawn() {
		return &variant.Puzzle{Size: r.Puzzle.Size}
	}
	return game.AsDealt(r.Puzzle)
}

// roundOf returns the round that an answer belongs to. A late or repeated answer to an earlier round does
// not count as a wrong answer to this one.
func roundOf(n *store.Night, r game.Round, answer string) int {
	for _, earlier := range n.Played() {
		if earlier.Number < r.Number && earlier.Mode.TakesGrids && earlier.Accepts(answer) && !r.Accepts(answer) {
			return earlier.Number
		}
	}
	return r.Number
}

// placeAnswer enters the digits of a key or of a full grid in the round that they belong to.
func (c *commands) placeAnswer(
	ctx context.Context, req *route.Call, n *store.Night, r game.Round, answer string,
) (chat.Reply, error) {
	number := roundOf(n, r, answer)
	reply, err := c.answerRound(ctx, req, n, number, answer)
	if number != r.Number {
		reply.Text += " " + req.Say.AnswerToEarlier(number, r.Number)
	}
	return reply, err
}

// gridAnswerIn returns the digits of a full grid, or why there are none. That costs nothing.
func gridAnswerIn(say locale.Voice, f puzzle.Found, r game.Round) (answer, why string) {
	if f.Count() == 0 || f.Puzzles[0].Size != r.Puzzle.Size {
		return "", f.Trouble
	}
	p := f.Puzzles[0]
	switch open := p.Open().Minus(r.Puzzle.Gaps()); {
	case f.Count() > 1:
		return "", say.Text(locale.OnePuzzleOnly)
	case !open.Empty():
		return "", say.AnswerUnfinished(open.Len())
	case f.Picture != nil && mayBeMisread(f.Picture):
		return "", say.Text(locale.AnswerUnclear)
	default:
		return r.AnswerOf(p.Digits()), ""
	}
}

// mayBeMisread goes by the picture alone, since the solution would tell a player what is wrong at no cost.
// One misread digit in a full grid shows as a clash, unless the rules are not known.
func mayBeMisread(read *scan.Reading) bool {
	return !read.Position.Clashes().Empty() || read.Position.Unread && read.Disputed
}
