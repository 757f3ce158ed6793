package evalhtml

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	notApplicable = "n/a"
	paletteSize   = 8
)

func colour(run int) string { return "c" + strconv.Itoa(run%paletteSize) }

func number(value *float64, decimals int) string {
	if value == nil {
		return notApplicable
	}
	return strings.Replace(strconv.FormatFloat(*value, 'f', decimals, 64), "-", "−", 1)
}

func ratio(value *float64) string { return number(value, 3) }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

func pValue(p float64) string {
	if p < 0.001 {
		return "p < 0.001"
	}
	return fmt.Sprintf("p = %.3f", p)
}
