package scan_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"assay/internal/scan"
	"assay/internal/scan/scantest"
)

const flawed = `import os
from flask import request
# A comment.
def view():
    os.system("ls " + request.args["dir"])
`

func TestHowAFileWasSavedMakesNoDifference(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(flawed)
	must(t, err)
	want := run(t, scan.Options{Base: scantest.Write(t, map[string]string{"app.py": flawed})}).Findings
	for name, text := range map[string]string{
		"BOM":     "\ufeff" + flawed,
		"CRLF":    strings.ReplaceAll(flawed, "\n", "\r\n"),
		"CR":      strings.ReplaceAll(flawed, "\n", "\r"),
		"UTF-16":  utf16,
		"Latin-1": strings.ReplaceAll(flawed, "A comment", "Caf\xe9"),
	} {
		got := run(t, scan.Options{Base: scantest.Write(t, map[string]string{"app.py": text})}).Findings
		if len(got) != 1 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestWorkersMakeNoDifference(t *testing.T) {
	files := map[string]string{"shared.py": "import os\ndef run(x):\n    os.system(x)\n"}
	for i := range 40 {
		files[fmt.Sprintf("view%d.py", i)] = flawed + "    import shared\n    shared.run(request.args['x'])\n" + strings.Repeat("\n", i%7)
	}
	dir := scantest.Write(t, files)
	one, many := run(t, scan.Options{Base: dir, Workers: 1}), run(t, scan.Options{Base: dir, Workers: 8})
	if len(one.Findings) != 41 || !reflect.DeepEqual(one.Findings, many.Findings) || !reflect.DeepEqual(one.Scanned, many.Scanned) {
		t.Errorf("%d findings with one worker, %d with eight, or their contents differ", len(one.Findings), len(many.Findings))
	}
}

func TestTestCodeCountsOnlyWhenTracedOrNamed(t *testing.T) {
	dir := scantest.Write(t, map[string]string{"tests/util.py": "import os\ndef clean(name):\n    os.system('rm ' + name)\n", "tests/app.py": flawed})
	if got := run(t, scan.Options{Base: dir}).Findings; len(got) != 1 {
		t.Errorf("below the named folder: %+v", got)
	}
	if got := run(t, scan.Options{Base: dir, Paths: []string{"tests"}}).Findings; len(got) != 2 {
		t.Errorf("named: %+v", got)
	}
}

func TestACancelledScanHasNoResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := scan.Run(ctx, scan.Options{Base: scantest.Write(t, map[string]string{"app.py": flawed})}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkStartUp measures the fixed cost of a scan: loading rules and models.
func BenchmarkStartUp(b *testing.B) {
	options := scan.Options{Base: scantest.Write(b, map[string]string{"app.py": flawed})}
	for b.Loop() {
		scantest.Scan(b, options)
	}
}

func TestScriptsInsidePages(t *testing.T) {
	dir := scantest.Write(t, map[string]string{"page.html": "<p id=box></p>\n<script>document.body.innerHTML = location.hash</script>\n"})
	result := run(t, scan.Options{Base: dir})
	expect(t, result, "page.html")
	if len(result.Findings) != 1 || result.Findings[0].Location.Line != 2 || result.Lines != 2 {
		t.Errorf("%d lines, findings %+v", result.Lines, result.Findings)
	}
}
