package javascript_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"assay/internal/lang/javascript"
	"assay/internal/scan/scantest"
)

func TestFindings(t *testing.T) { scantest.Run(t, "testdata") }

func TestExamples(t *testing.T) { scantest.Examples(t, javascript.New()) }

func TestSharedCases(t *testing.T) { scantest.SharedCases(t, "js") }

// samples returns the single-file tests by name.
func samples(t testing.TB) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	sources := map[string]string{}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sources[filepath.Base(path)] = string(source)
	}
	return sources
}

func TestSamplesParseWhole(t *testing.T) {
	for name, source := range samples(t) {
		file, err := javascript.New().Lower(name, source, nil)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if isBroken := strings.HasPrefix(name, "broken"); isBroken != (len(file.Gaps) > 0) {
			t.Errorf("%s has the gaps %v", name, file.Gaps)
		}
	}
}

func TestNestedFinallyStaysSmall(t *testing.T) {
	const depth = 16
	source := strings.Repeat("try { f() } finally { (function () {", depth) + strings.Repeat("})() }", depth)
	file, err := javascript.New().Lower("app.js", source, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got, most := len(file.Funcs), 2*depth+1; got > most {
		t.Errorf("%d functions were lowered, want at most %d", got, most)
	}
}

func FuzzLower(f *testing.F) {
	for name, source := range samples(f) {
		f.Add(filepath.Ext(name), source)
	}
	f.Fuzz(func(t *testing.T, extension, source string) {
		file, err := javascript.New().Lower("app"+extension, source, nil)
		if err != nil {
			return // past a limit
		}
		if err := file.Validate(); err != nil {
			t.Fatal(err)
		}
	})
}

func BenchmarkLower(b *testing.B) {
	sources, size := samples(b), 0
	for _, source := range sources {
		size += len(source)
	}
	b.SetBytes(int64(size))
	for b.Loop() {
		for name, source := range sources {
			if _, err := javascript.New().Lower(name, source, nil); err != nil {
				b.Fatal(err)
			}
		}
	}
}
