package scan

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
)

// readingMemory is the most that Read holds beside the decoded picture.
const readingMemory = 50 << 20

// maxScans bounds the passes over a JPEG's pixels. Encoders write up to a dozen or so.
const maxScans = 64

// Memory returns how many bytes Read may need for a file, beside the file itself. It reads only
// the headers, and fails with an *Error where Read would for these.
func Memory(data []byte) (int64, error) {
	_, decoding, err := inspect(data)
	return decoding + readingMemory, err
}

// inspect returns a file's format, and the bytes that decoding it takes.
func inspect(data []byte) (f format, memory int64, err error) {
	f = formatOf(data)
	if f.decode == nil {
		return f, 0, &Error{Cause: OtherFormat, Format: f.name}
	}
	config, err := f.config(bytes.NewReader(data))
	if err != nil {
		return f, 0, &Error{Cause: Damaged, Format: f.name}
	}
	pixels := float64(config.Width) * float64(config.Height)
	if config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model {
		pixels *= 2 // they take twice the memory
	}
	if pixels > MaxMegapixels*1e6 || len(data) > MaxMegabytes<<20 {
		return f, 0, &Error{Cause: TooLarge, Format: f.name}
	}
	memory, ok := f.memory(data, config)
	if !ok {
		return f, 0, &Error{Cause: Damaged, Format: f.name}
	}
	return f, memory, nil
}

// padded counts a picture's pixels with those that fill up its last blocks.
func padded(c image.Config) int64 { return int64(c.Width+31) * int64(c.Height+31) }

func gifMemory(_ []byte, c image.Config) (int64, bool) {
	return 2 * padded(c), true // an interlaced one is copied
}

func pngMemory(data []byte, c image.Config) (int64, bool) {
	const depthAt, colourAt, interlaceAt, grey, palette = 24, 25, 28, 0, 3
	if len(data) <= interlaceAt || string(data[12:16]) != "IHDR" {
		return 0, false
	}
	perPixel := int64(4)
	if data[colourAt] == palette || (data[colourAt] == grey && !bytes.Contains(data, []byte("tRNS"))) {
		perPixel = 1
	}
	if data[depthAt] == 16 {
		perPixel *= 2
	}
	if data[interlaceAt] != 0 {
		perPixel *= 2 // each pass is a picture of its own
	}
	return perPixel * int64(c.Width) * int64(c.Height+2), true // two rows are kept for the filters
}

func webpMemory(data []byte, c image.Config) (int64, bool) {
	const codeTables = 64 << 20 // the most that a lossless picture can ask for
	copies := 2 * int64(len(data))
	if !bytes.Contains(data, []byte("VP8L")) && !bytes.Contains(data, []byte("ALPH")) {
		return 2*padded(c) + copies, true
	}
	return 9*padded(c) + codeTables + copies, true
}

// jpegMemory walks the segments as the decoder does.
func jpegMemory(data []byte, c image.Config) (memory int64, ok bool) {
	const baseline, progressive, firstRestart, lastRestart, end, scan = 0xc0, 0xc2, 0xd0, 0xd7, 0xd9, 0xda
	scans := 0
	for rest := data[2:]; ; {
		at := bytes.IndexByte(rest, 0xff)
		if at < 0 || len(rest) < at+4 || rest[at+1] == end {
			return memory, memory > 0 && scans <= maxScans
		}
		marker := rest[at+1]
		if marker == 0 || marker == 0xff || (marker >= firstRestart && marker <= lastRestart) {
			rest = rest[at+1:]
			continue
		}
		rest = rest[at+2:]
		segment := rest[:min(len(rest), max(2, int(binary.BigEndian.Uint16(rest))))]
		rest = rest[len(segment):]
		switch {
		case marker == scan:
			scans++
		case marker >= baseline && marker <= progressive && memory == 0 && len(segment) >= 11:
			memory = frameMemory(segment[8:], c, marker == progressive, bytes.Contains(data, []byte("\x00\x0eAdobe")))
		}
	}
}

// frameMemory takes three bytes for each of a frame's planes: its name, its sampling and a table.
func frameMemory(planes []byte, c image.Config, progressive, adobe bool) int64 {
	var sum, widest, tallest int64 = 0, 1, 1
	for i := 1; i < len(planes); i += 3 {
		across, down := int64(planes[i]>>4), int64(planes[i]&15)
		sum, widest, tallest = sum+across*down, max(widest, across), max(tallest, down)
	}
	memory := max(padded(c), padded(c)*sum/(widest*tallest))
	if progressive {
		memory += 4 * memory // every coefficient is kept to the end
	}
	if len(planes) > 9 || (len(planes) == 9 && (adobe || planes[0] == 'R')) {
		memory += 4 * padded(c) // CMYK and RGB are converted
	}
	return memory
}
