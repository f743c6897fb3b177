package synth

import (
	"image"
	"image/draw"
	"math"

	"example.com/sudokubot/solver/grid"
)

// writer is someone who fills in a printed puzzle. Sizes are shares of a cell.
type writer struct {
	hands              *Hands
	formShare          float64 // of the digits that come from forms, not from hands
	height, noteHeight float64
	width, slant       float64
	nib, grain, untidy float64
	ink                colour
	layout             layout
	erases, writesOver float64 // chances for each cell
}

func (p *painter) newWriter(opts Options) *writer {
	pencil := mix(p.paper, grey(30), p.between(0.35, 0.9))
	w := &writer{
		hands: opts.Hands, formShare: opts.FormShare,
		height: p.between(0.5, 0.82), width: p.between(0.7, 1.1), slant: p.between(-0.12, 0.2),
		nib: p.scaled(0.028, 0.07), grain: p.between(0, 0.5), untidy: p.between(0.04, 0.13),
		ink:    pick(p.dice, pencil, pencil, pencil, grey(p.between(15, 60)), rgb(30, 45, 150), rgb(40, 60, 190), p.hue(90)),
		layout: pick(p.dice, listed, listed, listed, cornered, keypad, centred),
		erases: pick(p.dice, 0, 0.1, 0.3), writesOver: pick(p.dice, 0, 0.1, 0.3),
	}
	w.noteHeight = min(p.between(0.19, 0.38), 0.58*w.height)
	return w
}

// handwrite fills in a cell that has no given.
func (p *painter) handwrite(w *writer, c grid.Cell) {
	if p.chance(w.erases) {
		faint := mix(p.papers[c], w.ink, p.between(0.05, 0.18))
		if p.chance(0.5) {
			p.pencil(w, p.dice.digit(), p.at(c, p.offset(w.untidy)), w.height, faint)
		} else {
			p.jot(w, c, grid.DigitsOf(p.dice.digit(), p.dice.digit()), faint)
		}
	}
	entry, notes := p.sample.Position.Entries[c], p.sample.Position.Marks[c]
	if entry != 0 || notes != 0 {
		p.sample.Written = p.sample.Written.With(c)
	}
	if entry == 0 {
		p.jot(w, c, notes, w.ink)
		return
	}
	if p.chance(w.writesOver) && w.layout != centred {
		p.jot(w, c, entry.Set()|p.dice.digit().Set(), mix(p.papers[c], w.ink, p.between(0.25, 1)))
	}
	p.pencil(w, entry, p.at(c, p.offset(w.untidy)), w.height, w.ink)
}

// jot writes small digits.
func (p *painter) jot(w *writer, c grid.Cell, notes grid.Digits, ink colour) {
	height := w.noteHeight
	if notes.Len() > 3 || w.layout == keypad || w.layout == centred && notes.Len() == 1 {
		height = min(height, 0.25)
	}
	step, edge, i := height*p.between(0.62, 0.85), 0.43-height/2, 0
	start := point{X: p.between(0.07, 0.22) + step/2 - 0.5, Y: pick(p.dice, -edge, -edge, -edge, edge) + p.between(-0.02, 0.06)}
	perRow := 1 + int((0.38-start.X)/step)
	for d := range notes.All() {
		var offset point
		switch {
		case w.layout == keypad || notes.Len() > 2*perRow:
			offset = keypadPlace(int(d) - 1).Times(edge)
		case w.layout == cornered:
			offset = cornerOrder[i].Times(edge)
		case w.layout == centred && notes.Len() <= perRow:
			offset.X = step * (float64(i) - float64(notes.Len()-1)/2)
		default:
			offset = start.Plus(point{X: step * float64(i%perRow), Y: -math.Copysign(1.2*height, start.Y) * float64(i/perRow)})
		}
		p.pencil(w, d, p.at(c, offset.Plus(p.offset(0.025))), height, ink)
		i++
	}
}

// pencil writes a digit, centred on a point.
func (p *painter) pencil(w *writer, d grid.Digit, at point, height float64, ink colour) {
	var t track
	if w.hands == nil || p.chance(w.formShare) {
		t = p.formed(d)
	} else {
		t = pick(p.dice, w.hands[d]...).track()
	}
	radius := max(0.55, w.nib*p.style.cell*min(1, 0.5+height)/2)
	height *= p.style.cell * p.between(0.85, 1.08)
	width, slant, rise := w.width*p.between(0.85, 1.15), w.slant+p.between(-0.08, 0.08), p.between(-0.12, 0.08)
	pressure, wave := p.between(0.8, 1), p.offset(9)
	mask := image.NewAlpha(image.Rect(int(at.X), int(at.Y), int(at.X), int(at.Y)).Inset(-int(height) - 3))
	for _, q := range t {
		strength := pressure * (1 - w.grain*math.Abs(math.Sin(q.X*wave.X+q.Y*wave.Y+slant*99)))
		dab(mask, at.Plus(point{X: q.X*width - q.Y*slant, Y: q.Y + q.X*rise}.Times(height)), radius, strength)
	}
	draw.DrawMask(p.RGBA, mask.Rect, image.NewUniform(ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

func dab(mask *image.Alpha, at point, radius, strength float64) {
	area := image.Rect(int(at.X-radius-0.5), int(at.Y-radius-0.5), int(at.X+radius+1.5), int(at.Y+radius+1.5)).Intersect(mask.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if cover := radius + 0.5 - at.Minus(point{X: float64(x) + 0.5, Y: float64(y) + 0.5}).Len(); cover > 0 {
				i := mask.PixOffset(x, y)
				mask.Pix[i] = max(mask.Pix[i], uint8(255*strength*min(cover, 1)))
			}
		}
	}
}

// onPaper plays a game further, and leaves notes where it has marks.
func (d dice) onPaper(slip bool) grid.Position {
	p, solution := d.puzzle()
	played, noted := pick(d, 0.1, 0.3, 0.5, 0.7, 1), pick(d, 0, 0.2, 0.5, 0.9)
	open := p.Givens.Blanks()
	for c := range open.All() {
		if d.chance(played) {
			p.Entries[c] = solution[c]
		} else if d.chance(noted) {
			for range pick(d, 1, 1, 2, 2, 2, 3, 5) {
				p.Marks[c] |= d.digit().Set()
			}
		}
	}
	for slip {
		if c, wrong := d.cell(), d.digit(); open.Has(c) && wrong != solution[c] {
			p.Entries[c], p.Marks[c], slip = wrong, 0, false
		}
	}
	return p
}
