// Package chatboard shows a game as a chat message, for /play and for the daily.
package chatboard

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/show"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

const withPencil = "p"

// View is a game as its message shows it: with selects to pick a cell, or with a keypad for
// the cell that was picked.
type View struct {
	store.Game
	Hinted, Wrong variant.Cells
	Note          string
	picked        variant.Cells
	pencil        bool
}

// ViewOf has the keypad open on a cell, if that is one for the player.
func ViewOf(g store.Game, cellName, pencil string) View {
	cell, err := variant.ParseCell(cellName)
	if err != nil || !g.Puzzle.Start().Open().Has(cell) {
		return View{Game: g}
	}
	return View{Game: g, picked: cell.Set(), pencil: pencil == withPencil}
}

// Boards draws games.
type Boards struct {
	Store *store.Store
	Lanes *work.Lanes
	// WebURL is the public address of the web board, if there is one.
	WebURL string
}

// Show returns the message of a game.
func (b *Boards) Show(ctx context.Context, req *route.Call, v View) (chat.Reply, error) {
	say, p := req.Say, v.Position()
	status, err := b.gameStatus(ctx, req, v.Game, p)
	if err != nil {
		return chat.Reply{}, err
	}
	clashing := p.Clashes().Minus(p.Givens.Filled())
	lines := []string{v.title(say), status}
	if v.Note != "" {
		lines = append(lines, v.Note)
	} else if !clashing.Empty() {
		lines = append(lines, say.EntriesClash(clashing))
	}
	reply := chat.Reply{Text: strings.Join(lines, "\n"), Rows: v.controls(say, p)}
	reply.Fallback = chat.Clip(reply.Text+"\n"+show.Position{Position: p}.Text()+"\n"+marksInText(p), chat.MaxText)
	picture, err := work.Do(ctx, b.Lanes, work.Lookup, func() (chat.File, error) {
		return show.Position{Position: p, Focus: v.picked.Or(v.Hinted), Wrong: v.Wrong.Or(clashing)}.File(say), nil
	})
	if err != nil {
		// The move is stored, so it must not look refused.
		reply.Text = reply.Fallback
		return reply, nil
	}
	reply.Files = []chat.File{picture}
	return reply, nil
}

func (v View) title(say locale.Voice) string {
	parts := []string{v.User.Mention()}
	if v.Day != "" {
		parts = append(parts, say.DailyOf(v.Day.Date()))
	}
	if v.Difficulty != "" {
		parts = append(parts, say.Difficulty(v.Difficulty))
	}
	if v.Technique != "" {
		parts = append(parts, say.Technique(v.Technique))
	}
	return strings.Join(parts, " · ")
}

func (b *Boards) gameStatus(ctx context.Context, req *route.Call, g store.Game, p variant.Position) (string, error) {
	if !g.Over() {
		status := req.Say.CellsToGo(p.Open().Len(), g.Hints())
		if g.Day != "" {
			status += " " + req.Say.ClockStarted(chat.Countdown(g.Started))
		}
		return status, nil
	}
	result, err := play.ResultOf(ctx, b.Store, g)
	status := req.Say.GameSolved(result.Took, result.Hints)
	switch {
	case err != nil || g.Day == "":
		return status, err
	case result.Kind != store.DailyResult:
		return status + "\n" + req.Say.Text(locale.SolvedLate), nil
	}
	streak, err := b.Store.Streak(ctx, g.Server, g.User, req.At)
	return status + "\n" + req.Say.DailyEarned(result.Points, streak.Current), err
}

func marksInText(p variant.Position) string {
	var cells []string
	for c := range p.Open().All() {
		if p.Marks[c] != 0 {
			cells = append(cells, c.String()+" `"+p.Marks[c].String()+"`")
		}
	}
	return strings.Join(cells, " · ")
}
