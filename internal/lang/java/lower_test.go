package java

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// files is a project held in memory.
type files map[string]string

func (f files) Paths() []string                  { return slices.Sorted(maps.Keys(f)) }
func (f files) Read(path string) (string, error) { return f[path], nil }
func (f files) Once(_ any, build func() any) any { return build() }

func (f files) Has(path string) bool {
	_, ok := f[path]
	return ok
}

func sampleSources(tb testing.TB) []string {
	tb.Helper()
	var sources []string
	err := filepath.WalkDir("testdata", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".java" {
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
		f.Add(source[len(source)/2:])
	}
	f.Fuzz(func(t *testing.T, source string) {
		file, err := New().Lower("App.java", source, files{})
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
			if _, err := New().Lower("App.java", source, files{}); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func TestStringText(t *testing.T) {
	for literal, want := range map[string]string{
		`"a\tb\\n\"\u0041\101\0"`: "a\tb\\n\"AA\x00",
		`'\''`:                    "'",
		"\"\"\"\n    one \n      two\n    \"\"\"":  "one\n  two\n",
		"\"\"\"\n    one \\\n    two\\s\n  \"\"\"": "  one   two \n",
	} {
		if got := stringText(literal); got != want {
			t.Errorf("stringText(%s) = %q, want %q", literal, got, want)
		}
	}
}

func TestSettings(t *testing.T) {
	got := frontend{}.Settings(files{
		"a.properties": "# note \\\ndigest = MD5\n! note\n  mode:fast\nlong\\ key one, \\\n    two\nempty\nfolder=C\\:\\\\",
		"b.PROPERTIES": "digest SHA-256\nmode=fast\nlast=cut \\",
		"c.txt":        "digest=none",
	})
	want := map[string][]string{
		"digest": {"MD5", "SHA-256"}, "mode": {"fast"}, "long key": {"one, two"},
		"empty": {""}, "folder": {`C:\`}, "last": {"cut "},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNestedFinallyClausesStaySmall(t *testing.T) {
	const depth = 40
	source := "class A { void f() {" + strings.Repeat("try { g(); } finally { run(() -> {", depth) + strings.Repeat("}); }", depth) + "} }"
	file, err := New().Lower("A.java", source, files{})
	if err != nil {
		t.Fatal(err)
	}
	if len(file.Funcs) > 8*depth {
		t.Errorf("%d lambdas became %d functions", depth, len(file.Funcs))
	}
}
