package discord

import "time"

// A shutdown ends within the ten seconds that Docker waits. These count from its beginning.
const (
	drainIntake  = 4 * time.Second // new requests are answered until none is in hand, or until now
	drainRunning = 7 * time.Second // work is cancelled, and its users are told to try again
	drainSending = 9 * time.Second // replies that are still unsent are given up
)

// spawn runs a task that a drain waits for.
func (d *dispatcher) spawn(task func()) {
	d.count(+1)
	go func() {
		defer d.count(-1)
		defer d.client.survive()
		task()
	}()
}

func (d *dispatcher) count(change int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.inHand == 0 {
		d.idle = make(chan struct{})
	}
	d.inHand += change
	if d.inHand == 0 {
		close(d.idle)
	}
	d.client.metrics.inHand.Set(float64(d.inHand))
}

// awaitIdle reports whether there came a moment with nothing in hand.
func (d *dispatcher) awaitIdle(until time.Time) bool {
	d.mu.Lock()
	idle := d.idle
	d.mu.Unlock()
	if idle == nil {
		return true
	}
	select {
	case <-idle:
		return true
	case <-time.After(time.Until(until)):
		return false
	}
}

// drain finishes the requests in hand as far as time allows. It goes on taking new ones for a
// while, since nobody else may be there to answer them, and then calls stopIntake.
func (d *dispatcher) drain(stopIntake func()) {
	began := time.Now()
	defer d.stopSending()
	defer d.stopWork()
	defer time.AfterFunc(drainRunning, d.stopWork).Stop()
	d.awaitIdle(began.Add(drainIntake))
	stopIntake()
	if !d.awaitIdle(began.Add(drainSending)) {
		d.client.log.Warn("stopped with replies unsent")
	}
}
