package neural

import "math"

// Matrix is a view of values: Down and Across are the steps to the next row and column.
type Matrix struct {
	Values        []float32
	Rows, Columns int
	Down, Across  int
}

// Multiply adds a times b to c. Both b and c are stored by rows, whose length is a multiple of 16.
func Multiply(c []float32, a Matrix, b []float32) {
	_ = b[a.Columns*(len(c)/a.Rows)-1] // assembly checks no bounds
	_ = a.Values[(a.Rows-1)*a.Down+(a.Columns-1)*a.Across]
	if a.Rows == 1 {
		multiplySparse(c, a, b)
	} else {
		multiplyMany(c, a, b)
	}
}

// multiplyMany is for several rows. It is replaced where the processor allows a faster one.
var multiplyMany = multiplySparse

// multiplySparse skips the zeros of a, which are more than half of what a rectifier puts out.
func multiplySparse(c []float32, a Matrix, b []float32) {
	n := len(c) / a.Rows
	terms := make([]term, a.Columns+1)
	for i := range a.Rows {
		count := 0
		for k := range a.Columns {
			v := a.Values[i*a.Down+k*a.Across]
			terms[count] = term{v, uint32(k * n)}
			count += int((uint64(math.Float32bits(v)) + math.MaxUint32) >> 32) // 1 unless v is zero
		}
		for j := 0; j < n; j += 16 {
			accumulate((*[16]float32)(c[i*n+j:]), terms[:count], b[j:])
		}
	}
}

// ByFourRows divides a product's work into four rows of c and of a at a time, over stretches of a's columns that
// are short enough to stay in the cache. The rows of a start at the stretch's first column.
func ByFourRows(c []float32, a Matrix, work func(to, from [4][]float32, first, count int)) {
	const stretch = 128
	n := len(c) / a.Rows
	spare := make([]float32, n) // for the rows that the last four lack
	for first := 0; first < a.Columns; first += stretch {
		for i := 0; i < a.Rows; i += 4 {
			var from, to [4][]float32
			for r := range from {
				from[r], to[r] = a.Values[min(i+r, a.Rows-1)*a.Down+first*a.Across:], spare
				if i+r < a.Rows {
					to[r] = c[(i+r)*n:]
				}
			}
			work(to, from, first, min(stretch, a.Columns-first))
		}
	}
}

type term struct {
	factor float32
	row    uint32
}

// accumulateInGo adds to c each term's factor times the 16 values of b at its row.
func accumulateInGo(c *[16]float32, terms []term, b []float32) {
	accumulateEight((*[8]float32)(c[:]), terms, b)
	accumulateEight((*[8]float32)(c[8:]), terms, b[8:])
}

func accumulateEight(c *[8]float32, terms []term, b []float32) {
	c0, c1, c2, c3, c4, c5, c6, c7 := c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]
	for _, t := range terms {
		at := int(t.row)
		row, k := (*[8]float32)(b[at:at+8]), t.factor
		c0, c1, c2, c3 = c0+k*row[0], c1+k*row[1], c2+k*row[2], c3+k*row[3]
		c4, c5, c6, c7 = c4+k*row[4], c5+k*row[5], c6+k*row[6], c7+k*row[7]
	}
	*c = [8]float32{c0, c1, c2, c3, c4, c5, c6, c7}
}
