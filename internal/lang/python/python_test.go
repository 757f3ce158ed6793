package python_test

import (
	"testing"

	"assay/internal/lang/python"
	"assay/internal/scan/scantest"
)

func TestSources(t *testing.T) { scantest.Run(t, "testdata") }

func TestExamples(t *testing.T) { scantest.Examples(t, python.New()) }

func TestSharedCases(t *testing.T) { scantest.SharedCases(t, "py") }
