package flow

import "sync"

// scratch holds what lives only as long as one instruction or one call. Runs
// hand it on to each other, which spares the collector their garbage.
type scratch struct {
	calls    stack[call]
	frames   stack[frame]
	regs     stack[*value]
	arrivals stack[arrival]
	// textLooks remembers which guessed sinks an outline has the look of.
	textLooks map[textLook]bool
}

var spareScratch = sync.Pool{New: func() any { return &scratch{textLooks: map[textLook]bool{}} }}

// close ends a run. One that panics is not closed, so its scratch is never used again.
func (a *analysis) close() {
	a.calls.release(0)
	a.frames.release(0)
	spareScratch.Put(a.scratch)
	a.scratch = nil
}

// copyOf returns a copy of a call that lasts until the current instruction ends.
func (a *analysis) copyOf(c *call) *call {
	twin := &a.calls.take(1)[0]
	*twin = *c
	return twin
}

// A stack lends zeroed items, and takes them back latest first.
type stack[T any] struct {
	items []T
	used  int
}

func (s *stack[T]) take(count int) []T {
	start := s.used
	if s.used += count; s.used > len(s.items) {
		s.items = make([]T, 2*s.used+16) // what is on loan stays where it is
	}
	return s.items[start:s.used:s.used]
}

// release takes back all that was lent since used had that value.
func (s *stack[T]) release(used int) {
	clear(s.items[used:s.used])
	s.used = used
}
