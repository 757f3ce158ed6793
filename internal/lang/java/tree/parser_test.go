package tree

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// textsOf parses source, and returns the text of each node of a kind, outermost first, and the number of gaps.
func textsOf(t *testing.T, source string, kind Kind) (texts []string, gapCount int) {
	t.Helper()
	err := Parse(source, func(root Node, gaps []ir.Gap) {
		gapCount = len(gaps)
		root.Walk(func(n Node) bool {
			if n.Kind() == kind {
				texts = append(texts, n.Text())
			}
			return true
		})
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts, gapCount
}

func TestAmbiguousSyntax(t *testing.T) {
	for _, c := range []struct {
		source string
		kind   Kind
		want   []string
	}{
		{"x = a + b * c - d;", Binary, []string{"a + b * c - d", "a + b * c", "b * c"}},
		{"x >>>= a >> b >= c;", Symbol, []string{">>>=", ">>", ">="}},
		{"f(a < b, c > d);", Binary, []string{"a < b", "c > d"}},
		{"Map<K, List<? extends V[]>> m = null, n[];", Declarator, []string{"m = null", "n[]"}},
		{"x = (a) - b + (int) -c + (A & B) () -> d;", Cast, []string{"(int) -c", "(A & B) () -> d"}},
		{"f(List<T>::new, int[]::new, a.b::<T>c);", MethodReference, []string{"List<T>::new", "int[]::new", "a.b::<T>c"}},
		{"f(a.B[].class, void.class);", ClassLiteral, []string{"a.B[].class", "void.class"}},
		{"x = 0x1e+2 + 1e+2;", Float, []string{"1e+2"}},
		{"x = \"\"\"\n a \\\"\"\" b\"\"\" + '\\'' + \"/*\";", Text, []string{"\"\"\"\n a \\\"\"\" b\"\"\"", `'\''`, `"/*"`}},
		{"switch (o) { case A, B -> f(); case @M P(var x, Q q) when ok -> { yield (x); } case null, default -> g(); }", Pattern, []string{"P(var x, Q q)", "var x", "Q q"}},
		{"record = yield + sealed - non; yield();", Identifier, []string{"record", "yield", "sealed", "non", "yield"}},
		{"for (final int a[] : b) for (i = 0, j = 1;;) ;", ForEach, []string{"for (final int a[] : b) for (i = 0, j = 1;;) ;"}},
		{"non-sealed class A { <T> A(A.B this, @M T @N ... t) { a.super(); } }", Parameter, []string{"@M T @N ... t"}},
		{"enum E { @M A(1) { }, B, ; record R<T>(T t) { R { } } }", EnumConstant, []string{"@M A(1) { }", "B"}},
		{"@M open module a.b { requires c; }", Identifier, nil},
	} {
		if got, gaps := textsOf(t, c.source, c.kind); !slices.Equal(got, c.want) || gaps > 0 {
			t.Errorf("%s: got %q and %d gaps, want %q", c.source, got, gaps, c.want)
		}
	}
}

func TestCodeAfterAnErrorIsRead(t *testing.T) {
	for _, source := range []string{
		"class A { void f() { x = = 1; kept(); } }",
		"class A { void f() { x = 1\n kept(); } }",
		"class A { void f() { if (a b c) { kept(); } } }",
		"class A { void f() { g(1; } void h() { kept(); } }",
		"class A { void f() { x = \"open;\n y; kept(); } }",
		"class A { int int int; void h() { kept(); } }",
		"class A extends { void h() { kept(); } }",
		"class A { void f() { switch (a) { case: x; default: kept(); } } }",
		"} ) class A { void h() { kept(); } }",
		"class A { void h() { kept(); /* open",
	} {
		if calls, gaps := textsOf(t, source, Call); !slices.Contains(calls, "kept()") || gaps == 0 {
			t.Errorf("%s: got the calls %q and %d gaps", source, calls, gaps)
		}
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	const depth = 100_000
	for _, repeated := range []string{"(", "{", "!", "1+", "a.", "a->", "if(a)", "new A(){int a=", "class A{", "@A(", "List<", "a=a?a:"} {
		source := "class A { void f() { " + strings.Repeat(repeated, depth)
		if repeated == "List<" {
			source = "class A { " + strings.Repeat(repeated, depth)
		}
		if err := Parse(source, func(Node, []ir.Gap) {}); !errors.Is(err, syntax.ErrTooDeep) {
			t.Errorf("%s: got %v", repeated, err)
		}
	}
}
