//go:build !amd64 || purego

package neural

func accumulate(c *[16]float32, terms []term, b []float32) { accumulateInGo(c, terms, b) }
