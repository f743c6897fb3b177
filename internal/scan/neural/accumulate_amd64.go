//go:build !purego

package neural

// accumulate is accumulateInGo in SSE, which every amd64 has.
//
//go:noescape
func accumulate(c *[16]float32, terms []term, b []float32)
