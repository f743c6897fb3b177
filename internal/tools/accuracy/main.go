// Accuracy measures the picture reader on real pictures, on drawn ones in styles that training
// never saw, and on the bot's own boards. See docs/figures.md.
package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/grid"
)

var (
	images  = flag.String("images", "../shared/images", "`folder` with expected.tsv; empty leaves real pictures out")
	printed = flag.Bool("printed", true, "read the real pictures that hold no handwriting")
	harsh   = flag.Bool("harsh", false, "also read copies of those under a hard shadow, and with a screen's stripes")
	altered = flag.Bool("altered", false, "also read scaled, compressed, cropped, turned and inverted copies of the real pictures")
	fonts   = flag.String("fonts", "/usr/share", "`folder` under which the fonts are")
	drawn   = flag.Uint64("drawn", 300, "screenshots to draw")
	own     = flag.Uint64("own", 100, "boards of the bot's own to draw")
	first   = flag.Uint64("seed", 10_000_000, "the first seed; training counts up from 0")
	details = flag.String("faults", "", "list the faults, and save the drawn or altered pictures that have them in this `folder`")
)

// tallies counts events, by set of pictures.
type tallies map[string]map[string]int

func main() {
	flag.Parse()
	t := tallies{}
	if err := t.measure(); err != nil {
		log.Fatal(err)
	}
	for _, set := range slices.Sorted(maps.Keys(t)) {
		fmt.Println(set)
		for _, event := range slices.Sorted(maps.Keys(t[set])) {
			fmt.Printf("%7d %s\n", t[set][event], event)
		}
	}
}

func (t tallies) measure() error {
	if *screens != "" {
		return t.measureScreens()
	}
	if *killers != "" || *drawnKillers+*drawnOthers > 0 {
		return t.measureSheets()
	}
	if *hand != "" {
		if err := t.measureHandwritten(); err != nil {
			return err
		}
	}
	if *images != "" && *printed {
		if err := t.measureReal(); err != nil {
			return err
		}
	}
	for i := range *own {
		picture := synth.Annotated(*first + i)
		t.addDrawn("own boards with a step drawn on", i, render.PNG(picture), picture.Position)
		plain := synth.Game(*first + i)
		t.addDrawn("own boards", i, render.PNG(render.Picture{Position: plain}), plain)
	}
	if *drawn+*paper+*variants+*struck == 0 {
		return nil
	}
	_, unseen, err := synth.LoadFonts(*fonts)
	if err != nil {
		return err
	}
	for i := range *drawn {
		sample := synth.Draw(*first+i, synth.Options{Fonts: unseen, Screen: true, Dashed: i%10 == 0})
		t.addDrawn("drawn screenshots", i, pngOf(sample.Image), sample.Position)
	}
	t.measureStruck(unseen)
	t.measureVariants(unseen)
	if *paper == 0 {
		return nil
	}
	return t.measurePaper(unseen)
}

func pngOf(m image.Image) []byte {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, m); err != nil {
		panic(err) // memory takes any write
	}
	return file.Bytes()
}

func (t tallies) measureReal() error {
	labels, err := synth.Labels(*images)
	if err != nil {
		return err
	}
	for _, label := range labels {
		data, err := os.ReadFile(label.Path)
		if err != nil {
			return err
		}
		set := label.Set
		if label.Trains() {
			set += " used in training"
		}
		_, fault := t.add(set, data, label.Digits)
		report(set+" "+filepath.Base(label.Path), fault, nil)
		if *altered {
			err = t.addAltered(set+", altered", label, alterations...)
		}
		if *harsh && label.Set == "photos" {
			err = cmp.Or(err, t.addAltered(set+", in shadow", label, shadow))
		}
		if *harsh && label.Set == "screenshots" {
			err = cmp.Or(err, t.addAltered(set+", striped", label, stripes...))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t tallies) addAltered(set string, label synth.Label, alterations ...alteration) error {
	picture, err := imagetest.Open(label.Path)
	if err != nil {
		return err
	}
	for _, a := range alterations {
		data, err := a.fileOf(picture)
		if err != nil {
			return err
		}
		_, fault := t.add(set, data, label.Digits)
		report(fmt.Sprintf("%s %s %s.jpg", set, filepath.Base(label.Path), a.name), fault, data)
	}
	return nil
}

func (t tallies) count(set, event string, n int) {
	if t[set] == nil {
		t[set] = map[string]int{}
	}
	t[set][event] += n
}

// add reads a picture and counts the outcome. It describes the fault, if there is one.
func (t tallies) add(set string, data []byte, want grid.Grid) (classicReading, string) {
	t.count(set, "in all", 1)
	read, err := readClassic(data)
	var wrong grid.Cells
	for c := range grid.AllCells().All() {
		if read.Position.Digits()[c] != want[c] {
			wrong = wrong.With(c)
		}
	}
	var event string
	warned := !read.Doubtful.Empty() || read.Ambiguous || read.Decorated || read.FewGivens
	switch {
	case err != nil:
		t.count(set, "refused", 1)
		if want == (grid.Grid{}) {
			return read, ""
		}
		return read, err.Error()
	case !wrong.Empty() && !warned:
		event = "misread without a warning"
	case !wrong.Empty():
		event = "misread with a warning"
	case warned:
		event = "read exactly, with a warning"
	default:
		t.count(set, "read exactly", 1)
		return read, ""
	}
	t.count(set, event, 1)
	return read, fmt.Sprintf("%s: wrong [%v], doubtful [%v], decorated %t", event, wrong, read.Doubtful, read.Decorated)
}

// addDrawn also judges entries and marks, which are known for drawn pictures.
func (t tallies) addDrawn(set string, number uint64, data []byte, want grid.Position) {
	read, fault := t.add(set, data, want.Digits())
	note := func(event string, n int, isFault bool) {
		t.count(set, event, n)
		if isFault && n > 0 {
			fault += fmt.Sprintf(" (%d %s)", n, event)
		}
	}
	if got := read.Position.AsCandidates(); got.Digits() == want.Digits() {
		if got == want {
			note("with givens, entries and marks all exact", 1, false)
		}
		switch {
		case got.Entries.Filled().Meets(want.Givens.Filled()):
			note("with a given taken for an entry", 1, true)
		case got.Entries != want.Entries:
			note("with an entry taken for a given", 1, false)
		}
		var right, unread, wrong int
		for c, marks := range got.Marks {
			switch {
			case marks != 0 && marks == want.Marks[c]:
				right++
			case marks != 0:
				wrong++
			case want.Marks[c] != 0:
				unread++
			}
		}
		note("marked cells read exactly", right, false)
		note("marked cells left unread", unread, true)
		note("marked cells misread", wrong, true)
	}
	report(fmt.Sprintf("%s %d.png", set, number), fault, data)
}

// report lists a fault if asked to, and saves the picture if it was made here.
func report(name, fault string, made []byte) {
	if fault == "" || *details == "" {
		return
	}
	fmt.Println(name, fault)
	if made != nil {
		if err := os.WriteFile(filepath.Join(*details, name), made, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
