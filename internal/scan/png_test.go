package scan

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"
)

func TestOnlyAChunkWithPixelsMustBeWhole(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 3, 2))); err != nil {
		t.Fatal(err)
	}
	const afterHeader = 33
	sound := file.Bytes()
	badProfile := slices.Concat(sound[:afterHeader], []byte("\x00\x00\x00\x02iCCPxxsum!"), sound[afterHeader:])
	if picture, err := decode(t.Context(), badProfile); err != nil || picture.Bounds().Dx() != 3 {
		t.Errorf("with a damaged colour profile: %v", err)
	}
	sound[afterHeader+12] ^= 1
	if _, err := decode(t.Context(), sound); err == nil {
		t.Error("damaged pixels are read")
	}
}
