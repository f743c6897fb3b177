// Package chatboard shows a game as a chat message, for /play and for the daily.
package chatboard

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// withPencil ends the id of every control while the pencil is on.
const withPencil = "p"

// rulesRoom is how much of a message a variant's title and rules may take.
const rulesRoom = 1200

// View is a game as its message shows it: with selects to pick a cell, with a keypad for the cell
// that was picked, or with a stage of a hint.
type View struct {
	store.Game
	Hinted    variant.Cells
	Note      string
	picked    variant.Cells
	stage     *coach.Stage
	nextStage int
	pencil    bool
	cellPage  int
}

// ViewOf has the keypad open on a cell, if that is one for the player. It also takes the choice for more cells.
func ViewOf(g store.Game, cellName string) View {
	if number, turns := strings.CutPrefix(cellName, moreCells); turns {
		page, _ := strconv.Atoi(number)
		return View{Game: g, cellPage: max(page, 0)}
	}
	cell, err := variant.ParseCell(cellName)
	if err != nil || !g.Seen().Start().Open().Has(cell) {
		return View{Game: g}
	}
	return View{Game: g, picked: cell.Set()}
}

// PencilOn reports whether a control was used with the pencil on.
func PencilOn(args route.Args) bool { return len(args) > 1 && args[len(args)-1] == withPencil }

// Boards draws games.
type Boards struct {
	Store *store.Store
	Lanes *work.Lanes
	Games *play.Service
	Seen  *SeenStages
	// WebURL is the public address of the web board, if there is one.
	WebURL string
}

// Show returns the message of a game.
func (b *Boards) Show(ctx context.Context, req *route.Call, v View) (chat.Reply, error) {
	say, p := req.Say, v.Position()
	v.pencil = PencilOn(req.Args)
	status, err := b.gameStatus(ctx, req, v.Game, p)
	if err != nil {
		return chat.Reply{}, err
	}
	clashing := p.Clashes().Minus(p.Givens.Filled())
	lines := []string{strings.TrimSuffix(v.User.Mention()+" · "+play.Heading(say, v.Game), " · "), status}
	if v.Note != "" {
		lines = append(lines, v.Note)
	} else if !clashing.Empty() {
		lines = append(lines, say.EntriesClash(clashing))
	}
	room := min(rulesRoom, chat.MaxText-chat.Length(strings.Join(lines, "\n"))-1)
	isDeepInHint := v.stage != nil && v.nextStage > 1 // Its first stage had the rules.
	needsRules := !v.Over() && !isDeepInHint && room > rulesRoom/4
	if heading := reply.Heading(say, p.Puzzle, room); heading != "" && needsRules {
		lines = slices.Insert(lines, 1, heading)
	}
	message := chat.Reply{Text: strings.Join(lines, "\n"), Rows: v.controls(say, p, b.OpenButtons(say, store.GameBoard(v.ID)))}
	message.Fallback = chat.Clip(message.Text+"\n"+reply.TextBoard(p)+"\n"+marksInText(p), chat.MaxText)
	shown := coach.Marked(p, scene.Focus, v.picked.Or(v.Hinted))
	shown.Highlights = append(shown.Highlights, scene.Highlight{Role: scene.Wrong, Cells: p.SceneCells(clashing)})
	picture, err := reply.Draw(ctx, b.Lanes, say, *cmp.Or(v.stage, &coach.Stage{Scene: shown}))
	if err != nil {
		// The move is stored, so it must not look refused.
		message.Text = message.Fallback
		return message, nil
	}
	message.Files = []chat.File{picture}
	return message, nil
}

func (b *Boards) gameStatus(ctx context.Context, req *route.Call, g store.Game, p variant.Position) (string, error) {
	if g.Over() {
		return play.Verdict(ctx, b.Store, req.Say, g, req.At)
	}
	// A count of the very cells that need a digit would tell, move by move, which those are.
	status := req.Say.CellsToGo(max(0, p.Open().Len()-p.Gaps().Len()), g.Hints())
	if !p.Gaps().Empty() {
		status += "\n" + req.Say.Text(locale.LeaveGapsEmpty)
	}
	if g.Day != "" {
		status += " " + req.Say.ClockStarted(chat.Countdown(g.Started))
	}
	return status, b.Store.NoteChannel(ctx, g, req.Channel)
}

func marksInText(p variant.Position) string {
	var cells []string
	for c := range p.Open().All() {
		if marks := p.Marks[c] | p.Notes[c]; marks != 0 {
			cells = append(cells, c.String()+" `"+marks.String()+"`")
		}
	}
	return strings.Join(cells, " · ")
}
