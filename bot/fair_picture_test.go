package bot

import (
	"bytes"
	"context"
	"fmt"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

func pictureOf(data []byte) map[string]chat.Attachment {
	fetch := func(context.Context, int64) ([]byte, error) { return data, nil }
	return map[string]chat.Attachment{"image": {ContentType: "image/png", Size: int64(len(data)), Fetch: fetch}}
}

// markedScreen has every candidate, but for one cell with a digit to test and one that cannot be there.
func markedScreen(t *testing.T, givens grid.Grid, c grid.Cell, tested grid.Digit) []byte {
	board := grid.Position{Givens: givens}.Board()
	p := board.Position()
	p.Marks[c] = tested.Set() | (grid.AllDigits &^ board.Candidates(c)).First().Set()
	face, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		t.Fatal(err)
	}
	look := synth.Options{Position: &p, Screen: true, Fonts: []synth.Family{{Faces: []*sfnt.Font{face}}}}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, synth.Draw(9_000_011, look).Image, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func (w *walk) sendPicture(data []byte, command string, options ...string) string {
	use := w.request(chat.Slash, "home", command, options...)
	use.Can.Attach, use.Files = true, pictureOf(data)
	return w.send(w.app, use).Text
}

func TestAPictureOfAnAnswerTellsNothingOfItsMarks(t *testing.T) {
	t.Parallel()
	const r1c3, right, wrong = grid.Cell(2), 4, 2
	w, givens := newWalk(t, []string{"night create", "mode:race", "puzzle:" + pictured}), grid.MustParse(pictured)
	withRight, withWrong := markedScreen(t, givens, r1c3, right), markedScreen(t, givens, r1c3, wrong)
	for _, beside := range [][]string{nil, {"grid:" + pictured}} {
		toRight, toWrong := w.sendPicture(withRight, "answer", beside...), w.sendPicture(withWrong, "answer", beside...)
		if toRight != toWrong || !strings.Contains(toRight, "51 cells") {
			t.Errorf("beside %q, a right mark gets %q, and a wrong one %q", beside, toRight, toWrong)
		}
	}
}

func TestAPictureOfTheDailyTellsNothingOfItsMarks(t *testing.T) {
	t.Parallel()
	w := newWalk(t, []string{"settings daily", "time:0:00"})
	w.send(w.app, w.request(chat.Press, "home", buttonID(t, w.slash(w.app, "home", "daily"), "Reveal")))
	givens := w.secret.Start().Classic().Givens
	board := grid.Position{Givens: givens}.Board()
	for c := range givens.Blanks().All() {
		right := grid.Digit(w.secret.Answer[variant.CellOf(c)])
		if wrong := board.Candidates(c) &^ right.Set(); wrong != 0 {
			toRight := w.sendPicture(markedScreen(t, givens, c, right), "daily")
			toWrong := w.sendPicture(markedScreen(t, givens, c, wrong.First()), "daily")
			if toRight != toWrong || !strings.Contains(toRight, "how I read your picture") {
				t.Errorf("a right mark gets %q, and a wrong one %q", toRight, toWrong)
			}
			return
		}
	}
	t.Error("no cell has two candidates")
}

func TestAPictureOfAnAnswerTellsNotHowManyDigitsAreRight(t *testing.T) {
	t.Parallel()
	w := newWalk(t, []string{"night create", "mode:race", "puzzle:" + seventeenGivens})
	replyTo := func(right int) string {
		p := w.secret.Start()
		for c := range p.Open().All() {
			if p.Entries[c] = w.secret.Answer[c]; right <= 0 {
				p.Entries[c] = (p.Entries[c]+variant.Digit(c%8))%9 + 1
			}
			right--
		}
		return w.sendPicture(render.PNG(render.Picture{Position: p.Classic()}), "answer")
	}
	if toFewer, toMore := replyTo(9), replyTo(10); toFewer != toMore || !strings.Contains(toMore, "another puzzle") {
		t.Errorf("nine right digits get %q, and ten %q", toFewer, toMore)
	}
}

func TestALookupDoesNotSayWhetherAPictureFitsALivePuzzle(t *testing.T) {
	t.Parallel()
	w := newWalk(t, []string{"night create", "mode:race"})
	other := render.PNG(render.Picture{Position: grid.Position{Givens: grid.MustParse(pictured)}})
	link := notation.SudokuPad(variant.BarePuzzle(9, w.secret.Givens).Start())
	if got := w.sendPicture(other, "check", "puzzle:"+link); !strings.Contains(got, "being played") {
		t.Errorf("got %q", got)
	}
}

const seventeenGivens = "000000010400000000020000000000050407008000300001090000300400200050100000000806000"

// inTwoInks passes for a variant unless its digits have a solution, which they do with a 6 in r1c1.
func inTwoInks(t *testing.T, inR1c1 grid.Digit) []byte {
	const r1c1, r1c8 = 0, 7
	p := grid.Position{Givens: grid.MustParse(seventeenGivens)}
	p.Entries[r1c1], p.Entries[r1c8], p.Givens[r1c8] = inR1c1, p.Givens[r1c8], 0
	board, err := png.Decode(bytes.NewReader(render.PNG(render.Picture{Position: p})))
	var file bytes.Buffer
	if err != nil || jpeg.Encode(&file, board, nil) != nil {
		t.Fatal("cannot make the picture")
	}
	return file.Bytes()
}

func TestTheRefusalOfAPictureDoesNotTellAWrongDigitOfALivePuzzle(t *testing.T) {
	t.Parallel()
	w := newWalk(t, []string{"night create", "mode:race", "puzzle:" + seventeenGivens})
	for _, tested := range []grid.Digit{6, 5} {
		for _, command := range []string{"solve", "check", "library add"} {
			if got := w.sendPicture(inTwoInks(t, tested), command); !strings.Contains(got, "being played") {
				t.Errorf("/%s with a %d gets %q", command, tested, got)
			}
		}
	}
}

func TestAPictureThatGetsNoReplyIsNoHelp(t *testing.T) {
	t.Parallel()
	w := newWalk(t, []string{"night create", "mode:race", "puzzle:" + seventeenGivens})
	w.slash(w.app, "other", "settings channel", "posted:board", "pictures:read")
	posted := w.request(chat.Posted, "other", "")
	posted.User.ID, posted.Message.Attachments = "bo", []chat.Attachment{pictureOf(inTwoInks(t, 5))["image"]}
	got := w.send(w.app, posted)
	n, err := w.app.store.NightIn(t.Context(), "home", "home", w.now)
	w.check(err)
	insiders, err := w.app.store.Insiders(t.Context(), n.NightID)
	w.check(err)
	if !got.Silent() || strings.Contains(fmt.Sprint(insiders), "bo ") {
		t.Errorf("the reply is %q, and not ranked are %v", got.Text, insiders)
	}
}
