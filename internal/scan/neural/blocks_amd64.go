//go:build !purego

package neural

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		multiplyMany = multiplyBlocks
	}
}

// multiplyBlocks is for AVX2, which is so quick that it does not pay to skip zeros.
func multiplyBlocks(c []float32, a Matrix, b []float32) {
	n := len(c) / a.Rows
	ByFourRows(c, a, func(to, from [4][]float32, first, count int) {
		for j := 0; j < n; j += 16 {
			addBlock(&to, j, &from, a.Across, b[first*n+j:], n, count)
		}
	})
}

// addBlock adds to 16 values of each row of to, from j on, the products of count values of from with rows of b.
// It checks no bounds.
//
//go:noescape
func addBlock(to *[4][]float32, j int, from *[4][]float32, across int, b []float32, down, count int)
