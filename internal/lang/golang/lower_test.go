package golang

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"assay/internal/syntax"
)

// memory is a project whose files are the values of a map.
type memory map[string]string

func (m memory) Paths() []string                  { return slices.Sorted(maps.Keys(m)) }
func (m memory) Has(path string) bool             { return slices.Contains(m.Paths(), path) }
func (m memory) Read(path string) (string, error) { return m[path], nil }
func (memory) Once(_ any, build func() any) any   { return build() }

func samples(tb testing.TB) []string {
	tb.Helper()
	paths, err := filepath.Glob("testdata/*.go")
	if err != nil || len(paths) == 0 {
		tb.Fatal(errors.Join(err, fs.ErrNotExist))
	}
	sources := make([]string, len(paths))
	for i, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		sources[i] = string(data)
	}
	return sources
}

func FuzzLower(f *testing.F) {
	for _, source := range samples(f) {
		f.Add(source)
		f.Add(source[:len(source)/2])
	}
	f.Fuzz(func(t *testing.T, source string) {
		if file, err := New().Lower("app.go", source, memory{"app.go": source}); err == nil {
			if err := file.Validate(); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func BenchmarkLower(b *testing.B) {
	source := samples(b)[0]
	b.SetBytes(int64(len(source)))
	for b.Loop() {
		if _, err := New().Lower("app.go", source, memory{"app.go": source}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, depth := range []int{syntax.MaxDepth + 1, 120_000} {
		for name, body := range map[string]string{
			"brackets": "_ = " + strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth),
			"blocks":   strings.Repeat("{", depth) + strings.Repeat("}", depth),
			"sum":      "_ = 1" + strings.Repeat("+1", depth),
			"calls":    "a" + strings.Repeat(".b()", depth),
			"type":     "var _ " + strings.Repeat("[]", depth) + "int",
		} {
			source := "package app\nfunc f() {" + body + "}"
			if _, err := New().Lower("app.go", source, memory{}); !errors.Is(err, syntax.ErrTooDeep) {
				t.Errorf("%s, %d deep: got %v", name, depth, err)
			}
		}
	}
}

func TestSyntaxErrorIsAGap(t *testing.T) {
	file, err := New().Lower("app.go", "package app\nfunc good() {}\nfunc bad() { if }\n", memory{})
	if err != nil || len(file.Gaps) != 1 || file.Locate(file.Gaps[0].Span).Line != 3 || file.Funcs[1].Name != "good" {
		t.Errorf("got %v, %v", file, err)
	}
}

func TestResolve(t *testing.T) {
	project := memory{
		"one/go.mod": "module shop.example/v2", "one/db/db.go": "", "two/go.mod": "module shop.example/v2", "two/db/db.go": "",
		"loose/http/server.go": "", "loose/errors/errors.go": "", "loose/store/store.go": "",
	}
	for _, c := range []struct{ spec, from, want string }{
		{"shop.example/v2/db", "one/main.go", "@one/db/shop.example/db"},
		{"shop.example/v2/db", "two/main.go", "@two/db/shop.example/db"},
		{"github.com/labstack/echo/v4/middleware", "one/main.go", "github.com/labstack/echo/middleware"},
		{"gopkg.in/yaml.v3", "one/main.go", "gopkg.in/yaml"},
		{"github.com/shop/app/store", "loose/main.go", "@loose/store"},
		{"github.com/pkg/errors", "loose/main.go", "github.com/pkg/errors"},
		{"net/http", "loose/main.go", "net/http"},
	} {
		if got := New().Resolve(c.spec, c.from, project); got != c.want {
			t.Errorf("%s from %s: got %s, want %s", c.spec, c.from, got, c.want)
		}
	}
}

func TestWithoutBodies(t *testing.T) {
	for source, want := range map[string]string{
		"func f() { if x { y() } }\nfunc g() {}":              "func f() {}\nfunc g() {}",
		"type T struct { a interface{ M() } }":                "type T struct { a interface{ M() } }",
		"var v = []struct{ a int }{{1}, {2}}":                 "var v = []struct{ a int }{}",
		"func f() { _ = '}' + \"\\\"}\" + `}\\` }; var x = 1": "func f() {}; var x = 1",
		"func f() { a / b /* } */ // }\n}":                    "func f() {}",
		"func unclosed() { x\nfunc g() {}":                    "func unclosed() { x\nfunc g() {}",
	} {
		if got := withoutBodies(source); got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}
