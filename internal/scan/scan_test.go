package scan

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"testing"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

var example = grid.MustParse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func boardOf(p grid.Position) image.Image {
	return must(png.Decode(bytes.NewReader(render.PNG(render.Picture{Position: p}))))
}

func smallBoard() *image.RGBA {
	return imagetest.Resize(boardOf(grid.Position{Givens: example}), 340, 0, imagetest.Box)
}

func jpegOf(m image.Image) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, m, &jpeg.Options{Quality: 85}); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func drawn(seed uint64, opts synth.Options) *synth.Sample {
	opts.Fonts = []synth.Family{{Faces: []*sfnt.Font{must(sfnt.Parse(gomedium.TTF))}}}
	return synth.Draw(seed, opts)
}

// photoOf shows a board from the side, turned, on a curved and unevenly lit page.
func photoOf(board *image.RGBA, w, h int) image.Image {
	photo := image.NewRGBA(image.Rect(0, 0, w, h))
	side := float64(board.Rect.Dx())
	for i := range w * h {
		x, y := float64(i%w-w/2)/float64(h), float64(i/w-h/2)/float64(h)
		depth := 0.72 * (1 + 0.25*y - 0.1*x)
		u, v := (0.98*x+0.2*y)/depth, (0.98*y-0.2*x)/depth+0.012*math.Cos(5*x)
		level := 255.0
		if at := image.Pt(int((u+0.5)*side), int((v+0.5)*side)); at.In(board.Rect) {
			level = float64(board.RGBAAt(at.X, at.Y).G)
		}
		level = 20 + level*(0.6+0.25*x) + float64(uint32(i*i)*2654435761>>29)
		photo.SetRGBA(i%w, i/w, color.RGBA{R: uint8(level), G: uint8(level), B: uint8(level * 0.9), A: 255})
	}
	return photo
}

// classicReading is a Reading in the types of a classic.
type classicReading struct {
	Position                       grid.Position
	Doubtful, Unread               grid.Cells
	Disputed, Decorated, Ambiguous bool
}

var errNoClassic = errors.New("it was read as a puzzle that is no classic")

func readClassic(ctx context.Context, file []byte) (classicReading, error) {
	read, err := Read(ctx, file)
	if err != nil {
		return classicReading{}, err
	}
	if !read.Position.IsClassic() {
		return classicReading{}, errNoClassic
	}
	return classicReading{
		Position: read.Position.Classic(), Doubtful: read.Doubtful.Classic(), Unread: read.Unread.Classic(),
		Disputed: read.Disputed, Decorated: read.Decorated, Ambiguous: read.Ambiguous,
	}, nil
}

func wantRead(t *testing.T, file []byte, want grid.Position) {
	t.Helper()
	got, err := readClassic(t.Context(), file)
	if err != nil || got != (classicReading{Position: want}) {
		t.Errorf("read %v, %v\nwant %v", got, err, want)
	}
}

func TestOwnBoardsReadBackExactly(t *testing.T) {
	t.Parallel()
	played := grid.Position{Givens: example}
	played.Entries[2] = 4
	board := played.Board()
	marked := board.Position()
	wantRead(t, render.PNG(render.Picture{Position: marked}), marked)
	wantRead(t, jpegOf(boardOf(marked)), marked)
	wantRead(t, render.PNG(render.Picture{Position: marked, Doubtful: grid.AllCells()}), marked)

	noted := played
	noted.Notes[3], noted.Notes[5], noted.Notes[11], noted.Notes[10] = grid.DigitsOf(5), grid.DigitsOf(2, 8), grid.AllDigits, grid.DigitsOf(7)
	wantRead(t, render.PNG(render.Picture{Position: noted}), noted)

	single := technique.Step{Place: grid.Candidate{Cell: 3, Digit: 6}}
	wantRead(t, render.PNG(render.Picture{Position: played, Step: &single}), played)

	for seed := range uint64(3) {
		annotated := synth.Annotated(9_000_000 + seed)
		if annotated.Step == nil {
			t.Fatal("the board has no step on it")
		}
		wantRead(t, render.PNG(annotated), annotated.Position)
	}
}

func TestOwnBoardsWithAFullPaletteReadBackExactly(t *testing.T) {
	t.Parallel()
	for _, seed := range []uint64{10_000_508, 10_000_822} {
		colourful := synth.Annotated(seed)
		file := render.PNG(colourful)
		if palette, _ := must(png.DecodeConfig(bytes.NewReader(file))).ColorModel.(color.Palette); len(palette) != 256 {
			t.Fatalf("seed %d: %d colours do not fill the palette", seed, len(palette))
		}
		wantRead(t, file, colourful.Position)
	}
}

func TestMistakesAreNotRepaired(t *testing.T) {
	t.Parallel()
	p := grid.Position{Givens: example}
	p.Entries[2], p.Entries[3], p.Entries[78] = 5, 6, 3 // a clash, a right digit, and a wrong one that breaks no rule
	wantRead(t, render.PNG(render.Picture{Position: p}), p)
	wantRead(t, jpegOf(boardOf(p)), p)
}

