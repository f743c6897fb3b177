package scan

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color/palette"
	"image/gif"
	"image/jpeg"
	"image/png"
	"runtime"
	"slices"
	"testing"
)

// greyJPEG writes an even grey picture whose first plane has the given sampling, in some scans.
func greyJPEG(frame byte, width, height int, sampling byte, scans int) []byte {
	file := []byte{0xff, 0xd8}
	segment := func(marker byte, body ...byte) {
		file = append(binary.BigEndian.AppendUint16(append(file, 0xff, marker), uint16(len(body)+2)), body...)
	}
	segment(0xe1, 0xff, 0xc0, 0, 11, 8, 0, 1, 0, 1, 1, 1, 0x11, 0) // a thumbnail's frame, which does not count
	segment(0xdb, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)...)
	segment(frame, 8, byte(height>>8), byte(height), byte(width>>8), byte(width), 3, 1, sampling, 0, 2, 0x11, 0, 3, 0x11, 0)
	segment(0xc4, append([]byte{0, 1}, make([]byte, 16)...)...)
	for range scans {
		segment(0xda, 3, 1, 0, 2, 0, 3, 0, 0, 0, 0)
		file = append(file, make([]byte, width*height/128)...)
	}
	return append(file, 0xff, 0xd9)
}

func TestMemoryCoversWhatDecodingTakes(t *testing.T) {
	area := image.Rect(0, 0, 1000, 700)
	files := map[string][]byte{"progressive 4:4:4": greyJPEG(0xc2, 1000, 700, 0x11, 2), "progressive 4:2:0": greyJPEG(0xc2, 1000, 700, 0x22, 2)}
	write := func(name string, encode func(*bytes.Buffer) error) {
		var file bytes.Buffer
		if err := encode(&file); err != nil {
			t.Fatal(err)
		}
		files[name] = file.Bytes()
	}
	for name, m := range map[string]image.Image{
		"colour": image.NewNRGBA(area), "deep": image.NewNRGBA64(area), "grey": image.NewGray(area), "palette": image.NewPaletted(area, palette.Plan9),
	} {
		write(name+" PNG", func(b *bytes.Buffer) error { return png.Encode(b, m) })
		write(name+" JPEG", func(b *bytes.Buffer) error { return jpeg.Encode(b, m, nil) })
	}
	write("GIF", func(b *bytes.Buffer) error { return gif.Encode(b, image.NewPaletted(area, palette.Plan9), nil) })
	for name, file := range files {
		_, reserved, err := inspect(file)
		taken := int64(1 << 62)
		for range 3 { // The least, since other tests allocate too.
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, failed := decode(t.Context(), file)
			runtime.ReadMemStats(&after)
			err, taken = errors.Join(err, failed), min(taken, int64(after.TotalAlloc-before.TotalAlloc))
		}
		if err != nil || taken > reserved+200<<10 || reserved > 3*taken {
			t.Errorf("%s: %d bytes reserved, %d taken: %v", name, reserved, taken, err)
		}
	}
}

func TestAPhonesLargestPhotoFitsAndAProgressiveOneDoesNot(t *testing.T) {
	const room = 207 << 20 // what the bot has by default
	for _, sampling := range []byte{0x11, 0x21, 0x22} {
		if memory, err := Memory(greyJPEG(0xc0, 8192, 6144, sampling, 1)); err != nil || memory > room {
			t.Errorf("sampling %x: %d bytes, %v", sampling, memory, err)
		}
	}
	if memory, err := Memory(greyJPEG(0xc2, 8000, 8000, 0x11, 1)); err != nil || memory < 960e6 {
		t.Errorf("progressive: %d bytes, %v", memory, err)
	}
}

func TestScansAreCountedUpToThePicturesEnd(t *testing.T) {
	many := greyJPEG(0xc2, 64, 64, 0x11, maxScans+1)
	if _, err := Memory(many); err == nil {
		t.Error("too many scans are taken")
	}
	if _, err := Memory(slices.Concat(greyJPEG(0xc2, 64, 64, 0x11, 1), many)); err != nil {
		t.Errorf("what follows the picture counts: %v", err)
	}
}

func TestDecodingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := decode(ctx, greyJPEG(0xc2, 64, 64, 0x11, 1)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
