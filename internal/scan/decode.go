package scan

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"
)

// format is a kind of picture file. Those without a decoder are known only so as to name them.
type format struct {
	name   string
	magic  string // ? is any byte
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// memory returns the bytes that decode takes, or false for a file that no program would write.
	memory func([]byte, image.Config) (int64, bool)
}

var formats = []format{
	{"PNG", "\x89PNG", withMainChunks(png.DecodeConfig), withMainChunks(png.Decode), pngMemory},
	{"JPEG", "\xff\xd8\xff", jpeg.DecodeConfig, jpeg.Decode, jpegMemory},
	{"GIF", "GIF8?a", gif.DecodeConfig, gif.Decode, gifMemory},
	{name: "animated WebP", magic: "RIFF????WEBPVP8X??????????????ANIM"},
	{"WebP", "RIFF????WEBP", webp.DecodeConfig, webp.Decode, webpMemory},
	{name: "AVIF", magic: "\x00???ftypavi"},
	{name: "HEIC", magic: "\x00???ftyphe"},
	{name: "HEIF", magic: "\x00???ftypm?f1"},
	{name: "video", magic: "\x00???ftyp"},
	{name: "JPEG XL", magic: "\xff\x0a"},
	{name: "JPEG XL", magic: "\x00\x00\x00\x0cJXL "},
	{name: "JPEG 2000", magic: "\x00\x00\x00\x0cjP  "},
	{name: "TIFF", magic: "II*\x00"},
	{name: "TIFF", magic: "MM\x00*"},
	{name: "BMP", magic: "BM????\x00\x00\x00\x00"},
	{name: "PDF", magic: "%PDF-"},
	{name: "Photoshop", magic: "8BPS\x00"},
	{name: "SVG", magic: "<svg"},
}

// IsPicture reports whether a file that starts with head is a picture, be it one that Read refuses by name.
func IsPicture(head []byte) bool { return formatOf(head).name != "" }

// MayBePicture reports whether more bytes could make head a picture's start. A reader of typed
// input need not wait for them if it is not.
func MayBePicture(head []byte) bool {
	for _, f := range formats {
		if f.agrees(head) {
			return true
		}
	}
	return false
}

func (f *format) agrees(head []byte) bool {
	for i := range min(len(f.magic), len(head)) {
		if f.magic[i] != '?' && f.magic[i] != head[i] {
			return false
		}
	}
	return true
}

func formatOf(head []byte) format {
	for _, f := range formats {
		if len(head) >= len(f.magic) && f.agrees(head) {
			return f
		}
	}
	if bytes.HasPrefix(head, []byte("<?xml")) && bytes.Contains(head[:min(len(head), 1024)], []byte("<svg")) {
		return format{name: "SVG"}
	}
	return format{}
}

// decode ignores EXIF orientation, which is often stale: the digits tell which way is up.
func decode(ctx context.Context, data []byte) (image.Image, error) {
	f, _, err := inspect(data)
	if err != nil {
		return nil, err
	}
	picture, err := f.decode(&sips{ctx, data, min(max(len(data)/2000, 8), 4096)})
	if err != nil || picture.Bounds().Empty() { // a GIF's first frame may have no pixels
		return nil, cmp.Or[error](ctx.Err(), &Error{Cause: Damaged, Format: f.name})
	}
	return picture, nil
}

// sips hands a decoder its file in many small parts, as only then can it be stopped or made to wait.
type sips struct {
	ctx  context.Context
	rest []byte
	size int
}

func (s *sips) Read(p []byte) (int, error) {
	if len(s.rest) == 0 {
		return 0, io.EOF
	}
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	n := copy(p[:min(len(p), s.size)], s.rest)
	s.rest = s.rest[n:]
	return n, nil
}
