package scan

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/solver/grid"
)

func cellArea(c grid.Cell) image.Rectangle {
	corner := image.Pt(ownMargin+c.Column().Index()*ownCell, ownMargin+c.Row().Index()*ownCell)
	return image.Rectangle{corner, corner.Add(image.Pt(ownCell, ownCell))}
}

// ticked has no frame and no crossings, so its lines enclose nothing.
func ticked() image.Image {
	board := imagetest.Clone(boardOf(grid.Position{Givens: example}))
	for i := range 100 {
		corner := image.Pt(ownMargin+i%10*ownCell, ownMargin+i/10*ownCell)
		draw.Draw(board, image.Rectangle{corner, corner}.Inset(-16), image.White, image.Point{}, draw.Src)
	}
	return imagetest.Resize(imagetest.Crop(board, cellArea(0).Union(cellArea(80)).Inset(4)), 500, 0, imagetest.Box)
}

// restyled returns a position's board with each digit's cell redrawn.
func restyled(p grid.Position, redraw func(image.Image) image.Image) image.Image {
	board := imagetest.Clone(boardOf(p))
	for c := range p.Digits().Filled().All() {
		area := cellArea(c).Inset(4)
		blank := imagetest.New(area.Dx(), area.Dy(), color.White)
		draw.Draw(board, area, imagetest.Centred(blank, redraw(imagetest.Crop(board, area))), image.Point{}, draw.Src)
	}
	return imagetest.Resize(board, 500, 0, imagetest.Box)
}

func heavy(digit image.Image) image.Image {
	large := imagetest.Blur(imagetest.Resize(digit, 140, 120, imagetest.Linear), 1.3)
	return imagetest.Recolour(large, func(c color.RGBA) color.RGBA {
		if c.G < 230 {
			return color.RGBA{A: 255}
		}
		return c
	})
}

func shaded() image.Image {
	photo := imagetest.Clone(photoOf(smallBoard(), 640, 480))
	for i := range photo.Pix {
		if x, y := i/4%640, i/4/640; i%4 < 3 && x+y/2 < 420 {
			photo.Pix[i] /= 3
		}
	}
	return imagetest.Blur(photo, 0.7)
}

func distant() image.Image {
	return imagetest.Centred(imagetest.New(1100, 1000, color.Gray{Y: 90}), imagetest.Resize(smallBoard(), 200, 0, imagetest.Box))
}

func TestLooksThatNeedASecondTry(t *testing.T) {
	t.Parallel()
	for name, picture := range map[string]image.Image{
		"lines that never meet": ticked(),
		"heavy digits":          restyled(grid.Position{Givens: example}, heavy),
		"a hard shadow":         shaded(),
		"far away":              distant(),
	} {
		t.Run(name, func(t *testing.T) { wantRead(t, jpegOf(picture), grid.Position{Givens: example}) })
	}
}

func TestMarksAmongSmallDigitsAreNoDigits(t *testing.T) {
	t.Parallel()
	p := grid.Position{Givens: example}
	for c := range example.Blanks().All() {
		p.Marks[c] = grid.DigitsOf(1, 5, 9)
	}
	small := func(digit image.Image) image.Image { return imagetest.Resize(digit, 42, 0, imagetest.Linear) }
	got, err := readClassic(t.Context(), jpegOf(restyled(p, small)))
	if err != nil || got.Position.Digits() != example || !got.Doubtful.Empty() {
		t.Errorf("read %v, doubting %v: %v", got.Position.Digits(), got.Doubtful, err)
	}
}
