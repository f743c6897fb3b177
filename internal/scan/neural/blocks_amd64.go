//go:build !purego

package neural

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		multiplyMany = multiplyBlocks
	}
}

// multiplyBlocks is for AVX2, which is so quick that it does not pay to skip zeros.
// It works on four rows by 16 columns at a time, over stretches short enough to stay in the cache.
func multiplyBlocks(c []float32, a Matrix, b []float32) {
	const stretch = 128
	n := len(c) / a.Rows
	spare := make([]float32, n)
	for first := 0; first < a.Columns; first += stretch {
		count := min(stretch, a.Columns-first)
		for i := 0; i < a.Rows; i += 4 {
			var from, to [4][]float32
			for r := range from {
				from[r], to[r] = a.Values[min(i+r, a.Rows-1)*a.Down+first*a.Across:], spare
				if i+r < a.Rows {
					to[r] = c[(i+r)*n:]
				}
			}
			for j := 0; j < n; j += 16 {
				addBlock(&to, j, &from, a.Across, b[first*n+j:], n, count)
			}
		}
	}
}

// addBlock adds to 16 values of each row of to, from j on, the products of count values of from with rows of b.
// It checks no bounds.
//
//go:noescape
func addBlock(to *[4][]float32, j int, from *[4][]float32, across int, b []float32, down, count int)
