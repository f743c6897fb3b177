package main

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/solver/grid"
)

// photo shows a puzzle in a JPEG of some size, with as much grain as a phone's.
func photo(p puzzle, width, height int) ([]byte, error) {
	givens, err := grid.Parse(p.givens)
	if err != nil {
		return nil, err
	}
	board, err := png.Decode(bytes.NewReader(render.PNG(render.Picture{Position: grid.Position{Givens: givens}})))
	if err != nil {
		return nil, err
	}
	side := min(width, height) * 3 / 4
	picture := imagetest.New(width, height, color.Gray{Y: 150})
	draw.ApproxBiLinear.Scale(picture, image.Rect(0, 0, side, side).Add(image.Pt(width-side, height-side).Div(2)), board, board.Bounds(), draw.Src, nil)
	random := rand.New(rand.NewPCG(1, 1))
	for pixel := range slices.Chunk(picture.Pix, 4) {
		grain := uint8(random.UintN(12))
		for i := range 3 {
			pixel[i] = pixel[i]/10*9 + grain
		}
	}
	var file bytes.Buffer
	err = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 90})
	return file.Bytes(), err
}

// padded makes a file as large as the bot takes. A decoder stops at the picture's end.
func padded(file []byte) []byte { return slices.Concat(file, make([]byte, 32<<20-len(file))) }

// progressive writes an even grey square as a progressive JPEG with full colour (4:4:4).
func progressive(side int) []byte {
	file := []byte{0xff, 0xd8}
	segment := func(marker byte, body ...byte) {
		file = append(binary.BigEndian.AppendUint16(append(file, 0xff, marker), uint16(len(body)+2)), body...)
	}
	high, low := byte(side>>8), byte(side)
	segment(0xdb, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)...)           // quantisation
	segment(0xc2, 8, high, low, high, low, 3, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0) // the frame
	segment(0xc4, append([]byte{0, 1}, make([]byte, 16)...)...)                   // one code of one bit: no change
	segment(0xda, 3, 1, 0, 2, 0, 3, 0, 0, 0, 0)                                   // the scan of each block's mean
	blocks := (side + 7) / 8
	return slices.Concat(file, make([]byte, (3*blocks*blocks+7)/8), []byte{0xff, 0xd9})
}

// blankPNG is a small file of very many pixels.
func blankPNG(side int) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, side, side)))
	return file.Bytes(), err
}

// linkBombs is a megabyte of links, each of about 1 KB, that expand to 512 KiB.
func linkBombs() []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(`{"gridSize":9,"regions":[` + strings.Repeat("[123456789012345],", 29_000) + `[]]}`)) // A buffer takes all.
	_ = w.Close()
	link := "https://sudoku.coach/en/s/SCv7_32_" + strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes())) + "\n"
	return []byte(strings.Repeat(link, (1<<20)/len(link)))
}
