package lazyregexp

import "testing"

func TestFirstUseCompiles(t *testing.T) {
	r := &Regexp{pattern: `b+`}
	if got := r.FindString("abbc"); got != "bb" {
		t.Errorf("got %q", got)
	}
}

func TestOurOwnMistakeStopsAnyTest(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("an unclosed group was accepted")
		}
	}()
	New(`(`)
}
