package web

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

var at = variant.CellAt

// misty is a 6x6 of which the first two rows show. It has givens in r1c1 and, under fog, in r3c1.
func misty(rules ...variant.Rule) *variant.Puzzle {
	p := puzzleOf(6, "1...........2.......................", sixAnswer)
	p.Unread, p.Fog, p.Guess = true, true, rules
	p.Drawings = []scene.Drawing{{Fog: p.SceneCells(p.Cells().Minus(p.Row(0)).Minus(p.Row(1)))}}
	return p
}

func cage(sum int, cells ...variant.Cell) variant.Rule {
	return variant.Rule{ID: variant.Killer, Cells: cells, Value: sum}
}

// firstHint is that of a game, or of a round if there is a mode.
func firstHint(t *testing.T, mode *game.Mode, p *variant.Puzzle) (*client, *help) {
	s, round := newSite(t, storetest.SQLiteURL(t)), 0
	_, token := s.game(t, "ada", p)
	if mode != nil {
		_, tokens := s.night(t, "night", mode, p, "bob")
		token, round = tokens[0], 1
	}
	c, _ := s.open(token)
	return c, c.ask(request{Verb: verbHint, ID: "hint", Round: round}).Help
}

func wordsOf(h *help) (words string) {
	for _, s := range h.Stages {
		words += s.Words + "\n"
	}
	return words
}

func TestAHintUnderFogReasonsFromTheCluesInView(t *testing.T) {
	for _, mode := range []*game.Mode{nil, game.Coop} {
		_, h := firstHint(t, mode, misty(cage(3, at(0, 0), at(0, 1))))
		words := wordsOf(h)
		if h.Digit != (scene.Candidate{Cell: 1, Digit: 2}) || !strings.Contains(words, "cage") {
			t.Errorf("the hint gives %v: %s", h.Digit, words)
		}
		if strings.Contains(words, "solutions") || strings.Contains(words, "no reason") {
			t.Errorf("the hint says: %s", words)
		}
	}
}

func TestAHintUnderFogIsTheSameWhateverIsCovered(t *testing.T) {
	inView := cage(7, at(0, 2), at(0, 3))
	_, want := firstHint(t, nil, misty(inView))
	for _, covered := range []variant.Rule{
		cage(2, at(5, 5)),
		cage(7, at(1, 0), at(2, 1)),
		{ID: variant.Difference, Cells: []variant.Cell{at(2, 0), at(2, 1)}, Value: 1},
		{ID: variant.Thermo, Cells: []variant.Cell{at(2, 0), at(2, 1), at(1, 0), at(1, 1), at(1, 2)}},
		{ID: variant.Arrow, Cells: []variant.Cell{at(2, 1), at(2, 2), at(1, 4)}, Value: 1},
		{ID: variant.Maximum, Cells: []variant.Cell{at(0, 5)}},
		{ID: variant.XVNegative, Value: 10},
	} {
		if _, got := firstHint(t, nil, misty(inView, covered)); !reflect.DeepEqual(got, want) {
			t.Errorf("with %v under fog, the hint is: %s", covered, wordsOf(got))
		}
	}
}

func TestAHintUnderFogWithoutAReasonLiftsFog(t *testing.T) {
	triggered := misty()
	triggered.Triggers = []variant.Trigger{
		{Cells: variant.CellsOf(at(0, 2), at(0, 3)), Lifts: triggered.Row(3)},
		{Cells: at(2, 0).Set(), Lifts: triggered.Row(4)}, // Its cell is a covered given.
		{Cells: at(1, 4).Set(), Lifts: triggered.Row(5)},
	}
	for _, p := range []*variant.Puzzle{misty(), triggered} {
		for mode, round := range map[*game.Mode]int{nil: 0, game.Race: 1, game.Coop: 1} {
			c, h := firstHint(t, mode, p)
			move := request{Verb: verbTurn, ID: "move", Moves: sixMove(int(h.Digit.Cell)), Round: round}
			if c.ask(move).Scene == nil {
				t.Errorf("%s lifts no fog", move.Moves)
			}
		}
	}
}

func TestAHintUnderFogGivesNoCoveredGivenAway(t *testing.T) {
	p := misty()
	p.Triggers = []variant.Trigger{{Cells: at(2, 0).Set(), Lifts: p.Cells()}}
	c, _ := firstHint(t, nil, p)
	c.ask(turnOf("rows", "r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r2c1=4 r2c2=5 r2c3=6 r2c4=1 r2c5=2 r2c6=3"))
	if h := c.ask(request{Verb: verbHint, ID: "next"}).Help; fmt.Sprint(h.Digit) != "{13 3}" {
		t.Errorf("the hint gives %v, and not the digit after the given", h.Digit)
	}
}

func TestWhatAHintCrossesOutCanBeRemoved(t *testing.T) {
	// In the first row, the clues leave one place for 6.
	p := misty(cage(5, at(0, 1), at(0, 2)), cage(5, at(0, 3), at(1, 3)))
	p.Guess = append(p.Guess, variant.Rule{ID: variant.Odd, Cells: []variant.Cell{at(0, 4)}})
	_, h := firstHint(t, nil, p)
	var struck, offered []scene.Candidate
	for _, s := range h.Stages {
		offered = append(offered, s.Remove...)
		for _, style := range s.Scene.Styles {
			if style.Role == scene.Removed {
				struck = append(struck, style.Candidate)
			}
		}
	}
	if len(struck) == 0 || !reflect.DeepEqual(struck, offered) {
		t.Errorf("it crosses out %v, and offers to remove %v", struck, offered)
	}
}
