package synth

import (
	"fmt"
	"image"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Family is the weights of one typeface.
type Family struct {
	Faces []*sfnt.Font
	// Hand is set if it looks handwritten.
	Hand bool
}

// The typefaces, by how their files' names start. Those that apps use most are listed more than once.
var (
	printed = strings.Fields(`Roboto- Roboto- Roboto- RobotoCondensed RobotoSlab Inter- Inter- InterDisplay OpenSans OpenSans
		LiberationSans LiberationSans LiberationSerif LiberationMono NimbusSans NimbusSans URWGothic URWBookman
		P052 C059 Lato Cantarell Quicksand Comfortaa Dosis LeagueSpartan Carlito Cabin JetBrainsMono
		FiraCode GilliusADF Andika Play- Jura B612- Tuffy OldStandard Vollkorn- YanoneKaffeesatz DejaVuSans DejaVuSerif Sora`)
	handwritten = strings.Fields(`ComicNeue Breip dkg Humor-Sans Rufscript TomsonTalks YuseiMagic KleeOne Chilanka Purisa BecauseWe`)
	heldOut     = strings.Fields(`Manrope Karla- ClearSans PTS Caladea CharisSIL UniversalisADF NationalPark-Regular`)

	unusual = regexp.MustCompile(`(?i)italic|oblique|It\.|Hairline|Thin|PTS[57]6`)
)

// LoadFonts finds the typefaces under a folder: those for training, and those kept out of it.
func LoadFonts(dir string) (training, unseen []Family, err error) {
	files, err := fontFiles(dir)
	load := func(names []string, hand bool) (families []Family) {
		for _, name := range names {
			if err == nil {
				family := Family{Hand: hand}
				family.Faces, err = loadFaces(files, name)
				families = append(families, family)
			}
		}
		return families
	}
	training, unseen = append(load(printed, false), load(handwritten, true)...), load(heldOut, false)
	return training, unseen, err
}

func fontFiles(dir string) (files []string, err error) {
	err = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); (ext == ".ttf" || ext == ".otf") && !unusual.MatchString(filepath.Base(path)) {
			files = append(files, path)
		}
		return err
	})
	return files, err
}

func loadFaces(files []string, prefix string) ([]*sfnt.Font, error) {
	var faces []*sfnt.Font
	for _, file := range files {
		if !strings.HasPrefix(filepath.Base(file), prefix) {
			continue
		}
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		face, err := sfnt.Parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if drawable(face) {
			faces = append(faces, face)
		}
	}
	if len(faces) == 0 {
		return nil, fmt.Errorf("no font file starts with %q: install the packages in internal/scan/weights/README.md", prefix)
	}
	return faces, nil
}

// drawable weeds out faces with outlines that package sfnt cannot read.
func drawable(face *sfnt.Font) bool {
	return !strings.ContainsFunc("123456789"+foreignCharacters, func(r rune) bool { return len(pen{face: face}.outline(r)) == 0 })
}

// pen is a face at a size.
type pen struct {
	face   *sfnt.Font
	height float64 // of an 8, in pixels
	width  float64 // 1 as designed; negative mirrors
	slant  float64
	turn   float64 // radians
	// handlike is set if the face looks handwritten.
	handlike bool
}

func (p pen) outline(r rune) sfnt.Segments {
	index, _ := p.face.GlyphIndex(nil, r)
	segments, _ := p.face.LoadGlyph(nil, index, fixed.I(256), nil)
	return segments
}

// advance is the width of a digit, in pixels.
func (p pen) advance() float64 {
	size := p.outline('8').Bounds()
	return p.height * p.width * float64(size.Max.X-size.Min.X) / float64(size.Max.Y-size.Min.Y)
}

// mask draws a character centred on a point.
func (p pen) mask(r rune, at point) *image.Alpha {
	eight, segments := p.outline('8').Bounds(), p.outline(r)
	own := segments.Bounds()
	scale := p.height / float64(eight.Max.Y-eight.Min.Y)
	reach := int(p.height) + 2
	corner := image.Pt(int(at.X)-reach, int(at.Y)-reach)
	sin, cos := math.Sincos(p.turn)
	shape := vector.NewRasterizer(2*reach, 2*reach)
	for _, s := range segments {
		var xs, ys [3]float32
		for i, q := range s.Args {
			y := float64(q.Y-(eight.Min.Y+eight.Max.Y)/2) * scale
			x := float64(q.X-(own.Min.X+own.Max.X)/2)*scale*p.width - y*p.slant
			xs[i], ys[i] = float32(x*cos-y*sin+at.X-float64(corner.X)), float32(x*sin+y*cos+at.Y-float64(corner.Y))
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			shape.MoveTo(xs[0], ys[0])
		case sfnt.SegmentOpLineTo:
			shape.LineTo(xs[0], ys[0])
		case sfnt.SegmentOpQuadTo:
			shape.QuadTo(xs[0], ys[0], xs[1], ys[1])
		case sfnt.SegmentOpCubeTo:
			shape.CubeTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
	}
	mask := image.NewAlpha(shape.Bounds())
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = mask.Rect.Add(corner)
	return mask
}
