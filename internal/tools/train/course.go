package main

import (
	"log"
	"math"
	"math/rand/v2"

	"example.com/sudokubot/internal/scan/neural"
)

// course trains one net with AdamW.
type course struct {
	name         string
	net          neural.Net
	steps, batch int
	lesson       lesson
	// review, if set, is called after a third of the steps.
	review func(neural.Net)
}

// slope is what training keeps for a layer.
type slope struct {
	weights, mean, square        []float32 // the gradient, and its running moments
	transposed, windows, outputs []float32
}

// run returns the mean loss of the last stretch.
func (c *course) run() float64 {
	rng := rand.New(rand.NewPCG(2, 2))
	pass := c.net.NewPass(c.batch)
	pass.Multiply = multiply
	slopes := make([]slope, len(c.net))
	for i, l := range c.net {
		for j := range l.Window() * l.Out {
			l.Weights[j] = float32(rng.NormFloat64() * math.Sqrt(2/float64(l.Window())))
		}
		room := func(like []float32) []float32 { return make([]float32, len(like)) }
		slopes[i] = slope{room(l.Weights), room(l.Weights), room(l.Weights), room(l.Weights), room(pass.Windows[i]), room(pass.Outputs[i])}
	}
	var sum, mean float64
	stretch := max(c.steps/20, 1)
	for step := 1; step <= c.steps; step++ {
		sum += c.forward(rng, pass, slopes[len(slopes)-1].outputs)
		c.backward(pass, slopes)
		progress := float64(step) / float64(c.steps)
		for i, l := range c.net {
			descend(&slopes[i], l.Weights, float32(0.002*min(progress*50, 1-progress)))
		}
		if step == c.steps/3 && c.review != nil {
			c.review(c.net)
		}
		if step%stretch == 0 {
			mean, sum = sum/float64(stretch*c.batch), 0
			log.Printf("%s: step %d, loss %.4f", c.name, step, mean)
		}
	}
	return mean
}

// forward runs a batch, and leaves the gradient of its scores.
func (c *course) forward(rng *rand.Rand, pass *neural.Pass, gradient []float32) (loss float64) {
	graders := make([]func([]float32) float64, c.batch)
	for s := range graders {
		graders[s] = c.lesson(rng, c.part(pass.Input, s))
	}
	copy(gradient, pass.Run())
	for s, grade := range graders {
		loss += grade(c.part(gradient, s))
	}
	return loss
}

// part returns one sample's share of a batch's values.
func (c *course) part(values []float32, sample int) []float32 {
	n := len(values) / c.batch
	return values[sample*n:][:n]
}

func (c *course) backward(pass *neural.Pass, slopes []slope) {
	for i := len(c.net) - 1; i >= 0; i-- {
		l, s := &c.net[i], &slopes[i]
		size, pixels := l.Window(), len(s.outputs)/l.Out
		clear(s.weights)
		multiply(s.weights[:size*l.Out], neural.Matrix{Values: pass.Windows[i], Rows: size, Columns: pixels, Down: 1, Across: size}, s.outputs)
		for at := 0; at < len(s.outputs); at += l.Out {
			add(s.weights[size*l.Out:], s.outputs[at:])
		}
		if i == 0 {
			return
		}
		for k := range size {
			for j, w := range l.Weights[k*l.Out:][:l.Out] {
				s.transposed[j*size+k] = w
			}
		}
		clear(s.windows)
		multiply(s.windows, neural.Matrix{Values: s.outputs, Rows: pixels, Columns: l.Out, Down: l.Out, Across: 1}, s.transposed)
		below := slopes[i-1].outputs
		clear(below)
		for sample := range c.batch {
			to, from := c.part(below, sample), c.part(s.windows, sample)
			l.Spans(func(window, input, n int) { add(to[input:input+n], from[window:]) })
		}
		for j, v := range pass.Outputs[i-1] { // nothing flows back through a rectifier that was shut
			open := uint32(-int32(math.Float32bits(v)) >> 31)
			below[j] = math.Float32frombits(math.Float32bits(below[j]) & open)
		}
	}
}

const (
	meanRate, squareRate, epsilon, decay = 0.1, 0.005, 1e-4, 0.03
	// tiny keeps the moments of idle weights from becoming subnormal, which is slow.
	tiny = 1e-12
)

func (s *slope) descend(weights []float32, rate float32) {
	for i, g := range s.weights {
		s.mean[i] += meanRate * (g + tiny - s.mean[i])
		s.square[i] += squareRate * (g*g + tiny - s.square[i])
		weights[i] -= rate * (s.mean[i]/(float32(math.Sqrt(float64(s.square[i])))+epsilon) + decay*weights[i])
	}
}
