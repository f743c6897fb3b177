package game

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// table is a live round of a 4×4 puzzle, and the acts that it has stored.
type table struct {
	round    Round
	acts     []Act
	requests int
}

func newTable(mode *Mode) *table {
	r := Round{Number: 1, Mode: mode, State: Live, Puzzle: &variant.Puzzle{Size: variant.Square(4)}, StartsAt: time.Unix(1000, 0), EndsAt: time.Unix(9000, 0)}
	for c := range r.Puzzle.Cells().All() {
		r.Solution[c], r.Hard = 1, r.Hard.With(c)
	}
	return &table{round: r}
}

func (b *table) send(t *testing.T, after time.Duration, typed bool, judge func(*Entry) (string, error)) string {
	t.Helper()
	b.requests++
	sent := Act{Round: 1, Player: "ada", Request: strconv.Itoa(b.requests), At: b.round.StartsAt.Add(after), Typed: typed}
	e := Entry{Round: &b.round, Say: locale.For("en"), Now: sent.At, Earlier: b.acts, Sent: sent}
	words, err := judge(&e)
	if err != nil {
		t.Fatal(err)
	}
	b.acts = append(b.acts, e.Added...)
	return words
}

func move(text string) func(*Entry) (string, error) {
	return func(e *Entry) (string, error) { return answerCoop(e, text) }
}

func TestADoublePressOfHintCountsOnce(t *testing.T) {
	for _, mode := range []*Mode{Race, Coop} {
		b := newTable(mode)
		first, second := b.send(t, time.Second, false, mode.Hint), b.send(t, 1120*time.Millisecond, false, mode.Hint)
		want := first
		if mode.Shared {
			want = "" // Its words are only its cost.
		}
		if len(b.acts) != 1 || first == "" || second != want {
			t.Errorf("%s: %d acts, and the replies %q and %q", mode.Name, len(b.acts), first, second)
		}
		if mode.Shared {
			b.send(t, 2*time.Second, false, move("r1c1=1"))
		}
		before := len(b.acts)
		b.send(t, 5*time.Second, false, mode.Hint)
		if len(b.acts) != before+1 {
			t.Errorf("%s: a new hint was free", mode.Name)
		}
	}
}

func TestAWrongDigitCostsOnce(t *testing.T) {
	b := newTable(Coop)
	first, second := b.send(t, time.Second, false, move("r1c1=2")), b.send(t, time.Minute, false, move("r1c1=2"))
	b.send(t, time.Minute, true, move("r1c2=2 r1c2=2"))
	if len(b.acts) != 2 || first != second {
		t.Errorf("%d acts, and the replies %q and %q", len(b.acts), first, second)
	}
}

func TestRefusedMovesDoNotPileUp(t *testing.T) {
	b := newTable(Coop)
	b.send(t, 0, false, move("r1c1=1"))
	for typed, want := range []int{1, 1 + maxRefusals} {
		for i := range 200 {
			b.send(t, time.Second, typed == 1, move(fmt.Sprintf("r1c1=%d", 1+i%4)))
		}
		if len(b.acts) != want {
			t.Errorf("%d acts are stored, want %d", len(b.acts), want)
		}
	}
}
