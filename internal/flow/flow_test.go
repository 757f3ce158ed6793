package flow_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"assay/internal/scan"
	"assay/internal/scan/scantest"
)

func TestFindings(t *testing.T) { scantest.Projects(t, "testdata") }

// chain writes a handler that reaches a shell through many large functions in
// several files, more than one entry can afford to enter.
func chain(length int, clean string) map[string]string {
	padding := strings.Repeat("    total = total + len(str(total))\n", 40)
	files := map[string]string{
		"app.py": "from flask import request\nimport step0\ndef view():\n    step0.run({'name': request.args['n'], 'mode': 'fast'})\n",
		fmt.Sprintf("step%d.py", length): "import os, shlex\ndef run(job):\n    os.system('ls ' + job['mode'])\n" +
			"    os.system('ls ' + " + fmt.Sprintf(clean, "job['name']") + ")\n",
	}
	for i := range length {
		files[fmt.Sprintf("step%d.py", i)] = fmt.Sprintf("import step%d\ndef run(job):\n    total = 0\n%s    step%d.run(job)\n", i+1, padding, i+1)
	}
	return files
}

func TestLongChainsAreHandedOffWithTheirFields(t *testing.T) {
	flawed := scantest.Scan(t, scan.Options{Base: scantest.Write(t, chain(20, "%s"))}).Findings
	if len(flawed) != 1 || flawed[0].Location.Path != "step20.py" || flawed[0].Location.Line != 4 || flawed[0].Flow[0].Location.Path != "app.py" {
		t.Errorf("want one flow from app.py to step20.py:4, got %+v", flawed)
	}
	if safe := scantest.Scan(t, scan.Options{Base: scantest.Write(t, chain(20, "shlex.quote(%s)"))}).Findings; len(safe) != 0 {
		t.Errorf("the quoted twin has findings: %+v", safe)
	}
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	one := scantest.Scan(t, scan.Options{Base: "testdata", Workers: 1, Audit: true}).Findings
	if len(one) == 0 {
		t.Fatal("no findings to compare")
	}
	for range 3 {
		if many := scantest.Scan(t, scan.Options{Base: "testdata", Workers: 8, Audit: true}).Findings; !reflect.DeepEqual(one, many) {
			t.Fatal("eight workers found something else than one")
		}
	}
}
