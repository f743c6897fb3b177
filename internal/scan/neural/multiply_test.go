package neural

import (
	"math/rand/v2"
	"testing"
)

// Whole numbers leave no rounding to differ in.
func TestAccumulateAgreesWithTheDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	b := make([]float32, 100)
	for i := range b {
		b[i] = float32(rng.IntN(19) - 9)
	}
	var terms []term
	start := [16]float32(b)
	for want := start; len(terms) < 20; {
		got, inGo := start, start
		accumulate(&got, terms, b)
		accumulateInGo(&inGo, terms, b)
		if got != want || inGo != want {
			t.Fatalf("%d terms give %v, and in Go %v, want %v", len(terms), got, inGo, want)
		}
		next := term{float32(rng.IntN(19) - 9), rng.Uint32N(85)}
		terms = append(terms, next)
		for i := range want {
			want[i] += next.factor * b[int(next.row)+i]
		}
	}
}

func TestBothWaysToMultiplyAgree(t *testing.T) {
	const rows, inner, columns = 7, 150, 32
	rng := rand.New(rand.NewPCG(1, 2))
	values := make([]float32, inner*columns)
	for i := range values {
		values[i] = float32(rng.IntN(5) - 2)
	}
	var many, sparse [rows * columns]float32
	a := Matrix{Values: values[100:], Rows: rows, Columns: inner, Down: inner, Across: 1}
	multiplyMany(many[:], a, values)
	if multiplySparse(sparse[:], a, values); many != sparse {
		t.Errorf("got %v, and by skipping zeros %v", many, sparse)
	}
}
