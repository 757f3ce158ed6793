package python

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func sampleSources(tb testing.TB) []string {
	tb.Helper()
	var sources []string
	err := filepath.WalkDir("testdata", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".py" {
			return err
		}
		data, err := os.ReadFile(path)
		sources = append(sources, string(data))
		return err
	})
	if err != nil {
		tb.Fatal(err)
	}
	return sources
}

func FuzzLower(f *testing.F) {
	for _, source := range sampleSources(f) {
		f.Add(source)
		f.Add(source[:len(source)/2])
	}
	f.Fuzz(func(t *testing.T, source string) {
		file, err := New().Lower("app.py", source, nil)
		if err != nil {
			t.Skip("past a limit")
		}
		if err := file.Validate(); err != nil {
			t.Fatal(err)
		}
	})
}

func BenchmarkLower(b *testing.B) {
	sources := sampleSources(b)
	for b.Loop() {
		for _, source := range sources {
			if _, err := New().Lower("app.py", source, nil); err != nil {
				b.Fatal(err)
			}
		}
	}
}
