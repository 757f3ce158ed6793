package routeauth_test

import (
	"testing"

	"assay/internal/scan/scantest"
)

func TestProjects(t *testing.T) { scantest.Projects(t, "testdata") }
