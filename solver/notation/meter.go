package notation

// A Meter lets a program bound the work of reading a stranger's text. It is told of the work as it
// is done, in bytes searched or unpacked. Once it returns false, the reading ends with an [Error]
// whose cause is [TooLarge]. A nil Meter allows any work.
type Meter func(units int) bool

// unpackedCost is how much dearer a byte of a link's JSON is than one that is only searched.
const unpackedCost = 8

// allowance is one reading's use of a Meter.
type allowance struct {
	meter Meter
	spent bool
}

// spend reports whether more may be done.
func (a *allowance) spend(units int) bool {
	a.spent = a.spent || (a.meter != nil && !a.meter(units))
	return !a.spent
}

// unpack reads something that may be compressed, unless the allowance is spent.
func (a *allowance) unpack(read func() reading) reading {
	if a.spent {
		return refusal(&Error{Cause: TooLarge})
	}
	got := read()
	a.spend(unpackedCost * got.unpacked)
	return got
}

// unpackedFrom notes how many bytes a reading took to unpack.
func (r reading) unpackedFrom(size int) reading {
	r.unpacked = size
	return r
}
