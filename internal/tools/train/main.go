// Train makes the weights of the picture reader's networks, from boards that it draws and
// from the cells of real photos. With the same fonts, photos and flags it makes the same weights.
// See internal/scan/weights/README.md.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.com/sudokubot/internal/scan/cell"
)

func main() {
	var from sources
	flag.StringVar(&from.fonts, "fonts", "/usr/share", "`folder` under which the fonts are")
	flag.StringVar(&from.images, "images", "../shared/images", "`folder` with expected.tsv, photos/ and handwritten/")
	flag.StringVar(&from.mnist, "mnist", "", "`folder` with the four files of MNIST")
	flag.IntVar(&from.boards, "boards", 9000, "boards to draw")
	flag.StringVar(&from.cache, "cache", "", "`file` that keeps the cut cells between runs")
	digitSteps := flag.Int("digit-steps", 160000, "batches for the digit net; 0 leaves it as it is")
	markSteps := flag.Int("mark-steps", 140000, "batches for the mark net; 0 leaves it as it is")
	entrySteps := flag.Int("entry-steps", 30000, "batches for the entry net; 0 leaves it as it is")
	spotSteps := flag.Int("spot-steps", 80000, "batches for the spot net; 0 leaves it as it is")
	signSteps := flag.Int("sign-steps", 96000, "batches for the sign net; 0 leaves it as it is")
	outlineSteps := flag.Int("outline-steps", 16000, "batches for the outline net; 0 leaves it as it is")
	sumSteps := flag.Int("sum-steps", 120000, "batches for the sum net; 0 leaves it as it is")
	out := flag.String("out", "internal/scan/weights", "`folder` for the weights")
	flag.Parse()

	var courses []course
	if *entrySteps+*spotSteps > 0 {
		courses = progressCourses(from.fonts, *entrySteps, *spotSteps)
	}
	if *signSteps+*outlineSteps+*sumSteps > 0 {
		courses = append(courses, sheetCourses(from.fonts, *signSteps, *outlineSteps, *sumSteps)...)
	}
	if *digitSteps+*markSteps > 0 {
		courses = append(courses, classicCourses(from, *digitSteps, *markSteps)...)
	}
	for _, c := range courses {
		if c.steps == 0 {
			continue
		}
		c.run()
		if err := os.WriteFile(filepath.Join(*out, fmt.Sprint(c.name, ".bin")), c.net.Encode(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func classicCourses(from sources, digitSteps, markSteps int) []course {
	data, err := from.load()
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("%d drawn cells, %d from photos, %d for marks",
		len(data.Drawn)+len(data.Pencilled), len(data.Photographed)+len(data.Handwritten), len(data.Marked))
	return []course{
		{
			name: "digits", net: cell.DigitNet(), steps: digitSteps, batch: 32,
			lesson: data.digitLesson, review: data.labelWriting,
		},
		{name: "marks", net: cell.MarkNet(), steps: markSteps, batch: 8, lesson: data.markLesson()},
	}
}
