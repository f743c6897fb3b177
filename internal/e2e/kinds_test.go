package e2e

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/gorilla/websocket"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

// kindOfPuzzle is a puzzle whose next step is a hidden single, with its first open cell.
type kindOfPuzzle struct {
	variant.Position
	cell         variant.Cell
	right, wrong variant.Digit
}

func kindsOfPuzzle(t *testing.T) map[string]kindOfPuzzle {
	t.Helper()
	kinds := map[string]kindOfPuzzle{}
	for name, wish := range map[string]deal.Options{
		"classic": {Difficulty: solver.Easy},
		"6x6":     {Difficulty: solver.Easy, Size: 6},
		"killer":  {Difficulty: solver.Easy, Kinds: []deal.Kind{deal.Killer}},
	} {
		for seed := uint64(0); kinds[name].Puzzle == nil; seed++ {
			p, err := deal.New(t.Context(), seed, wish)
			if err != nil {
				t.Fatal(err)
			}
			k := kindOfPuzzle{Position: p.Start(), cell: p.Start().Open().First()}
			k.right = p.Answer[k.cell]
			others := k.WithCandidates().Marks[k.cell] &^ k.right.Set()
			way, err := coach.For(k.Position).Way(t.Context(), coach.Options{})
			if err == nil && way.Steps[0].Technique == technique.HiddenSingle && others.Len() > 1 {
				k.wrong = others.First()
				kinds[name] = k
			}
		}
	}
	return kinds
}

// gist keeps of an answer what does not depend on the puzzle: its first words without names and numbers.
func gist(text string) string {
	text = regexp.MustCompile("(?s)```.*?```\n").ReplaceAllString(text, "")
	for line := range strings.Lines(text) {
		if !regexp.MustCompile(`^(<@|Rules as|-# |\d+ cells to go)`).MatchString(line) {
			line = regexp.MustCompile(`r\d+c\d+|(row|column|box) \d+\.|the marked|the \w+|\d+`).ReplaceAllString(line, "_")
			words := strings.Fields(line)
			return strings.Join(words[:min(len(words), 3)], " ")
		}
	}
	return ""
}

// kindOf describes a message by its gist and its controls. Play goes only with a picture of the puzzle.
func kindOf(m discordtest.Message) string {
	kind := gist(m.Content)
	for _, c := range m.Controls() {
		if name := c.Label + gist(c.Placeholder); name != "Play" {
			kind += " [" + name + "]"
		}
	}
	return kind
}

func (k kindOfPuzzle) inChat(w *world) (kinds []string) {
	puzzle := discordtest.String("puzzle", notation.SudokuPad(k.Position))
	var m discordtest.Message
	note := func(answer discordtest.Message) { m, kinds = answer, append(kinds, kindOf(answer)) }
	press := func(labels ...string) {
		for _, label := range labels {
			note(w.answer(w.ada.Press(m, label)))
		}
	}
	slash := func(name string, options ...discordtest.Option) { note(w.answer(w.ada.Slash(name, options...))) }

	slash("solve", puzzle)
	slash("explain", puzzle)
	slash("hint", puzzle, discordtest.Bool("candidates", true))
	press("Hide candidates", "Which technique?", "Why?", "Back", "Why?", "Show the digit")
	slash("hint", puzzle, discordtest.String("technique", "hidden single"))
	slash("hint", puzzle, discordtest.String("cell", k.cell.String()))
	slash("hint", puzzle, discordtest.Bool("all", true))
	press("Next")

	slash("play", puzzle)
	press("Show candidates")
	board := m
	for _, moves := range []string{k.move("-", k.wrong), k.move("-", k.right), k.move("=", k.wrong)} {
		form, err := w.ada.Press(board, "Type moves")
		w.check(err)
		ack, err := form.Ack(w.ctx)
		w.check(err)
		board = w.answer(w.ada.Submit(ack.Modal, map[string]string{"moves": moves}))
		slash("check")
	}
	press("Show where", "Clear it and hint")
	return kinds
}

func (k kindOfPuzzle) move(sign string, d variant.Digit) string {
	return k.cell.String() + sign + d.String()
}

func (k kindOfPuzzle) onTheSocket(w *world) (kinds []string) {
	_, link := w.play(notation.SudokuPad(k.Position))
	address, token, _ := strings.Cut(link, "#")
	socket, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimSuffix(address[len("http"):], "/")+"/socket", nil)
	w.check(err)
	defer response.Body.Close()
	defer socket.Close()
	w.check(socket.WriteJSON(map[string]string{"verb": "hello", "token": token}))
	w.check(socket.WriteJSON(map[string]string{"verb": "sync"}))
	for i, request := range []string{
		"hint", "auto", k.move("-", k.wrong), "check", k.move("-", k.right), "check", k.move("=", k.wrong), "hint",
	} {
		sent := map[string]string{"id": fmt.Sprint("request", i), "verb": request}
		if request != "hint" && request != "check" {
			sent["verb"], sent["moves"] = "turn", request
		}
		w.check(socket.WriteJSON(sent))
		var update struct {
			Done string
			Help struct {
				Stages []struct{ Words, Next string }
			}
		}
		for update.Done != sent["id"] {
			w.check(socket.ReadJSON(&update))
		}
		for _, stage := range update.Help.Stages {
			kinds = append(kinds, gist(stage.Words)+" ["+stage.Next+"]")
		}
	}
	return kinds
}

