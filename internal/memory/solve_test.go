package memory

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Whatever is assumed of a point must leave that point possible.
func TestAssumptionsKeepTheirSolutions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s state
		s.reset()
		point := map[symbolID]int64{}
		for range 3 {
			point[s.newSymbol(-50, 50, provenance{})] = rapid.Int64Range(-50, 50).Draw(t, "value")
		}
		for range 8 {
			e := number(rapid.Int64Range(-60, 60).Draw(t, "constant"))
			at := e.constant
			for id := symbolID(1); id <= 3; id++ {
				k := rapid.Int64Range(-3, 3).Draw(t, "factor")
				e, at = s.add(e, k, id.linear()), at+k*point[id]
			}
			test := value{linear: e, test: relation(rapid.IntRange(int(atMostZero), int(notZero)).Draw(t, "relation"))}
			if holds := map[relation]bool{atMostZero: at <= 0, isZero: at == 0, notZero: at != 0}[test.test]; !holds {
				test = opposite(test)
			}
			if !s.mayHold(test) {
				t.Fatalf("%+v is ruled out, but holds at %v", test, point)
			}
			s.assume(test, true)
		}
	})
}

func TestUndoRestoresAFork(t *testing.T) {
	var s state
	s.reset()
	a, b := s.between(0, 100, provenance{}), s.between(0, 100, provenance{})
	fork := s.mark()
	s.require(a.plus(1), b)
	if !s.atMost(a, b) {
		t.Error("a < b does not give a ≤ b")
	}
	if s.undo(fork); s.atMost(a, b) {
		t.Error("the assumption outlives its path")
	}
}

func TestOnlyAChosenLengthOverflows(t *testing.T) {
	for from, want := range map[origin]bool{unknownOrigin: false, fromParameter: true, fromInput: true} {
		var s state
		s.reset()
		length := s.between(0, maxTextLength, provenance{origin: from})
		if got := s.reaches(length.plus(-64), &attack{}); got != want {
			t.Errorf("origin %d: reaches = %v", from, got)
		}
		if s.require(length, number(63)); s.reaches(length.plus(-64), &attack{}) {
			t.Errorf("origin %d: a bounded length overflows", from)
		}
	}
}

func TestLibraryMistakesAreNamed(t *testing.T) {
	for source, want := range map[string]string{
		"functions: [{call: [f], do: juggle}]":     "unknown operation",
		"functions: [{call: [f], to: first}]":      "not an argument",
		"functions: [{call: [f]}, {call: [g, f]}]": "described twice",
		"functions: [{call: [f], amount: arg0}]":   "amount",
	} {
		if _, err := parseLibrary(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}
