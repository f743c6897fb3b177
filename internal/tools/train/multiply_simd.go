//go:build goexperiment.simd && amd64

package main

import (
	"simd/archsimd"

	"example.com/sudokubot/internal/scan/neural"
)

func init() {
	if archsimd.X86.AVX512() {
		multiply, add, descend = multiplyWide, addWide, descendWide
	}
}

func load(values []float32) archsimd.Float32x16 { return archsimd.LoadFloat32x16Slice(values) }

func addWide(to, from []float32) {
	for i := 0; i < len(to); i += 16 {
		load(to[i:]).Add(load(from[i:])).StoreSlice(to[i:])
	}
	archsimd.ClearAVXUpperBits()
}

func descendWide(s *slope, weights []float32, rate float32) {
	all := archsimd.BroadcastFloat32x16
	for i := 0; i < len(weights); i += 16 {
		g, mean, square, w := load(s.weights[i:]), load(s.mean[i:]), load(s.square[i:]), load(weights[i:])
		mean = g.Add(all(tiny)).Sub(mean).MulAdd(all(meanRate), mean)
		square = g.MulAdd(g, all(tiny)).Sub(square).MulAdd(all(squareRate), square)
		w.MulAdd(all(decay), mean.Div(square.Sqrt().Add(all(epsilon)))).MulAdd(all(-rate), w).StoreSlice(weights[i:])
		mean.StoreSlice(s.mean[i:])
		square.StoreSlice(s.square[i:])
	}
	archsimd.ClearAVXUpperBits()
}

// multiplyWide works on 32 or 16 columns at a time.
func multiplyWide(c []float32, a neural.Matrix, b []float32) {
	n := len(c) / a.Rows
	neural.ByFourRows(c, a, func(to, from [4][]float32, first, count int) {
		j := 0
		for ; j+32 <= n; j += 32 {
			doubleBlock(&to, j, &from, a.Across, b[first*n+j:], n, count)
		}
		if j < n {
			block(&to, j, &from, a.Across, b[first*n+j:], n, count)
		}
	})
	archsimd.ClearAVXUpperBits()
}

func block(to *[4][]float32, j int, from *[4][]float32, across int, b []float32, down, count int) {
	span := (count-1)*across + 1
	a0, a1, a2, a3 := from[0][:span], from[1][:span], from[2][:span], from[3][:span]
	c0, c1, c2, c3 := load(to[0][j:]), load(to[1][j:]), load(to[2][j:]), load(to[3][j:])
	for k, at := 0, 0; count > 0; k, at, count = k+across, at+down, count-1 {
		row := load(b[at : at+16])
		c0 = archsimd.BroadcastFloat32x16(a0[k]).MulAdd(row, c0)
		c1 = archsimd.BroadcastFloat32x16(a1[k]).MulAdd(row, c1)
		c2 = archsimd.BroadcastFloat32x16(a2[k]).MulAdd(row, c2)
		c3 = archsimd.BroadcastFloat32x16(a3[k]).MulAdd(row, c3)
	}
	c0.StoreSlice(to[0][j:])
	c1.StoreSlice(to[1][j:])
	c2.StoreSlice(to[2][j:])
	c3.StoreSlice(to[3][j:])
}

// doubleBlock keeps eight sums going, which it takes to keep the processor busy.
func doubleBlock(to *[4][]float32, j int, from *[4][]float32, across int, b []float32, down, count int) {
	span := (count-1)*across + 1
	a0, a1, a2, a3 := from[0][:span], from[1][:span], from[2][:span], from[3][:span]
	c0, c1, c2, c3 := load(to[0][j:]), load(to[1][j:]), load(to[2][j:]), load(to[3][j:])
	d0, d1, d2, d3 := load(to[0][j+16:]), load(to[1][j+16:]), load(to[2][j+16:]), load(to[3][j+16:])
	for k, at := uint(0), 0; k < uint(span); k, at = k+uint(across), at+down {
		row := (*[32]float32)(b[at : at+32])
		left, right := load(row[:16]), load(row[16:])
		v0, v1 := archsimd.BroadcastFloat32x16(a0[k]), archsimd.BroadcastFloat32x16(a1[k])
		v2, v3 := archsimd.BroadcastFloat32x16(a2[k]), archsimd.BroadcastFloat32x16(a3[k])
		c0, c1, c2, c3 = v0.MulAdd(left, c0), v1.MulAdd(left, c1), v2.MulAdd(left, c2), v3.MulAdd(left, c3)
		d0, d1, d2, d3 = v0.MulAdd(right, d0), v1.MulAdd(right, d1), v2.MulAdd(right, d2), v3.MulAdd(right, d3)
	}
	for r, sums := range [4][2]archsimd.Float32x16{{c0, d0}, {c1, d1}, {c2, d2}, {c3, d3}} {
		sums[0].StoreSlice(to[r][j:])
		sums[1].StoreSlice(to[r][j+16:])
	}
}
