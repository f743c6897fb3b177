package main

import "example.com/sudokubot/internal/scan/neural"

// These are replaced where the processor and the build allow faster ones.
var (
	multiply = neural.Multiply
	descend  = (*slope).descend
	add      = func(to, from []float32) {
		for i := range to {
			to[i] += from[i]
		}
	}
)
