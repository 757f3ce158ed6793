package php_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"assay/internal/lang/php"
	"assay/internal/scan/scantest"
)

func TestFindings(t *testing.T) { scantest.Run(t, "testdata") }

func TestExamples(t *testing.T) { scantest.Examples(t, php.New()) }

func TestSharedCases(t *testing.T) { scantest.SharedCases(t, "php") }

// oneFile is a project that holds a single source.
type oneFile string

const onlyPath = "index.php"

func (oneFile) Paths() []string                  { return []string{onlyPath} }
func (oneFile) Has(path string) bool             { return path == onlyPath }
func (f oneFile) Read(string) (string, error)    { return string(f), nil }
func (oneFile) Once(_ any, build func() any) any { return build() }

func sources(t testing.TB) (all []string) {
	t.Helper()
	err := filepath.WalkDir("testdata", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".php") {
			return err
		}
		source, err := os.ReadFile(path)
		all = append(all, string(source))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func FuzzLower(f *testing.F) {
	for _, source := range sources(f) {
		f.Add(source)
		f.Add(source[:len(source)*2/3])
	}
	f.Fuzz(func(t *testing.T, source string) {
		file, err := php.New().Lower(onlyPath, source, oneFile(source))
		if err != nil {
			t.Skip(err)
		}
		if err := file.Validate(); err != nil {
			t.Fatal(err)
		}
		for _, fn := range file.Funcs {
			fn.SSA()
		}
	})
}

func BenchmarkLower(b *testing.B) {
	all := sources(b)
	b.SetBytes(int64(len(strings.Join(all, ""))))
	for b.Loop() {
		for _, source := range all {
			if _, err := php.New().Lower(onlyPath, source, oneFile(source)); err != nil {
				b.Fatal(err)
			}
		}
	}
}
