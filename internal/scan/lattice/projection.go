package lattice

// projection is a perspective map of the plane, as a matrix in reading order.
type projection [9]float64

func (m *projection) apply(p point) point {
	w := 1 / (m[6]*p.X + m[7]*p.Y + m[8])
	return point{X: (m[0]*p.X + m[1]*p.Y + m[2]) * w, Y: (m[3]*p.X + m[4]*p.Y + m[5]) * w}
}

// inverse returns the adjugate, which serves because scale does not matter.
func (m *projection) inverse() projection {
	return projection{
		m[4]*m[8] - m[5]*m[7], m[2]*m[7] - m[1]*m[8], m[1]*m[5] - m[2]*m[4],
		m[5]*m[6] - m[3]*m[8], m[0]*m[8] - m[2]*m[6], m[2]*m[3] - m[0]*m[5],
		m[3]*m[7] - m[4]*m[6], m[1]*m[6] - m[0]*m[7], m[0]*m[4] - m[1]*m[3],
	}
}

// fitter finds a projection by least squares. It works around origin and in units of scale,
// which keeps the equations well conditioned.
type fitter struct {
	origin    point
	scale     float64
	equations [8][9]float64
}

func newFitter(origin point, scale float64) *fitter {
	f := &fitter{origin: origin, scale: scale}
	f.equations[6][6], f.equations[7][7] = 1, 1 // assume no perspective until points show it
	return f
}

// add asks that from be mapped to a point.
func (f *fitter) add(from, to point, weight float64) {
	f.addAlong(from, to, point{X: 1}, weight)
	f.addAlong(from, to, point{Y: 1}, weight)
}

// addAlong asks that from be mapped onto the line through a point.
func (f *fitter) addAlong(from, to, direction point, weight float64) {
	n := point{X: -direction.Y, Y: direction.X}.Times(1 / direction.Len())
	to = to.Minus(f.origin).Times(1 / f.scale)
	offset := n.X*to.X + n.Y*to.Y
	row := [9]float64{
		n.X * from.X, n.X * from.Y, n.X,
		n.Y * from.X, n.Y * from.Y, n.Y,
		-from.X * offset, -from.Y * offset, offset,
	}
	for i := range f.equations {
		if k := weight * row[i]; k != 0 {
			for j := range row {
				f.equations[i][j] += k * row[j]
			}
		}
	}
}

// solve eliminates without pivoting, as normal equations allow.
func (f *fitter) solve() projection {
	e := &f.equations
	for i := range e {
		for other := range e {
			if other == i {
				continue
			}
			k := e[other][i] / e[i][i]
			for j := range e[i] {
				e[other][j] -= k * e[i][j]
			}
		}
	}
	m := projection{8: 1}
	for i := range e {
		m[i] = e[i][8] / e[i][i]
	}
	for j := range 3 {
		m[j] = m[j]*f.scale + f.origin.X*m[6+j]
		m[3+j] = m[3+j]*f.scale + f.origin.Y*m[6+j]
	}
	return m
}
