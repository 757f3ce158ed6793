package gate

import "testing"

func TestAFigureIsNotRoundedPastItsLimit(t *testing.T) {
	for value, want := range map[float64]string{
		0.69996: "F1 0.69996 is below 0.7",
		0.5:     "F1 0.5000 is below 0.7",
		0.7:     "F1 0.7000 is at least 0.7",
	} {
		if got := threshold("F1", &value, new(0.7))[0].Summary; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
