package main

import (
	"strings"
	"testing"

	"assay/internal/finding"
)

func TestEqualTotalsDoNotHideAChange(t *testing.T) {
	at := func(line int) report {
		return report{Findings: []finding.Finding{{Rule: "xss", Location: finding.Location{Path: "a.py", Line: line}}}}
	}
	var out strings.Builder
	if diff(&out, "tree", at(1), at(1)) {
		t.Error("equal reports differ")
	}
	if !diff(&out, "tree", at(1), at(2)) || !strings.Contains(out.String(), "- a.py:1:") || !strings.Contains(out.String(), "+ a.py:2:") {
		t.Errorf("got %s", &out)
	}
}
