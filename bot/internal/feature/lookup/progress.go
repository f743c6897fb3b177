package lookup

import (
	"context"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// offeringPlay adds the button that carries a player's progress on to a game.
func (c *commands) offeringPlay(l lookup) lookup {
	answer := l.answer
	l.answer = func(ctx context.Context, a *asked) (chat.Reply, error) {
		p := a.Position
		message, err := answer(ctx, a)
		if err != nil || p.Fog || !canBeJudged(p.Puzzle) || p.Open().Empty() || a.FromGame {
			return message, err
		}
		reference, err := c.Puzzles.Refer(ctx, p)
		play := chat.Button{Label: a.Say.Text(locale.PlayOnButton), ID: chatboard.VerbStart.ID(reference)}
		if !slices.ContainsFunc(message.Buttons(), func(b chat.Button) bool { return b.ID == play.ID }) {
			message.Rows = append(message.Rows, chat.ButtonRows(play)...)
		}
		return message, err
	}
	return l
}

// cutMoves takes the moves out of a message that tells of them. Where it asks about them, they are a claim.
func cutMoves(text string) (moves []notation.Move, rest string) {
	moves, rest = notation.CutMoves(text)
	if len(moves) == 0 {
		return nil, text
	}
	named, _ := claim.TechniqueIn(text[:min(len(text), claim.Longest)])
	said := phrase.ReadFollowUp(text)
	isChain := hasChain(text) || strings.Contains(phrase.Beside(rest), "=")
	// In a large grid, "r1c1=12?" asks about one digit.
	namesDigit := moves[0].Digits.Len() == 1 || moves[0].Digits != 0 && said.IsQuestion && said.Leaning() != phrase.Check
	mayBeClaim := len(moves) == 1 && moves[0].Sign == '=' && namesDigit && !said.Reports() && !said.WantsMore()
	if named != "" || isChain || said.AsksWhy() || said.Supposes() || mayBeClaim || isChoice(text) {
		return nil, text
	}
	return moves, rest
}

// isChoice tells "r1c3=4 or r1c4=4" from two moves.
func isChoice(text string) bool {
	claimed, err := claim.Parse(phrase.Beside(text))
	return err == nil && claimed.AnyOf
}

// hasChain tells an argument, which is for the referee, from moves and from a puzzle.
func hasChain(text string) bool {
	words := phrase.Beside(text)
	return len(words) <= claim.LongestChain && referee.HasChain(words)
}

// movesIn pairs the cells and the digits of a sentence.
func movesIn(said phrase.FollowUp) (moves []notation.Move) {
	var all variant.Digits
	for _, d := range said.Digits {
		all |= variant.Digit(d).Set()
	}
	for i, name := range said.Cells {
		cell, err := variant.ParseCell(name)
		m := notation.Move{Cell: cell, Sign: '=', Digits: all}
		if said.Action == phrase.Strike {
			m.Sign = '-'
		}
		isPaired := len(said.Cells) == len(said.Digits)
		if isPaired {
			m.Digits = variant.Digit(said.Digits[i]).Set()
		}
		if err != nil || !isPaired && all.Len() > 1 && (m.Sign == '=' || len(said.Cells) > 1) {
			return nil
		}
		moves = append(moves, m)
	}
	return moves
}

// layReported puts the moves that a sentence tells of on the puzzle beside it.
func (h *heard) layReported() (err error) {
	isReport := h.said.Reports() && (h.said.Action == phrase.Put || h.said.Action == phrase.Strike)
	isPaired := len(h.said.Cells) == len(h.said.Digits)
	if !isReport || !isPaired || h.found.Count() != 1 || len(h.moves) > 0 || h.said.AsksWhy() {
		return nil
	}
	if h.moves = movesIn(h.said); len(h.moves) == 0 {
		return nil
	}
	h.found.Puzzles[0], err = notation.Play(h.found.Puzzles[0], h.moves)
	h.found.Played, h.text, h.said.Beside = true, "", phrase.Read("")
	h.said.Wish = h.said.Leaning()
	return err
}

// takeMoves enters what the player says they have done.
func (t turn) takeMoves(ctx context.Context, said phrase.FollowUp) (chat.Reply, error) {
	moves, digit := movesIn(said), 1 // An example needs some digit.
	if len(said.Digits) > 0 {
		digit = said.Digits[len(said.Digits)-1]
	}
	if len(said.Cells) == 0 {
		cell, err := t.cellMeant(ctx, digit, said.House)
		if err != nil {
			return chat.Reply{}, err
		}
		if cell != nil {
			moves = []notation.Move{{Cell: *cell, Sign: '=', Digits: variant.Digit(digit).Set()}}
		}
	}
	if len(moves) == 0 {
		return t.offerButtons(ctx, t.req.Say.WhichCell(digit))
	}
	return t.play(ctx, moves, t.afterProgress(said), puzzle.Query{})
}

// cellMeant finds where a digit was put "there" or in a house. It is nil unless the player could know.
func (t turn) cellMeant(ctx context.Context, digit int, house phrase.House) (*variant.Cell, error) {
	h, err := t.hintAt(ctx, t.shown)
	if err != nil {
		return nil, err
	}
	p, err := t.Puzzles.Recall(ctx, t.req, t.shown.Reference)
	if err != nil {
		return nil, err
	}
	within, there, namesHouse := cellsOf(p.Puzzle, house), t.there(h), house != phrase.House{}
	foundHints := h.leadsTo(digit) && within.Has(h.Digit().Cell) && (namesHouse || there == nil && h.IsAtDigit(h.at.View))
	switch {
	case foundHints:
		return new(h.Digit().Cell), nil
	case there != nil && within.Has(*there):
		return there, nil
	}
	return nil, nil
}

// afterProgress is the answer to a player's news: a check, unless they ask how to go on.
func (c *commands) afterProgress(said phrase.FollowUp) lookup {
	if said.WantsMore() {
		return c.hintLookup()
	}
	return c.checkLookup()
}

func (t turn) play(ctx context.Context, moves []notation.Move, l lookup, q puzzle.Query) (chat.Reply, error) {
	p, err := t.Puzzles.Recall(ctx, t.req, t.reached().Reference)
	if err == nil {
		q.Position, err = notation.Play(p, moves)
	}
	if err != nil {
		return chat.Reply{}, puzzle.WordMisfit(t.req.Say, err)
	}
	if t.cell = nil; l.verb == verbCheck {
		t.cell = &moves[len(moves)-1].Cell
	}
	message, err := t.runOn(ctx, t.reached(), t.offeringPlay(l), q)
	note := t.req.Say.Noted(moves)
	if t.shown.Query().FromGame {
		note += "\n" + t.req.Say.Text(locale.NotInGame)
	}
	return reply.WithNote(message, note), err
}

// updated returns the conversation's puzzle with a grid laid over it, if the grid is a later state of it.
// A picture was laid over it as it was read.
func (t turn) updated(ctx context.Context, text string, found puzzle.Found) (played variant.Position, fits bool) {
	p, err := t.Puzzles.Recall(ctx, t.req, t.shown.Reference)
	if err != nil || found.Count() > 1 || found.Picture != nil {
		return played, false
	}
	grid, fits := puzzle.GridIn(text, p.Size)
	if found.Count() == 1 {
		grid, fits = found.Puzzles[0], true
	}
	if !fits {
		return played, false
	}
	played, err = notation.Lay(p.Puzzle, grid)
	if err != nil || played == p.Start() {
		return played, false
	}
	return played, !notation.IsOnlyGrid(grid.Puzzle) || t.resembles(ctx, grid, played)
}

// resembles tells a player's progress from a new puzzle that merely has no given in the way.
func (t turn) resembles(ctx context.Context, grid, played variant.Position) bool {
	filled, givens, fewest := grid.Digits().Filled(), played.Givens.Filled(), played.Cells().Len()/5
	if filled.Len() <= fewest || givens.Len() > fewest && givens.Within(filled) {
		return true
	}
	own, err := t.Games.Coach(ctx, t.req.Actor(), played.Start())
	if err != nil {
		return false
	}
	solution, _ := own.Solution(ctx) // Without one, nothing agrees with it.
	agreeing := 0
	for c := range played.Entries.Filled().All() {
		if played.Entries[c] == solution.Grid[c] {
			agreeing++
		}
	}
	return 3*agreeing > 2*played.Entries.Filled().Len()
}
