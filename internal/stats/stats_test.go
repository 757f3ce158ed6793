package stats

import (
	"math"
	"slices"
	"testing"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-4 }

func TestWilsonInterval(t *testing.T) {
	for share, want := range map[Share]Interval{
		{81, 263}: {0.2553, 0.3662},
		{0, 20}:   {0, 0.1611},
		{20, 20}:  {0.8389, 1},
		{1, 29}:   {0.0061, 0.1718},
	} {
		if got := share.Interval(); !near(got.Low, want.Low) || !near(got.High, want.High) {
			t.Errorf("%v: got %v, want %v", share, *got, want)
		}
	}
}

func TestNoDenominatorHasNoValue(t *testing.T) {
	mean, interval := MeanDifference([]Share{{3, 4}}, []Share{{}})
	if (Share{}).Value() != nil || (Share{}).Interval() != nil || F1Interval(0, 0, 0) != nil || mean != nil || interval != nil {
		t.Error("a ratio with no denominator has a value")
	}
}

func TestMeanDifference(t *testing.T) {
	mean, interval := MeanDifference([]Share{{56, 70}}, []Share{{48, 80}})
	if !near(*mean, 0.2) || !near(interval.Low, 0.0524) || !near(interval.High, 0.3339) {
		t.Errorf("got %v in %v", *mean, *interval)
	}
	// Four equal groups halve the margins.
	mean, interval = MeanDifference(slices.Repeat([]Share{{56, 70}}, 4), slices.Repeat([]Share{{48, 80}}, 4))
	if !near(*mean, 0.2) || !near(interval.Low, 0.1262) {
		t.Errorf("got %v in %v", *mean, *interval)
	}
}

func TestF1Interval(t *testing.T) {
	if got := F1Interval(81, 100, 82); !near(got.Low, 2*0.2553/1.2553) || !near(got.High, 2*0.3662/1.3662) {
		t.Errorf("got %v", *got)
	}
}

func TestMcNemar(t *testing.T) {
	for _, c := range []struct {
		a, b int
		want float64
	}{{0, 0, 1}, {4, 4, 1}, {0, 5, 2.0 / 32}, {6, 0, 2.0 / 64}, {2, 8, 112.0 / 1024}, {50_000, 50_000, 1}, {0, 100_000, 0}} {
		if got := McNemar(c.a, c.b); !near(got, c.want) {
			t.Errorf("McNemar(%d, %d) = %v, want %v", c.a, c.b, got, c.want)
		}
	}
}

func TestHolm(t *testing.T) {
	if got := Holm([]float64{0.04, 0.01, 0.03}); !slices.EqualFunc(got, []float64{0.06, 0.03, 0.06}, near) {
		t.Errorf("got %v", got)
	}
}
