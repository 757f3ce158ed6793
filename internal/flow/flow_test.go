package flow_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"assay/internal/finding"
	"assay/internal/scan"
	"assay/internal/scan/scantest"
)

func TestFindings(t *testing.T) { scantest.Projects(t, "testdata") }

// padding makes a function too large to enter more than once or twice.
var padding = strings.Repeat("    total = total + len(str(total))\n", 40)

// chain writes a handler that reaches a shell through many large functions in
// several files, more than one entry can afford to enter.
func chain(length int, clean string) map[string]string {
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

func TestTheLastOfManyCallsIsFollowedIfItDiffersInWhatMatters(t *testing.T) {
	const callee = "import os, shlex\ndef run(label, name, quote):\n    total = 0\n%s" +
		"    os.system('ls ' + (shlex.quote(name) if quote else name))\n    open(name)\n"
	for name, test := range map[string]struct{ usual, last, rule string }{
		"a switch":    {"os.path.basename(name), True", "os.path.basename(name), False", "command-injection"},
		"less safety": {"os.path.basename(name), True", "name, True", "path-traversal"},
	} {
		t.Run(name, func(t *testing.T) {
			app := "import os, jobs\nfrom flask import request\n"
			for i, operands := range append(slices.Repeat([]string{test.usual}, 6), test.last) {
				app += fmt.Sprintf("def view%d():\n    name = request.args['n']\n    jobs.run('job %d', %s)\n", i, i, operands)
			}
			files := map[string]string{"app.py": app, "jobs.py": fmt.Sprintf(callee, strings.Repeat(padding, 4))}
			found := scantest.Scan(t, scan.Options{Base: scantest.Write(t, files)}).Findings
			if len(found) != 1 || found[0].Rule != test.rule || found[0].Evidence != finding.Traced {
				t.Errorf("want one traced %s, got %+v", test.rule, found)
			}
		})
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