func (k kindOfPuzzle) onTheCommandLine(w *world) (kinds []string) {
	struck := k.WithCandidates()
	struck.Marks[k.cell] &^= k.right.Set()
	for _, run := range [][]string{
		{"solve", notation.SudokuPad(k.Position)},
		{"explain", notation.SudokuPad(k.Position)},
		{"hint", notation.SudokuPad(k.Position)},
		{"hint", notation.SudokuPad(k.Position), "--all"},
		{"hint", notation.SudokuPad(k.Position), "--technique", "hidden-single"},
		{"check", withCentreMarks(w, struck)},
		{"hint", withCentreMarks(w, struck)},
		{"solve", withCentreMarks(w, struck)},
		{"check", withCentreMarks(w, struck), "--marks", "notes"},
	} {
		var r struct {
			Status, Solutions string
			Notes             bool
			Mistakes          []variant.Cell
			Steps             []struct{ Technique string }
		}
		p := w.run(append(run, "--format", "json"))
		status := p.wait()
		w.check(json.Unmarshal([]byte(p.log()), &r))
		blamed := slices.Equal(r.Mistakes, []variant.Cell{k.cell})
		kind := fmt.Sprintf("%s: %d %s %s, notes %t, blamed %t", run[0], status, r.Status, r.Solutions, r.Notes, blamed)
		if run[0] == "hint" && len(r.Steps) > 0 {
			kind += fmt.Sprintf(", %s, several %t", r.Steps[0].Technique, len(r.Steps) > 1)
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

// withCentreMarks writes a link as f-puzzles does for someone who is solving.
func withCentreMarks(w *world, p variant.Position) string {
	rows := make([][]map[string]any, p.Rows)
	for c := range p.Cells().All() {
		cell := map[string]any{"centerPencilMarks": slices.Collect(p.Marks[c].All())}
		if p.Givens[c] != 0 {
			cell = map[string]any{"given": true, "value": p.Givens[c]}
		}
		rows[c.Row()] = append(rows[c.Row()], cell)
	}
	cages := []any{}
	for _, cage := range p.Rules {
		cages = append(cages, map[string]any{"cells": cage.Cells, "value": fmt.Sprint(cage.Value)})
	}
	data, err := json.Marshal(map[string]any{"size": p.Rows, "grid": rows, "killercage": cages})
	w.check(err)
	link, _ := notation.LongLink(string(data))
	return link
}

func TestEveryKindOfPuzzleGetsTheSameAnswersAndControls(t *testing.T) {
	t.Parallel()
	kinds := kindsOfPuzzle(t)
	for place, test := range map[string]struct {
		ask  func(kindOfPuzzle, *world) []string
		want string
	}{
		"chat": {kindOfPuzzle.inChat, `
			Solved. Logic placed [Hint] [Check] [Walkthrough] [Open in SudokuPad]
			**Walkthrough:** _ steps. [Back] [Next] [Next hard step] [Open in SudokuPad] [Jump to…]
			Look at _ [Which technique?] [Hide candidates]
			Look at _ [Which technique?] [Show candidates]
			Look at _ [Why?] [Back] [Show candidates]
			**Hidden Single.** The [Show the digit] [Back]
			Look at _ [Why?] [Back] [Show candidates]
			**Hidden Single.** The [Show the digit] [Back]
			**_ is _.** [Next hint] [Back]
			Look at _ [Which technique?] [Show candidates]
			Look at _ [Which technique?] [Show candidates]
			**_ steps are [Back] [Next] [Jump to…]
			Page _ of [Back] [Next] [Jump to…]
			 [Open board] [Hint] [Undo] [Pick a cell] [Pick a cell] [Pick a cell] [Type moves] [Show candidates] [Open in SudokuPad]
			 [Open board] [Hint] [Undo] [Pick a cell] [Pick a cell] [Pick a cell] [Type moves] [Hide candidates] [Open in SudokuPad]
			**No mistakes so [Hint]
			**There is a [Show where]
			**There is a [Show where]
			**Wrong digit:** _ [Clear it and hint]
			Look at _ [Which technique?] [Show candidates]
		`},
		"socket": {kindOfPuzzle.onTheSocket, `
			Look at _ [Which technique?]
			Look at _ [Why?]
			**Hidden Single.** The [Show the digit]
			**_ is _.** []
			**No mistakes so []
			**There is a [Show where]
			**The correct digit []
			**There is a [Show where]
			**Wrong digit:** _ []
		`},
		"command line": {kindOfPuzzle.onTheCommandLine, `
			solve: 0 solved one, notes false, blamed false
			explain: 0 solved one, notes false, blamed false
			hint: 0  one, notes false, blamed false, hidden-single, several false
			hint: 0  one, notes false, blamed false, hidden-single, several true
			hint: 0  one, notes false, blamed false, hidden-single, several false
			check: 1 no-solution none, notes false, blamed true
			hint: 1 no-solution none, notes false, blamed true
			solve: 1 no-solution none, notes false, blamed true
			check: 0  one, notes true, blamed false
		`},
	} {
		t.Run(place, func(t *testing.T) {
			w, _, _ := boardWorld(t)
			want := strings.Split(strings.ReplaceAll(strings.TrimSpace(test.want), "\t", ""), "\n")
			for name, k := range kinds {
				if diff := cmp.Diff(want, test.ask(k, w)); diff != "" {
					t.Errorf("the %s is answered otherwise (-want +got):\n%s", name, diff)
				}
			}
		})
	}
}
