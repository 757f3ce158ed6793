package golang_test

import (
	"testing"

	"assay/internal/lang/golang"
	"assay/internal/scan/scantest"
)

func TestFindings(t *testing.T)    { scantest.Run(t, "testdata") }
func TestExamples(t *testing.T)    { scantest.Examples(t, golang.New()) }
func TestSharedCases(t *testing.T) { scantest.SharedCases(t, "go") }
