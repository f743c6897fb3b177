package scan

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/solver/grid"
)

// BenchmarkPhoto reads a 12-megapixel JPEG. Its "x-decoding" is the time of the whole reading,
// decoding included, over that of decoding alone, each at its best. B/op bounds the memory.
func BenchmarkPhoto(b *testing.B) {
	board := boardOf(grid.Position{Givens: example})
	for name, lying := range map[string]*image.RGBA{"upright": imagetest.Clone(board), "sideways": imagetest.Rotate(board, 90, color.White)} {
		b.Run(name, func(b *testing.B) { compareWithDecoding(b, jpegOf(photoOf(lying, 4000, 3000))) })
	}
}

func compareWithDecoding(b *testing.B, file []byte) {
	decoding, reading := time.Hour, time.Hour
	b.ReportAllocs()
	for b.Loop() {
		b.StopTimer()
		start := time.Now()
		must(jpeg.Decode(bytes.NewReader(file)))
		decoding = min(decoding, time.Since(start))
		b.StartTimer()

		start = time.Now()
		if got := must(readClassic(b.Context(), file)); got.Position.Digits() != example {
			b.Fatalf("read %v", got.Position.Digits())
		}
		reading = min(reading, time.Since(start))
	}
	b.ReportMetric(float64(reading)/float64(decoding), "x-decoding")
}
