// Package neural runs small convolutional networks.
package neural

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// Layer is a square convolution. Values are ordered by sample, row, column and channel.
type Layer struct {
	Side, In            int // of the input: pixels across, and channels
	Kernel, Stride, Pad int
	Out                 int       // channels, a multiple of 16
	Weights             []float32 // a row of Out for each value of a window, then a row of biases
}

// outSide returns how many pixels across the output is.
func (l *Layer) outSide() int { return (l.Side+2*l.Pad-l.Kernel)/l.Stride + 1 }

// Window returns the number of values that one output pixel depends on.
func (l *Layer) Window() int { return l.Kernel * l.Kernel * l.In }

// Spans calls f for each stretch of n values that a window takes from one sample's input.
func (l *Layer) Spans(f func(window, input, n int)) {
	side, size := l.outSide(), l.Window()
	for y := range side {
		top := y*l.Stride - l.Pad
		for x := range side {
			left := x*l.Stride - l.Pad
			from, to := max(left, 0), min(left+l.Kernel, l.Side)
			for row := max(top, 0); row < min(top+l.Kernel, l.Side); row++ {
				f((y*side+x)*size+((row-top)*l.Kernel+from-left)*l.In, (row*l.Side+from)*l.In, (to-from)*l.In)
			}
		}
	}
}

// Net is layers with a rectifier between each and the next.
type Net []Layer

// Stack makes a net for a picture of one channel, with all weights zero.
func Stack(side int, layers ...Layer) Net { return StackOn(side, 1, layers...) }

// StackOn is Stack for a picture of any number of channels.
func StackOn(side, in int, layers ...Layer) Net {
	for i := range layers {
		l := &layers[i]
		l.Side, l.In = side, in
		l.Weights = make([]float32, (l.Window()+1)*l.Out)
		side, in = l.outSide(), l.Out
	}
	return layers
}

// Encode returns the weights as Decode takes them.
func (n Net) Encode() []byte {
	var data []byte
	for _, l := range n {
		for _, w := range l.Weights {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(w))
		}
	}
	return data
}

// Decode sets the weights.
func (n Net) Decode(data []byte) error {
	for _, l := range n {
		used, err := binary.Decode(data, binary.LittleEndian, l.Weights)
		if err != nil {
			return fmt.Errorf("decode weights: %w", err)
		}
		data = data[used:]
	}
	if len(data) > 0 {
		return fmt.Errorf("decode weights: %d bytes are left over", len(data))
	}
	return nil
}

// Pass runs a net on a fixed number of samples at a time, and keeps what each layer computed.
// It is not safe for concurrent use.
type Pass struct {
	Net              Net
	Multiply         func(c []float32, a Matrix, b []float32)
	Input            []float32
	Windows, Outputs [][]float32
	samples          int
}

// NewPass makes room for running the net.
func (n Net) NewPass(samples int) *Pass {
	p := &Pass{Net: n, Multiply: Multiply, samples: samples}
	p.Input = make([]float32, samples*n[0].Side*n[0].Side*n[0].In)
	for _, l := range n {
		pixels := samples * l.outSide() * l.outSide()
		p.Windows = append(p.Windows, make([]float32, pixels*l.Window()))
		p.Outputs = append(p.Outputs, make([]float32, pixels*l.Out))
	}
	return p
}

// Run returns the last layer's output for Input. It is valid until the next run.
func (p *Pass) Run() []float32 {
	values := p.Input
	for i := range p.Net {
		l, windows, out := &p.Net[i], p.Windows[i], p.Outputs[i]
		for s := range p.samples {
			to, from := windows[s*len(windows)/p.samples:], values[s*len(values)/p.samples:]
			l.Spans(func(window, input, n int) { copy(to[window:window+n], from[input:]) })
		}
		biases := l.Weights[l.Window()*l.Out:]
		for at := 0; at < len(out); at += l.Out {
			copy(out[at:], biases)
		}
		p.Multiply(out, Matrix{windows, len(out) / l.Out, l.Window(), l.Window(), 1}, l.Weights)
		if i < len(p.Net)-1 {
			rectify(out)
		}
		values = out
	}
	return values
}

// rectify zeroes what is negative, by its sign bit: a branch would be mispredicted half the time.
func rectify(values []float32) {
	for i, v := range values {
		bits := math.Float32bits(v)
		values[i] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
}

// Softmax turns scores into probabilities, in place.
func Softmax(scores []float32) {
	top, sum := slices.Max(scores), float32(0)
	for i, s := range scores {
		scores[i] = 0
		if s-top > -16 {
			scores[i] = float32(math.Exp(float64(s - top)))
		}
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}
