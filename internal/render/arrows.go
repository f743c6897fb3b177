package render

import (
	"example.com/sudokubot/solver/scene"
)

// links draws strong links solid and weak links dashed.
func (c *canvas) links(links []scene.Link) {
	for _, link := range links {
		if link.From != link.To {
			c.arrow(c.markCentre(link.From), c.markCentre(link.To), link.Strong)
		}
	}
}

// arrow bends, so that it does not run through the same candidate in every cell on its way.
func (c *canvas) arrow(from, to point, strong bool) {
	const piece, head, width = 7.0, 17.0, 4.0
	span := to.minus(from)
	bend := span.turned().scaled(min(span.length()/5, 44))
	middle := from.plus(span.times(0.5))
	if centre := c.centre(); middle.plus(bend).minus(centre).length() > middle.minus(bend).minus(centre).length() {
		bend = bend.times(-1) // toward the middle of the board, so as to stay on it
	}
	at := func(distance float64) point {
		t := distance / span.length()
		return from.plus(span.times(t)).plus(bend.times(2 * t * (1 - t)))
	}
	ink := weakInk
	if strong {
		ink = chainInk
	}
	end := span.length() - c.marks.radius
	for i, along := 0, c.marks.radius-2; along < end-head; i, along = i+1, along+piece {
		if strong || i%3 != 2 {
			c.stroke(at(along), at(along+piece), width, ink)
		}
	}
	tip, base := at(end), at(end-head)
	side := tip.minus(base).turned().scaled(head * 0.45)
	c.fill(ink, []point{tip, base.plus(side), base.minus(side)})
}
