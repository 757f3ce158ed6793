package ast_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"assay/internal/lang/javascript/ast"
	"assay/internal/syntax"
)

var (
	jsx = ast.Dialect{JSX: true}
	ts  = ast.Dialect{Types: true}
	tsx = ast.Dialect{Types: true, JSX: true}
)

// outline writes a tree with brackets around each node that has several children.
func outline(n ast.Node) string {
	var parts []string
	for child := range n.All() {
		parts = append(parts, outline(child))
	}
	if n.Kind() == ast.Binary {
		parts = slices.Insert(parts, 1, n.Operator())
	}
	switch len(parts) {
	case 0:
		return n.Text()
	case 1:
		return parts[0]
	}
	return "[" + strings.Join(parts, " ") + "]"
}

func TestAmbiguousSyntax(t *testing.T) {
	for _, c := range []struct {
		dialect      ast.Dialect
		source, want string
	}{
		{jsx, "a + b * c >= d >>> e", "[[a + [b * c]] >= [d >>> e]]"},
		{jsx, "a / b / c; /[/]'/g", "[[[a / b] / c] /[/]'/g]"},
		{jsx, "a\n++b", "[a b]"},
		{jsx, "return\na", "[return a]"},
		{jsx, "a ?.5 : b?.c", "[a .5 [b c]]"},
		{jsx, "`a${`b${c}`}'${{d}}`", "[c d]"},
		{jsx, "(a, b); (a, b) => c", "[[a b] [[a b] c]]"},
		{jsx, "async (a); async a => b", "[[async a] [a b]]"},
		{jsx, "await (0, a)(b)", "[[0 a] b]"},
		{jsx, "new a.b(c).d", "[[[a b] c] d]"},
		{jsx, "for (a in b || c) d", "[a [b || c] d]"},
		{jsx, "({get: a, get b() {}, async})", "[[get a] [b () {}] async]"},
		{jsx, "<a b-c='\\' {...d}>it's {e} // <f/></a>", "[[a [b-c '\\'] d] e f]"},
		{jsx, "// a\u2028b", "b"},
		{ts, "a < b || c > d", "[[a < b] || [c > d]]"},
		{ts, "await a.b<C<D>>(e)", "[[a b] e]"},
		{ts, "a ? (b) : c => d", "[a b [c d]]"},
		{ts, "a ? (b): C => d : e", "[a [b C d] e]"},
		{ts, "(<A>b)!.c satisfies D", "[b c]"},
		{ts, "function a(b: B): void\nfunction a(this: A, b) {}", "[a b {}]"},
		{ts, "declare module 'a' { const b: B }\ntype\nc", "[type c]"},
		{ts, "class A { [key: string]: B; @c() static d?: E }", "[A [[c ()] d E]]"},
		{tsx, "<T,>(a: T) => <B<T>>{a}</B>", "[[a T] [B a]]"},
		{tsx, "styled.div<{a: B}>`${c}`", "[[styled div] c]"},
	} {
		root, gaps, err := ast.Parse(c.source, c.dialect)
		if got := outline(root); got != c.want || gaps != nil || err != nil {
			t.Errorf("%s\n got %s, gaps %v, error %v\nwant %s", c.source, got, gaps, err, c.want)
		}
	}
}

func TestReadsOnAfterAnError(t *testing.T) {
	for _, broken := range []string{"a(1, ", "'open", "}", "let = = ;", "if (", "x = /open"} {
		root, gaps, err := ast.Parse(broken+"\n;last()", jsx)
		if err != nil || len(gaps) == 0 || !strings.Contains(outline(root), "[last ()]") {
			t.Errorf("%q gave %s, gaps %v, error %v", broken, outline(root), gaps, err)
		}
	}
}

func TestRefusesWhatIsTooDeep(t *testing.T) {
	for _, unit := range []string{"(", "[", "{", "!", "a.", "a+", "a=>", "new ", "<a>", "`${", "if(a)", "class extends ", "@", "a as A<"} {
		_, _, err := ast.Parse(strings.Repeat(unit, 100_000)+"a", tsx)
		if !errors.Is(err, syntax.ErrTooDeep) && !errors.Is(err, syntax.ErrTooCostly) {
			t.Errorf("many of %q gave the error %v", unit, err)
		}
	}
}

func TestNestedAttemptsAreNotRepeated(t *testing.T) {
	const depth = 40
	source := strings.Repeat("({a: ", depth) + "b" + strings.Repeat("})", depth)
	if _, gaps, err := ast.Parse(source, ts); gaps != nil || err != nil {
		t.Errorf("got gaps %v and the error %v", gaps, err)
	}
}
