package routeauth_test

import (
	"fmt"
	"testing"

	"assay/internal/scan/scantest"
)

func TestProjects(t *testing.T) { scantest.Projects(t, "testdata") }

func TestMiddlewareThatIsListedManyTimesOverIsJudgedOnce(t *testing.T) {
	source := "const app = require('express')();\nconst list0 = [requireLogin];\n"
	for i := range 60 {
		source += fmt.Sprintf("const list%d = [list%d, list%[2]d];\n", i+1, i)
	}
	source += `app.post("/notes", list60, (req, res) => res.end());
app.put("/notes", list60, (req, res) => res.end());
app.delete("/notes", (req, res) => res.end()); // want: missing-authentication`
	scantest.Project(t, scantest.Write(t, map[string]string{"app.js": source}))
}
