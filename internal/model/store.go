package model

// A store makes many short lists with few allocations.
type store[T any] struct{ free []T }

const storeChunk = 200

func (s *store[T]) clone(items []T) []T {
	size := len(items)
	if size > len(s.free) {
		s.free = make([]T, max(size, storeChunk))
	}
	kept := s.free[:size:size]
	s.free = s.free[size:]
	copy(kept, items)
	return kept
}
