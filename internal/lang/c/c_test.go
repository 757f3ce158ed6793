package c_test

import (
	"testing"

	"assay/internal/lang/c"
	"assay/internal/scan/scantest"
)

func TestFindings(t *testing.T)    { scantest.Run(t, "testdata") }
func TestExamples(t *testing.T)    { scantest.Examples(t, c.New()) }
func TestSharedCases(t *testing.T) { scantest.SharedCases(t, "c") }
