package c_test

import (
	"reflect"
	"testing"

	"assay/internal/lang/c"
	"assay/internal/scan"
	"assay/internal/scan/scantest"
)

func TestFindings(t *testing.T)    { scantest.Run(t, "testdata") }
func TestExamples(t *testing.T)    { scantest.Examples(t, c.New()) }
func TestSharedCases(t *testing.T) { scantest.SharedCases(t, "c") }

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	one := scantest.Scan(t, scan.Options{Base: "testdata", Audit: true, Workers: 1}).Findings
	many := scantest.Scan(t, scan.Options{Base: "testdata", Audit: true, Workers: 8}).Findings
	if len(one) == 0 || !reflect.DeepEqual(one, many) {
		t.Errorf("%d findings with one worker differ from %d with eight", len(one), len(many))
	}
}
