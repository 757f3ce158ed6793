package java_test

import (
	"testing"

	"assay/internal/lang/java"
	"assay/internal/scan/scantest"
)

func TestFindings(t *testing.T)    { scantest.Run(t, "testdata") }
func TestExamples(t *testing.T)    { scantest.Examples(t, java.New()) }
func TestSharedCases(t *testing.T) { scantest.SharedCases(t, "java") }