func TestPicturesOfEveryKind(t *testing.T) {
	t.Parallel()
	var animation bytes.Buffer
	if err := gif.Encode(&animation, boardOf(grid.Position{Givens: example}), nil); err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string][]byte{
		"GIF":            animation.Bytes(),
		"WebP":           must(os.ReadFile("testdata/board.webp")),
		"dark, sideways": jpegOf(imagetest.Rotate(imagetest.Invert(smallBoard()), 90, color.White)),
		"upside down":    jpegOf(imagetest.Rotate(smallBoard(), 180, color.White)),
		"photo":          jpegOf(photoOf(smallBoard(), 640, 480)),
	} {
		t.Run(name, func(t *testing.T) { wantRead(t, file, grid.Position{Givens: example}) })
	}
}

// resized returns a board with n cells a side, made of the example's.
func resized(n int) image.Image {
	const margin, cell = 36, 87
	board, out := boardOf(grid.Position{Givens: example}), image.NewRGBA(image.Rect(0, 0, n*cell, n*cell))
	for i := range 4 {
		at := image.Pt(i%2, i/2).Mul(9 * cell)
		draw.Draw(out, out.Rect.Add(at), board, image.Pt(margin, margin), draw.Src)
	}
	return imagetest.Resize(out, 36*n, 0, imagetest.Box)
}

func TestWhatIsNoClassicSudokuIsRefused(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		picture image.Image
		want    Cause
	}{
		"blank":   {image.NewGray(image.Rect(0, 0, 200, 200)), NoGrid},
		"a speck": {image.NewGray(image.Rect(0, 0, 1, 1)), NoGrid},
		"a strip": {image.NewGray(image.Rect(0, 0, 5000, 2)), NoGrid},
		"letters": {drawn(9_000_002, synth.Options{Lettered: true}).Image, NoGrid},
		"6x6":     {resized(6), OtherSize},
		"12x12":   {resized(12), OtherSize},
		"empty":   {imagetest.Resize(boardOf(grid.Position{}), 340, 0, imagetest.Box), FewDigits},
	} {
		_, err := readClassic(t.Context(), jpegOf(c.picture))
		if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Cause != c.want {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

func TestFilesThatCannotBeDecoded(t *testing.T) {
	board := render.PNG(render.Picture{})
	for file, want := range map[string]Error{
		"":                                   {Cause: OtherFormat, Format: ""},
		"\x00\x00\x00\x18ftypheic":           {Cause: OtherFormat, Format: "HEIC"},
		"\x00\x00\x00\x1cftypavif":           {Cause: OtherFormat, Format: "AVIF"},
		"%PDF-1.7":                           {Cause: OtherFormat, Format: "PDF"},
		`<?xml version="1.0"?><svg>`:         {Cause: OtherFormat, Format: "SVG"},
		"\xff\xd8\xff":                       {Cause: Damaged, Format: "JPEG"},
		string(board[:len(board)/2]):         {Cause: Damaged, Format: "PNG"},
		"GIF89a\xff\xff\xff\xff\x00\x00\x00": {Cause: TooLarge, Format: "GIF"}, // only a header, so nothing was decoded
	} {
		_, err := readClassic(t.Context(), []byte(file))
		if refusal, ok := errors.AsType[*Error](err); !ok || *refusal != want {
			t.Errorf("%.20q: got %v, want %v", file, err, &want)
		}
		if IsPicture([]byte(file)) != (want.Format != "") {
			t.Errorf("%.20q: IsPicture disagrees with Read", file)
		}
	}
}

func TestAFrameWithoutPixelsIsDamage(t *testing.T) {
	inks := color.Palette{color.Black, color.White}
	for _, frame := range []image.Rectangle{{}, image.Rect(0, 0, 10, 0), image.Rect(0, 0, 0, 10)} {
		var file bytes.Buffer
		err := gif.EncodeAll(&file, &gif.GIF{
			Image: []*image.Paletted{image.NewPaletted(frame, inks)}, Delay: []int{0},
			Config: image.Config{Width: 10, Height: 10, ColorModel: inks},
		})
		_, plain := Read(t.Context(), file.Bytes())
		_, known := ReadProgress(t.Context(), file.Bytes(), patterned(6, 3))
		if err != nil || CauseOf(plain) != Damaged || CauseOf(known) != Damaged {
			t.Errorf("%v: %v; read alone: %v; as progress: %v", frame, err, plain, known)
		}
	}
}

func TestReadEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, jpegOf(smallBoard())); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWeightsAreUnderTwoMegabytes(t *testing.T) {
	if size := len(digitWeights) + len(markWeights); size >= 2e6 {
		t.Errorf("they take %d bytes", size)
	}
}
