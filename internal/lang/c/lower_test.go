package c

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/memory"
)

func preprocessed(source string) string {
	w := newWorkspace()
	maps.Copy(w.macros, platform().macros)
	w.preprocess("a.c", source, nil)
	return spell(w.expanded, " ")
}

func TestPreprocess(t *testing.T) {
	for name, test := range map[string]struct{ source, want string }{
		"nested":             {"#define A(x) B(x) + 1\n#define B(x) (x)\nint n = A(A(2));", "int n = ( ( 2 ) + 1 ) + 1 ;"},
		"self-reference":     {"#define n n + 1\nint m = n;", "int m = n + 1 ;"},
		"call after name":    {"#define F G\n#define G(x) x\nint n = F(3);", "int n = 3 ;"},
		"paste and quote":    {"#define V(a, b) char *a##b = #a\nV(x, 1);", `char * x1 = "x" ;`},
		"empty variadic":     {"#define P(f, ...) p(f, ##__VA_ARGS__)\nint a = P(1), b = P(1, 2, 3);", "int a = p ( 1 ) , b = p ( 1 , 2 , 3 ) ;"},
		"continued comment":  {"// one \\\nint hidden;\nint /* two\n */ n;", "int n ;"},
		"settled branch":     {"#define V 2\n#if V > 2\nint a;\n#elif V == 2 && !defined(__cplusplus)\nint b;\n#else\nint c;\n#endif", "int b ;"},
		"unsettled branches": {"#ifdef X\nint a;\n#else\nint b;\n#endif", "#if !0 int a ; #else int b ; #endif"},
		"part of a statement": {
			"int a =\n#ifdef X\n1\n#else\n2\n#endif\n;", "int a = 2 ;",
		},
		"default macro lasts": {"#ifdef X\n#define N 1\n#else\n#define N 2\n#endif\nint a[N];", "int a [ 2 ] ;"},
		"stub for a function": {"#define f(x) 0\nint f(int x) { return f(1); }", "int f ( int x ) { return 0 ; }"},
		"kept attribute":      {"__attribute__((noreturn)) void f(void);", "__attribute__ ( ( noreturn ) ) void f ( void ) ;"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := preprocessed(test.source); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestSizes(t *testing.T) {
	for declaration, want := range map[string]int64{
		"struct { char c; long l; short s; } v;":               24,
		"union { char c[9]; int i; } v;":                       12,
		"struct s { struct s *next; char tail[]; } v;":         8,
		"int (*v[3])(void);":                                   24,
		"API unsigned const long v[2] UNUSED;":                 16,
		"struct PACKED s { int (*f)(int), n; } v;":             16,
		"typedef char t; t v[(t)-1 + 3];":                      2,
		"enum { t = 4 }; char v[(t)-1];":                       3,
		"short a[3]; typeof(a) v;":                             6,
		"int (*v)[3];":                                         8,
		"enum { A = 2, B }; short v[B][A << 1];":               24,
		`char v[] = "a\x41\101\n" "b";`:                        6,
		`wchar_t v[] = L"añ";`:                                 12,
		"int v[] = {1, [5] = 2, 3};":                           28,
		"typedef char row[4]; row v[sizeof(row) > 2 ? 2 : 1];": 8,
		"struct { hidden_t h; int n; } v;":                     0,
		"struct { unsigned flag : 1; char c; } v;":             0,
		"int v[] = {" + strings.Repeat("1,", 5000) + "};":      0,
	} {
		file, err := New().Lower("a.c", declaration, nil)
		if err != nil || len(file.Gaps) > 0 {
			t.Fatalf("%.60s: %v %v", declaration, err, file.Gaps)
		}
		if got := file.Extra.(*memory.Layout).Externals["v"].Size; got != want {
			t.Errorf("%.60s: size %d, want %d", declaration, got, want)
		}
	}
}

func TestRunawayMacrosAreAGap(t *testing.T) {
	source := "#define A0 x x\n"
	for i := 'A'; i < 'Z'; i++ {
		source += "#define " + string(i+1) + "0 " + strings.Repeat(string(i)+"0 ;", 4) + "\n"
	}
	file, err := New().Lower("a.c", source+"void f(void) { Z0; }", nil)
	if err == nil && (len(file.Gaps) == 0 || !strings.Contains(file.Gaps[0].Reason, "limit")) {
		t.Errorf("neither refused nor marked: %v", file.Gaps)
	}
}

func samples(t testing.TB) []string {
	paths, _ := filepath.Glob("testdata/*.c")
	var sources []string
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, string(source))
	}
	return sources
}

func FuzzLowerAndCheck(f *testing.F) {
	for _, source := range samples(f) {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		file, err := New().Lower("a.c", source, nil)
		if err != nil {
			return
		}
		if err := file.Validate(); err != nil {
			t.Fatal(err)
		}
		result, err := frontend{}.Check(t.Context(), []*ir.File{file}, lang.CheckOptions{Audit: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, note := range result.Incomplete {
			if note.Failed {
				t.Fatal(note.Reason)
			}
		}
	})
}

func BenchmarkLower(b *testing.B) {
	source := strings.Join(samples(b), "\n")
	b.SetBytes(int64(len(source)))
	for b.Loop() {
		if _, err := New().Lower("a.c", source, nil); err != nil {
			b.Fatal(err)
		}
	}
}
